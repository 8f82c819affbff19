package spoken

import (
	"strings"
	"time"
)

// monthOf returns the month that a name or its abbreviation stands for, or 0.
func monthOf(name string) uint64 {
	for month := time.January; month <= time.December && len(name) >= 3; month++ {
		if full := month.String(); len(name) <= len(full) && strings.EqualFold(full[:len(name)], name) {
			return uint64(month)
		}
	}
	return 0
}

// weekdayOf returns the full name of an abbreviated day, or nothing.
func weekdayOf(name string) string {
	for day := time.Sunday; day <= time.Saturday && len(name) >= 3; day++ {
		if strings.HasPrefix(day.String(), name) {
			return day.String()
		}
	}
	return ""
}

// date returns nothing for a day or month that cannot be one. The year may be empty.
func (w *writer) date(month, day uint64, year string, monthFirst bool) string {
	if month < 1 || month > 12 || day < 1 || day > 31 {
		return ""
	}
	said := "the " + w.ordinal(day) + " of " + time.Month(month).String()
	if monthFirst {
		said = time.Month(month).String() + " " + w.ordinal(day)
	}
	return said + w.year(year)
}

func (w *writer) year(year string) string {
	switch len(year) {
	case 0:
		return ""
	case 2:
		return ", " + w.twoPlaces(parseDigits(year))
	default:
		return ", " + w.inPairs(parseDigits(year))
	}
}

// afterArticle keeps "the 5th of May" from gaining a second "the".
func afterArticle(p place, said string) string {
	if strings.HasSuffix(strings.ToLower(p.before), "the ") {
		return strings.TrimPrefix(said, "the ")
	}
	return said
}

func sayISODate(p place) string {
	g := p.groups
	said := p.date(parseDigits(g[2]), parseDigits(g[3]), g[1], p.monthFirst)
	if said == "" || g[4] == "" {
		return afterArticle(p, said)
	}
	said += " at " + p.clock(g[4], g[5], "")
	if g[6] != "" {
		said += " U T C" + p.offset(g[6])
	}
	return said
}

// offset reads "Z" or "+05:30".
func (w *writer) offset(zone string) string {
	hours, minutes, _ := strings.Cut(zone[1:], ":")
	if parseDigits(hours)+parseDigits(minutes) == 0 {
		return ""
	}
	said := " plus "
	if zone[0] == '-' {
		said = " minus "
	}
	return said + w.integer(parseDigits(hours)) + when(parseDigits(minutes) > 0, " "+w.twoPlaces(parseDigits(minutes)))
}

func sayFigureDate(p place) string {
	g := p.groups
	return afterArticle(p, p.figureDate(parseDigits(g[1]+g[4]), parseDigits(g[2]+g[5]), g[3]+g[6], p.monthFirst))
}

func (w *writer) figureDate(first, second uint64, year string, monthFirst bool) string {
	if first > 12 || !monthFirst && second <= 12 {
		return w.date(second, first, year, false)
	}
	return w.date(first, second, year, true)
}

func sayDayMonth(p place) string {
	return afterArticle(p, p.date(monthOf(p.groups[2]), parseDigits(p.groups[1]), p.groups[3], false))
}

func sayMonthDay(p place) string {
	g := p.groups
	said := p.date(monthOf(g[1]), parseDigits(g[2]), "", true)
	if said == "" || strings.HasPrefix(p.after, ":") && startsWithDigit(p.after[1:]) {
		return ""
	}
	if g[3] != "" {
		said += " to " + p.ordinal(parseDigits(g[3]))
	}
	return said + p.year(g[4])
}

func sayMonthYear(p place) string {
	return time.Month(monthOf(p.groups[1])).String() + " " + p.inPairs(parseDigits(p.groups[2]))
}

func sayDayRange(p place) string { return weekdayOf(p.groups[1]) + " to " + weekdayOf(p.groups[2]) }

func sayTime(p place) string { return p.clock(p.groups[1], p.groups[2], p.groups[3]) }

func sayClock(p place) string {
	said := p.clock(p.groups[1], p.groups[2], p.groups[4])
	if seconds := strings.TrimLeft(p.groups[3], "0"); seconds != "" && said != "" {
		said += " and " + p.counted(seconds, p.words.Units["sec"])
	}
	return said
}

// clock says a time on the twelve-hour clock. half is "a", "p" or empty.
func (w *writer) clock(hours, minutes, half string) string {
	hour, minute := parseDigits(hours), parseDigits(minutes)
	switch {
	case hour > 24 || minute > 59:
		return ""
	case hour%24 == 0 && minute == 0:
		return "midnight"
	case hour > 12 && hour < 24:
		half = "P"
	case half == "" && (hours[0] == '0' || hour == 24):
		half = "A"
	}
	said := w.integer((hour+11)%12 + 1)
	if minute > 0 {
		said += " " + w.twoPlaces(minute)
	}
	switch {
	case half != "":
		return said + " " + strings.ToUpper(half) + "M"
	case minute == 0:
		return said + " o'clock"
	default:
		return said
	}
}
