package entity

import "trunkline/language"

// englishClockParser reads the hour and minutes of a time in the English grammar.
type englishClockParser struct{ clockParser }

func (p *englishClockParser) read(i int) clock {
	if c := p.minutesThenHour(i); c.end > i {
		return c
	}
	c := p.inFigures(i)
	if c.end == i {
		c = p.hourThenMinutes(i)
	}
	if end := p.Skip(c.end, p.words.OClock); c.end > i && end > c.end {
		c.certain, c.end = true, end
	}
	return c
}

// skipSureTime passes over a time that can be nothing else: "10:30", or the number of "7 pm".
func (p *englishClockParser) skipSureTime(i int) int {
	if c := p.read(i); c.certain || p.Has(c.end, p.words.AmPm) {
		return c.end
	}
	return i
}

// hourThenMinutes reads "three", "three thirty" and "fifteen hundred".
func (p *englishClockParser) hourThenMinutes(i int) clock {
	c := p.hour(i)
	if c.end == i || c.certain {
		return c
	}
	if end := p.Skip(c.end, p.integers.words.Hundred); end > c.end {
		if said, _ := p.words.AfterTime.At(p.Stream, end); c.part == language.FullDay || said == language.FullDay {
			c.end = end
			return c
		}
	}
	minutes := p.integers.twoPlaces(c.end)
	if minutes.n > 59 {
		return clock{end: i}
	}
	c.minutes, c.end = minutes.n, minutes.end
	return c
}

// minutesThenHour reads "ten past five", "quarter to noon" and "half seven".
func (p *englishClockParser) minutesThenHour(i int) clock {
	minutes, end := p.words.NamedMinutes.At(p.Stream, i)
	isHalf, certain := minutes == 30, end > i
	if end == i {
		minutes, end, certain = p.countedMinutes(i)
	}
	if end == i {
		return clock{end: i}
	}
	sign, at := p.words.PastOrTo.At(p.Stream, end)
	if at == end && isHalf {
		sign = 1
	}
	c := p.hour(at)
	isLength := p.Has(c.end, p.lengths.Units.Set) && !p.Has(c.end, p.words.MaybeCounted)
	if sign == 0 || c.end == at || p.Joins(c.end, ":") || isLength {
		return clock{end: i}
	}
	c.minutes, c.end = sign*minutes, p.Skip(c.end, p.words.OClock)
	c.certain = c.certain || certain
	return c
}

// countedMinutes reads the "ten" or "ten minutes" of "ten to five". It leaves ranges such as "nine to five" and "from ten to two".
func (p *englishClockParser) countedMinutes(i int) (minutes, end int, certain bool) {
	count := p.integers.twoDigits(i)
	if count.ordinal || count.n < 1 || count.n > 59 {
		return 0, i, false
	}
	end = p.Skip(count.end, p.words.Minutes)
	certain = end > count.end || p.Has(end, p.words.SurelyTime)
	isRange := count.n%5 != 0 || count.n > 25 || p.Follows(i, p.words.RangeOpeners) || p.Has(end, p.words.MaybeRange)
	if isRange && !certain {
		return 0, i, false
	}
	return count.n, end, certain
}
