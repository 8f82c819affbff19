package entity

import (
	"strings"
	"testing"
)

//nolint:misspell // callers misspell
func TestNumber(t *testing.T) {
	def := Definition{Type: "number"}
	expect(t, def, "en-US", `
		two hundred and fifty-four => 254
		a thousand and one => 1001
		ninty two or twentyfive => 92; 25
		twenty one hundred => 2100
		one million two hundred thousand and six => 1200006
		1,674,200.5 or 1.500 => 1674200.5; 1.5
		minus 2.5 million => -2500000
		three point one four => 3.14
		five and a half million => 5500000
		half a million => 500000
		3 hundred and 2 hundred => 300; 200
		five and three quarters or 2 1/4 => 5.75; 2.25
		two thirds =>
		a quarter of a million => 250000
		40 000 => 40000
		10k => 10000
		two dozen => 24
		two fifty => 250
		one oh five => 105
		the new one on the 3rd at 10:30 =>
		flight BA12 =>
		one moment =>
		four, no, five => 5
		two hundred and => ...
		? for => 4
		? for me =>`)
	expect(t, Definition{Type: "number", Min: "1", Max: "12"}, "en", "9 or 100 => 9")
}

func TestOrdinal(t *testing.T) {
	def := Definition{Type: "ordinal"}
	expect(t, def, "en", "the twenty-first or 3rd => 21; 3\none hundred and second => 102\nwait a second =>\n? two => 2")
}

func TestDigits(t *testing.T) {
	expect(t, Definition{Type: "digits", Length: 7}, "en-US", `
		2, 4, 3. 8-3-2-8 => 2438328
		it is 243 8328. => 2438328
		two forty three eighty three twenty eight => 2438328
		oh double five, triple 1, um, nine => 0551119
		Oh, 2438328 => 2438328
		eight hundred five five five one => 8005551
		? 2 for 3 8 3 to 8 => 2438328
		? 243 and then 8328 => 2438328
		? 2438328 for 2 people => 2438328
		? 243, uh, let me see, 8328 => 2438328
		? two four three => ...
		? two four three eight three double => ...
		two four three =>
		? 243 8328 1 =>
		? oh I don't know =>
		? one moment =>
		? 243, sorry, 253 8328 => 2538328
		$2438328 =>`)
	expect(t, Definition{Type: "digits"}, "en", "for 2 people =>\n? 2 => 2\npin 0042 => 0042")
	expect(t, Definition{Type: "digits", Length: 4}, "ja", "番号は１２３４です => 1234")
}

func TestCode(t *testing.T) {
	expect(t, Definition{Type: "code"}, "en", `
		my booking is xk42b9 thanks => XK42B9
		? B as in bravo, D for David, seven, double two => BD722
		? P as in Bob 4 => B4
		? it's alpha x-ray nine oh one => AX901
		? A 12 I think => A12
		? a b dash 1 2 => AB12
		? I don't have a code =>
		I want a table for 4 on the 23rd =>`)
	expect(t, Definition{Type: "code", Length: 6}, "en", "? A B 1 => ...\n? A B 1 2 3 4 5 =>")
	expect(t, Definition{Type: "code", Pattern: `[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}`}, "en-GB", `
		? BB 11 for bh => BB114BH
		? e 9 6 7 T you => E967TU
		? and 5 9 t q => N59TQ
		? w 2 o a b => W20AB`)
}

func TestRedactCards(t *testing.T) {
	for text, want := range map[string]string{
		"use 4111 1111 1111 1111.":         "use [card].",
		"4111-1111-1111-1111 exp 12/29":    "[card] exp 12/29",
		"4111111111111111 1229 123":        "[card] 1229 123",
		"amex 3782 822463 10005, thanks":   "amex [card], thanks",
		"ref 77 8000 0000 0000 0003 12":    "ref 77 8000 0000 0000 0003 12",
		"card4111111111111111":             "card[card]",
		"4111 1111 1111 1112 is not a one": "4111 1111 1111 1112 is not a one",
		"call 415 555 0123 about 12345678": "call 415 555 0123 about 12345678",
		"it's four triple one, double one double one, um, eleven eleven, one won one one ok":        "it's [card] ok",
		"es cuatro uno uno uno once once once once once once":                                       "es [card]",
		"forty two forty two forty two forty two forty two forty two forty two forty two, expiring": "[card], expiring",
	} {
		if got := RedactCards(text, nil); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestNumbersInParts(t *testing.T) {
	expect(t, Definition{Type: "number"}, "en-US", `
		ninety - five => 95
		1 234 567 => 1234567
		rooms 101 102 103 => 101; 102; 103
		1½ or ¾ => 1.5; 0.75
		one fifth => 0.2
		one third =>
		five over three =>
		3/4 of a tank => 0.75
		on 3/4 =>
		a quarter million, 1.2B, 3M => 250000; 1200000000; 3000000
		flat 2b => 2
		a couple hundred, a couple of thousand, a couple million => 200; 2000; 2000000
		2 hundred 50 => 250
		1 thousand and 5 => 1005
		the 2nd one =>
	`)
	expect(t, Definition{Type: "money"}, "en-US", `
		half a dollar, $.25 or 10¢ => 0.50; 0.25; 0.10
		it shows -$5 => -5
		$10-$20 => 10; 20
		10 to 20 dollars => 10; 20
		5 grand => 5000
		a quarter million dollars => 250000
		5 pounds of apples =>
	`)
	expect(t, Definition{Type: "time"}, "en-US", `
		between 5 and 6 pm => 17:00; 18:00
		from 11 to 2pm => 11:00; 14:00
		an hour after 3pm => 16:00
		two hours before noon => 10:00
		at 19h30 or 7 in the am => 19:30; 07:00
	`)
}

func TestMisheardCodes(t *testing.T) {
	postcode := Definition{Type: "code", Pattern: `[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}`}
	expect(t, postcode, "en-GB", `
		my postcode is sw 1 a 2 be you => SW1A2BU
		sw 1 a 2 be you => SW1A2BU
		I want a 2 to 4 pm slot =>
		? and w 2 1 8 t j => W218TJ|NW218TJ
		? m 1 4 9 8 t => M149HT|M149AT
		? m for Mike 1 4 9 f 4 Freddy t => M149FT
	`)
	if m := compile(t, postcode).Find("m 1 4 9 said t", Env{Asked: true}); len(m) != 1 || !m[0].Guess || m[0].Value != "" || describe(m) != "M149ZT" {
		t.Errorf("a mended code should only be a guess: %+v", m)
	}
}

func TestAPastedTableHasNoValues(t *testing.T) {
	prose := strings.Repeat("We came 3 times and nobody was there to help. ", 340)
	if got := find("date", prose+"Try tomorrow.", Env{Now: tuesday}); describe(got) != "2027-03-10" {
		t.Errorf("prose gave %q", describe(got))
	}
	if got := find("number", strings.Repeat("12, ", 501), Env{}); got != nil {
		t.Errorf("a table gave %d numbers", len(got))
	}
}
