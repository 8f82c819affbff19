package entity

import "testing"

func TestAValueThatIsRuledOutIsNotTaken(t *testing.T) {
	expect(t, Definition{Type: "date"}, "en-US", `
		? any day but Monday =>
		? Monday doesn't work =>
		? Monday is no good, Wednesday => 2027-03-10
		? anything other than tomorrow =>`)
	expect(t, Definition{Type: "time"}, "en-US", "? any time but 3pm =>\n? 9am is too early, say 11am => 11:00")
	expect(t, Definition{Values: Values{{Value: "large"}, {Value: "small"}}}, "en-US", `
		? I don't want large =>
		? I don't want the large one, small => small
		the large doesn't work => large`)
	expect(t, Definition{Type: "yes_no"}, "en-US", `
		? I didn't say yes =>
		? I never said yes =>
		? I can't say yes =>
		? right, so what does it cost? =>
		? yes, when will it come? => yes
		? yes if it's free => yes|no
		? sure, as long as it is free => yes|no`)
}

func TestAPartOfAValueIsNotTakenForTheWhole(t *testing.T) {
	expect(t, Definition{Type: "money"}, "en-US", `
		? $1 200 => 1200
		? 1 200 dollars => 1200
		? $50-60 => 50|60
		? $50 or 60 => 50|60
		? a few hundred dollars =>
		? half of $100 =>
		? 10% of $500 =>
		? 50c =>
		? ٥٠ => 50`)
	expect(t, Definition{Type: "date"}, "en-US", `
		? Monday the week after next => 2027-03-22
		? the week after next on Friday => 2027-03-26
		? Friday the week after => 2027-03-19`)
	expect(t, Definition{Type: "time"}, "en-US", `
		? half an hour after 3pm => 15:30
		? 3pm Pacific =>
		? 15:00 UTC =>
		? 3pm EST => 15:00`)
	expect(t, Definition{Type: "duration"}, "en-US", "? 1h30 => PT1H30M\n? an hour twenty => PT1H20M\n? 2-3 days => P2D|P3D")
}

func TestACardIsRemovedHoweverItIsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"4111_1111_1111_1111":                     "[card]",
		"4111*1111|1111+1111":                     "[card]",
		"4111\u200b1111\u200b1111\u200b1111":      "[card]",
		"**4111** **1111** **1111** **1111**":     "**[card]**",
		"4111 okay 1111, next 1111, last is 1111": "[card]",
		"٤١١١١١١١١١١١١١١١":                        "[card]",
		"४१११ ११११ ११११ ११११":                     "[card]",
		"/a%204111%201111%201111%201111%20b":      "/a%20[card]%20b",
		"41111111111111111228":                    "[card]",
		"4111111111111111123":                     "[card]",
		"41111111111111119928":                    "41111111111111119928",
		"| 41 | 11 | 111111 | 11 | 11 | 11 |":     "| 41 | 11 | 111111 | 11 | 11 | 11 |",
	} {
		if got := RedactCards(text, nil); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
