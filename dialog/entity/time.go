package entity

import (
	"cmp"
	"time"

	"trunkline/language"
)

const timeLayout = "15:04"

// timeParser decides whether what a clockParser reads is a time, and in which half of the day it lies.
type timeParser struct {
	clockParser
	offsets  *lengthParser
	textPart language.DayPart // the part of the day that the whole text speaks of
}

func findTimes(s *search) []Match {
	p := timeParser{clockParser: newClockParser(s), offsets: newLengthParser(s)}
	p.textPart = p.partOfDay()
	return s.scan(p.timeAt)
}

func (p *timeParser) timeAt(i int) hit {
	c := p.read(i)
	if h := p.timeFromNow(i); h.end > i && h.end >= c.end {
		return h
	}
	if h := p.timeFromAnother(i); h.end > i {
		return h
	}
	if c.end == i {
		if end := p.Skip(i, p.words.AfterTime.Set); end > i {
			return hit{end: end} // so that the "midi" of "après-midi" is not taken for noon
		}
		return p.unfinishedTime(i)
	}
	if p.isLength(i, c) {
		return hit{end: c.end}
	}
	c = p.withPartOfDay(i, c)
	if part := p.partFromRange(i, c); part != language.Unknown {
		c.certain, c.part = true, part
	}
	if !c.certain && !p.standsAsTime(i, c.end) {
		return p.unfinishedTime(i)
	}
	if end := p.skipOtherZone(c.end); end > c.end {
		return hit{end: end}
	}
	c.part = cmp.Or(c.part, p.textPart)
	return found(c.end, c.readings()...)
}

// timeFromNow reads "in half an hour", "ten minutes from now" and, as a whole answer, "now".
func (p *timeParser) timeFromNow(i int) hit {
	if end := p.Skip(i, p.words.Now); end > i && p.isWholeAnswer(i, end) {
		return found(end, p.offsets.now.Format(timeLayout))
	}
	if moment, end := p.offsets.fromNow(i); end > i {
		return found(end, moment.Format(timeLayout))
	}
	return hit{}
}

// isLength reports whether what was read at token i counts hours, as in "pendant deux heures".
func (p *timeParser) isLength(i int, c clock) bool {
	if !p.Follows(i, p.words.LengthCues) || p.Has(c.end, p.words.AfterTime.Set) {
		return false
	}
	unit := p.hour(i).end
	return p.Has(unit, p.words.HourWords) && p.Has(unit, p.lengths.Units.Set)
}

// withPartOfDay takes in the "pm" or "at night" after a time that was read at token i.
// After one small number, "hours" makes a length, and "night" may be what is counted.
func (p *timeParser) withPartOfDay(i int, c clock) clock {
	part, end := p.words.AfterTime.At(p.Stream, c.end)
	oneToken := c.end == i+1
	fourFigures := p.IsFigures(i) && len(p.Word(i)) == 4
	if end == c.end || part == language.FullDay && oneToken && !fourFigures {
		return c
	}
	c.certain = c.certain || !oneToken || !p.Has(c.end, p.words.MaybeCounted)
	c.part, c.end = part, end
	return c
}

// skipOtherZone passes over the name of a time zone whose clocks differ from the agent's. A time in it is not the agent's time.
func (p *timeParser) skipOtherZone(i int) int {
	name, end := p.words.Zones.At(p.Stream, p.SkipMark(i, "("))
	if name == "" {
		return i
	}
	now := p.offsets.now
	_, own := now.Zone()
	if zone, err := time.LoadLocation(name); err == nil {
		if _, offset := now.In(zone).Zone(); offset == own {
			return i
		}
	}
	return end
}

// partFromRange returns the half of the day of a time, read at token i, that begins a range such as "from 11 to 2 pm".
func (p *timeParser) partFromRange(i int, first clock) language.DayPart {
	at := p.Skip(first.end, p.words.Alternatives)
	if p.Follows(i, p.words.RangeOpeners) {
		at = max(at, p.Skip(first.end, p.words.RangeLinks))
	}
	if at == first.end || first.part != language.Unknown || p.Follows(i, p.dates.Months.Set) {
		return language.Unknown
	}
	last := p.read(at)
	part, _ := p.words.AfterTime.At(p.Stream, last.end)
	switch {
	case last.end == at || part == language.Unknown || part == language.Night || part == language.FullDay:
		return language.Unknown
	case first.hour%12 <= last.hour%12:
		return part
	case part.BeforeNoon():
		return language.Afternoon
	default:
		return language.Morning
	}
}

// timeFromAnother reads "an hour after 3 pm". Shorter lengths in minutes are a clock's own: "ten minutes after three".
func (p *timeParser) timeFromAnother(i int) hit {
	length, end := p.offsets.read(i)
	sign, at := p.dates.Beside.At(p.Stream, end)
	isOffset := length.Seconds >= hourSeconds || p.Has(i, p.lengths.Counts.Set)
	if end == i || at == end || !isOffset || p.Follows(i, p.words.LengthCues) {
		return hit{}
	}
	if _, lengthEnd := p.offsets.read(at); lengthEnd > at {
		return hit{}
	}
	h := p.timeAt(at)
	for n, value := range h.values {
		t, _ := time.Parse(timeLayout, value)
		h.values[n] = t.Add(time.Duration(sign*length.Seconds) * time.Second).Format(timeLayout)
	}
	return h
}

// standsAsTime reports whether the bare numbers from token i to end are a time by their place in the sentence.
func (p *timeParser) standsAsTime(i, end int) bool {
	numberGoesOn := p.Is(end, "%", "/") || p.isCurrencySign(end) || p.Joins(end, ".", ",", "-", ":") || p.IsFigures(end)
	countsThings := !countsNoThings(p.sentence, p.dates, end) && !p.Has(end, p.words.AfterBare)
	unfinished := (p.Has(end, p.words.PastOrTo.Set) || p.Has(end, p.words.AfterHour.Set)) && p.endsAt(end+1)
	if numberGoesOn || countsThings || unfinished {
		return false
	}
	if p.Follows(i, p.words.Cues) {
		return true
	}
	previous := p.integers.underHundred(i - 1)
	afterNumber := previous.end >= i && !previous.ordinal
	if afterNumber || p.Glued(i) || p.Follows(i, p.dates.Months.Set) || p.Follows(i, p.words.NotBefore) {
		return false
	}
	first := p.integers.underHundred(i)
	// "Three thirty" and "dos y media" are times, but "nineteen thirty" is a year, and "dos y tres" are two numbers.
	counted := p.Has(first.end, p.words.HourWords) || p.Has(first.end, p.words.AfterHour.Set) && !p.Follows(end, p.words.NamedMinutes.Set)
	spokenPair := p.IsLetters(i) && first.end < end && first.n < 19 && !counted
	return spokenPair || p.isWholeAnswer(i, end) || p.asked && !p.Follows(i, p.words.LengthCues) && !p.integers.countsNothing(i, end)
}

// unfinishedTime finds "half past" and "ten to" at the end of an answer.
func (p *timeParser) unfinishedTime(i int) hit {
	end := max(p.Skip(i, p.words.NamedMinutes.Set), p.Skip(p.integers.twoDigits(i).end, p.words.Minutes))
	after := max(p.Skip(end, p.words.PastOrTo.Set), p.Skip(end, p.words.AfterHour.Set))
	if end > i && after > end && p.endsAt(after) && (p.asked || p.Has(end, p.words.SurelyTime)) {
		return hit{end: after, partial: true}
	}
	return hit{}
}
