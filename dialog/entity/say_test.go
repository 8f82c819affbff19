package entity

import (
	"slices"
	"testing"
)

func TestSay(t *testing.T) {
	for _, c := range []struct{ name, tag, value, want string }{
		{"number", "de", "1234.5", "1234,5"},
		{"number", "es-MX", "1234.5", "1234.5"},
		{"digits", "en", "2438328", "2 4 3, 8 3 2 8"},
		{"code", "en", "AB12CD34", "A B 1 2, C D 3 4"},
		{"money", "en-GB", "12.50", "£12.50"},
		{"money", "en-GB", "5 USD", "$5"},
		{"money", "en-CA", "5 USD", "5 USD"},
		{"money", "fr-FR", "12.50", "12,50 €"},
		{"date", "en-US", "2027-03-09", "March 9, 2027"},
		{"date", "en-GB", "2027-03-09", "9 March 2027"},
		{"date", "es", "2027-03-09", "9 de marzo de 2027"},
		{"date", "fr", "2027-08-01", "1er août 2027"},
		{"date", "de", "2027-03-01", "1. März 2027"},
		{"date", "ja", "2027-03-09", "2027-03-09"},
		{"date", "en", "soon", "soon"},
		{"time", "en", "15:00", "3 PM"},
		{"time", "en", "00:30", "12:30 AM"},
		{"time", "fr", "12:00", "midi"},
		{"time", "de", "15:30", "15:30 Uhr"},
		{"duration", "en", "P1DT2H", "1 day and 2 hours"},
		{"phone", "en-US", "+14155550123", "4 1 5, 5 5 5, 0 1 2 3"},
		{"phone", "en-US", "+442079460958", "+4 4, 2 0, 7 9 4 6, 0 9 5 8"},
		{"yes_no", "es", "yes", "sí"},
	} {
		e, _ := Builtin(c.name)
		if got := e.Say(c.value, Env{Language: c.tag}); got != c.want {
			t.Errorf("%s %s in %s: got %q, want %q", c.name, c.value, c.tag, got, c.want)
		}
	}
}

func TestKeypadLengths(t *testing.T) {
	const notKeyed = -1
	for _, c := range []struct {
		def  Definition
		want int
	}{
		{Definition{Type: "digits", Length: 6}, 6}, {Definition{Type: "yes_no"}, 1}, {Definition{Type: "date"}, 8},
		{Definition{Type: "time"}, 4}, {Definition{Type: "money"}, 0}, {Definition{Type: "name"}, notKeyed},
	} {
		if keyed, length := compile(t, c.def).Keyed(); keyed != (c.want != notKeyed) || keyed && length != c.want {
			t.Errorf("%s: got %v, %d", c.def.Type, keyed, length)
		}
	}
}

func TestAListGivesItsNamesAsHints(t *testing.T) {
	got := compile(t, Definition{Values: Values{{"checking", []string{"current"}}, {"savings", nil}}}).Phrases()
	if !slices.Equal(got, []string{"checking", "current", "savings"}) {
		t.Errorf("got %q", got)
	}
}
