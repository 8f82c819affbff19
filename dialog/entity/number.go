package entity

import (
	"strconv"
	"strings"

	"trunkline/language"
)

// numberParser reads a number that counts something. It passes over those that are part of a date, a time or a code.
type numberParser struct {
	*sentence
	words    *language.Numbers
	integers *integerParser
	decimals *decimalParser
	digits   *digitParser
	dates    *dayMonthParser
	clocks   clockParser
}

func newNumberParser(s *search) *numberParser {
	return &numberParser{
		sentence: s.sentence, words: s.integers.words, integers: s.integers,
		decimals: newDecimalParser(s), digits: newDigitParser(s.integers, 0), dates: newDayMonthParser(s), clocks: newClockParser(s),
	}
}

func findNumbers(s *search) []Match { return s.scan(newNumberParser(s).numberAt) }

func (p *numberParser) numberAt(i int) hit {
	if n, end := p.words.Digits.SoundsLike.At(p.Stream, i); end > i && p.asked && p.skipPause(0) == i && p.endsAt(end) {
		return found(end, strconv.Itoa(n))
	}
	if end := p.Skip(i, p.words.None); end > i && p.isWholeAnswer(i, end) {
		return found(end, "0")
	}
	if past := max(p.integers.ordinal(i).end, p.skipDateOrTime(i)); past > i && !p.Has(i, p.words.A) {
		return hit{end: past}
	}
	value, end := p.decimals.read(i)
	if end == i {
		return hit{}
	}
	if past := p.skipCode(i, end); past > i {
		return hit{end: past}
	}
	if past := p.decimals.fractions.skipOther(end); past > end {
		return hit{end: past}
	}
	if at := p.Skip(end, p.words.LoosePoint); at > end && value.IsInt() {
		if places, after := p.decimals.decimalPlaces(at); after > at && p.endsPolitelyAt(after) {
			return found(after, formatDecimal(value)+"."+places)
		}
	}
	switch {
	case p.integers.countsNothing(i, end):
		return hit{}
	case p.isUnfinished(end):
		return hit{end: end + 1, partial: true}
	case p.isSaidInGroups(i, end):
		run := p.digits.run(i)
		return found(run.end, trimZeros(run.readings[0]))
	default:
		return found(end, formatDecimal(value))
	}
}

// skipDateOrTime passes over "May 5" or "7 pm", whose numbers count nothing.
func (p *numberParser) skipDateOrTime(i int) int {
	if d := p.dates.monthThenDay(i); d.days != nil {
		return d.end
	}
	if d := p.dates.dayThenMonth(i); d.days != nil {
		return d.end
	}
	return p.clocks.skipSureTime(i)
}

// skipCode returns the end of a code, a time or a formula, such as "B12" or "10:30",
// that the number from token i to end is part of.
func (p *numberParser) skipCode(i, end int) int {
	inCode := p.IsFigures(i) && p.insideWord(i) || p.gluedLetters(end) && p.gluedFigures(end+1)
	if !inCode && !p.Joins(end, ":", "/", ".", ",", "-") && !p.Is(end, "^") {
		return i
	}
	for p.Glued(end) {
		end++
	}
	return end
}

// isUnfinished reports whether the text stops at a word, token i, that promises more of a number.
func (p *numberParser) isUnfinished(i int) bool {
	promises := p.Has(i, p.words.Point) || p.Has(i, p.words.And) && p.integers.isHundredOrScale(i-1)
	return promises && p.endsAt(i+1)
}

// isSaidInGroups reports whether the words from token i to end only begin a number such as "two fifty" or "one oh five".
func (p *numberParser) isSaidInGroups(i, end int) bool {
	if p.integers.underHundred(i).end != end || p.Has(i, p.words.Articles) {
		return false
	}
	at := p.Skip(end, p.words.Digits.Oh)
	next := p.integers.underHundred(at)
	return next.end > at && !next.ordinal && !p.Has(at, p.words.Articles)
}

func trimZeros(digits string) string {
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
}

func sayNumber(value string, _ *Entity, l *locale) string {
	if !decimalPattern.MatchString(value) {
		return value
	}
	return strings.Replace(value, ".", l.decimalMark(), 1)
}
