package entity

import "time"

var rangeWords = newSet("to, until, till, through, thru, -, and, or, al, au, bis, bis zum")

// rangeStart reads the "17" of "17 to 19 July", which takes its month from the end of the range.
func (s *scanner) rangeStart(i int) dates {
	at := s.lang.calendar.the.skip(s, i)
	first := s.dayOfMonth(at)
	next := rangeWords.skip(s, first.end)
	if first.end == at || next == first.end {
		return dates{end: i}
	}
	last := s.dayThenMonth(next)
	if len(last.days) != 1 {
		return dates{end: i}
	}
	return dates{days: dayBeside(last.days[0], first.n, -1), end: first.end, vague: last.vague}
}

// rangeEnd reads the "22" of "July 14 to 22", which takes its month from the start of the range.
func (s *scanner) rangeEnd(i int) dates {
	at := s.lang.calendar.the.skip(s, i)
	last := s.dayOfMonth(at)
	if last.end == at || !rangeWords.has(s, i-1) || !s.closesDate(last.end) && !last.ordinal || s.is(i-1, "and", "or") && !last.ordinal {
		return dates{end: i}
	}
	for start := max(0, i-7); start < i-1; start++ {
		firsts := []dates{s.monthThenDay(start), s.dayThenMonth(start)}
		if last.ordinal && !s.is(last.end, "of") {
			firsts = append(firsts, s.dayAlone(start, false))
		}
		for _, first := range firsts {
			if first.end == i-1 && len(first.days) == 1 {
				return dates{days: dayBeside(first.days[0], last.n, 1), end: last.end, vague: first.vague}
			}
		}
	}
	return dates{end: i}
}

// dayBeside finds the nearest day with a number, on or after a date if step is 1, and on or before it if step is -1.
func dayBeside(from time.Time, dayOfMonth, step int) []time.Time {
	for months := range 3 {
		month := addMonths(from, months*step)
		if t, ok := day(month.Year(), int(month.Month()), dayOfMonth); ok && t.Compare(from) != -step {
			return []time.Time{t}
		}
	}
	return nil
}
