package entity

import (
	"math"
	"strconv"

	"trunkline/language"
)

// integerParser reads whole numbers, in words or in figures.
type integerParser struct {
	*sentence
	words *language.Numbers
}

// integer is a whole number that was read.
type integer struct {
	n       int
	ordinal bool
	end     int
}

// underHundred reads the words for a number from 0 to 99.
func (p *integerParser) underHundred(i int) integer {
	n, end := p.words.Cardinals.At(p.Stream, i)
	if nth, ordinalEnd := p.words.Ordinals.At(p.Stream, i); ordinalEnd > end {
		return integer{nth, true, ordinalEnd}
	}
	if end > i+1 && p.Hyphenated(end) && !p.Hyphenated(end-1) && p.Skip(end-1, p.words.Cardinals.Set) > end { // "trente quatre-vingt-deux"
		n, end = p.words.Cardinals.At(p.Head(end-1), i)
	}
	if n >= 20 && n%10 == 0 && p.Is(end, "-") && !p.Is(end+2, "-") { // a hyphen with spaces around it is a token
		if units := p.underHundred(end + 1); units.n > 0 && units.n < 10 {
			return integer{n + units.n, units.ordinal, units.end}
		}
	}
	return integer{n, false, end}
}

// underThousand reads a number that has no word above "hundred", although its value may be more: "nineteen hundred and five".
func (p *integerParser) underThousand(i int) integer {
	if n, end := p.words.Hundreds.At(p.Stream, i); end > i {
		return p.addUnderHundred(n, end)
	}
	if number := p.ordinalHundreds(i, math.MaxInt); number.end > i {
		return number
	}
	count := p.underHundred(i)
	if count.end == i {
		count = p.multiplier(i)
	}
	if count.ordinal || count.n == 0 {
		return count
	}
	if end := p.Skip(count.end, p.words.Hundred); end > count.end {
		return p.addUnderHundred(count.n*100, end)
	}
	if scale, end := p.words.OrdinalScales.At(p.Stream, count.end); scale == 100 && !p.isArticleBefore(i, count.end) {
		return integer{count.n * 100, true, end}
	}
	return count
}

// isArticleBefore reports whether token i is an article, and the next token is a word of its own: "un centesimo" is no ordinal.
func (p *integerParser) isArticleBefore(i, next int) bool {
	return next == i+1 && p.Has(i, p.words.Articles) && !p.ContinuesWord(next)
}

// ordinalHundreds reads an ordinal below a limit that is a row of ever smaller ones: "milésimo ducentésimo tercero".
func (p *integerParser) ordinalHundreds(i, limit int) integer {
	n, end := p.words.OrdinalHundreds.At(p.Stream, i)
	if end == i || n >= limit {
		return integer{end: i}
	}
	rest := p.ordinalHundreds(end, n)
	if rest.end == end {
		rest = p.underHundred(end)
	}
	if !rest.ordinal {
		return integer{n, true, end}
	}
	return integer{n + rest.n, true, rest.end}
}

// multiplier reads what else may come before "hundred" or a scale: figures, "a" or "couple of". If there is nothing, it is 1.
func (p *integerParser) multiplier(i int) integer {
	if p.isHundredOrScale(i + 1) {
		if n, ok := p.figures(i, 3); ok {
			return integer{n: n, end: i + 1}
		}
		if p.Has(i, p.words.A) && !p.Has(i+1, p.words.SlangScales) {
			return integer{n: 1, end: i + 1}
		}
	}
	if n, end := p.words.Multipliers.At(p.Stream, i); end > i && p.isHundredOrScale(end) {
		return integer{n: n, end: end}
	}
	return integer{n: 1, end: i}
}

func (p *integerParser) isHundredOrScale(i int) bool {
	return p.Has(i, p.words.Hundred) || p.isScale(i)
}

func (p *integerParser) isScale(i int) bool { return p.Has(i, p.words.Scales.Set) }

