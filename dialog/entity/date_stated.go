package entity

import "time"

// statedDate reads a date that names its day of the month. afterWeekday makes a bare day count.
func (s *scanner) statedDate(i int, afterWeekday bool) dates {
	at := s.lang.calendar.the.skip(s, i)
	if d := s.figureDate(at, afterWeekday); d.end > at {
		return d
	}
	for _, read := range []func(int) dates{s.yearThenMonth, s.monthThenDay, s.dayThenMonth, s.rangeStart, s.rangeEnd, s.digitsDate} {
		if d := read(i); d.end > i {
			return d
		}
	}
	return s.dayAlone(i, afterWeekday)
}

// dayOfMonth reads "5", "5th", "fifth" or the German "5.".
func (s *scanner) dayOfMonth(i int) whole {
	at := i
	if s.isOh(i) {
		at++
	}
	w := s.twoDigit(at)
	inFigure := s.joins(i-1, ":", ".", ",") && s.token(i-2).class == figures || s.is(i-1, "$", "£") && s.token(i-2).class != figures
	if w.end == at || w.n < 1 || w.n > 31 || inFigure || s.joins(w.end, ":") {
		return whole{end: i}
	}
	if s.lang.compounds && s.token(i).class == figures && s.is(w.end, ".") && s.token(w.end).glued {
		return whole{w.n, true, w.end + 1}
	}
	return w
}

// month reads a month's name.
func (s *scanner) month(i int) (month, end int) {
	month, end = s.lang.calendar.months.at(s, i)
	if s.is(i, "may") && s.is(i+1, "i", "be", "have", "not", "need", "we") && !s.is(i-1, "of") && s.raw(i, i+1) != "May" {
		return 0, i
	}
	if end > i && len(s.word(i)) <= 4 && s.is(end, ".") && s.token(end+1).class == figures {
		end++
	}
	return month, end
}

// yearThenMonth reads "2027/Mar/09" and "2027 March 9th".
func (s *scanner) yearThenMonth(i int) dates {
	if year, ok := s.figure(i, 4); ok && year >= 1900 && year < 2100 {
		at := s.skip(i+1, "/", "-", ".")
		month, end := s.month(at)
		d := s.dayOfMonth(s.skip(end, "/", "-"))
		_, yearEnd := s.fullYear(s.skip(d.end, ","))
		if end > at && d.n > 0 && yearEnd == s.skip(d.end, ",") && (at > i+1 || s.pause(0) == i || s.is(i-1, "on", "is")) {
			return dates{days: validDays(year, month, d.n), end: d.end}
		}
	}
	return dates{end: i}
}

// monthThenDay reads "March the 9th, 2027". A month without a day is a beginning.
func (s *scanner) monthThenDay(i int) dates {
	month, end := s.month(i)
	if end == i {
		return dates{end: i}
	}
	at := s.lang.calendar.the.skip(s, s.skip(end, "-", "/"))
	if _, yearEnd := s.fullYear(end + 3); s.is(end, ",") && s.is(end+2, ",") && yearEnd > end+3 {
		at++
	}
	d := s.dayOfMonth(at)
	_, yearEnd := s.fullYear(end)
	_, laterYearEnd := s.fullYear(s.skip(d.end, ","))
	onlyYear := yearEnd > end && laterYearEnd <= d.end+1 && !d.ordinal // "June twenty twenty seven"
	if d.end > at && !onlyYear && !s.is(d.end, "am", "pm") {
		return s.withYear(i, d.end, month, d.n)
	}
	if s.env.Asked && (!s.is(i, "may") || s.last(at) || yearEnd > end) {
		return dates{end: max(at, yearEnd), partial: true}
	}
	return dates{end: i}
}

// dayThenMonth reads "the 9th of March 2027" and "the twenty seventh of the ninth".
func (s *scanner) dayThenMonth(i int) dates {
	c := &s.lang.calendar
	at := c.the.skip(s, i)
	d := s.dayOfMonth(at)
	if d.end == at {
		return dates{end: i}
	}
	if months, end := c.ofMonth.at(s, d.end); end > d.end && (d.ordinal || at > i) {
		within := addMonths(s.today(), months)
		return dates{days: validDays(within.Year(), int(within.Month()), d.n), end: end, vague: true}
	}
	afterOf := c.of.skip(s, d.end)
	at = s.skip(afterOf, "-", "/")
	if d.ordinal {
		at = s.skip(at, "the")
	}
	if month, end := s.month(at); end > at {
		return s.withYear(i, end, month, d.n)
	}
	at = c.the.skip(s, s.skip(afterOf, "on"))
	if month := s.dayOfMonth(at); month.end > at && month.n <= 12 && s.isMonthNumber(i, d, month, afterOf > d.end) {
		return s.withYear(i, month.end, month.n, d.n)
	}
	if afterOf > d.end && (d.ordinal || s.env.Asked) && s.last(at) {
		return dates{end: at, partial: true}
	}
	return dates{end: i}
}

// isMonthNumber reports whether two numbers from token i on, perhaps with "of" between them, are a day and its month.
func (s *scanner) isMonthNumber(i int, day, month whole, of bool) bool {
	if _, yearEnd := s.fullYear(s.skip(month.end, ",")); yearEnd > s.skip(month.end, ",") {
		return of || day.ordinal || month.ordinal
	}
	ordinals := day.ordinal && month.ordinal
	return ordinals && of && s.closesDate(month.end) || (ordinals || of) && s.alone(i, month.end)
}

var afterDay = newSet(`at, please, and, or, to, until, till, through, for, in, from, if, is, would, works, will, then, instead, but, so, around, about,
	of the month, i, we, thanks, with, under, on, available, free, ok, okay, suits, preferably, maybe,
 a, à, vers, por, um, bitte, s'il, y, et, und`)

// closesDate reports whether what comes at token i shows that the number before it counts nothing, unlike "the first time".
func (s *scanner) closesDate(i int) bool {
	return s.token(i).class != letters || afterDay.has(s, i)
}

// dayAlone reads "the 5th": the nearest day with that number.
func (s *scanner) dayAlone(i int, afterWeekday bool) dates {
	at := s.lang.calendar.the.skip(s, i)
	d := s.dayOfMonth(at)
	isDay := d.ordinal || at > i && s.lang != lexicons["en"] && !s.lang.compounds || afterWeekday && d.n > 12 && s.last(d.end)
	expected := afterWeekday || s.env.Asked || s.token(at).class == figures || s.is(i-1, "on", "by", "until", "from", "since")
	if d.end == at || !s.closesDate(d.end) || (!isDay || !expected) && !s.alone(i, d.end) || afterWeekday && !isDay {
		return dates{end: i}
	}
	if s.env.Asked && s.token(d.end).class == figures && s.word(d.end+1) != ":" {
		return dates{end: d.end + 1} // a longer date that was misheard
	}
	return dates{days: dayBeside(s.today(), d.n, s.direction(i)), end: d.end, vague: true}
}

// direction is 1 if a date at token i is sought in the future, and -1 if in the past.
func (s *scanner) direction(i int) int {
	if s.looksBack(i) {
		return -1
	}
	return 1
}

func validDays(year, month, dayOfMonth int) []time.Time {
	if t, ok := day(year, month, dayOfMonth); ok {
		return []time.Time{t}
	}
	return nil
}
