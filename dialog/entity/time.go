package entity

import "time"

var (
	meridiems = phrases[half]{}.with(morning, "am, a.m, a m, in the am, in the morning, this morning, morning").
			with(afternoon, "pm, p.m, p m, in the pm, in the afternoon, this afternoon, afternoon, in the evening, this evening, evening, noon").
			with(night, "at night, in the night, tonight, night, midnight").with(fullDay, "hours, hrs")
	partsOfDay = phrases[half]{}.with(morning, "morning, breakfast").with(afternoon, "afternoon, evening, dinner").with(night, "tonight, night")
	namedTimes = phrases[int]{}.with(12, "noon, noonish, midday, mid day").with(0, "midnight, mid night")
	oClock     = newSet("o'clock, oclock, o clock, o' clock, ish, -ish, sharp")
	timeCues   = newSet("at, @, around, by, until, till, before, after, at about, at around, later than, earlier than")
	minuteWord = newSet("minute, minutes, min, mins")
	hourParts  = phrases[int]{}.with(15, "quarter, a quarter").with(30, "half")
	pastOrTo   = phrases[int]{}.with(1, "past, after").with(-1, "to, till, til, before, of")
	afterTime  = newSet("on, tomorrow, today, tonight, next, this, that, with, under, monday, tuesday, wednesday, thursday, friday, saturday, sunday")
	zones      = phrases[string]{}.with("UTC", "utc, gmt").with("Europe/London", "bst, uk time, london time").with("Europe/Paris", "cet, cest").
			with("America/New_York", "est, edt, eastern").with("America/Chicago", "cst, cdt, central time").
			with("America/Denver", "mst, mdt, mountain time").with("America/Los_Angeles", "pst, pdt, pacific")
)

func findTimes(s *scanner) []Match {
	if s.lang.clock != nil {
		part := s.partOfDay(s.lang.clock.halves)
		return each(func(s *scanner, i int) hit { return s.continentalTimeAt(i, part) })(s)
	}
	part := s.partOfDay(partsOfDay)
	return each(func(s *scanner, i int) hit { return s.timeAt(i, part) })(s)
}

// partOfDay returns the part of the day that the text speaks of, if it speaks of just one.
func (s *scanner) partOfDay(words phrases[half]) half {
	part := eitherHalf
	for i := range s.tokens {
		if said, end := words.at(s, i); end > i && !s.is(i-1, "good", "guten", "not", "one", "1", "a", "per") {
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
	if h := s.timeFromAnother(i, part); h.end > i {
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
	if said := s.halfOfRange(i, c); said != eitherHalf {
		c.certain, c.half = true, said
	}
	if s.token(c.end).glued && s.is(c.end, "p") && timeCues.before(s, i) { // "at 9p"
		c.certain, c.half, c.end = true, afternoon, c.end+1
	}
	if !c.certain && !s.standsAsTime(i, c.end) {
		return s.unfinishedTime(i)
	}
	if c.half == eitherHalf {
		c.half = part
	}
	if end := s.otherZone(c.end); end > c.end {
		return hit{end: end}
	}
	return found(c.end, c.readings()...)
}

// otherZone passes over the name of a time zone whose clocks differ from the agent's. A time in it is not the agent's time.
func (s *scanner) otherZone(i int) int {
	name, end := zones.at(s, s.skip(i, "("))
	if name == "" {
		return i
	}
	_, own := s.env.Now.Zone()
	if zone, err := time.LoadLocation(name); err == nil {
		if _, offset := s.env.Now.In(zone).Zone(); offset == own {
			return i
		}
	}
	return end
}

// halfOfRange returns the half of the day of a time, read at token i, that begins a range such as "from 11 to 2 pm".
func (s *scanner) halfOfRange(i int, first clock) half {
	joined := s.is(first.end, "-", "or") || s.is(first.end, "to", "and", "until", "till") && s.is(i-1, "from", "between")
	if !joined || first.half != eitherHalf || s.lang.calendar.months.has(s, i-1) {
		return eitherHalf
	}
	last := s.clock(first.end + 1)
	said, end := meridiems.at(s, last.end)
	switch {
	case last.end == first.end+1 || end == last.end || said != morning && said != afternoon:
		return eitherHalf
	case first.hour%12 <= last.hour%12:
		return said
	case said == morning:
		return afternoon
	default:
		return morning
	}
}

// timeFromAnother reads "an hour after 3 pm".
func (s *scanner) timeFromAnother(i int, part half) hit {
	length, end := s.length(i)
	step, _ := s.lang.calendar.from.at(s, end)
	if length.seconds < 3600 && (end == i || !shareOfUnit.has(s, i)) || !s.is(end, "before", "after") || s.is(i-1, "for") {
		return hit{}
	}
	if _, lengthEnd := s.length(end + 1); lengthEnd > end+1 {
		return hit{}
	}
	h := s.timeAt(end+1, part)
	for n, value := range h.values {
		t, _ := time.Parse("15:04", value)
		h.values[n] = t.Add(time.Duration(step*length.seconds) * time.Second).Format("15:04")
	}
	return h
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
	if s.lang.calendar.months.has(s, i-1) || s.token(i).glued || s.is(i-1, "the", "of") || s.under100(i-1).end >= i && !s.under100(i-1).ordinal {
		return false
	}
	spokenPair := s.token(i).class == letters && s.under100(i).end < end && !s.is(i, "nineteen", "twenty")
	return spokenPair || s.alone(i, end) || s.env.Asked && !s.is(i-1, "for") && !s.countsNothing(i, end)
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
	t, end := s.momentFromNow(i)
	if end == i {
		return hit{}
	}
	return found(end, t.Format("15:04"))
}

// momentFromNow reads a length of time of up to a day, with the words that count it from the present.
func (s *scanner) momentFromNow(i int) (time.Time, int) {
	sign, at := s.lang.calendar.ahead.at(s, i)
	length, end := s.length(at)
	if ago, after := s.lang.calendar.ago.at(s, end); after > end && end > at {
		sign, end = ago, after
	}
	if sign == 0 || length.seconds < 60 || length.seconds > 24*3600 || length.days+length.months > 0 {
		return time.Time{}, i
	}
	return s.env.Now.Add(time.Duration(sign*length.seconds) * time.Second), end
}

func sayTime(s *scanner, value string) string {
	t, err := time.Parse("15:04", value)
	switch {
	case err != nil:
		return value
	case s.lang.clock != nil:
		return s.lang.clock.say(t)
	case t.Minute() == 0:
		return t.Format("3 PM")
	default:
		return t.Format("3:04 PM")
	}
}