// addUnderHundred adds to some hundreds the tens and units at token i.
// Those may be figures after "and", or where the hundreds were counted in figures too.
func (p *integerParser) addUnderHundred(hundreds, i int) integer {
	at := p.Skip(i, p.words.And)
	rest := p.underHundred(at)
	if at > i || p.IsFigures(i-2) && p.endsAt(at+1) {
		rest = p.twoDigits(at)
	}
	isFraction := at > i && p.addsFraction(i, rest.end)
	countsHundreds := p.Has(rest.end, p.words.Hundred) && (!p.ContinuesWord(at) || p.ContinuesWord(rest.end))
	if rest.n == 0 || countsHundreds || isFraction {
		return integer{n: hundreds, end: i}
	}
	return integer{hundreds + rest.n, rest.ordinal, rest.end}
}

// addsFraction reports whether the "and" at token i and the number that follows it, up to end, begin a fraction.
func (p *integerParser) addsFraction(i, end int) bool {
	return p.Has(end, p.words.Fractions.Denominators.Set) || p.Skip(i, p.words.Fractions.AndAHalf) > end
}

// inWords reads a whole number of any size that has at least one word.
func (p *integerParser) inWords(i int) integer {
	total := integer{end: i}
	if !p.IsFigures(i) && !p.Has(i, p.words.Openers) {
		return total
	}
	previousScale := 0
	for at := i; ; at = p.nextGroup(total.end, previousScale) {
		group := p.underThousand(at)
		if n, ok := p.figures(at, 3); ok && group.end == at && at > i && (at > total.end || p.IsFigures(at-2)) && p.endsAt(at+1) { // "a thousand and 5", "2 mil 500"
			group = integer{n: n, end: at + 1}
		}
		scale, end := p.words.Scales.At(p.Stream, group.end)
		switch {
		case at > total.end && p.addsFraction(total.end, group.end): // "a million and three quarters"
			return total
		case group.end == at && (at > i && (scale == 0 || scale == previousScale || at > total.end) || p.Has(at, p.words.SlangScales)), at > i && group.n == 0:
			return total
		case end == group.end || group.ordinal:
			return p.addLastGroup(total, group, at, previousScale)
		case group.n > 9999 || group.n > 999 && scale > 1e12: // the product could overflow
			return total
		case previousScale == 0 || group.n*scale < previousScale:
			total.n += group.n * scale
		case previousScale == 1000 && (scale == 1e6 && total.n%1e12 < 1e6 || scale <= 1e12 && scale > 1e6 && total.n < 1e6): // "dos mil quinientos millones"
			thousands := total.n % 1e6
			if group.end == at {
				group.n = 0
			}
			total.n += (thousands+group.n)*scale - thousands
		case scale == previousScale && group.n > 100: // the scale begins another number: "cuatro mil ciento once mil ciento once"
			return p.addLastGroup(total, group, at, previousScale)
		default:
			return total
		}
		total.end, previousScale = end, scale
	}
}

// nextGroup passes over what may come at token i, after a scale: "and", or a comma before hundreds or a smaller scale.
func (p *integerParser) nextGroup(i, previousScale int) int {
	if !p.Is(i, ",") || p.IsFigures(i+1) {
		return p.Skip(i, p.words.And)
	}
	group := p.underThousand(i + 1)
	scale, _ := p.words.Scales.At(p.Stream, group.end)
	if group.end > i+1 && scale < previousScale && (group.n >= 100 || scale > 0) {
		return i + 1
	}
	return i
}

// addLastGroup adds a group that has no scale, and was read at token at, to the groups before it.
func (p *integerParser) addLastGroup(total, group integer, at, previousScale int) integer {
	if group.end == at || previousScale > 0 && group.n >= previousScale {
		return total
	}
	scale, _ := p.words.OrdinalHundreds.At(p.Stream, group.end)
	if scale >= 1000 && !group.ordinal && group.n < 1000 && !p.isArticleBefore(at, group.end) { // "dos milésimo tercero"
		rest := p.ordinalHundreds(group.end, math.MaxInt)
		return integer{total.n + (group.n-1)*scale + rest.n, true, rest.end}
	}
	if scale, end := p.words.OrdinalScales.At(p.Stream, group.end); previousScale == 0 && scale > 100 && !p.isArticleBefore(at, group.end) {
		return integer{group.n * scale, true, end}
	}
	return integer{total.n + group.n, group.ordinal, group.end}
}

