package entity

import (
	"cmp"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// This file reads the hour and minutes of a time. A language has the forms for which it gives words.

func (p *clockParser) read(i int) clock {
	if !p.IsFigures(i) && !p.Has(i, p.integers.words.Openers) && !p.Has(i, p.words.Openers) && !p.integers.isOh(i) {
		return clock{end: i}
	}
	if c := p.minutesThenHour(i); c.end > i {
		return c
	}
	c := p.inFigures(i)
	if c.end == i {
		c = p.hourThenMinutes(i)
	} else if len(p.Word(i)) != 3 || c.end > i+1 { // "100 horas" is a length
		c = p.closedBy(c, p.words.HourWords)
	}
	if c.end == i {
		return c
	}
	return p.closedBy(c, p.words.OClock)
}

// closedBy takes in a word after a time that shows it to be one.
func (p *clockParser) closedBy(c clock, words phrase.Set) clock {
	if end := p.Skip(c.end, words); end > c.end {
		c.certain, c.end = true, end
	}
	return c
}

// skipSureTime passes over a time that can be nothing else: "10:30", or the number of "7 pm". "Deux heures" may count hours.
func (p *clockParser) skipSureTime(i int) int {
	c := p.read(i)
	if c.certain && !p.mayBeLength(c) || p.Has(c.end, p.words.AmPm) {
		return c.end
	}
	return i
}

// mayBeLength reports whether a time ends in the name of a unit.
func (p *clockParser) mayBeLength(c clock) bool {
	return p.Follows(c.end, p.words.HourWords) && p.Follows(c.end, p.lengths.Units.Set)
}

// hourThenMinutes reads "three", "three thirty", "fifteen hundred", "drei Uhr fünf" and "tres menos cuarto".
func (p *clockParser) hourThenMinutes(i int) clock {
	c := p.hour(i)
	if c.end == i {
		return c
	}
	if end := p.Skip(c.end, p.integers.words.Hundred); end > c.end {
		if said, _ := p.words.AfterTime.At(p.Stream, end); c.part == language.FullDay || said == language.FullDay {
			c.end = end
			return c
		}
	}
	named := c.certain
	if end := p.Skip(c.end, p.words.HourWords); end > c.end {
		c.certain, c.end = c.certain || !p.Has(c.end, p.words.MaybeCounted) || c.part == language.FullDay && p.Glued(c.end), end
	}
	sign, at := p.words.AfterHour.At(p.Stream, c.end)
	if sign != 0 || p.Follows(c.end, p.words.HourWords) {
		return p.withMinutes(c, cmp.Or(sign, 1), at)
	}
	minutes := p.integers.twoPlaces(c.end)
	switch {
	case named && (minutes.n > 59 || p.IsLetters(minutes.end) && !p.Has(minutes.end, p.words.AfterBare)):
		return c
	case minutes.n > 59:
		return clock{end: i}
	}
	c.minutes, c.end = minutes.n, minutes.end
	return c
}

// withMinutes adds the minutes at token i to an hour, or takes them from it, unless they begin a date or another time.
func (p *clockParser) withMinutes(c clock, sign, i int) clock {
	minutes, end := p.words.NamedMinutes.At(p.Stream, i)
	if end == i {
		count := p.integers.twoPlaces(i)
		if count.end == i {
			count = p.integers.twoDigits(i)
		}
		if count.ordinal || count.n > 59 || p.Has(i, p.integers.words.Articles) && !p.Has(count.end, p.words.Minutes) && !p.endsAt(count.end) {
			return c
		}
		minutes, end = count.n, count.end
	}
	beginsOther := p.Joins(end, ":", ".", "/") || p.Has(p.Skip(end, p.dates.Of), p.dates.Months.Set) ||
		p.Has(end, p.words.HourWords) && (p.Follows(c.end, p.words.HourWords) || !p.Has(end, p.words.MaybeCounted))
	if end > i && !beginsOther {
		c.minutes, c.end = sign*minutes, p.Skip(end, p.words.Minutes)
	}
	return c
}

// minutesThenHour reads "ten past five", "quarter to noon", "halb vier", "vijf voor half vier" and "za pięć trzecia".
func (p *clockParser) minutesThenHour(i int) clock {
	minutes, at, certain := p.minutesBefore(i)
	if minutes == 0 {
		at = i
	}
	part, hourAt := p.words.BeforeHour.At(p.Stream, at)
	if hourAt == i {
		return clock{end: i}
	}
	c := p.hour(hourAt)
	isLength := p.Has(c.end, p.lengths.Units.Set) && !p.Has(c.end, p.words.MaybeCounted) && !p.Has(c.end, p.words.HourWords)
	if c.end == hourAt || p.Joins(c.end, ":") || isLength {
		return clock{end: i}
	}
	c.minutes, c.certain = minutes+part, c.certain || certain || part != 0
	return p.closedBy(p.closedBy(c, p.words.HourWords), p.words.OClock)
}

// minutesBefore reads minutes with the word that puts them past the hour after them or, if they are negative, before it.
func (p *clockParser) minutesBefore(i int) (minutes, end int, certain bool) {
	sign, at := p.words.BeforeMinutes.At(p.Stream, i)
	minutes, end = p.words.NamedMinutes.At(p.Stream, at)
	certain = end > at
	if end == at {
		minutes, end, certain = p.countedMinutes(at, sign != 0)
	}
	if sign == 0 {
		sign, end = p.words.PastOrTo.At(p.Stream, end)
	}
	return sign * minutes, end, certain
}

// countedMinutes reads the "ten" or "ten minutes" of "ten to five". Unless a word has announced minutes,
// it leaves ranges such as "nine to five" and "from ten to two".
func (p *clockParser) countedMinutes(i int, announced bool) (minutes, end int, certain bool) {
	count := p.integers.twoDigits(i)
	if count.ordinal || count.n < 1 || count.n > 59 {
		return 0, i, false
	}
	end = p.Skip(count.end, p.words.Minutes)
	certain = announced || end > count.end || p.Has(end, p.words.SurelyTime) && !p.Follows(i, p.dates.The)
	isRange := count.n%5 != 0 || count.n > 25 || p.Follows(i, p.words.RangeOpeners) || p.Has(end, p.words.MaybeRange)
	if isRange && !certain {
		return 0, i, false
	}
	return count.n, end, certain
}
