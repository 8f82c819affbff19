package builtin

import (
	"slices"
	"strings"

	"trunkline/dialog/sentence"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// examples is all the phrases that one language's templates stand for.
type examples struct {
	lang  *language.Language
	names map[string]Name
	leads []string // each ends in a space
}

var examplesIn = language.Derive(func(l *language.Language) *examples {
	e := &examples{lang: l, names: map[string]Name{}}
	for _, name := range Names() {
		for _, text := range phrase.Expand(l.Builtins().Intents[string(name)]...) {
			e.names[e.keyOf(sentence.Read(l, text).Words())] = name
		}
	}
	for _, lead := range phrase.Expand(l.Builtins().Leads...) {
		e.leads = append(e.leads, e.keyOf(sentence.Read(l, lead).Words())+" ")
	}
	return e
})

// keyOf joins words, with one stand-in for every name of a language, since callers mix them: "speak español".
func (e *examples) keyOf(words []string) string {
	for i, word := range words {
		if languageNames(e.lang.Catalog())[word] {
			words[i] = "_"
		}
	}
	return strings.Join(words, " ")
}

// languageNames holds the names of one word. The first character of 中文 is none.
var languageNames = language.DeriveAll(func(catalog *language.Catalog) map[string]bool {
	names := map[string]bool{}
	for _, l := range catalog.All() {
		for name := range l.Builtins().Languages.FirstWords() {
			names[name] = !strings.ContainsFunc(name, phrase.Unspaced)
		}
	}
	return names
})

func namesLanguage(catalog *language.Catalog, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return languageNames(catalog)[word] })
}

func (e *examples) find(text string) Name {
	s := sentence.Read(e.lang, text)
	if name := e.names[e.keyOf(s.Words())]; name != "" {
		return name
	}
	said := e.keyOf(s.Essence())
	if name := e.names[said]; name != "" {
		return name
	}
	for _, lead := range e.leads {
		if rest, found := strings.CutPrefix(said, lead); found && e.names[rest] != "" {
			return e.names[rest]
		}
	}
	return ""
}
