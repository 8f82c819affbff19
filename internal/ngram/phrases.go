package ngram

import (
	"slices"
	"strings"
	"unicode"
)

// completeness returns what share of a phrase, if any, its first bytes are.
func completeness(bytes int, phrase string) float64 {
	if phrase == "" {
		return 0
	}
	return min(1, float64(bytes)/float64(len(phrase)-1))
}

// Phrases are plain texts, sorted, each with a space at its end.
type Phrases []string

// NewPhrases prepares texts for searching.
func NewPhrases(texts []string) (p Phrases) {
	for _, text := range texts {
		if words := Plain(text + " "); words != "" {
			p = append(p, words)
		}
	}
	slices.Sort(p)
	return slices.Compact(p)
}

// startingWith returns the first phrase that starts with prefix, if there is one.
func (p Phrases) startingWith(prefix string) string {
	at, _ := slices.BinarySearch(p, prefix)
	if at < len(p) && strings.HasPrefix(p[at], prefix) {
		return p[at]
	}
	return ""
}

// Begun returns what share of a phrase a plain text is, or 0 if no phrase starts with it.
func (p Phrases) Begun(text string) float64 { return completeness(len(text), p.startingWith(text)) }

// Found counts the different phrases in a plain text. One that the text ends
// in the middle of counts in proportion, so that the search keeps it alive.
func (p Phrases) Found(text string) (count float64) {
	var seen []string
	for len(p) > 0 && text != "" {
		phrase, length := p.longestAt(text)
		if phrase == "" {
			_, text, _ = strings.Cut(text, " ")
			continue
		}
		if !slices.Contains(seen, phrase) {
			seen = append(seen, phrase)
			count += completeness(length, phrase)
		}
		text = text[length:]
	}
	return count
}

// longestAt returns the phrase that text starts with, or that it is the start
// of, and how many bytes of text that covers.
func (p Phrases) longestAt(text string) (longest string, length int) {
	end := 0
	for word := range strings.SplitAfterSeq(text, " ") {
		end += len(word)
		phrase := p.startingWith(text[:end])
		if phrase == "" {
			break
		}
		if len(phrase) == end || word != "" && !strings.HasSuffix(word, " ") {
			longest, length = phrase, end
		}
	}
	return longest, length
}

// Plain returns text in lower case, with one space after each finished word.
func Plain(text string) string {
	var out strings.Builder
	inWord := false
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			out.WriteRune(unicode.ToLower(r))
			inWord = true
		} else if inWord && r != '\'' && r != '’' {
			out.WriteByte(' ')
			inWord = false
		}
	}
	return out.String()
}