// figures returns the value of token i if it is at most width figures.
func (p *integerParser) figures(i, width int) (int, bool) {
	if !p.IsFigures(i) || len(p.Word(i)) > width {
		return 0, false
	}
	n, err := strconv.Atoi(p.Word(i))
	return n, err == nil
}

// inFigures reads up to width figures, and any mark that makes them an ordinal.
func (p *integerParser) inFigures(i, width int) integer {
	n, ok := p.figures(i, width)
	if !ok {
		return integer{end: i}
	}
	if end := p.Skip(i+1, p.words.OrdinalMarks); p.Glued(i+1) && end > i+1 {
		return integer{n, true, end}
	}
	return integer{n: n, end: i + 1}
}

// twoDigits reads a number from 0 to 99, in figures or in words.
func (p *integerParser) twoDigits(i int) integer {
	if p.IsFigures(i) {
		return p.inFigures(i, 2)
	}
	return p.underHundred(i)
}

// twoPlaces reads a number that fills two places, as minutes and cents do: "thirty", "05" or "oh five".
func (p *integerParser) twoPlaces(i int) integer {
	if number := p.twoPlacesOrOrdinal(i); !number.ordinal {
		return number
	}
	return integer{end: i}
}

func (p *integerParser) twoPlacesOrOrdinal(i int) integer {
	at := p.Skip(i, p.words.Digits.LeadingZeros)
	number := p.twoDigits(at)
	fillsBoth := number.n >= 10 || p.IsFigures(at) && len(p.Word(at)) == 2
	if number.end == at || fillsBoth == (at > i) {
		return integer{end: i}
	}
	return number
}

// ordinal reads "21st" or "twenty first".
func (p *integerParser) ordinal(i int) integer {
	if number := p.inFigures(i, 9); number.ordinal {
		return number
	}
	if number := p.inWords(i); number.ordinal {
		return number
	}
	return integer{end: i}
}

// isOh reports whether token i is a zero that is said as a letter.
func (p *integerParser) isOh(i int) bool { return p.Has(i, p.words.Digits.Oh) }

// countsNothing reports whether the number from token i to end is only a pronoun or an article: "the new one", "un momento".
func (p *integerParser) countsNothing(i, end int) bool {
	if end != i+1 {
		return false
	}
	idiom := p.Has(end, p.words.Idioms)
	if p.Has(i, p.words.Pronoun) {
		return idiom || p.Follows(i, p.words.BeforePronoun) || p.inFigures(i-2, 2).ordinal
	}
	stressed := p.Has(i, p.words.Articles) && (p.Len() == 1 || !p.ContinuesWord(i) && len(p.Raw(i, end)) > len(p.Word(i))) // alone, or with accents: "één"
	return p.Has(i, p.words.Articles) && (idiom || !p.asked && !stressed)
}

func findOrdinals(s *search) []Match { return s.scan(s.integers.ordinalAt) }

// ordinalAt also takes a cardinal that answers the prompt: "two", "number two".
func (p *integerParser) ordinalAt(i int) hit {
	if p.Follows(i+1, p.words.NotOrdinals) {
		return hit{}
	}
	if number := p.ordinal(i); number.end > i {
		return found(number.end, strconv.Itoa(number.n))
	}
	number := p.inFigures(i, 9)
	if number.end > i && p.words.OrdinalStop && p.Is(i+1, ".") && p.Glued(i+1) && p.IsLetters(i+2) { // "der 3. Termin"
		return found(i+2, strconv.Itoa(number.n))
	}
	if number.end == i {
		number = p.inWords(i)
	}
	if number.end > i && (p.isWholeAnswer(i, number.end) || p.asked && p.Follows(i, p.words.Options)) {
		return found(number.end, strconv.Itoa(number.n))
	}
	return hit{}
}
