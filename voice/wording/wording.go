// Package wording reads turn-taking cues from a caller's words: whether a
// sentence could end here, and whether words said over the agent only show
// that the caller is listening. It uses each language's turns.yaml, which has
// grammar and no subject's vocabulary. It starts no goroutines.
package wording

import (
	"strings"
	"unicode"
)

// words returns text's words in lower case, without punctuation. Hyphens part words.
func words(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(text, "’", "'"))
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '\''
	})
}
