package entity

import (
	"regexp"
	"strings"
)

var groupsOfFour = regexp.MustCompile(`\b\d{4}(?:[ -]\d{4})*\b`)

// RedactCardEnd replaces with "[card]" the groups of four digits that complete a card number which earlier messages began.
// It takes the digits that it returned for the message before. Other ways of writing are left, since two
// ordinary numbers in a row, such as an account's and an order's, would too often pass for a card's.
func RedactCardEnd(begun, text string) (redacted, digits string) {
	const usual, group = 16, 4
	if !strings.ContainsAny(text, "0123456789") {
		return text, ""
	}
	// A whole number is for RedactCards, and none of it may be kept.
	runs := groupsOfFour.FindAllString(RedactCards(text), -1)
	if len(runs) == 0 {
		return text, ""
	}
	bare := strings.NewReplacer(" ", "", "-", "").Replace
	digits = begun + bare(runs[0])
	if number := []byte(digits[max(0, len(digits)-usual):]); len(number) == usual && isCard(number) && hasUsualForm(number, true) {
		return strings.Replace(RedactCards(text), runs[0], "[card]", 1), ""
	}
	if len(runs) > 1 {
		digits = bare(runs[len(runs)-1])
	}
	return text, digits[max(0, len(digits)-(usual-group)):]
}
