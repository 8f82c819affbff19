package entity

import (
	"cmp"
	"slices"
	"time"

	"trunkline/language"
)

// This file reads the dates that begin with a day of the week.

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
	mayBeWord := p.Skip(at, p.words.WordWeekdays) == end // "sexta", but not "sexta-feira"
	if d := p.inNamedWeek(i, end, weekday); week == language.Nearest && d.end > i && !mayBeWord {
		return d
	}
	if week == language.Nearest && mayBeWord && !p.isWholeAnswer(i, end) && !p.Follows(i, p.words.On) && !p.beginsHours(end) {
		return dates{end: i}
	}
	return dates{days: weekdayIn(p.today, p.dayMonths.direction(i), weekday, week), end: end, noYear: true}
}

// inNamedWeek places the weekday from token i to end in a week that is named beside it: "Friday of the previous week", "next week, Friday".
// Where the week may belong to another clause, as in "I am away next week, Friday is better", the nearest such day is a reading too.
func (p *dateParser) inNamedWeek(i, end int, weekday time.Weekday) dates {
	periods := &p.words.Ranges.Periods
	at := max(p.skipMarkOr(end, p.words.Within, ","), p.Skip(end, p.words.Of))
	period, after := periods.At(p.Stream, at)
	if article := p.Skip(at, p.words.The); after == at {
		at = article
		period, after = periods.At(p.Stream, at)
	}
	if after == at {
		period, _ = saidBefore(p.dayMonths, i, periods)
		after = end
	}
	if period.Unit != language.WeekUnit || period.Offset == 0 {
		return dates{end: i}
	}
	if after > end && p.Has(p.Skip(after, p.words.Within), p.words.Months.Set) { // "the last week of May" does not count from today
		return dates{end: after}
	}
	days := weekdayIn(p.today.AddDate(0, 0, 7*period.Offset), future, weekday, language.ThisWeek)
	if (after == end || p.Is(end, ",")) && !p.endsPolitelyAt(after) && !p.beginsHours(after) {
		days = append(days, nextWeekday(p.today, p.dayMonths.direction(i), weekday))
	}
	return dates{days: days, end: after, noYear: true}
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
	if other := p.inOtherMonth(stated, weekday); d.noMonth && other != nil {
		d.days = other
		return d
	}
	nearestWeekday := nextWeekday(stated.AddDate(0, 0, -4), future, weekday)
	d.days = append(d.days, nearestWeekday)
	return d
}

// inOtherMonth finds the month of "Tuesday the 25th" where the nearest 25th is no Tuesday.
// It is the next month that has such a day, or else the day has only just passed.
func (p *dateParser) inOtherMonth(nearest time.Time, weekday time.Weekday) []time.Time {
	toward := cmp.Or(nearest.Compare(p.today), 1)
	further := inNearestMonth(nearest.AddDate(0, 0, toward), direction(toward), nearest.Day())
	if further != nil && further[0].Weekday() == weekday {
		return further
	}
	passed := nextWeekday(p.today, past, weekday)
	if passed.Day() == nearest.Day() && p.dayMonths.def.Prefer != "future" {
		return []time.Time{passed}
	}
	return nil
}
