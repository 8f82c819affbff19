// Package wording reads turn-taking cues from a caller's words: whether a
// sentence could end here, and whether words said over the agent only show
// that the caller is listening. It uses grammar and no subject's vocabulary.
package wording

import (
	"slices"
	"strings"
	"unicode"
)

// words returns text's words in lower case, without punctuation. Hyphens part words.
func words(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(text, "’", "'"))
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\''
	})
}

// set is a list of words, each with a space on both sides.
type set string

func (s set) has(word string) bool { return strings.Contains(string(s), " "+word+" ") }

func (s set) hasAny(words []string) bool { return slices.ContainsFunc(words, s.has) }

// lexicon holds one language's cue words.
type lexicon struct {
	fillers      set      // sounds of thinking
	dangling     set      // a sentence cannot end on these
	loose        set      // a sentence seldom ends on these
	backchannels []string // phrases of a listener
	invites      set      // words of a question that asks for a new request
	wh           set      // words that open a question which yes does not answer
}

const universalFillers set = " uh uhh um umm uhm er erm ah eh hm hmm mm mmm "

func lexiconOf(language string) lexicon {
	base, _, _ := strings.Cut(strings.ToLower(language), "-")
	switch base {
	case "en":
		return english()
	case "es":
		return spanish()
	case "fr":
		return french()
	case "de":
		return german()
	default:
		return lexicon{fillers: universalFillers, backchannels: []string{"ok", "okay", "mhm", "aha"}}
	}
}
