package entity

import "trunkline/language"

// withYear completes a month and a day, read from token i to end, with the year that follows them, if one does.
func (p *dayMonthParser) withYear(i, end, month, day int) dates {
	at := p.skipMarkOr(end, p.words.Within, ",", "-", "/")
	if years, after := p.words.RelativeYear.At(p.Stream, at); after > at {
		return dates{days: validDay(p.today.Year()+years, month, day), end: after}
	}
	at = max(p.Skip(at, p.words.Of), p.Skip(end, p.words.Of))
	if year, after := p.fullYear(at); after > at {
		return dates{days: validDay(year, month, day), end: after}
	}
	century := p.integers.twoDigits(at)
	if (century.n == 19 || century.n == 20) && p.endsAt(century.end) && (p.IsLetters(at) || p.isYearCutShort(at)) {
		return dates{end: century.end, partial: true}
	}
	toward := p.direction(i)
	if year, after := p.shortYear(at, toward); after > at {
		return dates{days: inCentury(p.today, toward, year, month, day), end: after}
	}
	if year, ok := p.integers.figures(at, 2); ok && year > 12 && p.endsAt(at+1) { // "1 July, 17" ends in a year or in an hour
		return dates{days: append(inNearestYear(p.today, toward, month, day), inCentury(p.today, toward, year, month, day)...), end: at + 1}
	}
	if p.asked && p.IsFigures(at) && len(p.Word(at)) > 2 && p.endsAt(at+1) {
		return dates{end: at + 1} // a year that was misheard
	}
	if year, said := p.yearBefore(i); said {
		return dates{days: validDay(year, month, day), end: end}
	}
	toward, end = p.directionAround(i, end)
	return dates{days: inNearestYear(p.today, toward, month, day), end: end, noYear: true}
}

// directionAround is direction for a day from token i to end, which a word after it may put in the past: "le 5 mai dernier".
func (p *dayMonthParser) directionAround(i, end int) (toward direction, after int) {
	if week, after := p.words.AfterWeekday.At(p.Stream, end); week == language.Last {
		return past, after
	}
	return p.direction(i), end
}

// yearBefore returns the year that is said just before the day at token i: "next year" or "in 2016".
func (p *dayMonthParser) yearBefore(i int) (year int, said bool) {
	if years, said := saidBefore(p, i, &p.words.RelativeYear); said {
		return p.today.Year() + years, true
	}
	for start := max(1, i-reachBefore); start < i; start++ {
		if !p.Follows(start, p.words.BeforeYear) {
			continue
		}
		if year, end := p.fullYear(start); end > start && p.leadsTo(end, i) {
			return year, true
		}
	}
	return 0, false
}

// isYearCutShort reports whether token i is a "19" that ends a date of birth, as when a caller pauses within the year.
func (p *dayMonthParser) isYearCutShort(i int) bool {
	return p.def.Prefer == "past" && p.def.NeedsYear && p.Is(i, "19") && !p.Glued(i) && p.endsAt(i+1)
}

func (p *dayMonthParser) isYear(i int) bool {
	_, end := p.fullYear(i)
	return end > i
}

// fullYear reads "1979", "nineteen seventy nine", "twenty oh five" or "two thousand and five".
func (p *dayMonthParser) fullYear(i int) (year, end int) {
	number := p.integers.inWords(i)
	if n, ok := p.integers.figures(i, 4); ok && number.end == i {
		number = integer{n: n, end: i + 1}
	}
	if at := p.Skip(number.end, p.integers.words.And); number.n == 2000 && at > number.end { // "2000 and 5"
		if rest := p.integers.twoDigits(at); rest.end > at && p.endsAt(rest.end) {
			number = integer{number.n + rest.n, rest.ordinal, rest.end}
		}
	}
	if units, end := p.splitUnits(number); end > number.end {
		number = integer{n: number.n + units, end: end}
	}
	if (number.n == 19 || number.n == 20) && !number.ordinal {
		at := number.end
		if p.def.NeedsYear && p.Joins(at, "-", ":") && p.endsAt(at+2) { // "19-21"
			at++
		}
		if rest := p.lastTwoPlaces(at); rest.end > at {
			number = integer{n: number.n*100 + rest.n, end: rest.end}
		}
	}
	if number.ordinal && !p.words.OrdinalYears || !isFullYear(number.n) || p.Has(number.end, p.words.NotAfterYear) {
		return 0, i
	}
	return number.n, p.Skip(number.end, p.words.AfterYear)
}

// lastTwoPlaces reads the end of a year.
func (p *dayMonthParser) lastTwoPlaces(i int) integer {
	if p.words.OrdinalYears && !p.Has(i, p.times.Clock.Hours.Set) {
		return p.integers.twoPlacesOrOrdinal(i)
	}
	return p.integers.twoPlaces(i)
}

// splitUnits reads the last digit of a year that a recogniser has written apart, at the end of an answer: "1970 4", "1970 for".
func (p *dayMonthParser) splitUnits(decade integer) (units, end int) {
	digit := p.integers.twoDigits(decade.end)
	if digit.end == decade.end {
		digit.n, digit.end = p.integers.words.Digits.SoundsLike.At(p.Stream, decade.end)
	}
	if !p.def.NeedsYear || !isFullYear(decade.n) || decade.n%10 != 0 || digit.n > 9 || !p.endsPolitelyAt(digit.end) {
		return 0, decade.end
	}
	return digit.n, digit.end
}

func isFullYear(n int) bool { return n >= 1800 && n < 2200 }

// shortYear reads a year of two digits that cannot be an hour: "79", "'05" or "oh five". In a date of the past, none is an hour.
func (p *dayMonthParser) shortYear(i int, toward direction) (year, end int) {
	at := p.SkipMark(i, "'")
	number := p.lastTwoPlaces(at)
	end = p.Skip(number.end, p.words.AfterYear)
	isYear := number.n > 24 || at > i || p.Glued(i) || p.integers.isOh(i) || toward == past || end > number.end ||
		p.Follows(i, p.words.Of) && p.endsAt(end)
	if number.end == at || !isYear || p.Joins(end, ":") || !p.countsNoThings(end) || p.IsFigures(end) {
		return 0, i
	}
	return number.n, end
}
