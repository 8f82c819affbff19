package entity

import (
	"slices"
	"strconv"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

const (
	// longestCode bounds digits and codes. A longer run matches nothing.
	longestCode = 64
	// mostReadings bounds the ways of reading one run.
	mostReadings = 32
	// shortestUnasked keeps everyday numbers from passing for digits or a code of unknown length.
	shortestUnasked = 4
)

// run is a string of characters that was read in one or more ways, the plainest first.
type run struct {
	readings []string
	end      int
	open     bool // it stops at a word that promises more, such as "double"
}

// extend adds a piece that can be read in each of the given ways.
func (r *run) extend(ways ...string) {
	if r.readings == nil {
		r.readings = []string{""}
	}
	if len(r.readings[0]) > longestCode {
		return
	}
	for n, reading := range r.readings {
		r.readings[n] += ways[0]
		for _, way := range ways[1:] {
			if len(r.readings) < mostReadings {
				r.readings = append(r.readings, reading+way)
			}
		}
	}
}

// digitParser reads strings of digits, however they are grouped: "two forty three, double oh".
type digitParser struct {
	*sentence
	words     *language.Digits
	integers  *integerParser
	maxLength int // of the value that is sought; 0 if unknown
}

func newDigitParser(integers *integerParser, maxLength int) *digitParser {
	return &digitParser{integers.sentence, &integers.words.Digits, integers, maxLength}
}

// piece reads one piece of a string of digits, and returns the ways to write it.
func (p *digitParser) piece(i int) (ways []string, end int) {
	if p.IsFigures(i) && !p.IsLetters(i+1) {
		return []string{p.Word(i)}, i + 1
	}
	if times, after := p.words.Repeats.At(p.Stream, i); after > i {
		if digits, end := p.plainDigits(after); end > after {
			return []string{strings.Repeat(digits[:1], times) + digits[1:]}, end
		}
	}
	number := p.integers.inWords(i)
	if number.end == i || number.ordinal {
		if digits, end := p.plainDigits(i); end > i {
			return []string{digits}, end
		}
		return nil, i
	}
	ways = []string{strconv.Itoa(number.n)}
	// "Eight hundred five" is 805, or 800 and then 5. A language that writes 805 as one word has no such doubt.
	numbers, units := p.integers.words, number.n%100
	if number.n > 100 && units > 0 && units < 10 && p.Has(number.end-2, numbers.Hundred) && !numbers.Compounds {
		ways = append(ways, strconv.Itoa(number.n-units)+strconv.Itoa(units))
	}
	return ways, number.end
}

// plainDigits reads figures, or the word for one digit.
func (p *digitParser) plainDigits(i int) (digits string, end int) {
	if p.IsFigures(i) {
		return p.Word(i), i + 1
	}
	if p.integers.isOh(i) {
		return "0", i + 1
	}
	if n, end := p.words.Names.At(p.Stream, i); end > i {
		return strconv.Itoa(n), end
	}
	if n, end := p.integers.words.Cardinals.At(p.Stream, i); end > i && n < 10 {
		return strconv.Itoa(n), end
	}
	return "", i
}

// skipGap passes over what may lie between the pieces of digits or a code.
func (p *digitParser) skipGap(i int) int {
	if p.IsFigures(i) {
		return i
	}
	i = p.skipPause(p.SkipMark(i, ")", "/"))
	return p.SkipMark(p.skipPause(p.Skip(i, p.words.Separators)), "(")
}

// run reads digits for as long as they go on. It has no readings if there are none at token i.
func (p *digitParser) run(i int) run {
	r := run{end: i}
	for at := i; ; at = p.skipGap(r.end) {
		ways, end := p.piece(at)
		isComplete := at == i+1 && p.IsFigures(i) && len(p.Word(i)) == p.maxLength
		if end == at && at > i && p.asked && !isComplete {
			ways, end = p.linkedPiece(at)
		}
		if end == at || at > i && p.beginsSomethingElse(at, end) {
			r.open = at > i && p.Has(at, p.words.Repeats.Set) && p.endsAt(at+1)
			return r
		}
		if at == i && p.integers.isOh(i) && (p.Is(end, ",") || p.IsFigures(end) && len(p.Word(end)) > 2) {
			ways = append(ways, "") // the "oh" may be only an exclamation
		}
		r.extend(ways...)
		r.end = end
	}
}

// linkedPiece reads a piece together with the words before it that link it to earlier ones: "and then", or a digit misheard as "to".
func (p *digitParser) linkedPiece(i int) (ways []string, end int) {
	misheard, at := "", i
	for at < i+6 {
		if n, after := p.words.SoundsLike.At(p.Stream, at); after > at {
			misheard += strconv.Itoa(n)
		} else if !p.Has(at, p.words.Links) {
			break
		}
		at = p.skipGap(at + 1)
	}
	ways, end = p.piece(at)
	if end == at {
		return nil, i
	}
	return []string{misheard + ways[0]}, end
}

// beginsSomethingElse reports whether the piece from token i to end is an ordinal, a time, an idiom or an article.
func (p *digitParser) beginsSomethingElse(i, end int) bool {
	numbers := p.integers.words
	isArticle := numbers.Compounds && end == i+1 && p.Has(i, numbers.Articles) && p.IsLetters(end) && p.integers.underHundred(end).end == end
	isIdiom := (p.Has(i, numbers.Pronoun) || p.Has(i, numbers.Articles)) && p.Has(end, numbers.Idioms)
	return isArticle || isIdiom || p.integers.inFigures(i, 2).ordinal || p.Joins(end, ":")
}

func findDigits(s *search) []Match {
	p := newDigitParser(s.integers, s.entity.def.MaxLength)
	return s.scan(func(i int) hit { return p.digitsAt(i, s.entity) })
}

func (p *digitParser) digitsAt(i int, e *Entity) hit {
	r := p.run(i)
	if r.end == i || p.integers.isOh(i) && r.end == i+1 && !p.isWholeAnswer(i, r.end) {
		return hit{}
	}
	inWord := p.insideWord(i) || p.gluedLetters(r.end)
	if inWord && !p.asked || p.isCurrencySign(i-1) || p.integers.countsNothing(i, r.end) {
		return hit{end: r.end}
	}
	return e.keepFitting(r, p.asked)
}

// keepFitting keeps the readings of a run that have the entity's length and pattern.
func (e *Entity) keepFitting(r run, asked bool) hit {
	h := hit{end: r.end}
	if !r.open {
		h.values = slices.DeleteFunc(slices.Clone(r.readings), func(reading string) bool { return !e.fits(reading, asked) })
	}
	length := len(r.readings[0])
	h.partial = asked && (length < e.def.MinLength || r.open && (e.def.MaxLength == 0 || length < e.def.MaxLength))
	return h
}

func (e *Entity) fits(value string, asked bool) bool {
	shortest, longest := max(1, e.def.MinLength), e.def.MaxLength
	if longest == 0 {
		longest = longestCode
	}
	if !asked && e.def.MinLength == 0 && e.exactly == nil {
		shortest = min(shortestUnasked, longest)
	}
	return len(value) >= shortest && len(value) <= longest && (e.exactly == nil || e.exactly.MatchString(value))
}

// sayCharacters writes "2438328" as "2 4 3, 8 3 2 8".
func sayCharacters(value string, _ *Entity, _ *locale) string {
	if strings.ContainsFunc(value, func(r rune) bool { return phrase.ClassOf(r) == phrase.Symbol }) {
		return value
	}
	return sayGroups(language.DigitGroups(value))
}

func sayGroups(groups []string) string {
	for n, group := range groups {
		groups[n] = strings.Join(strings.Split(group, ""), " ")
	}
	return strings.Join(groups, ", ")
}
