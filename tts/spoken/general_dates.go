package spoken

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// monthForms returns the months' names, and their first three or four letters with a stop.
func monthForms(months []string) []string {
	forms := slices.Clone(months)
	for _, month := range months {
		for length, letters := 3, []rune(month); length <= 5 && length < len(letters); length++ {
			forms = append(forms, string(letters[:length])+".")
		}
	}
	return forms
}

// monthNamed returns the number of the only month that begins as a name does, or 0.
func (w *writer) monthNamed(name string) uint64 {
	name, number := strings.ToLower(strings.TrimSuffix(name, ".")), uint64(0)
	for n, month := range w.words.Months {
		if !strings.HasPrefix(strings.ToLower(month), name) {
			continue
		}
		if number != 0 {
			return 0
		}
		number = uint64(n + 1)
	}
	return number
}

// calendarDate returns nothing for a day or a month that cannot be one. The year may be empty.
func (p place) calendarDate(day, month uint64, year string) string {
	if day < 1 || day > 31 || month < 1 || month > uint64(len(p.words.Months)) || !p.endsWord() {
		return ""
	}
	said := joinWords(p.inflected("day", p.grammaticalCase(), day), p.words.DateLink, p.words.Months[month-1])
	if year == "" {
		return said
	}
	return joinWords(said, p.words.DateLink, p.inflected("year", "", parseDigits(year)), cmp.Or(p.words.YearMarks...))
}

func sayYearFirst(p place) string {
	return p.calendarDate(parseDigits(p.groups[3]), parseDigits(p.groups[2]), p.groups[1])
}

var moreDigits = regexp.MustCompile(`^[-./]?\d`)

// sayDateInFigures puts the day first, unless that makes no date. Its pattern has three alternatives, of three groups each.
func sayDateInFigures(p place) string {
	parts := slices.DeleteFunc(slices.Clone(p.groups[1:]), func(group string) bool { return group == "" })
	first, second := parseDigits(parts[0]), parseDigits(parts[1])
	if strings.HasPrefix(p.after, ".") && moreDigits.MatchString(p.after) { // "01.02.03.04.05" is a telephone number
		return ""
	}
	return cmp.Or(p.calendarDate(first, second, parts[2]), p.calendarDate(second, first, parts[2]))
}

func sayDateInWords(p place) string {
	return p.calendarDate(parseDigits(p.groups[1]), p.monthNamed(p.groups[2]), p.groups[3])
}

// sayShortDate reads "am 9.3.", where a stop marks ordinals. Without a word that shows its case, it may be a number that ends a sentence.
func sayShortDate(p place) string {
	if startsWithDigit(p.after) || p.words.OrdinalMarks["."] == "" {
		return ""
	}
	if !p.words.Cases[p.grammaticalCase()].Final {
		return leave(p)
	}
	return p.calendarDate(parseDigits(p.groups[1]), parseDigits(p.groups[2]), "")
}

func sayFirstOfTwoDays(p place) string {
	day := parseDigits(p.groups[1])
	return when(day >= 1 && day <= 31 && p.dayAhead.MatchString(p.after), p.inflected("day", p.grammaticalCase(), day))
}

func sayMarkedYear(p place) string {
	return when(p.endsWord(), joinWords(p.inflected("year", p.grammaticalCase(), parseDigits(p.groups[1])), cmp.Or(p.words.YearMarks...)))
}

// sayTimeOfDay has the hour, the minutes and the a or p of a.m. and p.m. as its groups. The last two may be empty.
func sayTimeOfDay(p place) string {
	hour, minute, inCase := parseDigits(p.groups[1]), parseDigits(p.groups[2]), p.grammaticalCase()
	if hour > 24 || minute > 59 || !p.endsWord() || strings.HasPrefix(p.after, ":") && startsWithDigit(p.after[1:]) {
		return ""
	}
	said := joinWords(p.inflected("hour", inCase, hour), p.inflected("minute", "", minute))
	if minute == 0 {
		said = p.inflected("whole_hour", inCase, hour)
	}
	return joinWords(said, p.dayPart(hour, strings.ToLower(p.groups[3])))
}

func sayCuedTime(p place) string {
	hour := parseDigits(p.groups[1])
	switch {
	case hour > 24 || figureGoesOn.MatchString(p.after) || !p.clockCue.MatchString(p.before):
		return ""
	case p.groups[2] != "":
		return sayTimeOfDay(p)
	default:
		return when(p.nounAfter() == "", p.inflected("hour", p.grammaticalCase(), hour))
	}
}

func (w *writer) dayPart(hour uint64, half string) string {
	if half == "" {
		return ""
	}
	from := int(hour % 12)
	if half == "p" {
		from += 12
	}
	for from > 0 && w.words.DayParts[from] == "" {
		from--
	}
	return cmp.Or(w.words.DayParts[from], strings.ToUpper(half)+" M")
}

var beforeDay = regexp.MustCompile(`^,? (?:\pL+ )?\d`)

// sayWeekday wants a stop after the abbreviation or a comma, and then a day, since "mar" and "so" are words too.
func sayWeekday(p place) string {
	marked := strings.HasSuffix(p.groups[0], ".") || strings.HasPrefix(p.after, ",") && startsWithDigit(strings.TrimPrefix(p.after, ", "))
	return when(marked && beforeDay.MatchString(p.after), p.words.Weekdays[strings.ToLower(p.groups[1])])
}

func sayWeekdays(p place) string {
	first, last := p.words.Weekdays[strings.ToLower(p.groups[1])], p.words.Weekdays[strings.ToLower(p.groups[2])]
	return when(p.words.RangeLink != "" && p.endsWord(), joinWords(first, p.words.RangeLink, last))
}
