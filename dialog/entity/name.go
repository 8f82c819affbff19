package entity

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/language"
)

// usualNameWords is how many words a name may have, without its particles, unless its language says otherwise.
const usualNameWords = 4

// nameParser reads people's names, which it knows by the words around them.
type nameParser struct {
	*sentence
	words   *language.Names
	letters *letterParser
}

func findNames(s *search) []Match {
	p := nameParser{s.sentence, s.locale.lang.Names(), newLetterParser(s)}
	return s.scan(p.nameAt)
}

func (p *nameParser) nameAt(i int) hit {
	if p.Glued(i) && p.IsFigures(i-1) {
		return hit{}
	}
	words, end := p.nameWords(i)
	if end == i || p.isTooLong(words) || p.gluedFigures(end) || !p.standsAsName(i, end) {
		return hit{end: end}
	}
	// A name that is then spelled out is written as spelled. The spelling is of its last word, unless only the first has that initial.
	at := p.Skip(p.skipPause(end), p.words.Spelled)
	if spelled, after := p.spelledName(at); after > at {
		which := len(words) - 1
		if words[0][0] == spelled[0] && words[which][0] != spelled[0] {
			which = 0
		}
		words[which], end = spelled, after
	}
	return found(end, strings.Join(words, " "))
}

func (p *nameParser) isTooLong(words []string) bool {
	count := 0
	for _, word := range words {
		if !p.words.Particles.Begins(word) {
			count++
		}
	}
	return count > cmp.Or(p.words.MostWords, usualNameWords)
}

// isInnerParticle reports whether token i is a particle that more of a name follows: the "la" of "Ana de la Cruz".
func (p *nameParser) isInnerParticle(i int) bool {
	next := p.Skip(i+1, p.words.Particles)
	return p.Has(i, p.words.Particles) && p.mayBeName(next) && (p.Capitalised(next) || !p.Capitalised(i-1))
}

// standsAsName reports whether the words from token i to end are a name by their place in the sentence.
func (p *nameParser) standsAsName(i, end int) bool {
	cueEnd := i
	if p.Is(i-1, `"`, "“") {
		cueEnd--
	}
	severalWords := end > i+1
	switch {
	case p.Follows(cueEnd, p.words.Cues), p.Follows(cueEnd, p.words.Titles), p.isWholeAnswer(i, end) && !p.Follows(i, p.words.NotBefore):
		return true
	case p.Capitalised(i) && !p.InCapitals(i):
		return p.Follows(cueEnd, p.words.CapitalCues) || p.Has(end, p.words.After) || severalWords && (p.asked || p.Has(end, p.words.AfterFull))
	default:
		return p.asked && p.Follows(i, p.words.CapitalCues) && p.endsAt(end) && (severalWords || !p.Follows(i, p.words.WeakCues))
	}
}

// nameWords reads words that could be a name, and writes them as a name is written.
func (p *nameParser) nameWords(i int) (words []string, end int) {
	if spelled, end := p.spelledName(i); end > i {
		return []string{spelled}, end
	}
	for end = i; (p.mayBeName(end) || end > i && p.isInnerParticle(end)) && end <= i+3*usualNameWords; end = p.wordEnd(end) {
		// After a capital, a small letter begins the rest of the sentence, unless a recogniser took a surname for a word.
		particle := p.Has(end, p.words.Particles)
		if end > i && p.Capitalised(i) && !p.Capitalised(end) && !particle && !p.isWholeAnswer(i, end+1) {
			break
		}
		word := p.Raw(end, end+1)
		if !particle || end == i {
			word = capitalise(word)
		}
		switch prefix, _ := p.words.Prefixes.At(p.Stream, end-1); {
		case end > i+1 && prefix != "":
			words[len(words)-1] = prefix + word
		case end > i && p.Hyphenated(end):
			words[len(words)-1] += "-" + word
		default:
			words = append(words, word)
		}
	}
	return words, end
}

// mayBeName reports whether token i is a word that a name could have, and does not begin a spelling.
func (p *nameParser) mayBeName(i int) bool {
	if !p.IsLetters(i) || p.Has(i, p.words.NotNames) || p.Has(i, p.words.Titles) {
		return false
	}
	_, end := p.letters.spelledWord(i)
	return end == i
}

func (p *nameParser) spelledName(i int) (name string, end int) {
	letters, end := p.letters.spelledWord(i)
	if end == i {
		return "", i
	}
	return capitalise(strings.ToLower(letters)), end
}

func capitalise(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
