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
	// people holds the last word of each short request for a person, such as "operator" and "staff".
	people map[string]bool
	// Each of these phrases ends in a space.
	leads, reaching []string
}

var examplesIn = language.Derive(func(l *language.Language) *examples {
	e := &examples{lang: l, names: map[string]Name{}, people: map[string]bool{}}
	wordsOf := func(text string) string { return e.keyOf(sentence.Read(l, text).Words()) }
	for _, name := range Names() {
		for _, text := range phrase.Expand(l.Builtins().Intents[string(name)]...) {
			e.names[wordsOf(text)] = name
		}
	}
	const shortRequest = 3 // words
	for text, name := range e.names {
		if words := strings.Fields(text); name == Person && len(words) <= shortRequest && !l.Understanding().StopWords[words[len(words)-1]] {
			e.people[words[len(words)-1]] = true
		}
	}
	for _, lead := range phrase.Expand(l.Builtins().Leads...) {
		e.leads = append(e.leads, wordsOf(lead)+" ")
	}
	for _, text := range phrase.Expand(l.Builtins().Reaching...) {
		e.reaching = append(e.reaching, wordsOf(text)+" ")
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

var languageNames = language.DeriveAll(func(catalog *language.Catalog) map[string]bool {
	names := map[string]bool{}
	for _, l := range catalog.All() {
		for name := range l.Builtins().Languages.FirstWords() {
			names[name] = true
		}
	}
	return names
})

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

// namesPerson reports whether one of the words may name a person, which is a quick test that most messages fail.
func (e *examples) namesPerson(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return e.people[word] })
}

// longestPerson is the most words in which a person is named: "a real live human being".
const longestPerson = 5

// reaches reports whether a text has a phrase such as "speak to" and then a person, with no negation before them.
func (e *examples) reaches(text string) bool {
	said := " " + strings.Join(sentence.Read(e.lang, text).Words(), " ")
	for _, reach := range e.reaching {
		before, after, found := strings.Cut(said, " "+reach)
		if !found || sentence.Read(e.lang, before).HasNegation() {
			continue
		}
		words := strings.Fields(after)
		for n := range min(len(words), longestPerson) {
			if e.names[strings.Join(words[:n+1], " ")] == Person {
				return true
			}
		}
	}
	return false
}
