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
	"number":  {each((*scanner).numberAt), sayNumber, fourLanguages, rangeSettings},
	"ordinal": {each((*scanner).ordinalAt), nil, fourLanguages, rangeSettings},
	"digits":  {each((*scanner).digitsAt), sayCharacters, nil, lengthSettings},
	"code":    {each((*scanner).codeAt), sayCharacters, nil, lengthSettings},
	"yes_no":  {findYesNo, sayYesNo, fourLanguages, nil},
	"text":    {findText, nil, nil, nil},
	"list":    {each((*scanner).listAt), nil, nil, []string{"values"}},
	"regex":   {findPattern, sayPattern, nil, []string{"pattern"}},
}

func typeNames() []string {
	return slices.Sorted(maps.Keys(kinds))
}
