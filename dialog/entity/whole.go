package entity

import "strconv"

var ordinalScales = phrases[int]{}.with(1e3, "thousandth").with(1e6, "millionth").with(1e9, "billionth").with(1e12, "trillionth")

// whole is a whole number that was read.
type whole struct {
	n       int
	ordinal bool
	end     int
}

// under100 reads the words for a number from 0 to 99.
func (s *scanner) under100(i int) whole {
	if s.token(i).class != letters {
		return whole{end: i}
	}
	n, end := s.lang.small.at(s, i)
	if nth, ordinalEnd := s.lang.smallOrdinal.at(s, i); ordinalEnd > end {
		return whole{nth, true, ordinalEnd}
	}
	if n >= 20 && n%10 == 0 && s.is(end, "-") && !s.is(end+2, "-") { // "twenty - five"
		if rest := s.under100(end + 1); rest.n > 0 && rest.n < 10 {
			return whole{n + rest.n, rest.ordinal, rest.end}
		}
	}
	return whole{n, false, end}
}

// group reads a number with no word above "hundred": "nineteen hundred and five".
func (s *scanner) group(i int) whole {
	if n, end := s.lang.hundreds.at(s, i); end > i {
		return s.plusUnder100(n, end)
	}
	w := s.under100(i)
	if w.end == i {
		w = s.multiplier(i)
	}
	if w.ordinal {
		return w
	}
	if end := s.lang.hundred.skip(s, w.end); end > w.end {
		return s.plusUnder100(w.n*100, end)
	}
	if s.is(w.end, "hundredth") {
		return whole{w.n * 100, true, w.end + 1}
	}
	return w
}

// multiplier reads what else may come before "hundred" or "thousand": "a", figures, or nothing.
func (s *scanner) multiplier(i int) whole {
	if s.lang.hundred.has(s, i+1) || s.lang.scales.has(s, i+1) {
		if n, ok := s.figure(i, 3); ok {
			return whole{n: n, end: i + 1}
		}
		if s.lang == lexicons["en"] && s.is(i, "a") && !s.is(i+1, "grand") {
			return whole{n: 1, end: i + 1}
		}
	}
	if s.is(i, "couple") {
		if at := s.skip(i+1, "of"); s.lang.hundred.has(s, at) || s.lang.scales.has(s, at) {
			return whole{n: 2, end: at}
		}
	}
	return whole{n: 1, end: i}
}

func (s *scanner) plusUnder100(n, i int) whole {
	at := s.lang.and.skip(s, i)
	rest := s.under100(at)
	if at > i || s.token(i-2).class == figures && s.last(at+1) {
		rest = s.twoDigit(at)
	}
	if rest.end == at || rest.n == 0 || s.lang.hundred.has(s, rest.end) || at > i && denominators.has(s, rest.end) {
		return whole{n: n, end: i}
	}
	return whole{n + rest.n, rest.ordinal, rest.end}
}

// spelled reads a whole number in words.
func (s *scanner) spelled(i int) whole {
	total, previous := whole{end: i}, 0
	if s.token(i).class != figures && !s.lang.opensNumber[s.word(i)] {
		return total
	}
	for at := i; ; at = s.lang.and.skip(s, total.end) {
		g := s.group(at)
		if n, ok := s.figure(at, 3); ok && g.end == at && at > total.end && s.last(at+1) { // "1 thousand and 5"
			g = whole{n: n, end: at + 1}
		}
		scale, end := s.lang.scales.at(s, g.end)
		switch {
		case g.end == at && (at > i && scale <= previous || s.is(at, "grand")), at > i && g.n == 0:
			return total
		case end == g.end || g.ordinal:
			return s.lastGroup(total, g, at, previous)
		case g.n > 9999 || g.n > 999 && scale > 1e12:
			return total
		case previous == 0 || g.n*scale < previous:
			total.n += g.n * scale
		case previous == 1000 && scale == 1e6 && total.n < 1e6: // "dos mil quinientos millones"
			if g.end > at {
				total.n += g.n
			}
			total.n *= scale
		default:
			return total
		}
		total.end, previous = end, scale
	}
}

// lastGroup adds g, read at token at, to the thousands before it, of which the last had the scale previous.
func (s *scanner) lastGroup(total, g whole, at, previous int) whole {
	if g.end == at || previous > 0 && g.n >= previous {
		return total
	}
	if scale, end := ordinalScales.at(s, g.end); previous == 0 && end > g.end {
		return whole{g.n * scale, true, end}
	}
	return whole{total.n + g.n, g.ordinal, g.end}
}

// figure returns the value of token i if it is at most width figures.
func (s *scanner) figure(i, width int) (int, bool) {
	if t := s.token(i); t.class != figures || len(t.text) > width {
		return 0, false
	}
	n, err := strconv.Atoi(s.word(i))
	return n, err == nil
}

// marked reads up to width figures, and the mark that makes them an ordinal.
func (s *scanner) marked(i, width int) whole {
	n, ok := s.figure(i, width)
	if !ok {
		return whole{end: i}
	}
	if s.token(i+1).glued && s.lang.ordinalMark.has(s, i+1) {
		return whole{n, true, i + 2}
	}
	return whole{n: n, end: i + 1}
}

// twoDigit reads a number from 0 to 99, in figures or in words.
func (s *scanner) twoDigit(i int) whole {
	if w := s.marked(i, 2); w.end > i {
		return w
	}
	return s.under100(i)
}
