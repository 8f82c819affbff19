package entity

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"trunkline/language"
)

// codeParser reads strings of letters and digits, such as booking references and postcodes.
type codeParser struct {
	*sentence
	words    *language.Spelling
	entity   *Entity
	integers *integerParser
	digits   *digitParser
	letters  *letterParser
}

func newCodeParser(s *search) *codeParser {
	letters := newLetterParser(s)
	return &codeParser{s.sentence, letters.words, s.entity, s.integers, newDigitParser(s.integers, s.entity.def.MaxLength), letters}
}

// findCodes reads codes plainly. Where that finds none, a pattern makes it safe to read more freely
// words that can only be the code: first as if it had been asked for, and then as if it had been misheard.
func findCodes(s *search) []Match {
	p := newCodeParser(s)
	matches := s.scan(p.codeAt)
	if !p.hasPattern() || slices.ContainsFunc(matches, func(m Match) bool { return !m.Partial }) {
		return matches
	}
	s.asked = true
	if codes := s.scan(p.onlyToTheEnd(p.codeAt)); len(codes) > 0 {
		return codes
	}
	guesses := s.scan(p.onlyToTheEnd(p.misheardCodeAt))
	if len(guesses) == 0 {
		return matches
	}
	guess := guesses[0]
	guess.Guess = true
	if guess.Value != "" {
		guess.Value, guess.Readings = "", []string{guess.Value}
	}
	return []Match{guess}
}

func (p *codeParser) hasPattern() bool { return p.entity.exactly != nil }

// onlyToTheEnd limits a parser to a code that is all of the text, or all that follows a cue such as "it's".
func (p *codeParser) onlyToTheEnd(read func(i int) hit) func(i int) hit {
	first := p.skipPause(0)
	return func(i int) hit {
		if i != first && !p.Follows(i, p.words.CodeCues) {
			return hit{}
		}
		if h := read(i); len(h.values) > 0 && p.endsPolitelyAt(h.end) {
			return h
		}
		return hit{}
	}
}

func (p *codeParser) codeAt(i int) hit {
	r := p.run(i)
	if r.end == i {
		return hit{}
	}
	// The readings after the plainest serve only to satisfy a pattern or a length.
	plainest, shortest := r.readings[0], p.entity.def.MinLength
	doubtfulStart := i == p.skipPause(0) && p.Has(i, p.words.LetterSounds.Set) // "be a 1 2" may or may not begin with B
	if p.entity.fits(plainest, p.asked) && !doubtfulStart || !p.hasPattern() && len(plainest) < shortest {
		r.readings = r.readings[:1]
	}
	if p.hasPattern() {
		return p.entity.keepFitting(r, p.asked)
	}
	hasDigit := strings.ContainsFunc(plainest, unicode.IsDigit)
	mixed := hasDigit && strings.ContainsFunc(plainest, unicode.IsLetter) && !p.integers.inFigures(i, 4).ordinal
	expected := p.asked || mixed || hasDigit && shortest > 0
	isOneWord := !hasDigit && r.end == i+1
	if !expected || isOneWord && !p.isWholeAnswer(i, r.end) {
		return hit{end: r.end}
	}
	r.readings = slices.DeleteFunc(r.readings, func(other string) bool { return len(other) > len(plainest) })
	return p.entity.keepFitting(r, p.asked)
}

// run reads letters and digits for as long as they go on.
func (p *codeParser) run(i int) run {
	r := run{end: i}
	var waiting [][]string // doubtful pieces, which count if the code goes on after them
	for at := i; len(waiting) <= 3; {
		ways, end, doubtful := p.piece(at)
		if end == at || p.isArticleOrPronoun(at, end) {
			break
		}
		if at == i && doubtful {
			if !p.hasPattern() && !p.integers.isOh(at) {
				break
			}
			if p.hasPattern() || p.Is(end, ",") {
				ways = append([]string{""}, ways...)
			}
		}
		waiting = append(waiting, ways)
		if !doubtful || r.end > i && p.endsAt(end) {
			for _, piece := range waiting {
				r.extend(piece...)
			}
			waiting, r.end = waiting[:0], end
		}
		at = p.digits.skipGap(end)
	}
	return r
}

