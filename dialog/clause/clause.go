// Package clause cuts a stream of text into whole clauses for speech, each as
// early as it is certain. It starts no goroutines.
package clause

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

const (
	// longest is the length, in characters, at which a sentence is cut short.
	// Only a single word, such as a web address, makes a longer piece.
	longest = 240
	// shortest keeps that cut away from a clause mark near the sentence's start.
	shortest = 60
	// clauseWords is how many words make a first clause worth saying alone.
	clauseWords = 3
)

// Splitter cuts one reply. The first piece may end at a clause mark, so that
// speech starts soon; later pieces are sentences or lines. Each piece begins
// with its own white space, the pieces concatenate to exactly the input, and
// they do not depend on how the input was divided among calls to Write.
//
// The zero value is ready to use. A Splitter is for one goroutine at a time.
type Splitter struct {
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog

	pending []byte // text that is not yet released
	started bool   // a piece was released
	scan    scan
}

// scan is what is known of the piece at the start of the pending text.
type scan struct {
	at       int // bytes examined
	runes    int
	words    int
	inWord   bool
	letters  bool
	previous rune
	// The latest places at which an over-long piece could end, best first.
	mark, safeSpace, space int
}

// Split cuts a whole text, by the built-in languages' words.
func Split(text string) []string { return Splitter{}.Split(text) }

// Split cuts a whole text.
func (s Splitter) Split(text string) []string {
	return append(s.Write(text), s.Flush()...)
}

// EndsSentence reports whether a sentence or a line ends between two pieces.
func EndsSentence(piece, next string) bool {
	mark, _ := utf8.DecodeLastRuneInString(strings.TrimRight(piece, closers+" \t"))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, " \t"))
	return strings.ContainsRune("."+sentenceMarks+wideSentenceMarks, mark) || strings.ContainsRune(lineBreaks, first)
}

// Write adds text and returns the pieces that are now complete.
func (s *Splitter) Write(delta string) []string {
	s.pending = append(s.pending, delta...)
	return s.release(false)
}

// Flush returns what is left, which may be only white space, and makes the
// Splitter ready for another reply.
func (s *Splitter) Flush() []string {
	pieces := s.release(true)
	if len(s.pending) > 0 {
		pieces = append(pieces, string(s.pending))
	}
	*s = Splitter{Catalog: s.Catalog}
	return pieces
}

func (s *Splitter) release(final bool) []string {
	var pieces []string
	words := allWords(s.Catalog)
	for s.scan.at < len(s.pending) {
		end, known := s.step(final, words)
		if !known {
			break
		}
		if end > 0 {
			pieces = append(pieces, string(s.pending[:end]))
			s.pending, s.scan, s.started = s.pending[end:], scan{}, true
		}
	}
	return pieces
}

// step examines one character. It returns the length of a finished piece, or
// 0. If known is false nothing has changed, and more text is needed.
func (s *Splitter) step(final bool, words *language.Sentences) (end int, known bool) {
	at := s.scan.at
	if !final && !utf8.FullRune(s.pending[at:]) {
		return 0, false
	}
	r, size := utf8.DecodeRune(s.pending[at:])
	found := classify(s.pending[:at], s.scan.previous, r, ahead(s.pending[at:], final, words))
	if found == unknown {
		return 0, false
	}
	if s.endsAt(found) {
		return at, true
	}
	s.scan.note(found)
	if s.scan.runes >= longest {
		if end := s.scan.fallback(); end > 0 {
			return end, true
		}
	}
	s.scan.advance(r, size)
	return 0, true
}

func (s *Splitter) endsAt(found boundary) bool {
	switch found {
	case lineEnd:
		return s.scan.words > 0
	case sentenceEnd:
		return s.scan.letters || s.scan.words > 1 || s.scan.runes > len("\n\n10.") // not a list's "1."
	case clauseEnd:
		return !s.started && s.scan.words >= clauseWords
	default:
		return false
	}
}

func (c *scan) note(found boundary) {
	if found == none || c.words == 0 {
		return
	}
	c.space = c.at
	if found != joined && c.runes >= shortest {
		c.safeSpace = c.at
		if found == clauseEnd {
			c.mark = c.at
		}
	}
}

func (c *scan) fallback() int {
	switch {
	case c.mark > 0:
		return c.mark
	case c.safeSpace > 0:
		return c.safeSpace
	default:
		return c.space
	}
}

func (c *scan) advance(r rune, size int) {
	letter := unicode.IsLetter(r)
	if (letter || unicode.IsDigit(r)) && !c.inWord {
		c.words++
		c.inWord = true
	}
	if unicode.IsSpace(r) || unspaced(r) {
		c.inWord = false
	}
	c.letters = c.letters || letter
	c.previous = r
	c.at += size
	c.runes++
}
