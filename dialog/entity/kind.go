package entity

import (
	"maps"
	"slices"

	"trunkline/language"
)

// kind is what makes one type of entity.
type kind struct {
	find     func(*search) []Match
	say      func(value string, e *Entity, l *locale) string // nil: a value is said as it is
	hasWords func(*language.Language) bool                   // nil: it is found in every language
	settings []string                                        // what a definition may set
}

var (
	lengthSettings = []string{"length", "min_length", "max_length", "pattern"}
	rangeSettings  = []string{"min", "max"}
)

var kinds = map[string]kind{
	"number":   {findNumbers, sayNumber, hasNumbers, rangeSettings},
	"ordinal":  {findOrdinals, nil, hasNumbers, rangeSettings},
	"digits":   {findDigits, sayCharacters, nil, lengthSettings},
	"code":     {findCodes, sayCharacters, nil, lengthSettings},
	"money":    {findMoney, sayMoney, hasNumbers, []string{"min", "max", "currency"}},
	"date":     {findDates, sayInFull, hasDates, []string{"min", "max", "prefer", "needs_year"}},
	"time":     {findTimes, sayInFull, hasTimes, rangeSettings},
	"duration": {findDurations, sayDuration, hasDurations, nil},
	"phone":    {findPhones, sayPhone, nil, nil},
	"email":    {findEmails, nil, nil, nil},
	"name":     {findNames, nil, hasNames, nil},
	"yes_no":   {findYesNo, sayYesNo, hasYesNo, nil},
	"text":     {findText, nil, nil, nil},
	"list":     {findListValues, nil, nil, []string{"values"}},
	"regex":    {findPattern, sayPattern, nil, []string{"pattern"}},

	"date_range":  {findDateRanges, sayInFull, hasDateRanges, []string{"min", "max", "prefer"}},
	"time_range":  {findTimeRanges, sayInFull, hasTimeRanges, rangeSettings},
	"address":     {findAddresses, nil, hasAddresses, nil},
	"card_number": {findCardNumbers, sayCharacters, nil, nil},
	"card_expiry": {findExpiries, sayInFull, nil, nil},
}

func hasNumbers(l *language.Language) bool   { return !l.Numbers().Cardinals.Empty() }
func hasDates(l *language.Language) bool     { return len(l.Dates().MonthNames) == 12 }
func hasTimes(l *language.Language) bool     { return l.Times().Clock.Layouts.Morning != "" }
func hasDurations(l *language.Language) bool { return len(l.Times().Lengths.Names) > 0 }
func hasNames(l *language.Language) bool     { return !l.Names().Cues.Empty() }

func hasDateRanges(l *language.Language) bool { return l.Dates().Ranges.Layouts.Between != "" }
func hasTimeRanges(l *language.Language) bool { return l.Times().Ranges.Layouts.Between != "" }

func typeNames() []string {
	return slices.Sorted(maps.Keys(kinds))
}
