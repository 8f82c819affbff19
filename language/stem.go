package language

import (
	"strings"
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
	"golang.org/x/text/unicode/norm"
)

// Stemmer returns a function that reduces a word in lower case to its stem. It knows every language that Snowball does,
// whether or not that has a folder. In any other it leaves words as they are.
func Stemmer(tag string) func(word string) string {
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
		return func(word string) string { return word }
	}
	return func(word string) string {
		env := snowballstem.NewEnv(word)
		rules(env)
		return env.Current()
	}
}

// Unaccented drops the accents that people often do not type.
func Unaccented(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return word
	}
	return strings.Map(func(c rune) rune {
		if c >= 0x300 && c <= 0x36f {
			return -1
		}
		return c
	}, norm.NFD.String(word))
}
