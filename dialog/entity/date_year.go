package entity

import "time"

var relativeYears = numbered(-1, 1, `last year, del año pasado, letztes jahr; this year, de este año, dieses jahr;
	next year, del año que viene, nächstes jahr`)

// withYear completes a month and a day, read from token i to end, with the year that follows them, if one does.
func (s *scanner) withYear(i, end, month, dayOfMonth int) dates {
	if years, after := relativeYears.at(s, s.skip(end, ",", "of")); after > end+1 {
		return dates{days: validDays(s.today().Year()+years, month, dayOfMonth), end: after}
	}
	at := s.lang.calendar.of.skip(s, s.skip(end, ",", "-", "/", "in"))
	if year, after := s.fullYear(at); after > at {
		return dates{days: validDays(year, month, dayOfMonth), end: after}
	}
	if century := s.twoDigit(at); (century.n == 19 || century.n == 20) && s.last(century.end) && (s.token(at).class == letters || s.cutShort(at)) {
		return dates{end: century.end, partial: true}
	}
	if year, after := s.shortYear(at, s.looksBack(i)); after > at {
		return dates{days: s.inCentury(i, year, month, dayOfMonth), end: after}
	}
	if s.env.Asked && len(s.word(at)) > 2 && s.token(at).class == figures && s.last(at+1) {
		return dates{end: at + 1} // a year that was misheard
	}
	return dates{days: s.nearestYear(i, month, dayOfMonth), end: end, vague: true}
}

// cutShort reports whether token i is a "19" that ends a date of the past, as when a caller pauses within the year.
func (s *scanner) cutShort(i int) bool {
	return s.def.Prefer == "past" && s.def.NeedsYear && s.is(i, "19") && !s.token(i).glued && s.last(i+1)
}

// fullYear reads "1979", "nineteen seventy nine", "twenty oh five" or "two thousand and five".
func (s *scanner) fullYear(i int) (year, end int) {
	w := s.spelled(i)
	if n, ok := s.figure(i, 4); ok && w.end == i {
		w = whole{n: n, end: i + 1}
	}
	if n, _ := s.figure(i, 5); n >= 20010 && n < 20050 && (s.env.Asked || s.def.NeedsYear) { // a recogniser's "two thousand eighteen"
		return n - 18000, i + 1
	}
	if rest := s.twoDigit(w.end + 1); w.n == 2000 && s.is(w.end, "and") && rest.end > w.end+1 && s.last(rest.end) {
		w = whole{w.n + rest.n, rest.ordinal, rest.end}
	}
	if (w.n == 19 || w.n == 20) && !w.ordinal {
		if rest := s.minutes(w.end); rest.end > w.end {
			w = whole{n: w.n*100 + rest.n, end: rest.end}
		}
	}
	if w.ordinal || w.n < 1800 || w.n > 2199 || s.is(w.end, "hours", "hrs") {
		return 0, i
	}
	return w.n, w.end
}

// shortYear reads a year of two digits that cannot be an hour: "79", "'05" or "oh five".
func (s *scanner) shortYear(i int, past bool) (year, end int) {
	at := s.skip(i, "'")
	w := s.minutes(at)
	isYear := w.n > 24 || at > i || s.token(i).glued || s.isOh(i) || past
	if w.end == at || !isYear || s.joins(w.end, ":") || !s.closesDate(w.end) || s.token(w.end).class == figures {
		return 0, i
	}
	return w.n, w.end
}

// inCentury places a year of two digits up to twenty years ahead, or wholly in the past.
func (s *scanner) inCentury(i, year, month, dayOfMonth int) []time.Time {
	latest := s.today()
	if !s.looksBack(i) {
		latest = latest.AddDate(20, 0, 0)
	}
	year += latest.Year() / 100 * 100
	if t, _ := day(year, month, dayOfMonth); t.After(latest) {
		year -= 100
	}
	return validDays(year, month, dayOfMonth)
}

// nearestYear finds the next time that a day comes round, or the last.
func (s *scanner) nearestYear(i, month, dayOfMonth int) []time.Time {
	today, step := s.today(), s.direction(i)
	for years := range 9 { // 29 February can be eight years away
		if t, ok := day(today.Year()+years*step, month, dayOfMonth); ok && t.Compare(today) != -step {
			return []time.Time{t}
		}
	}
	return nil
}
