package entity

import (
	"strings"
	"testing"
	"time"
)

// tuesday is the present in these tests.
var tuesday = time.Date(2027, 3, 9, 10, 0, 0, 0, time.FixedZone("", -5*3600))

func compile(t testing.TB, def Definition) *Entity {
	t.Helper()
	e, err := Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// describe writes matches as the tables do: "a|b" for readings, "..." for a partial match.
func describe(matches []Match) string {
	var parts []string
	for _, m := range matches {
		part := m.Value + strings.Join(m.Readings, "|")
		if m.Partial {
			part += "..."
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

// expect checks a table of "text => matches". A text that begins with "? " answers a prompt.
// Each value must also survive being said and found again.
func expect(t *testing.T, def Definition, language, table string) {
	t.Helper()
	e := compile(t, def)
	for line := range strings.SplitSeq(strings.TrimSpace(table), "\n") {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " =>")
		text, asked := strings.CutPrefix(text, "? ")
		env := Env{Language: language, Now: tuesday, Asked: asked}
		matches := e.Find(text, env)
		if got := describe(matches); got != strings.TrimSpace(want) {
			t.Errorf("%s %s: got %q", language, strings.TrimSpace(line), got)
			continue
		}
		env.Asked = true
		for _, m := range matches {
			said := e.Say(m.Value, env)
			if again := describe(e.Find(said, env)); m.Value != "" && again != m.Value {
				t.Errorf("%s: %s is said as %q, which reads as %q", language, m.Value, said, again)
			}
		}
	}
}

func TestYesNo(t *testing.T) {
	def := Definition{Type: "yes_no"}
	expect(t, def, "en-US", `
		? Yes. => yes
		? um, yeah that's right => yes
		? uh-huh => yes
		? sure, why not => yes
		? no problem => yes
		? yes I have no questions => yes
		? I said yes => yes
		? No, that's fine => no
		? no thanks => no
		? that's not right => no
		? it's not ok => no
		? please don't => no
		? don't go ahead => no
		? absolutely not => no
		? okay, no => yes|no
		? yes, wait, no => yes|no
		? yes but not today => yes|no
		? I'm not sure =>
		? I don't know =>
		? I have no card =>
		? I do need a person =>
		? is that right? =>
		? please repeat that =>
		? 1 => yes
		? 2 => no
		right =>
		yes please => yes`)
}

func TestList(t *testing.T) {
	def := Definition{Values: Values{
		{"checking", []string{"current account", "main"}}, {"savings account", []string{"main"}},
		{"PayPal", nil}, {"Plan 2", nil}, {"São Paulo", nil}, {"York", nil}, {"New York", nil}, {"北京", nil},
	}}
	expect(t, def, "en", `
		from my Current Account to the savings accounts => checking; savings account
		the main one => checking|savings account
		sao paulo or new york => São Paulo; New York
		plan two => Plan 2
		我去北京了 => 北京
		yorkshire =>
		not checking, paypal => PayPal
		York, sorry, New York => New York
		? savings please => savings account
		? pay pal => PayPal
		? account => checking|savings account
		? I need a new card =>`)
}

func TestPattern(t *testing.T) {
	expect(t, Definition{Pattern: `[A-Z]{2}-\d{4}`}, "en", `
		order AB-1234 please => AB-1234
		order ab1234 => AB-1234
		XAB-12345 =>
		? it's a b one two three four => AB-1234
		? B as in bravo, oscar, double oh 12 => BO-0012`)
}

func TestText(t *testing.T) {
	expect(t, Definition{Type: "text"}, "ja", "? It leaks.  => It leaks.\nIt leaks. =>")
}

func TestAMemberOfAListThatIsLeftOutIsNoValue(t *testing.T) {
	extras := compile(t, Definition{Values: Values{{Value: "sugar"}, {Value: "cream"}, {Value: "no foam"}, {Value: "azúcar"}}})
	for _, c := range []struct{ language, text, want string }{
		{"en", "a small coffee, no sugar", ""},
		{"en", "a latte without cream but with sugar", "sugar"},
		{"en", "a latte with no foam", "no foam"},
		{"en", "sugar no cream", "cream"},
		{"en", "oh no sorry no cream", "cream"},
		{"es", "un café sin azúcar", ""},
	} {
		if got := describe(extras.Find(c.text, Env{Language: c.language, Now: tuesday})); got != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAnAnswerThatIsAValueToTheLetterIsThatValue(t *testing.T) {
	levels := compile(t, Definition{Values: Values{{Value: "100%"}, {Value: ">100%"}}})
	for text, want := range map[string]string{">100%": ">100%", "100%": "100%", "make it 100%": "100%|>100%"} {
		if got := describe(levels.Find(text, Env{Language: "en", Now: tuesday, Asked: true})); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
