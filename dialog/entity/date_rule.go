package entity

import "time"

// rule gives a day in a year.
type rule func(year int) time.Time

var (
	feasts = phrases[rule]{}.with(afterEaster(0), "easter, easter sunday, easter day").with(afterEaster(1), "easter monday").
		with(afterEaster(-2), "good friday").with(afterEaster(-1), "easter saturday").with(afterEaster(-7), "palm sunday").
		with(afterEaster(-46), "ash wednesday").with(fixed(time.March, 17), "st patrick's day, st. patrick's day, saint patrick's day, st patricks day")
	// usHolidays fall on other days in other countries.
	usHolidays = phrases[rule]{}.with(fixed(time.July, 4), "independence day").with(fixed(time.June, 19), "juneteenth").
			with(fixed(time.November, 11), "veterans day, veteran's day").
			with(nth(4, time.Thursday, time.November, 0), "thanksgiving, thanksgiving day").
			with(nth(4, time.Thursday, time.November, 1), "black friday").with(nth(4, time.Thursday, time.November, 4), "cyber monday").
			with(nth(1, time.Monday, time.September, 0), "labor day").with(nth(0, time.Monday, time.May, 0), "memorial day").
			with(nth(3, time.Monday, time.January, 0), "martin luther king day, mlk day").
			with(nth(2, time.Sunday, time.May, 0), "mother's day, mothers day").with(nth(3, time.Sunday, time.June, 0), "father's day, fathers day")
	namedMonths = numbered(-1, 1, "last month; this month, the month; next month")
)

func fixed(month time.Month, dayOfMonth int) rule {
	return func(year int) time.Time { return time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC) }
}

func lastDayOf(month time.Month) rule { return fixed(month+1, 0) }

// nth is some days after a month's nth such weekday, or after its last if n is 0.
func nth(n int, weekday time.Weekday, month time.Month, days int) rule {
	if n == 0 {
		month++
	}
	return func(year int) time.Time {
		first := fixed(month, 1)(year)
		return first.AddDate(0, 0, int(weekday-first.Weekday()+7)%7+7*(n-1)+days)
	}
}

// afterEaster counts from the western Easter, which it finds by Lichtenberg's form of Gauss's rule.
func afterEaster(days int) rule {
	return func(year int) time.Time {
		century, cycle := year/100, year%19
		seed := (19*cycle + 15 + (3*century+3)/4 - (8*century+13)/25) % 30
		fullMoon := fixed(time.March, 21+seed-(seed+cycle/11)/29)(year)
		return fullMoon.AddDate(0, 0, 7-int(fullMoon.Weekday())+days)
	}
}

// ruledDate reads "Easter Monday", "last Thanksgiving" or "the first Friday in May 2028".
func (s *scanner) ruledDate(i int) dates {
	if s.lang != lexicons["en"] {
		return dates{end: i}
	}
	at := s.skip(i, "last", "previous")
	dayIn, end := feasts.at(s, at)
	if own, after := usHolidays.at(s, at); after > at {
		if region, _ := s.region(); region.String() != "US" {
			return dates{end: after}
		}
		dayIn, end = own, after
	}
	switch {
	case end == at && s.is(i, "last") && s.is(i+1, "day") && s.is(i+2, "of", "in"):
		return s.inMonth(i, i+3, lastDayOf)
	case s.is(i, "end") && s.is(i+1, "of") && namedMonths.has(s, i+2) && !s.is(i-2, "towards", "toward", "near", "around"):
		return s.inMonth(i, i+2, lastDayOf)
	case end == at:
		return s.weekdayOfMonth(i)
	case s.is(end, "weekend", "week", "holidays", "break", "egg", "eggs"):
		return dates{end: end}
	}
	return s.inYear(at, end, dayIn)
}

// weekdayOfMonth reads "the second Tuesday of next month" and "the last Friday in May".
func (s *scanner) weekdayOfMonth(i int) dates {
	rank := s.twoDigit(i)
	if s.is(i, "last") {
		rank = whole{ordinal: true, end: i + 1}
	}
	if !rank.ordinal || rank.n > 4 || !s.is(rank.end+1, "of", "in") {
		return dates{end: i}
	}
	weekday, at := s.lang.calendar.weekdays.at(s, rank.end)
	if at == rank.end {
		return dates{end: i}
	}
	return s.inMonth(i, at+1, func(month time.Month) rule { return nth(rank.n, time.Weekday(weekday), month, 0) })
}

// inMonth applies a rule, read from token i on, to the month that is named at token at.
func (s *scanner) inMonth(i, at int, ruleOf func(time.Month) rule) dates {
	if month, end := s.month(at); end > at {
		return s.inYear(i, end, ruleOf(time.Month(month)))
	}
	if months, end := namedMonths.at(s, at); end > at {
		within := addMonths(s.today(), months)
		return dates{days: []time.Time{ruleOf(within.Month())(within.Year())}, end: end, vague: true}
	}
	if s.is(at, "every", "each") {
		return dates{end: at + 1}
	}
	return dates{end: i}
}

// inYear applies a rule, read from token i to end, to the year that follows it, or else to the nearest.
func (s *scanner) inYear(i, end int, dayIn rule) dates {
	today, at := s.today(), s.skip(end, ",", "of", "in")
	if years, after := relativeYears.at(s, at); after > at {
		return dates{days: []time.Time{dayIn(today.Year() + years)}, end: after}
	}
	if year, after := s.fullYear(at); after > at {
		return dates{days: []time.Time{dayIn(year)}, end: after}
	}
	t := dayIn(today.Year())
	if step := s.direction(i); t.Compare(today) == -step {
		t = dayIn(today.Year() + step)
	}
	return dates{days: []time.Time{t}, end: end, vague: true}
}
