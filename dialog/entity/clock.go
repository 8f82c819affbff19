package entity

import (
	"fmt"
	"time"
)

// half is the part of the day that a time is said to be in.
type half int

const (
	eitherHalf half = iota
	morning
	afternoon
	night
	fullDay // the 24-hour clock
)

var (
	meridiems = phrases[half]{}.with(morning, "am, a.m, a m, in the morning, this morning, morning").
			with(afternoon, "pm, p.m, p m, in the afternoon, this afternoon, afternoon, in the evening, this evening, evening, noon").
			with(night, "at night, in the night, tonight, night, midnight").with(fullDay, "hours, hrs")
	partsOfDay = phrases[half]{}.with(morning, "morning, breakfast").with(afternoon, "afternoon, evening, dinner").with(night, "tonight, night")
	namedTimes = phrases[int]{}.with(12, "noon, midday, mid day").with(0, "midnight, mid night")
	oClock     = newSet("o'clock, oclock, o clock, o' clock, ish, -ish, sharp")
	timeCues   = newSet("at, @, around, by, until, till, before, after, at about, at around, later than, earlier than")
	minuteWord = newSet("minute, minutes, min, mins")
	hourParts  = phrases[int]{}.with(15, "quarter, a quarter").with(30, "half")
	pastOrTo   = phrases[int]{}.with(1, "past, after").with(-1, "to, till, til, before, of")
	afterTime  = newSet("on, tomorrow, today, tonight, next, this, that, with, under, monday, tuesday, wednesday, thursday, friday, saturday, sunday")
)

// clock is a time that was read, before its half of the day is settled.
type clock struct {
	hour, minutes int // minutes are negative in "ten to five"
	half          half
	certain       bool // its form shows that it is a time
	end           int
}

func findTimes(s *scanner) []Match {
	part := s.partOfDay()
	return each(func(s *scanner, i int) hit { return s.timeAt(i, part) })(s)
}

// partOfDay returns the part of the day that the text speaks of, if it speaks of just one.
func (s *scanner) partOfDay() half {
	part := eitherHalf
	for i := range s.tokens {
		if said, end := partsOfDay.at(s, i); end > i && !s.is(i-1, "good", "not", "one", "1", "a", "per") {
			if part != eitherHalf && (part == morning) != (said == morning) {
				return eitherHalf
			}
			part = said
		}
	}
	return part
}

func (s *scanner) timeAt(i int, part half) hit {
	if h := s.timeFromNow(i); h.end > i {
		return h
	}
	c := s.clock(i)
	if c.end == i {
		return s.unfinishedTime(i)
	}
	if said, end := meridiems.at(s, c.end); end > c.end && (said != fullDay || c.end > i+1 || len(s.word(i)) == 4 && s.token(i).class == figures) {
		c.certain = c.certain || !s.is(c.end, "night", "tonight") || c.end > i+1
		c.half, c.end = said, end
	}
	if !c.certain && !s.standsAsTime(i, c.end) {
		return s.unfinishedTime(i)
	}
	if c.half == eitherHalf {
		c.half = part
	}
	return found(c.end, c.readings()...)
}

// standsAsTime reports whether bare numbers are a time by their place in the sentence.
func (s *scanner) standsAsTime(i, end int) bool {
	continues := s.is(end, "%", "/", "$", "£", "€") || s.joins(end, ".", ",", "-", ":") || s.token(end).class == figures
	if continues || !s.closesDate(end) && !afterTime.has(s, end) || pastOrTo.has(s, end) && s.last(end+1) {
		return false
	}
	if timeCues.before(s, i) {
		return true
	}
	if s.lang.calendar.months.has(s, i-1) || s.token(i).glued || s.is(i-1, "the", "of") || s.under100(i-1).end >= i {
		return false
	}
	spokenPair := s.token(i).class == letters && s.under100(i).end < end && !s.is(i, "nineteen", "twenty")
	return spokenPair || s.alone(i, end) || s.env.Asked && !s.is(i-1, "for") && !s.countsNothing(i, end)
}

// clock reads the hour and minutes of a time.
func (s *scanner) clock(i int) clock {
	if c := s.minutesThenHour(i); c.end > i {
		return c
	}
	if n, ok := s.figure(i, 4); ok && len(s.word(i)) >= 3 && n%100 < 60 && n < 2400 {
		c := clock{hour: n / 100, minutes: n % 100, end: i + 1}
		if s.word(i)[0] == '0' {
			c.half = fullDay
		}
		return c
	}
	c := s.hour(i)
	if c.end == i || c.certain {
		return c
	}
	if minutes, ok := s.figure(c.end+1, 2); ok && s.joins(c.end, ":", ".") && len(s.word(c.end+1)) == 2 {
		c.minutes, c.certain, c.end = minutes, s.is(c.end, ":"), c.end+2
		if s.joins(c.end, ":") {
			c.end += 2 // seconds
		}
	} else if s.is(c.end, "hundred") && (c.half == fullDay || s.is(c.end+1, "hours")) {
		c.end++
	} else if minutes := s.minutes(c.end); minutes.end > c.end {
		c.minutes, c.end = minutes.n, minutes.end
	}
	if end := oClock.skip(s, c.end); end > c.end {
		c.certain, c.end = true, end
	}
	if c.minutes > 59 {
		return clock{end: i}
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

// unfinishedTime spots "half past" and "ten to" at the end of an answer.
func (s *scanner) unfinishedTime(i int) hit {
	end := max(hourParts.skip(s, i), minuteWord.skip(s, s.twoDigit(i).end))
	if after := pastOrTo.skip(s, end); end > i && after > end && s.last(after) && (s.env.Asked || s.is(end, "past")) {
		return hit{end: after, partial: true}
	}
	return hit{}
}

// timeFromNow reads "in half an hour", "ten minutes from now" and, as an answer, "now".
func (s *scanner) timeFromNow(i int) hit {
	if at := s.skip(i, "right"); s.is(at, "now") && s.alone(i, at+1) {
		return found(at+1, s.env.Now.Format("15:04"))
	}
	sign, at := s.lang.calendar.ahead.at(s, i)
	length, end := s.length(at)
	if ago, after := s.lang.calendar.ago.at(s, end); after > end && end > at {
		sign, end = ago, after
	}
	if sign == 0 || length.seconds < 60 || length.seconds > 24*3600 || length.days+length.months > 0 {
		return hit{}
	}
	return found(end, s.env.Now.Add(time.Duration(sign*length.seconds)*time.Second).Format("15:04"))
}

func sayTime(_ *scanner, value string) string {
	t, err := time.Parse("15:04", value)
	switch {
	case err != nil:
		return value
	case t.Minute() == 0:
		return t.Format("3 PM")
	default:
		return t.Format("3:04 PM")
	}
}
