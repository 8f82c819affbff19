package entity

import (
	"time"

	"trunkline/language"
)

// This file reads the periods that have names: "next week", "March", "early 2028", "the first week of May".

func (p *dateRangeParser) period(i int) days {
	at := p.Skip(i, p.words.The)
	if r := p.weekWithin(at); r.end > at {
		return r
	}
	if r := p.wholePeriod(i); r.end > i {
		return r
	}
	third, after := p.ranges.Thirds.At(p.Stream, at)
	soFar, rest := p.Skip(at, p.ranges.SoFar), p.Skip(at, p.ranges.Rest)
	r := p.wholePeriod(p.SkipMark(max(after, soFar, rest), "-"))
	isPresent := !p.today.Before(r.first) && !p.today.After(r.last)
	switch {
	case r.first.IsZero():
		return days{end: i}
	case soFar > at && isPresent:
		r.last = p.today
	case rest > at && isPresent:
		r.first = p.today
	case after > at:
		r.first, r.last = thirdOf(r, int(third))
	}
	return r
}

// thirdOf returns the early, middle or late part of a period.
func thirdOf(r days, third int) (first, last time.Time) {
	switch length := int(r.last.Sub(r.first).Hours()/24) + 1; {
	case length == 7: // Monday and Tuesday, Tuesday to Thursday, and Thursday to Sunday
		return r.first.AddDate(0, 0, []int{0, 1, 3}[third]), r.first.AddDate(0, 0, []int{1, 3, 6}[third])
	case length >= 365:
		return r.first.AddDate(0, 4*third, 0), r.first.AddDate(0, 4*third+4, -1)
	default:
		return r.first.AddDate(0, 0, length*third/3), r.first.AddDate(0, 0, max(length*(third+1)/3-1, 0))
	}
}

func (p *dateRangeParser) wholePeriod(i int) days {
	if period, end := p.ranges.Periods.At(p.Stream, i); end > i {
		if p.Has(i, p.words.The) && (p.IsFigures(end) || p.Has(end, p.words.Of)) { // "the year 2008" is not the present one
			return days{end: i}
		}
		r := calendarPeriod(p.today, period)
		r.end = end
		return r
	}
	if r := p.namedMonth(i); r.end > i {
		return r
	}
	year, end := p.dayMonths.fullYear(i)
	expected := p.asked || p.Follows(i, p.words.Within) || p.Follows(i, p.ranges.Before.Set) || p.Follows(i, p.ranges.Openers) || p.Follows(i, p.ranges.Links) ||
		p.Follows(i, p.ranges.And) || p.Follows(i, p.words.Of) || p.Follows(i, p.ranges.Thirds.Set) || p.Follows(i, p.ranges.Periods.Set)
	inNumber := p.Glued(i) && !p.dayMonths.isYear(i-2) || p.Joins(end, "-", "/", ".", ",") && !p.dayMonths.isYear(end+1)
	if end == i || !expected || !p.dayMonths.countsNoThings(end) || inNumber {
		return days{end: i}
	}
	return days{first: makeDay(year, time.January, 1), last: makeDay(year, time.December, 31), end: end}
}

// calendarPeriod returns the week, weekend, month, quarter or year that is some number of them from a day's own. Weeks begin on Monday.
func calendarPeriod(day time.Time, period language.CalendarPeriod) days {
	monday := day.AddDate(0, 0, 7*period.Offset-int(day.Weekday()+6)%7)
	switch period.Unit {
	case language.WeekUnit:
		return days{first: monday, last: monday.AddDate(0, 0, 6)}
	case language.WeekendUnit:
		return days{first: monday.AddDate(0, 0, 5), last: monday.AddDate(0, 0, 6)}
	case language.MonthUnit:
		first := makeDay(day.Year(), day.Month()+time.Month(period.Offset), 1)
		return days{first: first, last: first.AddDate(0, 1, -1)}
	case language.QuarterUnit:
		first := makeDay(day.Year(), (day.Month()-1)/3*3+1+time.Month(3*period.Offset), 1)
		return days{first: first, last: first.AddDate(0, 3, -1)}
	default:
		year := day.Year() + period.Offset
		return days{first: makeDay(year, time.January, 1), last: makeDay(year, time.December, 31)}
	}
}

// namedMonth reads "March", "last March" and "March 2028", and a quarter in the same ways.
func (p *dateRangeParser) namedMonth(i int) days {
	which, at := p.words.BeforeWeekday.At(p.Stream, i)
	month, end := p.dayMonths.month(at)
	months := 1
	if quarter, after := p.ranges.Quarters.At(p.Stream, at); after > at {
		month, months, end = 3*quarter-2, 3, after
	}
	if end == at {
		return days{end: i}
	}
	inMonth := func(year int) days {
		first := makeDay(year, time.Month(month), 1)
		return days{first: first, last: first.AddDate(0, months, -1), end: end}
	}
	yearAt := p.Skip(p.skipMarkOr(end, p.words.Within, ",", "-", "/"), p.words.Of)
	if years, after := p.words.RelativeYear.At(p.Stream, yearAt); after > yearAt {
		end = after
		return inMonth(p.today.Year() + years)
	}
	if year, after := p.dayMonths.fullYear(yearAt); after > yearAt {
		end = after
		return inMonth(year)
	}
	mayBeWord := at == i && p.Has(i, p.words.WordMonths) && !p.endsAt(end) && !p.Follows(i, p.words.Within) && !p.Follows(i, p.ranges.Openers)
	if mayBeWord && !p.Has(end, p.ranges.Links) {
		return days{end: i}
	}
	year, ahead := p.today.Year(), month-int(p.today.Month())
	if ahead < 0 && ahead+months > 0 { // today is in it
		ahead = 0
	}
	switch toward := p.dayMonths.direction(i); {
	case which == language.This:
	case which == language.Last && ahead >= 0, which == language.Nearest && toward == past && ahead > 0:
		year--
	case which == language.Next && ahead <= 0, which != language.Last && toward == future && ahead < 0:
		year++
	}
	r := inMonth(year)
	r.noYear = which == language.Nearest
	return r
}

// weekWithin reads "the week of 15 March", "the weekend of Easter", and "the second week of May", which is its days from the 8th to the 14th.
func (p *dateRangeParser) weekWithin(i int) days {
	nth := p.dayMonths.integers.twoDigits(i)
	if end := p.Skip(i, p.words.Last); end > i {
		nth = integer{ordinal: true, end: end}
	}
	at, unit := p.Skip(nth.end, p.ranges.WeekOf), language.WeekUnit
	if end := p.Skip(i, p.ranges.WeekendOf); end > i {
		at, unit = end, language.WeekendUnit
	}
	if at == nth.end {
		return days{end: i}
	}
	if d := p.read(at); nth.end == i && len(d.days) == 1 {
		r := calendarPeriod(d.days[0], language.CalendarPeriod{Unit: unit})
		r.end = d.end
		return r
	}
	r := p.wholePeriod(at)
	switch {
	case r.end == at || !nth.ordinal:
		return days{end: i}
	case nth.n == 0:
		r.first = r.last.AddDate(0, 0, -6)
	default:
		r.first = r.first.AddDate(0, 0, 7*(nth.n-1))
		r.last = r.first.AddDate(0, 0, 6)
	}
	return r
}
