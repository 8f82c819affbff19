package entity

import (
	"cmp"
	"time"
)

// offsetDate reads "in three days", "a month ago" or "two weeks from Friday".
func (s *scanner) offsetDate(i int) dates {
	c := &s.lang.calendar
	if days, end := dayBefore.at(s, i); end > i {
		return s.dayBesideAnother(i, end, days)
	}
	sign, at := c.ahead.at(s, i)
	length, end := s.length(at)
	if end == at {
		return dates{end: i}
	}
	if length.seconds != 0 {
		return s.laterToday(i)
	}
	base := dates{days: []time.Time{s.today()}, end: end}
	direction, baseAt := c.from.at(s, end)
	if ago, after := c.ago.at(s, end); after > end {
		sign, base.end = ago, after
	} else if from := s.offsetBase(end, baseAt); from.end > baseAt {
		sign, base = cmp.Or(direction, 1), from
	}
	if sign == 0 {
		return dates{end: i}
	}
	for n, t := range base.days {
		base.days[n] = addMonths(t, sign*length.months).AddDate(0, 0, sign*length.days)
	}
	return s.withWeekday(base)
}

// withWeekday takes in a weekday that only repeats a date: "two days ago, on Sunday".
func (s *scanner) withWeekday(d dates) dates {
	at := s.skip(s.skip(d.end, ","), "on")
	if weekday, end := s.lang.calendar.weekdays.at(s, at); end > at && len(d.days) == 1 && d.days[0].Weekday() == time.Weekday(weekday) {
		d.end = end
	}
	return d
}

// offsetBase reads the day, at token at, from which a length of time that ended at token end counts.
// "Three nights from Friday" is a stay, and only weeks go with "on" or with no word: "a week on Friday", "a week today".
func (s *scanner) offsetBase(end, at int) dates {
	weeks := s.is(end-1, "week", "weeks", "fortnight")
	stay := s.is(end-1, "night", "nights") || !weeks && s.is(end, "from") && s.is(end-3, "stay", "staying")
	if stay || !weeks && (at == end || s.is(end, "on")) {
		return dates{end: at}
	}
	if d := s.namedDay(at); d.end > at || !s.is(end, "after", "before", "from") {
		return d
	}
	return s.statedDate(at, false)
}

// laterToday reads the day of "in half an hour".
func (s *scanner) laterToday(i int) dates {
	t, end := s.momentFromNow(i)
	if end == i {
		return dates{end: i}
	}
	return dates{days: validDays(t.Year(), int(t.Month()), t.Day()), end: end}
}

// anchor reads the day, at token i, that another is said to be before or after.
func (s *scanner) anchor(i int) dates {
	if s.is(i, "the") && s.lang.calendar.weekdays.has(s, i+1) {
		return dates{end: i}
	}
	if d := s.namedDay(i); d.end > i {
		return d
	}
	return s.statedDate(i, false)
}

// dayBesideAnother reads what follows "the day after", which runs from token i to end.
func (s *scanner) dayBesideAnother(i, end, days int) dates {
	d := s.anchor(end)
	if d.end == end {
		return dates{end: i}
	}
	for n, t := range d.days {
		d.days[n] = t.AddDate(0, 0, days)
	}
	return d
}

// weekdayBeside reads the rest of "the Friday after Easter", from token i on. "The Friday after" alone is no date.
func (s *scanner) weekdayBeside(weekday time.Weekday, i int) dates {
	step := 1
	if s.is(i, "before") {
		step = -1
	}
	d := s.anchor(i + 1)
	for n, t := range d.days {
		d.days[n] = t.AddDate(0, 0, step*((step*int(weekday-t.Weekday())+13)%7+1))
	}
	return d
}
