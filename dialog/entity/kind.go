package entity

import (
	"maps"
	"slices"
)

// kind is what makes one type of entity.
type kind struct {
	find      func(*scanner) []Match
	say       func(s *scanner, value string) string // nil: a value is said as it is
	languages []string                              // nil: all
	settings  []string                              // what a definition may set
}

var (
	fourLanguages = []string{"en", "es", "fr", "de"}

	lengthSettings = []string{"length", "min_length", "max_length", "pattern"}
	rangeSettings  = []string{"min", "max"}
)

var kinds = map[string]kind{
	"number":   {each((*scanner).numberAt), sayNumber, fourLanguages, rangeSettings},
	"ordinal":  {each((*scanner).ordinalAt), nil, fourLanguages, rangeSettings},
	"digits":   {each((*scanner).digitsAt), sayCharacters, nil, lengthSettings},
	"code":     {findCodes, sayCharacters, nil, lengthSettings},
	"money":    {each((*scanner).moneyAt), sayMoney, fourLanguages, []string{"min", "max", "currency"}},
	"date":     {each((*scanner).dateAt), sayDate, fourLanguages, []string{"min", "max", "prefer", "needs_year"}},
	"time":     {findTimes, sayTime, fourLanguages, rangeSettings},
	"duration": {each((*scanner).durationAt), sayDuration, []string{"en"}, nil},
	"phone":    {each((*scanner).phoneAt), sayPhone, nil, nil},
	"email":    {findEmails, nil, nil, nil},
	"name":     {each((*scanner).nameAt), nil, []string{"en"}, nil},
	"yes_no":   {findYesNo, sayYesNo, fourLanguages, nil},
	"text":     {findText, nil, nil, nil},
	"list":     {each((*scanner).listAt), nil, nil, []string{"values"}},
	"regex":    {findPattern, sayPattern, nil, []string{"pattern"}},
}

func typeNames() []string {
	return slices.Sorted(maps.Keys(kinds))
}
