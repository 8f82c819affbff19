// Package sentence reads the shape of what a caller says: its clauses, how it opens and what it denies.
// The words that it goes by are in each language's grammar.yaml. It starts no goroutines.
package sentence

import (
	"slices"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// Sentence is a text, with the words of its language.
type Sentence struct {
	text     string
	language *language.Language
	words    *language.Grammar
	tokens   *phrase.Stream
}

// Read divides a text into words. A language that has neither grammar.yaml nor builtins.yaml is read with the default language's words.
func Read(l *language.Language, text string) Sentence {
	l = LanguageOf(l)
	partsOf := withoutApostrophes
	if l.Understanding().Elides {
		partsOf = atApostrophes
	}
	tokens := phrase.NewStream(text).Split(partsOf)
	return Sentence{text: text, language: l, words: l.Grammar(), tokens: tokens}
}

// LanguageOf returns the language whose words are used for one.
func LanguageOf(l *language.Language) *language.Language {
	if l.Has("grammar.yaml") || l.Has("builtins.yaml") {
		return l
	}
	return l.Catalog().For(language.Default)
}

// Languages returns those that have words of their own, the default first.
var Languages = language.DeriveAll(func(catalog *language.Catalog) []*language.Language {
	return slices.DeleteFunc(slices.Clone(catalog.All()), func(l *language.Language) bool { return LanguageOf(l) != l })
})

// withoutApostrophes makes "don't" and "dont" one word.
func withoutApostrophes(word string) []string {
	if len(word) == 1 || !strings.Contains(word, "'") {
		return nil
	}
	return []string{strings.ReplaceAll(word, "'", "")}
}

// atApostrophes makes two words of "n'annulez".
func atApostrophes(word string) []string {
	if len(word) == 1 || !strings.Contains(word, "'") {
		return nil
	}
	return strings.Split(word, "'")
}

// Words returns the words in lower case, without accents, apostrophes or punctuation.
func (s Sentence) Words() []string { return s.between(0, s.tokens.Len()) }

func (s Sentence) between(start, end int) []string {
	var words []string
	for i := start; i < end; i++ {
		if !s.tokens.IsSymbol(i) {
			words = append(words, s.tokens.Word(i))
		}
	}
	return words
}

// skip passes over punctuation and the phrases of some sets, and returns the first token that is neither.
func (s Sentence) skip(i int, sets ...phrase.Set) int {
	for {
		next := i
		if s.tokens.IsSymbol(i) {
			next++
		}
		for _, set := range sets {
			next = max(next, s.tokens.Skip(i, set))
		}
		if next == i {
			return i
		}
		i = next
	}
}

// Essence returns the words without the fillers at either end. Of nothing but fillers, it returns the last.
func (s Sentence) Essence() []string {
	start, end := s.skip(0, s.words.Fillers), s.tokens.Len()
	if start == end {
		words := s.Words()
		return words[max(len(words)-1, 0):]
	}
	// In "no quiero un agente", unlike "no, quiero un agente", the "no" is no filler.
	if s.tokens.Follows(start, s.words.Negations) {
		start--
	}
	for i := start + 1; i < end; i++ {
		if s.skip(i, s.words.Fillers) == end {
			return s.between(start, i)
		}
	}
	return s.between(start, end)
}

// opensWith reports whether the text begins with one of the phrases, after any fillers.
func (s Sentence) opensWith(openings phrase.Set) bool {
	first := s.skip(0, s.words.Fillers, s.words.Joins)
	for i := range first + 1 {
		if s.tokens.Has(i, openings) {
			return true
		}
	}
	return false
}

func (s Sentence) has(set phrase.Set) bool { return s.tokens.Contains(set) }

// Asks reports whether the text opens as a question does.
func (s Sentence) Asks() bool { return s.opensWith(s.words.Questions) }

// Corrects reports whether the text opens as a correction does: "no, make it Tuesday".
func (s Sentence) Corrects() bool { return s.opensWith(s.words.Corrections) }

// ChangesMind reports whether the text opens by giving up what the caller was doing.
func (s Sentence) ChangesMind() bool { return s.opensWith(s.words.ChangesOfMind) }

// Declines reports whether the text turns down all that was offered.
func (s Sentence) Declines() bool {
	start := s.skip(0, s.words.Fillers)
	end := s.tokens.Skip(start, s.words.Declines)
	return end > start && s.skip(end, s.words.Fillers) == s.tokens.Len()
}

// Courteous reports whether the text has only words that may surround an answer.
func (s Sentence) Courteous() bool {
	return s.skip(0, s.words.Fillers, s.words.Courtesies) == s.tokens.Len() && !s.HasNegation()
}

// OnlyThanks reports whether the text has no words but "please" or "thank you".
func (s Sentence) OnlyThanks() bool { return s.skip(0, s.words.Thanks) == s.tokens.Len() }

// HasAlternative reports whether the text has a word such as "or".
func (s Sentence) HasAlternative() bool { return s.has(s.words.Alternatives) }

// EndsWithDayPart reports whether the last word is one such as "pm" or "morning".
func (s Sentence) EndsWithDayPart() bool {
	end := s.tokens.Len()
	for s.tokens.IsSymbol(end - 1) {
		end--
	}
	return s.tokens.Follows(end, s.words.DayParts)
}

// Reports says whether the text tells of something, as "I paid yesterday" does, and neither asks nor wishes.
func (s Sentence) Reports() bool {
	return s.opensWith(s.words.Subjects) && !s.has(s.words.Wishes) && !s.Asks()
}

// Echoes reports whether the text has a word of substance that another has too.
func (s Sentence) Echoes(other Sentence) bool {
	said := map[string]bool{}
	for _, word := range other.Words() {
		said[s.root(word)] = true
	}
	stopWords := s.language.Understanding().StopWords
	return slices.ContainsFunc(s.Words(), func(word string) bool {
		return len(word) > 2 && !stopWords[word] && !s.words.Courtesies.Begins(word) && said[s.root(word)]
	})
}

// IsArticle reports whether a word in lower case is an article in any language.
func IsArticle(word string, catalog *language.Catalog) bool {
	return slices.ContainsFunc(catalog.All(), func(l *language.Language) bool { return l.Grammar().Articles.Begins(word) })
}

// RoleOf returns the word, such as "from", that introduces the value of a slot which has a word in its name, or nothing.
func RoleOf(word string, catalog *language.Catalog) string {
	for _, l := range catalog.All() {
		for role, names := range l.Grammar().Roles {
			if slices.Contains(names, word) {
				return role
			}
		}
	}
	return ""
}
