package clause

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

// allWords holds the words of every language, since a Splitter is not told the language of its text.
var allWords = language.DeriveAll(func(catalog *language.Catalog) *language.Sentences {
	union := func(of func(*language.Sentences) language.Words) language.Words {
		return catalog.Union(func(l *language.Language) language.Words { return of(l.Sentences()) })
	}
	return &language.Sentences{
		Inner:         union(func(s *language.Sentences) language.Words { return s.Inner }),
		Titles:        union(func(s *language.Sentences) language.Words { return s.Titles }),
		NotInner:      union(func(s *language.Sentences) language.Words { return s.NotInner }),
		Final:         union(func(s *language.Sentences) language.Words { return s.Final }),
		BeforeNumbers: union(func(s *language.Sentences) language.Words { return s.BeforeNumbers }),
		Openers:       union(func(s *language.Sentences) language.Words { return s.Openers }),
		AlwaysCapital: union(func(s *language.Sentences) language.Words { return s.AlwaysCapital }),
		AfterOrdinals: union(func(s *language.Sentences) language.Words { return s.AfterOrdinals }),
		Numbers:       union(func(s *language.Sentences) language.Words { return s.Numbers }),
	}
})

func isNumberWord(word string, words *language.Sentences) bool {
	return words.Numbers[strings.ToLower(word)]
}

// isInitials matches "J", "U.S" and "p.m", whose last stop has been taken off.
func isInitials(word string) bool {
	for part := range strings.SplitSeq(word, ".") {
		r, size := utf8.DecodeRuneInString(part)
		if size != len(part) || !unicode.IsLetter(r) {
			return false
		}
	}
	return true
}
