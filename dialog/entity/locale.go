package entity

import (
	"cmp"
	"slices"

	"golang.org/x/text/currency"
	bcp47 "golang.org/x/text/language"

	"trunkline/language"
)

// locale is a language, and the conventions of the region that its tag names.
type locale struct {
	lang *language.Language
	tag  string

	regionCode string // set on first use, since most searches never need it
	stated     bool
}

// region returns the tag's country, or else the language's likeliest one.
func (l *locale) region() (code string, stated bool) {
	if l.regionCode == "" {
		region, confidence := bcp47.Make(cmp.Or(l.tag, language.Default)).Region()
		l.regionCode, l.stated = region.String(), confidence == bcp47.Exact
	}
	return l.regionCode, l.stated
}

func (l *locale) country() string {
	code, _ := l.region()
	return code
}

func (l *locale) currency() string {
	region, _ := bcp47.ParseRegion(l.country())
	unit, _ := currency.FromRegion(region)
	return unit.String()
}

func (l *locale) decimalMark() string {
	if numbers := l.lang.Numbers(); numbers.DecimalComma && !slices.Contains(numbers.DecimalPointIn, l.country()) {
		return ","
	}
	return "."
}

// monthFirst reports whether the month is written before the day, and whether that is certain.
func (l *locale) monthFirst() (first, certain bool) {
	region, stated := l.region()
	dates := l.lang.Dates()
	first = slices.Contains(dates.MonthFirstIn, region)
	if !stated {
		return first, !first
	}
	return first, !slices.Contains(dates.EitherOrderIn, region)
}
