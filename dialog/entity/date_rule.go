package entity

import (
	"time"

	"trunkline/language"
)

// ruleDateParser reads dates that a rule gives: "Easter Monday", "the first Friday in May 2028", "the end of the month".
type ruleDateParser struct {
	*sentence
	words     *language.Dates
	locale    *locale
	dayMonths *dayMonthParser
}

// monthRule gives one day of any month.
type monthRule func(year int, month time.Month) time.Time

func lastDay(year int, month time.Month) time.Time { return makeDay(year, month+1, 0) }

func (p *ruleDateParser) read(i int) dates {
	if d := p.feast(i); d.end > i {
		return d
	}
	if at := p.Skip(i, p.words.LastDayOf); at > i {
		return p.inMonth(i, at, lastDay)
	}
	if at := p.Skip(i, p.words.EndOf); at > i && p.Has(at, p.words.RelativeMonth.Set) && !p.Follows(i, p.words.Roughly) {
		return p.inMonth(i, at, lastDay)
	}
	return p.weekdayOfMonth(i)
}

// feast passes over a feast's name that means a season, or that means another day in this region.
func (p *ruleDateParser) feast(i int) dates {
	at := p.Skip(i, p.words.Last)
	feast, end := p.words.Feasts.At(p.Stream, at)
	switch {
	case end == at:
		return dates{end: i}
	case feast.Region != "" && feast.Region != p.locale.country(), p.Has(end, p.words.Seasons):
		return dates{end: end}
	default:
		return p.inYear(at, end, func(year int) time.Time { return feastDay(feast, year) })
	}
}

// weekdayOfMonth reads "the second Tuesday of next month" and "the last Friday in May".
func (p *ruleDateParser) weekdayOfMonth(i int) dates {
	nth := p.dayMonths.day(i)
	if end := p.Skip(i, p.words.Last); end > i {
		nth = integer{ordinal: true, end: end}
	}
	if !nth.ordinal || nth.n > 5 {
		return dates{end: i}
	}
	if at := p.Skip(nth.end, p.words.Ranges.WeekOf); at > nth.end && nth.n < 5 {
		return p.weekThenWeekday(i, at, nth.n)
	}
	weekday, end := p.words.Weekdays.At(p.Stream, nth.end)
	at := p.Skip(end, p.words.Within)
	monthFollows := p.Has(at, p.words.Months.Set) && p.dayMonths.monthThenDay(at).days == nil // "d'avril", "maja"
	if end == nth.end || at == end && !monthFollows {
		return dates{end: i}
	}
	d := p.inMonth(i, at, func(year int, month time.Month) time.Time { return nthWeekday(year, month, weekday, nth.n) })
	if nth.n == 5 && d.days != nil && d.days[0].Day() < 29 { // the month has only four
		d.days = nil
	}
	return d
}

// weekThenWeekday reads the rest of "the first week of May, on Friday", whose month is at token at.
func (p *ruleDateParser) weekThenWeekday(i, at, nth int) dates {
	month, end := p.dayMonths.month(at)
	dayAt := p.Skip(p.Skip(p.SkipMark(end, ","), p.words.On), p.words.The)
	weekday, after := p.words.Weekdays.At(p.Stream, dayAt)
	if end == at || after == dayAt {
		return dates{end: i}
	}
	return p.inYear(i, after, func(year int) time.Time { return nthWeekday(year, time.Month(month), weekday, nth) })
}

// inMonth applies a rule, read from token i on, to the month that is named at token at.
func (p *ruleDateParser) inMonth(i, at int, rule monthRule) dates {
	if month, end := p.dayMonths.month(at); end > at {
		return p.inYear(i, end, func(year int) time.Time { return rule(year, time.Month(month)) })
	}
	if months, end := p.words.RelativeMonth.At(p.Stream, at); end > at {
		month := addMonths(p.dayMonths.today, months)
		return dates{days: []time.Time{rule(month.Year(), month.Month())}, end: end, noYear: true}
	}
	if end := p.Skip(at, p.words.Every); end > at {
		return dates{end: end}
	}
	return dates{end: i}
}

// inYear applies a rule, read from token i to end, to the year that follows it, or else to the nearest.
func (p *ruleDateParser) inYear(i, end int, rule func(year int) time.Time) dates {
	today := p.dayMonths.today
	at := p.skipMarkOr(end, p.words.Within, ",")
	at = p.Skip(at, p.words.Of)
	if years, after := p.words.RelativeYear.At(p.Stream, at); after > at {
		return dates{days: []time.Time{rule(today.Year() + years)}, end: after}
	}
	if year, after := p.dayMonths.fullYear(at); after > at {
		return dates{days: []time.Time{rule(year)}, end: after}
	}
	if year, said := p.dayMonths.yearBefore(i); said {
		return dates{days: []time.Time{rule(year)}, end: end}
	}
	day := rule(today.Year())
	toward, end := p.dayMonths.directionAround(i, end)
	if !toward.holds(day, today) {
		day = rule(today.Year() + int(toward))
	}
	return dates{days: []time.Time{day}, end: end, noYear: true}
}
