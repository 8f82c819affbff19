package entity

import "cmp"

// continentalTimeParser reads times in a language that marks an hour with a word or an article: "trois heures dix", "las tres".
type continentalTimeParser struct {
	clockParser
	timeContext
}

func (p *continentalTimeParser) timeAt(i int) hit {
	if h := timeFromNow(p.offsets, p.words, i); h.end > i {
		return h
	}
	if end := p.Skip(i, p.words.AfterTime.Set); end > i {
		return hit{end: end} // so that the "midi" of "après-midi" is not taken for noon
	}
	c := p.read(i)
	if c.end == i {
		return hit{}
	}
	if part, end := p.words.AfterTime.At(p.Stream, c.end); end > c.end {
		c.part, c.certain, c.end = part, true, end
	}
	isLength := p.Has(i+1, p.lengths.Units.Set) && p.Follows(i, p.words.LengthCues)
	isCued := p.Follows(i, p.words.Cues) && (countsNoThings(p.sentence, p.dates, c.end) || p.Has(c.end, p.dates.The))
	if isLength || !c.certain && !isCued && !p.isWholeAnswer(i, c.end) {
		return hit{}
	}
	c.part = cmp.Or(c.part, p.textPart)
	return found(c.end, c.readings()...)
}

func (p *continentalTimeParser) read(i int) clock {
	early, at := p.minutesBeforeHour(i)
	c := p.inFigures(at)
	if c.end == at {
		c = p.hour(at)
	}
	if c.end == at {
		return clock{end: i}
	}
	end := p.Skip(c.end, p.words.OClock)
	c.certain = c.certain || at > i || end > c.end
	c.minutes, c.end = c.minutes+early, end
	if c.minutes != 0 {
		return c
	}
	sign, at := p.words.AfterHour.At(p.Stream, c.end)
	minutes, end := p.minutes(at)
	isAnotherHour := p.Joins(end, ":") || p.Has(end, p.words.OClock)
	if end > at && !isAnotherHour && (sign != 0 || c.certain || minutes >= 10) {
		c.minutes, c.end = cmp.Or(sign, 1)*minutes, end
	}
	return c
}

// minutesBeforeHour reads "Viertel nach" or "fünf vor halb".
func (p *continentalTimeParser) minutesBeforeHour(i int) (minutes, end int) {
	count, at := p.minutes(i)
	sign, end := p.words.PastOrTo.At(p.Stream, at)
	if at == i || sign == 0 {
		count, end = 0, i
	}
	named, end := p.words.BeforeHour.At(p.Stream, end)
	return sign*count + named, end
}

func (p *continentalTimeParser) minutes(i int) (minutes, end int) {
	if minutes, end := p.words.NamedMinutes.At(p.Stream, i); end > i {
		return minutes, end
	}
	if count := p.integers.twoDigits(i); !count.ordinal && count.n < 60 {
		return count.n, count.end
	}
	return 0, i
}
