package entity

import (
	"strings"
	"testing"
)

func TestValuesAreWrittenAsTheRegionDoes(t *testing.T) {
	for line := range strings.Lines(strings.TrimSpace(`
		en-GB money 142.5 => £142.50
		en-GB money 1,240.50 => £1,240.50
		en-GB money 1,240 => £1,240
		en-GB money £1,240,000.00 => £1,240,000.00
		en-GB money -5.5 => -£5.50
		en-GB money 0.2845 => £0.2845
		en-GB money 33.3333333 => £33.33
		en-GB money 50 EUR => €50
		en-US money 50 CAD => 50 CAD
		en-IN money 1,24,000.50 => ₹1,24,000.50
		es-ES money 142.5 => 142,50 €
		es-MX money 142.5 => $142.50
		de-DE money 12.400,5 => 12.400,50 €
		it-IT money 142,50 => 142,50 €
		ja-JP money 1200.00 => ¥1,200
		en-GB date 2027-03-09 => 9 March
		en-GB date 2026-12-20 => 20 December 2026
		en-US date 2027-03-09 => March 9
		en-US date 2027-03-10T02:00:00Z => March 9
		en-US date 2028-03-09 09:00:00 => March 9, 2028
		es-ES date 2027-03-09 => 9 de marzo
		fr-FR date 2027-03-01 => 1er mars
		de-DE date 2027-03-09 => 9. März
		ja-JP date 2027-03-09 => 2027-03-09
		en-US time 14:30:00 => 2:30 PM
		en-US time 2027-03-09T14:00:00.000Z => 9 AM
		en-GB time 9:00 => 09:00
		de-DE time 14:30 => 14:30 Uhr
		en-US time_range 8:00-12:00 => from 8 AM to 12 PM
		en-GB time_range 2027-03-10T15:00/2027-03-10T23:59 => 10 March after 15:00
		en-GB date_range 2027-03-15/2027-03-21 => from 15 March to 21 March
		en-GB card_number 4111111111111111 => ending in 1111
		en-GB card_expiry 03/29 => 03/29`)) {
		given, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		fields := strings.SplitN(given, " ", 3)
		e, env := compile(t, Definition{Type: fields[1]}), Env{Language: fields[0], Now: tuesday}
		value, _ := e.Normalise(fields[2], env)
		if got := e.Write(value, env); got != want {
			t.Errorf("%s: got %q, want %q", given, got, want)
		}
	}
	birth := compile(t, Definition{Type: "date", NeedsYear: true})
	if got := birth.Write("2027-01-05", Env{Language: "en-GB", Now: tuesday}); got != "5 January 2027" {
		t.Errorf("a date that needs its year is written %q", got)
	}
}
