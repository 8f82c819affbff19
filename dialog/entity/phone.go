package entity

import (
	"strings"

	"github.com/nyaruka/phonenumbers"

	"trunkline/internal/phrase"
)

const (
	shortestPhone = 6
	longestPhone  = 18 // E.164's fifteen digits, after "011"
)

// phoneParser reads a number that can be dialled, and gives it in E.164 form.
type phoneParser struct {
	*sentence
	locale   *locale
	integers *integerParser
	digits   *digitParser
}

func findPhones(s *search) []Match {
	p := phoneParser{s.sentence, s.locale, s.integers, newDigitParser(s.integers, 0)}
	return s.scan(p.phoneAt)
}

func (p *phoneParser) phoneAt(i int) hit {
	start := p.SkipMark(i, "(")
	at := p.Skip(start, p.digits.words.Plus)
	r := p.digits.run(at)
	if r.end == at {
		return hit{}
	}
	h := hit{end: r.end}
	if p.insideWord(i) || p.isCurrencySign(at-1) || p.integers.countsNothing(at, r.end) || p.integers.isOh(i) && r.end == i+1 {
		return h
	}
	for _, digits := range r.readings {
		if at > start {
			digits = "+" + digits
		}
		number, short := dialable(digits, p.locale)
		h.partial = h.partial || p.asked && (short || r.open)
		if number != "" && !r.open {
			h.values = append(h.values, number)
		}
	}
	return h
}

// dialable returns a whole number in E.164 form, or else whether more digits could make one.
func dialable(digits string, l *locale) (number string, short bool) {
	if len(digits) < shortestPhone || len(digits) > longestPhone {
		return "", len(digits) < shortestPhone
	}
	parsed, err := phonenumbers.Parse(digits, l.country())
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
func sayPhone(value string, _ *Entity, l *locale) string {
	parsed, err := phonenumbers.Parse(value, l.country())
	if err != nil {
		return value
	}
	format, prefix := phonenumbers.INTERNATIONAL, "+"
	if int(parsed.GetCountryCode()) == phonenumbers.GetCountryCodeForRegion(l.country()) {
		format, prefix = phonenumbers.NATIONAL, ""
	}
	groups := strings.FieldsFunc(phonenumbers.Format(parsed, format), func(r rune) bool { return phrase.ClassOf(r) != phrase.Figures })
	return prefix + sayGroups(groups)
}
