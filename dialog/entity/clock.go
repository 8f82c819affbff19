package entity

import (
	"fmt"

	"trunkline/language"
)

// clock is a time that was read, before its half of the day is settled.
type clock struct {
	hour, minutes int // minutes are negative in "ten to five"
	part          language.DayPart
	certain       bool // its form shows that it is a time
	end           int
}

// readings returns the one or two times of day that a clock can mean.
func (c clock) readings() []string {
	var hours []int
	switch {
	case c.hour == 0 && c.part != language.Afternoon, c.hour > 12, c.part == language.FullDay:
		hours = []int{c.hour}
	case c.hour == 12 && (c.part == language.Forenoon || c.part == language.Morning && c.minutes < 0), c.part == language.Midday && c.hour >= 10:
		hours = []int{c.hour}
	case c.part.BeforeNoon(), c.part == language.Evening && c.hour == 12, c.part == language.Night && (c.hour == 12 || c.hour <= 4):
		hours = []int{c.hour % 12}
	case c.part == language.Unknown:
		hours = []int{c.hour % 12, c.hour%12 + 12}
	default:
		hours = []int{c.hour%12 + 12}
	}
	var readings []string
	for _, hour := range hours {
		minutes := (hour*60 + c.minutes + 24*60) % (24 * 60)
		readings = append(readings, fmt.Sprintf("%02d:%02d", minutes/60, minutes%60))
	}
	return readings
}

// clockParser reads the hour and minutes of a time.
type clockParser struct {
	*sentence
	words    *language.Clock
	lengths  *language.Lengths
	dates    *language.Dates
	integers *integerParser
}

func newClockParser(s *search) clockParser {
	times := s.locale.lang.Times()
	return clockParser{s.sentence, &times.Clock, &times.Lengths, s.locale.lang.Dates(), s.integers}
}

func (p *clockParser) hour(i int) clock {
	if hour, end := p.words.NamedHours.At(p.Stream, i); end > i {
		return clock{hour: hour, part: language.FullDay, certain: true, end: end}
	}
	at := p.Skip(i, p.integers.words.Digits.LeadingZeros)
	number := p.integers.twoDigits(at)
	if hour, end := p.words.Hours.At(p.Stream, at); end > at {
		number = integer{n: hour, end: end}
	}
	if at > i && !p.integers.isOh(i) && !p.IsFigures(at) && (number.end == at || number.n >= 10) { // the zero is the hour: "null Uhr zehn"
		at, number = i, p.integers.twoDigits(i)
	}
	afterLetter := at > i && len(p.Word(i)) == 1 // "O2" is a code
	if number.end == at || number.ordinal || number.n > 24 || afterLetter {
		return clock{end: i}
	}
	if inNumber := p.Glued(i) && (p.isCurrencySign(i-1) || p.Is(i-1, ":", ".") && p.IsFigures(i-2)); inNumber {
		return clock{end: i}
	}
	c := clock{hour: number.n % 24, end: number.end}
	leadingZero := p.Word(i)[0] == '0' || at > i && !p.integers.isOh(i) // "oh" may be only an exclamation
	if c.hour == 0 || c.hour > 12 || leadingZero {
		c.part = language.FullDay
	}
	return c
}

// inFigures reads "15:30", "15.30" and "1530".
func (p *clockParser) inFigures(i int) clock {
	if !p.IsFigures(i) {
		return clock{end: i}
	}
	if n, ok := p.integers.figures(i, 4); ok && len(p.Word(i)) >= 3 && n%100 < 60 && n < 2400 {
		c := clock{hour: n / 100, minutes: n % 100, end: i + 1}
		if p.Word(i)[0] == '0' {
			c.part = language.FullDay
		}
		return c
	}
	c := p.hour(i)
	minutes, ok := p.integers.figures(i+2, 2)
	withLetter := p.Has(i+1, p.words.HourMarks) && p.Joins(i+1, p.Word(i+1)) && p.Follows(i, p.words.Cues) // "at 19h30"
	if c.end != i+1 || !ok || len(p.Word(i+2)) != 2 || minutes > 59 || !p.Joins(i+1, ":", ".") && !withLetter {
		return clock{end: i}
	}
	c.minutes, c.end = minutes, i+3
	c.certain = p.Is(i+1, ":") || withLetter
	if p.Joins(c.end, ":") {
		c.end += 2 // the seconds
	}
	return c
}

// partOfDay returns the part of the day that the text speaks of, if it speaks of just one half.
func (p *clockParser) partOfDay() language.DayPart {
	part := language.Unknown
	for i, end := 0, 0; i < p.Len(); i = max(i+1, end) {
		var said language.DayPart
		said, end = p.words.PartsOfDay.At(p.Stream, i)
		if end == i || p.Follows(i, p.words.NotPartOfDay) {
			continue
		}
		if part != language.Unknown && part.BeforeNoon() != said.BeforeNoon() {
			return language.Unknown
		}
		part = said
	}
	return part
}
