package entity

import "trunkline/language"

const timeLayout = "15:04"

// timeContext is what the parser of either grammar needs besides its clocks.
type timeContext struct {
	dates    *language.Dates
	offsets  *lengthParser
	textPart language.DayPart // the part of the day that the whole text speaks of
}

// findTimes reads times that count from the present, and others in the language's grammar.
func findTimes(s *search) []Match {
	clocks := newClockParser(s)
	context := timeContext{s.locale.lang.Dates(), newLengthParser(s), clocks.partOfDay()}
	if clocks.words.Grammar == language.EnglishClock {
		p := englishTimeParser{englishClockParser{clocks}, context}
		return s.scan(p.timeAt)
	}
	p := continentalTimeParser{clocks, context}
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
