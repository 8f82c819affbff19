package entity

import (
	"strconv"
	"strings"
)

var (
	// pronounBefore and idiomAfter mark a "one" that counts nothing.
	pronounBefore = newSet("the, this, that, which, no, any, each, every, another, other, new, old, last, next, first, second, third, same, right, wrong")
	idiomAfter    = newSet("moment, second, sec, more thing")
)

func (s *scanner) numberAt(i int) hit {
	if n, end := s.lang.soundsLike.at(s, i); end > i && s.pause(0) == i && s.last(end) && s.env.Asked {
		return found(end, strconv.Itoa(n))
	}
	if s.is(i, "none", "nil") && s.alone(i, i+1) {
		return found(i+1, "0")
	}
	if past := max(s.ordinal(i).end, s.pastDateOrTime(i)); past > i && !s.is(i, "a") {
		return hit{end: past}
	}
	value, end := s.amount(i)
	if end == i {
		return hit{}
	}
	if past := s.pastCompound(i, end); past > i {
		return hit{end: past}
	}
	if past := s.pastFraction(end); past > end {
		return hit{end: past}
	}
	if s.countsNothing(i, end) {
		return hit{}
	}
	if s.unfinished(end) {
		return hit{end: end + 1, partial: true}
	}
	if s.runsOn(i, end) {
		run := s.digitRun(i)
		return found(run.end, trimZeros(run.readings[0]))
	}
	return found(end, formatDecimal(value))
}

// pastDateOrTime passes over "May 5" or "7 pm", whose numbers count nothing.
func (s *scanner) pastDateOrTime(i int) int {
	if d := s.monthThenDay(i); d.days != nil {
		return d.end
	}
	if d := s.dayThenMonth(i); d.days != nil {
		return d.end
	}
	if c := s.clock(i); c.end > i && s.lang == lexicons["en"] && (c.certain || meridiems.has(s, c.end) && s.is(c.end, "am", "pm", "a", "p")) {
		return c.end
	}
	return i
}

// pastCompound returns the end of a code, time or address such as "B12" or
// "10:30" if the number from i to end is a part of one, or else i.
func (s *scanner) pastCompound(i, end int) int {
	inCode := s.token(i).class == figures && s.token(i).glued && s.token(i-1).class == letters ||
		s.attached(end, letters) && s.attached(end+1, figures)
	if !inCode && !s.joins(end, ":", "/", ".", ",", "-") && !s.is(end, "^") {
		return i
	}
	for s.token(end).glued {
		end++
	}
	return end
}

func (s *scanner) countsNothing(i, end int) bool {
	if end > i+1 {
		return false
	}
	if s.is(i, "one") {
		return pronounBefore.before(s, i) || s.marked(i-2, 2).ordinal || idiomAfter.has(s, end)
	}
	return s.lang.article.has(s, i) && (!s.env.Asked || s.is(end, "momento", "moment", "instant", "augenblick")) //nolint:misspell // Spanish
}

// unfinished reports whether the text stops at a word, token i, that promises more of a number.
func (s *scanner) unfinished(i int) bool {
	afterScale := s.lang.hundred.has(s, i-1) || s.lang.scales.has(s, i-1)
	return (s.lang.point.has(s, i) || afterScale && s.lang.and.has(s, i)) && s.last(i+1)
}

// runsOn reports whether the words from i to end are only the first part of a number such as "two fifty" or "one oh five".
func (s *scanner) runsOn(i, end int) bool {
	if first := s.under100(i); first.end != end || s.lang.article.has(s, i) {
		return false
	}
	if s.isOh(end) {
		end++
	}
	next := s.under100(end)
	return next.end > end && !next.ordinal && !s.lang.article.has(s, end)
}

func trimZeros(digits string) string {
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
}

func (s *scanner) ordinal(i int) whole {
	if w := s.marked(i, 9); w.ordinal {
		return w
	}
	if w := s.spelled(i); w.ordinal {
		return w
	}
	return whole{end: i}
}

var secondAsTime = newSet("a, one, per, every, split")

func (s *scanner) ordinalAt(i int) hit {
	if s.is(i, "second") && secondAsTime.before(s, i) {
		return hit{}
	}
	if w := s.ordinal(i); w.end > i {
		return found(w.end, strconv.Itoa(w.n))
	}
	w := s.marked(i, 9)
	if w.end == i {
		w = s.spelled(i)
	}
	if w.end > i && (s.alone(i, w.end) || s.env.Asked && s.is(i-1, "number", "option")) {
		return found(w.end, strconv.Itoa(w.n))
	}
	return hit{}
}

func sayNumber(s *scanner, value string) string {
	if !decimalPattern.MatchString(value) {
		return value
	}
	return strings.Replace(value, ".", s.decimalMark(), 1)
}
