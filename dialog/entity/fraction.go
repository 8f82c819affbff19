package entity

import (
	"math/big"

	"trunkline/internal/numeral"
)

var (
	denominators  = namesOfParts()
	fractionSigns = phrases[[2]int]{}.with([2]int{1, 2}, "½").with([2]int{1, 4}, "¼").with([2]int{3, 4}, "¾").with([2]int{1, 8}, "⅛")
	// onePart is what may follow "a" or "one". "A second" and "a fifth" are more often times and ranks.
	onePart = phrases[int]{}.with(4, "quarter, fourth").with(100, "hundredth").with(1000, "thousandth")
)

func namesOfParts() phrases[int] {
	parts := phrases[int]{}.with(2, "halves").with(4, "quarters").with(100, "hundredths").with(1e3, "thousandths").
		with(1e6, "millionths").with(1e9, "billionths").with(1e12, "trillionths")
	for n := 3; n < 100; n++ {
		parts.with(n, numeral.Ordinal(uint64(n))+"s")
	}
	return parts
}

// fraction reads "three quarters", "one fifth", "1 over 20", "¾" or "3/4", if it is less than one and has an exact decimal.
func (s *scanner) fraction(i int) (*big.Rat, int) {
	if parts, end := fractionSigns.at(s, i); end > i {
		return big.NewRat(int64(parts[0]), int64(parts[1])), end
	}
	top := s.twoDigit(i)
	if s.is(i, "a") {
		top = whole{n: 1, end: i + 1}
	}
	if top.end == i || top.ordinal {
		return nil, i
	}
	bottom, end := s.denominator(top)
	if top.n >= bottom || 1_000_000%bottom != 0 {
		return nil, i
	}
	return big.NewRat(int64(top.n), int64(bottom)), end
}

// denominator reads what makes a fraction of top. It is 0 if nothing does.
func (s *scanner) denominator(top whole) (bottom, end int) {
	at := s.skip(top.end, "-")
	if bottom, end = onePart.at(s, at); top.n == 1 && end > at {
		return bottom, end
	}
	if w := s.under100(at); w.ordinal && w.n > 2 && s.is(top.end-1, "one") && top.n == 1 {
		return w.n, w.end
	}
	if s.joins(top.end, "/") && !s.joins(top.end+2, "/") {
		bottom, _ = s.figure(top.end+1, 2)
		return bottom, top.end + 2
	}
	if s.is(top.end, "over") {
		w := s.spelled(top.end + 1)
		if w.end == top.end+1 {
			w = s.marked(w.end, 4)
		}
		if !w.ordinal && s.last(w.end) {
			return w.n, w.end
		}
	}
	return denominators.at(s, at)
}

// loneFraction reads a fraction that has no whole number before it. "3/4" is one only where it cannot be a date.
func (s *scanner) loneFraction(i int) (*big.Rat, int) {
	part, end := s.fraction(i)
	if end == i {
		return nil, i
	}
	if after := s.skip(s.skip(end, "of"), "a"); s.lang.scales.has(s, after) {
		return part, after
	}
	if s.is(i+1, "/") && !s.is(end, "of") && !s.is(i-1, "-") && !s.alone(i, end) || s.token(end).class == letters && s.token(i).class == letters {
		return nil, i
	}
	return part, end
}

// addedFraction reads what follows a whole number: "and a half", "and three quarters", "½" or "1/4".
func (s *scanner) addedFraction(i int) (*big.Rat, int) {
	if end := s.lang.andAHalf.skip(s, i); end > i {
		return big.NewRat(1, 2), end
	}
	at := s.skip(i, "and")
	if at == i && (s.token(i-1).class != figures || s.token(i).class == letters) {
		return nil, i
	}
	if part, end := s.fraction(at); end > at && !s.lang.scales.has(s, end) {
		return part, end
	}
	return nil, i
}

// pastFraction passes over what makes the number before token i a fraction with no exact value here: "thirds", "over three".
func (s *scanner) pastFraction(i int) int {
	if at := s.skip(i, "over"); at > i {
		if _, end := s.amount(at); end > at && !s.lang.calendar.units.has(s, end) {
			return end
		}
	}
	if s.is(i, "and") && s.is(i+1, "a") && s.under100(i+2).ordinal && s.last(i+3) {
		return i + 3
	}
	if w := s.under100(s.skip(i, "-")); w.ordinal && w.n > 2 && s.is(i-1, "one") && (s.last(w.end) || s.is(w.end, "of")) {
		return w.end
	}
	if top := s.twoDigit(i + 1); s.is(i, "and") && denominators.has(s, top.end) {
		i = top.end
	}
	return denominators.skip(s, i)
}
