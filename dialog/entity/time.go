package entity

import (
	"cmp"
	"time"

	"trunkline/language"
)

const timeLayout = "15:04"

// findTimes reads times that count from the present, and others in the language's grammar.
func findTimes(s *search) []Match {
	clocks, lengths, dates := newClockParser(s), newLengthParser(s), s.locale.lang.Dates()
	if clocks.words.Grammar == language.EnglishClock {
		p := englishTimeParser{englishClockParser{clocks}, dates, lengths, clocks.partOfDay()}
		return s.scan(p.timeAt)
	}
	p := continentalTimeParser{clocks, dates, lengths, clocks.partOfDay()}
	return s.scan(p.timeAt)
}

// timeFromNow reads "in half an hour", "ten minutes from now" and, as a whole answer, "now".
func timeFromNow(lengths *lengthParser, words *language.Clock, i int) hit {
	if end := lengths.Skip(i, words.Now); end > i && lengths.isWholeAnswer(i, end) {
		return found(end, lengths.now.Format(timeLayout))
	}
	if moment, end := lengths.fromNow(i); end > i {
		return found(end, moment.Format(timeLayout))
	}
	return hit{}
}

func sayTime(value string, _ *Entity, l *locale) string {
	t, err := time.Parse(timeLayout, value)
	if err != nil {
		return value
	}
	words := &l.lang.Times().Clock
	layout := words.Layouts.At(t.Hour())
	if t.Minute() == 0 {
		layout = cmp.Or(words.OnTheHour.At(t.Hour()), layout)
	}
	return t.Format(layout)
}
