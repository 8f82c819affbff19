package entity

import "fmt"

// half is the part of the day that a time is said to be in.
type half int

const (
	eitherHalf half = iota
	morning
	afternoon
	night
	fullDay // the 24-hour clock
)

// clock is a time that was read, before its half of the day is settled.
type clock struct {
	hour, minutes int // minutes are negative in "ten to five"
	half          half
	certain       bool // its form shows that it is a time
	end           int
}

// clock reads the hour and minutes of a time.
func (s *scanner) clock(i int) clock {
	if c := s.minutesThenHour(i); c.end > i {
		return c
	}
	c := s.figureClock(i)
	if c.end == i {
		c = s.hourThenMinutes(i)
	}
	if end := oClock.skip(s, c.end); end > c.end && c.end > i {
		c.certain, c.end = true, end
	}
	return c
}

// figureClock reads "15:30", "15.30" and "1530".
func (s *scanner) figureClock(i int) clock {
	if n, ok := s.figure(i, 4); ok && len(s.word(i)) >= 3 && n%100 < 60 && n < 2400 {
		c := clock{hour: n / 100, minutes: n % 100, end: i + 1}
		if s.word(i)[0] == '0' {
			c.half = fullDay
		}
		return c
	}
	c := s.hour(i)
	minutes, ok := s.figure(i+2, 2)
	withH := s.lang.clock == nil && s.joins(i+1, "h") && timeCues.before(s, i) // "at 19h30"
	if c.end != i+1 || !ok || minutes > 59 || !s.joins(i+1, ":", ".") && !withH || len(s.word(i+2)) != 2 {
		return clock{end: i}
	}
	c.minutes, c.certain, c.end = minutes, s.is(i+1, ":") || withH, i+3
	if s.joins(c.end, ":") {
		c.end += 2 // seconds
	}
	return c
}

// hourThenMinutes reads "three", "three thirty" and "fifteen hundred".
func (s *scanner) hourThenMinutes(i int) clock {
	c := s.hour(i)
	if c.end == i || c.certain {
		return c
	}
	if s.is(c.end, "hundred") && (c.half == fullDay || s.is(c.end+1, "hours")) {
		c.end++
	} else if minutes := s.minutes(c.end); minutes.n > 59 {
		return clock{end: i}
	} else {
		c.minutes, c.end = minutes.n, minutes.end
	}
	return c
}

func (s *scanner) hour(i int) clock {
	if hour, end := namedTimes.at(s, i); end > i {
		return clock{hour: hour, half: fullDay, certain: true, end: end}
	}
	at := s.skip(i, "oh", "zero")
	w := s.twoDigit(at)
	inFigure := s.token(i).glued && (s.is(i-1, "$", "£", "€") || s.is(i-1, ":", ".") && s.token(i-2).class == figures)
	if w.end == at || w.ordinal || w.n > 24 || inFigure {
		return clock{end: i}
	}
	c := clock{hour: w.n % 24, end: w.end}
	if c.hour == 0 || c.hour > 12 || s.word(i)[0] == '0' || s.is(i, "zero") {
		c.half = fullDay
	}
	return c
}

// minutes reads two places, as after an hour or a century: "thirty", "05" or "oh five".
func (s *scanner) minutes(i int) whole {
	at := s.skip(i, "oh", "o", "zero")
	w := s.twoDigit(at)
	twoPlaces := w.n >= 10 || len(s.word(at)) == 2 && s.token(at).class == figures
	if w.end == at || w.ordinal || twoPlaces == (at > i) {
		return whole{end: i}
	}
	return w
}

// minutesThenHour reads "ten past five", "quarter to noon" and "half seven".
func (s *scanner) minutesThenHour(i int) clock {
	minutes, end := hourParts.at(s, i)
	certain := end > i
	if !certain {
		w := s.twoDigit(i)
		minutes, end = w.n, minuteWord.skip(s, w.end)
		certain = end > w.end || s.is(end, "past")
		// "Nine to five" and "from ten to two" are ranges.
		isRange := minutes%5 != 0 || minutes > 25 || s.is(i-1, "from") || s.is(end, "of", "till", "til")
		if w.ordinal || minutes < 1 || minutes > 59 || isRange && !certain {
			return clock{end: i}
		}
	}
	sign, at := pastOrTo.at(s, end)
	if at == end && s.is(i, "half") {
		sign = 1
	}
	c := s.hour(at)
	if sign == 0 || c.end == at || s.joins(c.end, ":") || s.lang.calendar.units.has(s, c.end) && !s.is(c.end, "night") {
		return clock{end: i}
	}
	c.minutes, c.certain, c.end = sign*minutes, certain || c.certain, oClock.skip(s, c.end)
	return c
}

func (c clock) readings() []string {
	hours := []int{c.hour}
	switch {
	case c.hour == 0 && c.half != afternoon || c.hour > 12 || c.half == fullDay:
	case c.half == morning, c.half == night && (c.hour == 12 || c.hour <= 4):
		hours = []int{c.hour % 12}
	case c.half == eitherHalf:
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
