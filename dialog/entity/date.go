package entity

import (
	"time"

	"trunkline/language"
)

// dateParser reads every kind of date. Its own are the days that have a name, and those that count from another.
type dateParser struct {
	*sentence
	words     *language.Dates
	today     time.Time
	lengths   *lengthParser
	dayMonths *dayMonthParser
	figures   figureDateParser
	rules     ruleDateParser
}

func findDates(s *search) []Match { return s.scan(newDateParser(s).dateAt) }

func newDateParser(s *search) *dateParser {
	dayMonths := newDayMonthParser(s)
	words := dayMonths.words
	return &dateParser{
		sentence: s.sentence, words: words, today: dayMonths.today, lengths: newLengthParser(s), dayMonths: dayMonths,
		figures: figureDateParser{s.sentence, words, s.locale, newDigitParser(s.integers, 0), dayMonths},
		rules:   ruleDateParser{s.sentence, words, s.locale, dayMonths},
	}
}

func (p *dateParser) dateAt(i int) hit {
	d := p.read(i)
	if d.noYear && p.dayMonths.def.NeedsYear {
		return hit{end: d.end, partial: p.asked}
	}
	h := hit{end: d.end, partial: d.partial}
	for _, day := range d.days {
		if day.Year() >= 1 && day.Year() <= 9999 {
			h.values = append(h.values, day.Format(time.DateOnly))
		}
	}
	return h
}

func (p *dateParser) read(i int) dates {
	if d := p.offsetDate(i); d.end > i {
		return d
	}
	if d := p.weekdaysFrom(i); d.end > i {
		return d
	}
	if d := p.namedDay(i); d.end > i {
		return d
	}
	if end := p.Skip(i, p.words.Now); end > i {
		opensRange := p.Follows(i, p.words.RangeOpeners) && p.Has(end, p.words.RangeLinks)
		if opensRange || p.isWholeAnswer(i, end) {
			return dates{days: []time.Time{p.today}, end: end}
		}
	}
	if d := p.pointedDay(i); d.end > i {
		return d
	}
	return p.numberedDay(i, false)
}

// pointedDay reads a day and a month after a word that points to their year: "this 12 May", "last 12/5".
func (p *dateParser) pointedDay(i int) dates {
	const recentMonths = 3
	which, at := p.words.BeforeWeekday.At(p.Stream, i)
	if at == i || which != language.This && which != language.Last {
		return dates{end: i}
	}
	d := p.numberedDay(at, false)
	if d.days == nil || !d.noYear || d.noMonth {
		return dates{end: i}
	}
	for n, day := range d.days {
		passed := inNearestYear(p.today, past, int(day.Month()), day.Day())[0]
		isRecent := passed.Year() == p.today.Year() && passed.After(addMonths(p.today, -recentMonths))
		if day.After(p.today) && (which == language.Last || isRecent && p.dayMonths.def.Prefer != "future") {
			d.days[n] = passed
		}
	}
	return d
}

// numberedDay reads a date that gives its day of the month. After a weekday, a bare number may be one.
func (p *dateParser) numberedDay(i int, afterWeekday bool) dates {
	at := p.Skip(i, p.words.The)
	if d := p.dayMonths.anyOrder(at); d.end > at {
		return d
	}
	if d := p.figures.withMarks(at, afterWeekday); d.end > at {
		return d
	}
	if d := p.figures.withSpaces(at); d.end > at {
		return d
	}
	days := p.dayMonths
	for _, read := range []func(int) dates{
		days.yearThenMonth, days.monthThenDay, days.dayThenMonth, days.rangeStart, days.rangeEnd, p.figures.withoutMarks,
	} {
		if d := read(i); d.end > i {
			return d
		}
	}
	return days.dayAlone(i, afterWeekday)
}

// namedDay reads "tomorrow", "Christmas" or "next Friday".
func (p *dateParser) namedDay(i int) dates {
	if days, end := p.words.RelativeDays.At(p.Stream, i); end > i && !p.Follows(i, p.words.NotRelative) {
		if after := p.Skip(end, p.words.PlusAWeek); after > end && p.dayMonths.countsNoThings(after) {
			days, end = days+7, after
		}
		return p.withLength(p.today.AddDate(0, 0, days), end)
	}
	if d := p.rules.read(i); d.end > i {
		return d
	}
	if holiday, end := p.words.Holidays.At(p.Stream, i); end > i {
		return p.dayMonths.withYear(i, end, holiday.Month, holiday.Day)
	}
	return p.weekday(i)
}

// withLength moves a day by any "in two weeks" at token i. Such "eight days" and "fifteen days" may mean one week and two.
func (p *dateParser) withLength(day time.Time, i int) dates {
	at := p.Skip(i, p.words.InWeeks)
	if at == i {
		return dates{days: []time.Time{day}, end: i}
	}
	length, end := p.lengths.read(at)
	switch {
	case end == at || length.Seconds != 0:
		return dates{days: []time.Time{day}, end: i}
	case length == language.Period{Days: 8}, length == language.Period{Days: 15}:
		return dates{days: shift([]time.Time{day.AddDate(0, 0, -1), day}, 1, length), end: end}
	default:
		return dates{days: shift([]time.Time{day}, 1, length), end: end}
	}
}
