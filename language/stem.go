package language

import (
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/irish"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/tamil"
	"github.com/blevesearch/snowballstem/turkish"

	"trunkline/internal/phrase"
)

// Stemmer returns a function that reduces a word in lower case to its stem. It knows every language that Snowball does,
// whether or not that has a folder. In any other it takes off the endings in the language's understanding.yaml.
func Stemmer(tag string, words *Understanding) func(word string) string {
	rules := map[string]func(*snowballstem.Env) bool{
		"ar": arabic.Stem,
		"da": danish.Stem,
		"nl": dutch.Stem,
		"en": english.Stem,
		"fi": finnish.Stem,
		"fr": french.Stem,
		"de": german.Stem,
		"hu": hungarian.Stem,
		"ga": irish.Stem,
		"it": italian.Stem,
		"no": norwegian.Stem,
		"pt": portuguese.Stem,
		"ro": romanian.Stem,
		"ru": russian.Stem,
		"es": spanish.Stem,
		"sv": swedish.Stem,
		"ta": tamil.Stem,
		"tr": turkish.Stem,
		"nb": norwegian.Stem,
	}[Code(tag)]
	if rules == nil {
		return words.withoutEnding
	}
	return func(word string) string {
		env := snowballstem.NewEnv(word)
		rules(env)
		return env.Current()
	}
}

func (u *Understanding) withoutEnding(word string) string {
	const shortestStem = 3 // letters
	letters := 0
	for at := range word {
		if letters >= shortestStem && u.Endings[word[at:]] {
			return word[:at]
		}
		letters++
	}
	return word
}

// Unaccented drops, from a word in lower case, the accents that people often do not type.
func Unaccented(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	return phrase.Fold(word)
}
