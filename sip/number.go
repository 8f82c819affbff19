package sip

import (
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"
)

// shortestNumber is the fewest digits of a public number. Shorter ones are
// extensions and short codes.
const shortestNumber = 7

// NormalizeNumber returns a telephone number in +E.164, however it is written:
// with separators, as a tel: URI, after 00, without its plus, or as it is
// dialled within region (such as "US" or "GB"). An extension comes back as its
// digits, and anything that is not a number comes back unchanged.
func NormalizeNumber(written, region string) string {
	number, ok := bareNumber(written)
	switch {
	case !ok:
		return written
	case number[0] == '+' || len(number) < shortestNumber:
		return number
	}
	national, _ := phonenumbers.Parse(number, strings.ToUpper(region))
	international, _ := phonenumbers.Parse("+"+strings.TrimPrefix(number, "00"), "")
	atHome, abroad, prefixed := plausibility(national), plausibility(international), strings.HasPrefix(number, "00")
	switch {
	case abroad > atHome, prefixed && abroad > impossible && atHome < valid:
		return phonenumbers.Format(international, phonenumbers.E164)
	case atHome > impossible:
		return phonenumbers.Format(national, phonenumbers.E164)
	case prefixed:
		return "+" + number[2:]
	}
	return number
}

// bareNumber reduces a written number to its digits and any leading plus.
func bareNumber(written string) (string, bool) {
	number, params, _ := strings.Cut(strings.ToLower(strings.TrimSpace(written)), ";")
	number = strings.TrimPrefix(number, "tel:")
	// A local number may carry its prefix as a parameter (RFC 3966 §5.1.5).
	if _, prefix, ok := strings.Cut(params, "phone-context=+"); ok && !strings.HasPrefix(number, "+") {
		prefix, _, _ = strings.Cut(prefix, ";")
		number = "+" + prefix + strings.TrimPrefix(number, "0")
	}
	if !strings.HasPrefix(number, "(0)") {
		number = strings.Replace(number, "(0)", "", 1) // as in +44 (0)20 7946 0000
	}
	number = strings.Map(dropSeparator, number)
	digits := strings.TrimPrefix(number, "+")
	return number, digits != "" && strings.Trim(digits, "0123456789") == ""
}

func dropSeparator(r rune) rune {
	if strings.ContainsRune("()./", r) || unicode.In(r, unicode.Space, unicode.Dash, unicode.Cf) {
		return -1
	}
	return r
}

// How plausible one reading of some digits is.
const (
	impossible = iota
	local      // it lacks an area code
	fictional  // likewise, but in North America, as +1 555 0100 is
	possible
	valid
)

func plausibility(number *phonenumbers.PhoneNumber) int {
	if number == nil {
		return impossible
	}
	switch length := phonenumbers.IsPossibleNumberWithReason(number); {
	case phonenumbers.IsValidNumber(number):
		return valid
	case length == phonenumbers.IS_POSSIBLE:
		return possible
	case length != phonenumbers.IS_POSSIBLE_LOCAL_ONLY:
		return impossible
	case number.GetCountryCode() == 1:
		return fictional
	}
	return local
}
