package spoken

import (
	"strings"
	"time"

	"trunkline/internal/numeral"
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
func date(month, day uint64, year string, monthFirst bool) string {
	if month < 1 || month > 12 || day < 1 || day > 31 {
		return ""
	}
	said := "the " + numeral.Ordinal(day) + " of " + time.Month(month).String()
	if monthFirst {
		said = time.Month(month).String() + " " + numeral.Ordinal(day)
	}
	return said + sayYear(year)
}

func sayYear(year string) string {
	switch len(year) {
	case 0:
		return ""
	case 2:
		return ", " + twoPlaces(whole(year))
	default:
		return ", " + inPairs(whole(year))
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
	said := date(whole(g[2]), whole(g[3]), g[1], p.monthFirst)
	if said == "" || g[4] == "" {
		return afterArticle(p, said)
	}
	said += " at " + clock(g[4], g[5], "")
	if g[6] != "" {
		said += " U T C" + sayOffset(g[6])
	}
	return said
}

// sayOffset reads "Z" or "+05:30".
func sayOffset(zone string) string {
	hours, minutes, _ := strings.Cut(zone[1:], ":")
	if whole(hours)+whole(minutes) == 0 {
		return ""
	}
	said := " plus "
	if zone[0] == '-' {
		said = " minus "
	}
	return said + numeral.Cardinal(whole(hours)) + when(whole(minutes) > 0, " "+twoPlaces(whole(minutes)))
}

func sayFigureDate(p place) string {
	g := p.groups
	return afterArticle(p, figureDate(whole(g[1]+g[4]), whole(g[2]+g[5]), g[3]+g[6], p.monthFirst))
}

func figureDate(first, second uint64, year string, monthFirst bool) string {
	if first > 12 || !monthFirst && second <= 12 {
		return date(second, first, year, false)
	}
	return date(first, second, year, true)
}

func sayDayMonth(p place) string {
	return afterArticle(p, date(monthOf(p.groups[2]), whole(p.groups[1]), p.groups[3], false))
}

func sayMonthDay(p place) string {
	g := p.groups
	said := date(monthOf(g[1]), whole(g[2]), "", true)
	if said == "" || strings.HasPrefix(p.after, ":") && startsWithDigit(p.after[1:]) {
		return ""
	}
	if g[3] != "" {
		said += " to " + numeral.Ordinal(whole(g[3]))
	}
	return said + sayYear(g[4])
}

func sayMonthYear(p place) string {
	return time.Month(monthOf(p.groups[1])).String() + " " + inPairs(whole(p.groups[2]))
}

func sayDayRange(p place) string { return weekdayOf(p.groups[1]) + " to " + weekdayOf(p.groups[2]) }

func sayTime(p place) string { return clock(p.groups[1], p.groups[2], p.groups[3]) }

func sayClock(p place) string {
	said := clock(p.groups[1], p.groups[2], p.groups[4])
	if seconds := strings.TrimLeft(p.groups[3], "0"); seconds != "" && said != "" {
		said += " and " + counted(seconds, "second", "seconds")
	}
	return said
}

// clock says a time on the twelve-hour clock. half is "a", "p" or empty.
func clock(hours, minutes, half string) string {
	hour, minute := whole(hours), whole(minutes)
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
	said := numeral.Cardinal((hour+11)%12 + 1)
	if minute > 0 {
		said += " " + twoPlaces(minute)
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
