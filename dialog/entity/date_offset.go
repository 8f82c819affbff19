package entity

import (
	"cmp"
	"time"

	"trunkline/language"
)

// This file reads the days that count from today or from another day.

// offsetDate reads "in three days", "a month ago", "two weeks from Friday" or "the day after Christmas".
func (p *dateParser) offsetDate(i int) dates {
	if days, at := p.words.DayBeside.At(p.Stream, i); at > i {
		d := p.baseDay(at)
		if d.end == at {
			return dates{end: i}
		}
		d.days = shift(d.days, days, language.Period{Days: 1})
		return d
	}
	words := p.lengths.words
	sign, at := words.Ahead.At(p.Stream, i)
	length, end := p.lengths.read(at)
	if end == at {
		return dates{end: i}
	}
	if length.Seconds != 0 {
		return p.dayOfMoment(i)
	}
	base := dates{days: []time.Time{p.today}, end: end}
	fromSign, baseAt := words.From.At(p.Stream, end)
	if ago, after := words.Ago.At(p.Stream, end); after > end {
		sign, base.end = ago, after
	} else if from := p.offsetBase(end, baseAt); from.end > baseAt {
		sign, base = cmp.Or(fromSign, 1), from
	} else if baseAt > end && p.beginsMonthOrYear(baseAt) { // "in two weeks from May" counts from no one day
		return dates{end: baseAt}
	}
	if sign == 0 {
		return dates{end: i}
	}
	base.days = shift(base.days, sign, length)
	dayAt := p.Skip(p.Skip(p.SkipMark(base.end, ","), p.words.On), p.words.The)
	if weekday, after := p.words.Weekdays.At(p.Stream, dayAt); after > dayAt && base.end == end && p.Follows(end, p.words.Weeks) { // "in two weeks on Friday"
		return dates{days: weekdayIn(base.days[0], future, weekday, language.ThisWeek), end: after}
	}
	return base
}

// beginsMonthOrYear reports whether a month or a year is named at token i, perhaps after an article and a word such as "year".
func (p *dateParser) beginsMonthOrYear(i int) bool {
	at := p.Skip(i, p.words.The)
	_, end := p.dayMonths.month(at)
	return end > at || p.dayMonths.isYear(at) || p.IsLetters(at) && p.dayMonths.isYear(at+1)
}

// shift moves days by a length of time, some number of times, which may be negative.
func shift(days []time.Time, times int, length language.Period) []time.Time {
	for n, day := range days {
		days[n] = addMonths(day, times*length.Months).AddDate(0, 0, times*length.Days)
	}
	return days
}

// offsetBase reads the day, at token at, from which a length of time that ended at token end counts.
// "Three nights from Friday" is a stay. Only weeks go with "on" or with no word: "a week on Friday", "a week today".
func (p *dateParser) offsetBase(end, at int) dates {
	looseLink := at == end || p.Has(end, p.words.On)
	if p.Follows(end, p.words.Nights) || looseLink && !p.Follows(end, p.words.Weeks) {
		return dates{end: at}
	}
	if d := p.namedDay(at); d.end > at || looseLink {
		return d
	}
	return p.numberedDay(at, false)
}

// dayOfMoment reads the day of "in half an hour".
func (p *dateParser) dayOfMoment(i int) dates {
	moment, end := p.lengths.fromNow(i)
	if end == i {
		return dates{end: i}
	}
	return dates{days: validDay(moment.Year(), int(moment.Month()), moment.Day()), end: end}
}

// baseDay reads the day that another is said to be before or after. It does not read "the Friday…", so that such phrases cannot nest.
func (p *dateParser) baseDay(i int) dates {
	if at := p.Skip(i, p.words.The); at > i && p.Has(at, p.words.Weekdays.Set) {
		return dates{end: i}
	}
	if d := p.namedDay(i); d.end > i {
		return d
	}
	return p.numberedDay(i, false)
}

// weekdaysFrom reads "two Sundays from today".
func (p *dateParser) weekdaysFrom(i int) dates {
	if !p.Has(i+1, p.words.WeekdayPlurals.Set) {
		return dates{end: i}
	}
	count := p.dayMonths.integers.twoDigits(i)
	weekday, end := p.words.WeekdayPlurals.At(p.Stream, i+1)
	sign, at := p.lengths.words.From.At(p.Stream, end)
	if count.end != i+1 || count.ordinal || count.n < 2 || sign == 0 {
		return dates{end: i}
	}
	d := p.baseDay(at)
	if d.days == nil {
		return dates{end: i}
	}
	for n, day := range d.days {
		d.days[n] = nextWeekday(day, direction(sign), weekday).AddDate(0, 0, 7*sign*(count.n-1))
	}
	return d
}
