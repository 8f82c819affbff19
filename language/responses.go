package language

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

// Responses is responses.yaml: what the gateway says in its own words.
type Responses struct {
	// Standard holds the responses that an agent's file may reword, each as its variants.
	Standard map[string][]string `yaml:"standard"`
	// Fixed holds the other words, such as the labels of a summary.
	Fixed map[string]string `yaml:"fixed"`
	// Keys holds the names of the keypad's keys that are not digits.
	// Farewells end the utterances of an intent that is only a goodbye.
	Farewells []string          `yaml:"farewells"`
	Keys      map[string]string `yaml:"keys"`
}

// Text returns one of the fixed responses, in English if the language lacks it.
func (l *Language) Text(name string) string {
	return cmp.Or(l.Responses().Fixed[name], l.catalog.For(Default).Responses().Fixed[name])
}

// KeyName returns what a prompt calls a key of the keypad, as in "press star". A digit is its own name.
func (l *Language) KeyName(key string) string {
	return cmp.Or(l.Responses().Keys[key], l.catalog.For(Default).Responses().Keys[key], key)
}

var variable = regexp.MustCompile(`\$\{[^}]*\}`)

// check refuses a response that would never be said, or that would be said with a gap in it.
func (r *Responses) check(report func(path, problem string)) {
	english := For(Default).Responses()
	for name, variants := range r.Standard {
		checkResponse("standard", name, strings.Join(variants, " "), english.Standard, report)
	}
	for name, text := range r.Fixed {
		checkResponse("fixed", name, text, english.Fixed, report)
	}
}

func checkResponse[T any](group, name, text string, english map[string]T, report func(path, problem string)) {
	original, known := english[name]
	if !known {
		report(group+"."+name, "there is no such response; "+yamlfile.Advise(name, slices.Sorted(maps.Keys(english))))
		return
	}
	given := variable.FindAllString(fmt.Sprint(original), -1)
	for _, used := range variable.FindAllString(text, -1) {
		if !slices.Contains(given, used) {
			report(group+"."+name, fmt.Sprintf("%s is not known here; leave variables untranslated, as in %v", used, original))
		}
	}
}
