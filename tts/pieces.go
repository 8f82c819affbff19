package tts

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Pieces cuts text that is over a provider's limit in bytes: after
// punctuation if it can, else between words, else between characters.
func Pieces(text string, limit int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(text) > limit {
			at := cut(text, limit)
			if !yield(text[:at]) {
				return
			}
			text = strings.TrimSpace(text[at:])
		}
		if text != "" {
			yield(text)
		}
	}
}

func cut(text string, limit int) int {
	for _, mark := range []string{". ", "。", "; ", ", ", "、", " "} {
		if at := strings.LastIndex(text[:limit], mark); at > limit/4 {
			return at + len(mark)
		}
	}
	at := limit
	for at > limit-utf8.UTFMax && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}
