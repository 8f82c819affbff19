package entity

import (
	"cmp"
	"slices"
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
	return p.numberedDay(i, false)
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

// weekday reads a day of the week, with the words that say which week, or with the date that follows to say the same.
func (p *dateParser) weekday(i int) dates {
	week, at := p.words.BeforeWeekday.At(p.Stream, i)
	weekday, end := p.words.Weekdays.At(p.Stream, at)
	if end == at {
		if at > i && p.endsAt(at) && p.isWholeAnswer(i, at) {
			return dates{end: at, partial: true}
		}
		return dates{end: i}
	}
	if p.Follows(i, p.words.NotOneDay) && p.numberedDay(end, true).end == end {
		return dates{end: end}
	}
	if later, after := p.words.AfterWeekday.At(p.Stream, end); after > end {
		week, end = later, after
	} else if d, ok := p.weekdayBeside(i, end, weekday); ok {
		return d
	}
	if length, after := p.inWeeks(end); after > end {
		return dates{days: shift(weekdayIn(p.today, future, weekday, language.ThisWeek), 1, length), end: after}
	}
	if dayAt := p.Skip(end, p.words.InWeekOf); dayAt > end {
		if d := p.numberedDay(dayAt, true); len(d.days) == 1 {
			return dates{days: weekdayIn(d.days[0], future, weekday, language.ThisWeek), end: d.end}
		}
	}
	next := p.SkipMark(p.SkipMark(end, "."), ",")
	if numbered := p.numberedDay(next, true); numbered.end > next {
		if d := p.onWeekday(numbered, weekday); !d.doubtful || len(d.days) == 1 {
			return d
		}
	}
	if week == language.Nearest && p.Has(at, p.words.WordWeekdays) && !p.isWholeAnswer(i, end) && !p.Follows(i, p.words.On) && !p.beginsHours(end) {
		return dates{end: i}
	}
	return dates{days: weekdayIn(p.today, p.dayMonths.direction(i), weekday, week), end: end, noYear: true}
}

// inWeeks reads the end of "Thursday in two weeks".
func (p *dateParser) inWeeks(i int) (length language.Period, end int) {
	if at := p.Skip(i, p.words.InWeeks); at > i {
		if length, end := p.lengths.read(at); end > at && p.Follows(end, p.words.Weeks) {
			return length, end
		}
	}
	return language.Period{}, i
}

// beginsHours reports whether a time or a part of the day begins at token i.
func (p *dateParser) beginsHours(i int) bool {
	times := p.dayMonths.times
	at := p.Skip(i, times.Clock.Cues)
	return at > i && p.dayMonths.integers.twoDigits(at).end > at || p.Has(i, times.Ranges.Parts.Set)
}

// weekdayBeside reads the rest of "the Friday after Easter", whose weekday runs from token i to end.
// "The Friday after" alone has that form but no date. "The Friday after 5 pm" does not have the form.
func (p *dateParser) weekdayBeside(i, end int, weekday time.Weekday) (d dates, hasForm bool) {
	sign, at := p.words.Beside.At(p.Stream, end)
	if at == end || !p.Follows(i, p.words.The) || p.IsFigures(at) && p.dayMonths.dayThenMonth(at).days == nil {
		return dates{}, false
	}
	d = p.baseDay(at)
	for n, day := range d.days {
		d.days[n] = nextWeekday(day, direction(sign), weekday)
	}
	return d, true
}

// onWeekday checks a date against the weekday that was said with it. If they disagree, either may be the slip.
func (p *dateParser) onWeekday(d dates, weekday time.Weekday) dates {
	const nearby = 90 * 24 * time.Hour
	agreeing := slices.DeleteFunc(slices.Clone(d.days), func(t time.Time) bool { return t.Weekday() != weekday })
	if len(agreeing) > 0 || len(d.days) == 0 {
		d.days = agreeing
		return d
	}
	stated := d.days[0]
	for _, years := range []int{-1, 1} {
		if other := stated.AddDate(years, 0, 0); d.noYear && other.Weekday() == weekday && other.Sub(p.today).Abs() < nearby {
			d.days = []time.Time{other}
			return d
		}
	}
	if other := addMonths(stated, cmp.Or(stated.Compare(p.today), 1)); d.noMonth && other.Day() == stated.Day() && other.Weekday() == weekday {
		d.days = []time.Time{other} // "Tuesday the 25th" of the month after
		return d
	}
	nearestWeekday := nextWeekday(stated.AddDate(0, 0, -4), future, weekday)
	d.days = append(d.days, nearestWeekday)
	return d
}
