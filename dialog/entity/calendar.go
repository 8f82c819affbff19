package entity

import (
	"time"

	"trunkline/language"
)

// A day is a time.Time at midnight in UTC. Functions that can fail to find one return a list of one day or none.

// direction is where a date that does not name its year or week is sought.
type direction int

const (
	past   direction = -1
	future direction = 1
)

// holds reports whether a day is the same as another, or lies in this direction from it.
func (d direction) holds(day, from time.Time) bool { return day.Compare(from) != -int(d) }

// dayOf returns the day that a moment has in its own time zone.
func dayOf(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return makeDay(year, month, day)
}

func makeDay(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// validDay returns a day if the calendar has it.
func validDay(year, month, day int) []time.Time {
	t := makeDay(year, time.Month(month), day)
	if t.Day() != day || int(t.Month()) != month || year < 1000 || year > 9999 {
		return nil
	}
	return []time.Time{t}
}

// addMonths gives the month's last day in place of one that it lacks.
func addMonths(t time.Time, months int) time.Time {
	moved := t.AddDate(0, months, 0)
	if moved.Day() != t.Day() {
		return moved.AddDate(0, 0, -moved.Day())
	}
	return moved
}

// inNearestYear finds the next time that a day of a month comes round, or the last.
func inNearestYear(today time.Time, toward direction, month, day int) []time.Time {
	for years := range 9 { // 29 February can be eight years away
		if days := validDay(today.Year()+years*int(toward), month, day); days != nil && toward.holds(days[0], today) {
			return days
		}
	}
	return nil
}

// inNearestMonth finds the next day that has a number, or the last.
func inNearestMonth(from time.Time, toward direction, day int) []time.Time {
	for months := range 3 {
		month := addMonths(from, months*int(toward))
		if days := validDay(month.Year(), int(month.Month()), day); days != nil && toward.holds(days[0], from) {
			return days
		}
	}
	return nil
}

// inCentury places a year of two digits up to twenty years ahead, or wholly in the past.
func inCentury(today time.Time, toward direction, year, month, day int) []time.Time {
	latest := today
	if toward == future {
		latest = latest.AddDate(20, 0, 0)
	}
	year += latest.Year() / 100 * 100
	if makeDay(year, time.Month(month), day).After(latest) {
		year -= 100
	}
	return validDay(year, month, day)
}

// nextWeekday returns the first such weekday after a day, or the last before it.
func nextWeekday(from time.Time, toward direction, weekday time.Weekday) time.Time {
	step := int(toward)
	return from.AddDate(0, 0, step*((step*int(weekday-from.Weekday())+13)%7+1))
}

// weekdayIn returns the days that a weekday of a week can mean. Weeks begin on Monday.
func weekdayIn(today time.Time, toward direction, weekday time.Weekday, week language.Week) []time.Time {
	thisWeeks := today.AddDate(0, 0, int(weekday+6)%7-int(today.Weekday()+6)%7)
	coming := nextWeekday(today, future, weekday)
	switch {
	case week == language.ThisWeek, week == language.This && thisWeeks.Equal(today):
		return []time.Time{thisWeeks}
	case week == language.NextWeek:
		return []time.Time{thisWeeks.AddDate(0, 0, 7)}
	case week == language.WeekAfterNext:
		return []time.Time{thisWeeks.AddDate(0, 0, 14)}
	case week == language.LastWeek:
		return []time.Time{thisWeeks.AddDate(0, 0, -7)}
	case week == language.WeekLater:
		return []time.Time{coming.AddDate(0, 0, 7)}
	case week == language.Next && thisWeeks.After(today): // people disagree on whether it is this week's
		return []time.Time{coming, coming.AddDate(0, 0, 7)}
	case week == language.Last && thisWeeks.Equal(today.AddDate(0, 0, -1)): // a caller who means that day mostly says "yesterday"
		return []time.Time{thisWeeks, thisWeeks.AddDate(0, 0, -7)}
	case week == language.Last, toward == past && (week == language.Nearest || week == language.This):
		return []time.Time{nextWeekday(today, past, weekday)}
	default:
		return []time.Time{coming}
	}
}

// nthWeekday returns a month's nth such weekday, or its last if n is 0.
func nthWeekday(year int, month time.Month, weekday time.Weekday, n int) time.Time {
	if n == 0 {
		return nextWeekday(makeDay(year, month+1, 1), past, weekday)
	}
	return nextWeekday(makeDay(year, month, 0), future, weekday).AddDate(0, 0, 7*(n-1))
}

// easter returns the western Easter Sunday, by Lichtenberg's form of Gauss's rule.
func easter(year int) time.Time {
	century, cycle := year/100, year%19
	seed := (19*cycle + 15 + (3*century+3)/4 - (8*century+13)/25) % 30
	fullMoon := makeDay(year, time.March, 21+seed-(seed+cycle/11)/29)
	return nextWeekday(fullMoon, future, time.Sunday)
}

func feastDay(feast *language.Feast, year int) time.Time {
	switch {
	case feast.Easter:
		return easter(year).AddDate(0, 0, feast.Plus)
	case feast.Day > 0:
		return makeDay(year, feast.Month, feast.Day)
	default:
		return nthWeekday(year, feast.Month, feast.Weekday, feast.Nth).AddDate(0, 0, feast.Plus)
	}
}
