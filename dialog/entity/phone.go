package entity

import (
	"strings"

	"github.com/nyaruka/phonenumbers"
)

const (
	shortestPhone = 6
	longestPhone  = 18 // E.164's fifteen digits, after "011"
)

var plusSign = newSet("+, plus, más")

// phoneAt reads a number that can be dialled, and gives it in E.164 form.
func (s *scanner) phoneAt(i int) hit {
	start := s.skip(i, "(")
	at := plusSign.skip(s, start)
	r := s.digitRun(at)
	if r.end == at {
		return hit{}
	}
	h := hit{end: r.end}
	inWord := s.token(i).glued && s.token(i-1).class == letters
	if inWord || s.is(at-1, "$", "£", "€") || s.countsNothing(at, r.end) || s.isOh(i) && r.end == i+1 {
		return h
	}
	for _, digits := range r.readings {
		if at > start {
			digits = "+" + digits
		}
		number, short := s.dialable(digits)
		h.partial = h.partial || s.env.Asked && (short || r.open)
		if number != "" && !r.open {
			h.values = append(h.values, number)
		}
	}
	return h
}

// dialable returns a whole number in E.164 form, or else whether more digits could make one.
func (s *scanner) dialable(digits string) (number string, short bool) {
	if len(digits) < shortestPhone || len(digits) > longestPhone {
		return "", len(digits) < shortestPhone
	}
	region, _ := s.region()
	parsed, err := phonenumbers.Parse(digits, region.String())
	if err != nil {
		return "", false
	}
	length := phonenumbers.IsPossibleNumberWithReason(parsed)
	if length != phonenumbers.IS_POSSIBLE {
		return "", length != phonenumbers.TOO_LONG
	}
	// Ranges come into use faster than any table of them, so a number of the country's greatest length is taken on trust.
	number = phonenumbers.Format(parsed, phonenumbers.E164)
	if !phonenumbers.IsValidNumber(parsed) {
		longer, err := phonenumbers.Parse(number+"0", "")
		if err == nil && phonenumbers.IsPossibleNumberWithReason(longer) != phonenumbers.TOO_LONG {
			return "", true
		}
	}
	return number, false
}

// sayPhone groups a number as its country does, and leaves out the home country's code.
func sayPhone(s *scanner, value string) string {
	region, _ := s.region()
	parsed, err := phonenumbers.Parse(value, region.String())
	if err != nil {
		return value
	}
	format, prefix := phonenumbers.INTERNATIONAL, "+"
	if int(parsed.GetCountryCode()) == phonenumbers.GetCountryCodeForRegion(region.String()) {
		format, prefix = phonenumbers.NATIONAL, ""
	}
	groups := strings.FieldsFunc(phonenumbers.Format(parsed, format), func(r rune) bool { return classOf(r) != figures })
	return prefix + sayGroups(groups)
}