// piece reads one piece of a code, and returns the ways to write it. A doubtful piece is one that is more often an ordinary word.
func (p *codeParser) piece(i int) (ways []string, end int, doubtful bool) {
	isOh := p.integers.isOh(i)
	if isOh && !p.Has(i+1, p.words.AsIn) {
		return p.zeroOrO(i), i + 1, len(p.Word(i)) > 1
	}
	if ways, end := p.digits.piece(i); end > i && !isOh && !p.Has(i, p.integers.words.A) {
		return ways, end, false
	}
	if letter, end := p.letters.letter(i); end > i {
		return []string{letter}, end, false
	}
	if letters, end := p.letters.repeated(i); end > i {
		return []string{letters}, end, false
	}
	if p.isLetterGroup(i) {
		return []string{strings.ToUpper(p.Word(i))}, i + 1, false
	}
	if !p.asked {
		return nil, i, false
	}
	ways, end = p.soundAlike(i)
	return ways, end, true
}

// soundAlike reads an everyday word that sounds like a digit or a letter.
func (p *codeParser) soundAlike(i int) (ways []string, end int) {
	if n, end := p.digits.words.SoundsLike.At(p.Stream, i); end > i {
		return []string{strconv.Itoa(n)}, end
	}
	letter, end := p.words.LetterSounds.At(p.Stream, i)
	patternOnly := p.Has(i, p.words.PatternOnly)
	mayBeNothing := patternOnly || p.Has(i, p.words.Links)
	switch {
	case end == i || patternOnly && !p.hasPattern():
		return nil, i
	case !mayBeNothing:
		return []string{letter}, end
	case p.hasPattern():
		return []string{letter, ""}, end
	default:
		return []string{"", letter}, end
	}
}

// zeroOrO returns the ways to write "oh" or "o", the likelier first. Without a pattern to decide, its neighbours do.
func (p *codeParser) zeroOrO(i int) []string {
	isWord := len(p.Word(i)) > 1
	_, beforeEnd := p.digits.plainDigits(i - 1)
	_, afterEnd := p.digits.plainDigits(i + 1)
	digitBefore, digitAfter := beforeEnd == i, afterEnd > i+1
	amongDigits := digitBefore && (digitAfter || p.endsAt(i+1)) || isWord && (digitBefore || digitAfter)
	if isWord && p.hasPattern() || amongDigits && !p.Glued(i) {
		return []string{"0", "O"}
	}
	return []string{"O", "0"}
}

// isLetterGroup reports whether token i is letters run together, such as the "AB" of "AB 123" or "ab123".
func (p *codeParser) isLetterGroup(i int) bool {
	word := p.Word(i)
	if !p.IsLetters(i) || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return false
	}
	switch {
	case p.Glued(i) && p.IsFigures(i-1), p.gluedFigures(i + 1), p.Joins(i+1, "-"):
		return true
	case p.Has(i, p.words.ShortWords):
		return p.IsFigures(i+1) && p.InCapitals(i) && !p.Has(i, p.words.NeverLetters)
	case len(word) <= 8 && p.Capitalised(i) && p.InCapitals(i):
		return true
	default:
		return p.asked && len(word) <= 3 && !p.Has(i, p.digits.words.SoundsLike.Set) && !p.Has(i, p.words.LetterSounds.Set)
	}
}

// isArticleOrPronoun reports whether the piece from token i to end is a word of the sentence, like the "I" of "B 12 I think".
func (p *codeParser) isArticleOrPronoun(i, end int) bool {
	if !p.Has(i, p.words.WordLetters) || end > i+1 || p.Glued(i) || !p.IsLetters(end) {
		return false
	}
	_, after, _ := p.piece(end)
	return after == end
}

// misheardCodeAt reads a code in every way that it could have been said.
func (p *codeParser) misheardCodeAt(i int) hit {
	r := run{end: i}
	for at := i; at < i+longestCode; at = p.digits.skipGap(r.end) {
		ways, end, _ := p.piece(at)
		if letters, after := p.words.Misheard.At(p.Stream, at); after > at && after >= end && !p.Glued(at) {
			ways, end = append(ways, strings.Split(letters, "")...), after
		}
		if end == at {
			break
		}
		r.extend(ways...)
		r.end = end
	}
	if r.end == i {
		return hit{}
	}
	return p.entity.keepFitting(r, p.asked)
}
