package entity

import (
	"cmp"
	"time"

	"trunkline/language"
)

// englishTimeParser decides whether what an englishClockParser reads is a time, and in which half of the day it lies.
type englishTimeParser struct {
	englishClockParser
	timeContext
}

func (p *englishTimeParser) timeAt(i int) hit {
	if h := timeFromNow(p.offsets, p.words, i); h.end > i {
		return h
	}
	if h := p.timeFromAnother(i); h.end > i {
		return h
	}
	c := p.read(i)
	if c.end == i {
		return p.unfinishedTime(i)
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

// withPartOfDay takes in the "pm" or "at night" after a time that was read at token i.
// After one small number, "hours" makes a length, and "night" may be what is counted.
func (p *englishTimeParser) withPartOfDay(i int, c clock) clock {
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
func (p *englishTimeParser) skipOtherZone(i int) int {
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
func (p *englishTimeParser) partFromRange(i int, first clock) language.DayPart {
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
	case last.end == at || part != language.Morning && part != language.Afternoon:
		return language.Unknown
	case first.hour%12 <= last.hour%12:
		return part
	case part == language.Morning:
		return language.Afternoon
	default:
		return language.Morning
	}
}

// timeFromAnother reads "an hour after 3 pm". Shorter lengths in minutes are a clock's own: "ten minutes after three".
func (p *englishTimeParser) timeFromAnother(i int) hit {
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
func (p *englishTimeParser) standsAsTime(i, end int) bool {
	numberGoesOn := p.Is(end, "%", "/") || p.isCurrencySign(end) || p.Joins(end, ".", ",", "-", ":") || p.IsFigures(end)
	countsThings := !countsNoThings(p.sentence, p.dates, end) && !p.Has(end, p.words.AfterBare)
	unfinished := p.Has(end, p.words.PastOrTo.Set) && p.endsAt(end+1)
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
	spokenPair := p.IsLetters(i) && first.end < end && first.n < 19 // "three thirty" is a time, and "nineteen thirty" a year
	return spokenPair || p.isWholeAnswer(i, end) || p.asked && !p.Follows(i, p.words.LengthCues) && !p.integers.countsNothing(i, end)
}

// unfinishedTime finds "half past" and "ten to" at the end of an answer.
func (p *englishTimeParser) unfinishedTime(i int) hit {
	end := max(p.Skip(i, p.words.NamedMinutes.Set), p.Skip(p.integers.twoDigits(i).end, p.words.Minutes))
	after := p.Skip(end, p.words.PastOrTo.Set)
	if end > i && after > end && p.endsAt(after) && (p.asked || p.Has(end, p.words.SurelyTime)) {
		return hit{end: after, partial: true}
	}
	return hit{}
}
