package entity

import (
	"math/big"
	"slices"
	"strings"

	"trunkline/language"
)

// fractionParser reads the parts of a whole that have an exact decimal.
type fractionParser struct {
	*sentence
	words    *language.Numbers
	integers *integerParser
}

// proper reads "three quarters", "one fifth", "¾" or "3/4", if it is less than one.
func (p *fractionParser) proper(i int) (*big.Rat, int) {
	if value, end := p.words.Fractions.Signs.At(p.Stream, i); end > i {
		return new(big.Rat).SetFloat64(value), end
	}
	top := p.integers.twoDigits(i)
	if p.Has(i, p.words.A) {
		top = integer{n: 1, end: i + 1}
	}
	if top.end == i || top.ordinal {
		return nil, i
	}
	bottom, end := p.denominator(top)
	if top.n >= bottom || 1_000_000%bottom != 0 {
		return nil, i
	}
	return big.NewRat(int64(top.n), int64(bottom)), end
}

// denominator reads what makes a fraction of top. It is 0 if nothing does.
func (p *fractionParser) denominator(top integer) (bottom, end int) {
	at := p.SkipMark(top.end, "-")
	if top.n == 1 {
		if bottom, end := p.words.Fractions.OnePart.At(p.Stream, at); end > at {
			return bottom, end
		}
		if part := p.ordinalAfterOne(top.end); part.ordinal {
			return part.n, part.end
		}
	}
	if part := p.integers.underHundred(at); p.words.Fractions.OrdinalParts && part.ordinal && part.n > 2 && p.endsAt(part.end) {
		return part.n, part.end
	}
	if over := p.Skip(top.end, p.words.Fractions.Over); over > top.end {
		if number := p.wholeNumber(over); number.end > over && p.endsAt(number.end) {
			return number.n, number.end
		}
	}
	if p.Joins(top.end, "/") && !p.Joins(top.end+2, "/") {
		bottom, _ = p.integers.figures(top.end+1, 2)
		return bottom, top.end + 2
	}
	return p.words.Fractions.Denominators.At(p.Stream, at)
}

func (p *fractionParser) wholeNumber(i int) integer {
	if number := p.integers.inWords(i); number.end > i {
		return number
	}
	return p.integers.inFigures(i, 9)
}

// ordinalAfterOne reads the "fifth" of "one fifth".
func (p *fractionParser) ordinalAfterOne(i int) integer {
	if part := p.integers.underHundred(p.SkipMark(i, "-")); part.ordinal && part.n > 2 && p.Follows(i, p.words.Pronoun) {
		return part
	}
	return integer{end: i}
}

// alone reads a fraction that has no whole number before it. "3/4" is one only where it cannot be a date.
func (p *fractionParser) alone(i int) (*big.Rat, int) {
	part, end := p.proper(i)
	if end == i {
		return nil, i
	}
	afterOf := p.Skip(end, p.words.Fractions.Of)
	if scaleAt := p.Skip(afterOf, p.words.A); p.integers.isScale(scaleAt) { // "a quarter of a million"
		return part, scaleAt
	}
	mayBeDate := p.Is(i+1, "/") && afterOf == end && !p.Is(i-1, "-") && !p.isWholeAnswer(i, end)
	if mayBeDate || p.IsLetters(i) && p.IsLetters(end) {
		return nil, i
	}
	return part, end
}

// afterWhole reads what follows a whole number: "and a half", "and three quarters", "½" or "1/4".
func (p *fractionParser) afterWhole(i int) (*big.Rat, int) {
	if end := p.Skip(i, p.words.Fractions.AndAHalf); end > i {
		return big.NewRat(1, 2), end
	}
	at := p.skipAnd(i)
	if at == i && (!p.IsFigures(i-1) || p.IsLetters(i)) {
		return nil, i
	}
	if part, end := p.proper(at); end > at {
		return part, end
	}
	return nil, i
}

// skipOther passes over what makes the number before token i a fraction that is no value: "thirds", "and a third", "over three".
func (p *fractionParser) skipOther(i int) int {
	if part := p.ordinalAfterOne(i); part.ordinal && (p.endsAt(part.end) || p.Has(part.end, p.words.Fractions.Of)) {
		return part.end
	}
	if at := p.Skip(i, p.words.Fractions.Over); at > i {
		if end := p.wholeNumber(at).end; end > at && p.endsAt(end) {
			return end
		}
	}
	if at := p.integers.underHundred(i).end; p.Has(at, p.words.Fractions.OtherParts) { // "three twenty firsts"
		return at + 1
	}
	if at := p.skipAnd(i); at > i {
		if p.Has(at, p.words.A) && p.integers.underHundred(at+1).ordinal && p.endsAt(at+2) {
			return at + 2
		}
		if top := p.integers.twoDigits(at); p.skipDenominator(top.end) > top.end {
			i = top.end
		}
	}
	return p.skipDenominator(i)
}

func (p *fractionParser) skipAnd(i int) int {
	return max(p.Skip(i, p.words.And), p.Skip(i, p.words.LoosePoint))
}

// skipDenominator passes over any word for parts, also one that is not read.
func (p *fractionParser) skipDenominator(i int) int {
	fractions := &p.words.Fractions
	if part := p.integers.inWords(i); fractions.OrdinalParts && part.ordinal && part.n > 2 && p.endsAt(part.end) {
		return part.end
	}
	if slices.ContainsFunc(fractions.PartEndings, func(ending string) bool { return strings.HasSuffix(p.Word(i), ending) }) {
		return i + 1
	}
	return p.Skip(i, fractions.Denominators.Set)
}
