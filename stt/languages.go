package stt

import (
	"strings"

	"golang.org/x/text/language"
)

// Languages is the set of codes that a service takes.
type Languages struct {
	codes   []string
	matcher language.Matcher
}

// NewLanguages takes BCP 47 codes with spaces between them.
func NewLanguages(list string) Languages {
	codes := strings.Fields(list)
	var tags []language.Tag
	for _, code := range codes {
		tags = append(tags, language.MustParse(code))
	}
	return Languages{codes, language.NewMatcher(tags)}
}

// Code returns the service's code for a language: that of its own region, or else of the nearest one.
// It returns false if the service lacks the language.
func (l Languages) Code(tag string) (string, bool) {
	wanted := language.Make(tag)
	_, i, confidence := l.matcher.Match(wanted)
	// The matcher also offers languages that a speaker probably understands, such as Spanish for Basque.
	return l.codes[i], confidence != language.No && baseOf(wanted) == baseOf(language.Make(l.codes[i]))
}

// Has reports whether the service takes a language.
func (l Languages) Has(tag string) bool {
	_, ok := l.Code(tag)
	return ok
}

func baseOf(tag language.Tag) string {
	base, _ := tag.Base()
	if base.String() == "nb" { // services call Norwegian either
		return "no"
	}
	return base.String()
}
