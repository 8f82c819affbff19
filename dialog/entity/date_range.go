package entity

import (
	"slices"
	"strings"
	"time"

	"trunkline/language"
)

// openEnd stands for the end that a range of dates lacks, as in ISO 8601-2.
const openEnd = ".."

// days is a range of dates that was read. Both of its days belong to it, and a zero one is an open end.
type days struct {
	first, last time.Time
	end         int
	noYear      bool // it comes round again: "March", "Friday"
	single      bool // it was said as one date
}

// dateRangeParser reads periods, and ranges that have a date or a period at one end or both.
type dateRangeParser struct {
	*dateParser
	search *search
	ranges *language.DateRanges
}

func newDateRangeParser(s *search) *dateRangeParser {
	return &dateRangeParser{newDateParser(s), s, &s.locale.lang.Dates().Ranges}
}

func findDateRanges(s *search) []Match { return s.scan(newDateRangeParser(s).rangeAt) }

func (p *dateRangeParser) rangeAt(i int) hit {
	var h hit
	for _, r := range p.readRange(i) {
		h.end, h.weak = r.end, r.single
		if r.single && !p.asked {
			continue
		}
		first, last := writeEnd(r.first), writeEnd(r.last)
		if def := p.dayMonths.def; def.Min != "" {
			first = max(first, def.Min) // an open end sorts before every date
		}
		if def := p.dayMonths.def; def.Max != "" && (last == openEnd || last > def.Max) {
			last = def.Max
		}
		if first <= last || last == openEnd {
			h.values = append(h.values, first+"/"+last)
		}
	}
	return h
}

func writeEnd(day time.Time) string {
	if day.IsZero() {
		return openEnd
	}
	return day.Format(time.DateOnly)
}

// readRange returns each reading of the range at token i. They all end at the same token.
func (p *dateRangeParser) readRange(i int) []days {
	if r := p.between(i); r != nil {
		return r
	}
	if r := p.rolling(i); r.end > i {
		return []days{r}
	}
	if r := p.lengthThenStart(i); r != nil {
		return r
	}
	bound, at := p.ranges.Before.At(p.Stream, i)
	readings := p.periodOrDay(at)
	if at > i && readings == nil {
		bound, readings = language.NoBound, p.periodOrDay(i)
	}
	for n, r := range readings {
		if p.Has(i, p.ranges.Belonging) && !r.single && r.last.Before(p.today) {
			bound = language.NoBound
		}
		if later, end := p.ranges.After.At(p.Stream, r.end); end > r.end {
			bound, r.end = later, end
		}
		readings[n] = p.bounded(r, bound)
	}
	return readings
}

// bounded turns a range into the days before or after it. The present closes the end that faces it.
func (p *dateRangeParser) bounded(r days, bound language.Bound) days {
	var first, last time.Time
	switch bound {
	case language.NoBound:
		return r
	case language.From:
		first = r.first
	case language.After:
		first = r.last.AddDate(0, 0, 1)
	case language.Until:
		last = r.last
	case language.Before:
		last = r.first.AddDate(0, 0, -1)
	}
	if first.IsZero() && !last.Before(p.today) && p.dayMonths.def.Prefer != "past" {
		first = p.today
	}
	if last.IsZero() && first.Before(p.today) {
		last = p.today
	}
	return days{first: first, last: last, end: r.end}
}

// between reads "from Monday to Friday", "between May and June" and "Friday for three nights".
func (p *dateRangeParser) between(i int) (readings []days) {
	at := p.Skip(i, p.ranges.Openers)
	for _, first := range p.periodOrDay(at) {
		if last, end := p.lastAfter(first.first, first.end); end > first.end {
			readings = append(readings, days{first: first.first, last: last, end: end})
			continue
		}
		next := p.skipLink(first.end, i, &p.ranges.RangeWords)
		if next == first.end && !p.Hyphenated(next) {
			return nil
		}
		for _, last := range p.periodOrDay(next) {
			readings = append(readings, p.joined(first, last, at, next)...)
		}
	}
	return readings
}

// lastAfter reads the "for three nights" at token i, and returns the last day of a range that begins on another.
func (p *dateRangeParser) lastAfter(first time.Time, i int) (last time.Time, end int) {
	at := p.Skip(i, p.ranges.For)
	length, end := p.lengths.read(at)
	if at == i || end == at || length.Seconds != 0 {
		return first, i
	}
	last = shift([]time.Time{first}, 1, length)[0]
	if !p.Follows(end, p.words.Nights) {
		last = last.AddDate(0, 0, -1)
	}
	return last, end
}

// lengthThenStart reads "for two weeks from Monday".
func (p *dateRangeParser) lengthThenStart(i int) (readings []days) {
	_, end := p.lastAfter(p.today, i)
	bound, at := p.ranges.Before.At(p.Stream, p.SkipMark(end, ","))
	if end == i || bound != language.From {
		return nil
	}
	for _, first := range p.periodOrDay(at) {
		last, _ := p.lastAfter(first.first, i)
		readings = append(readings, days{first: first.first, last: last, end: first.end})
	}
	return readings
}

// joined makes a range of two ends, which were read at two tokens. An end that comes round again moves to fit the other.
func (p *dateRangeParser) joined(first, last days, firstAt, lastAt int) []days {
	lookingBack := p.dayMonths.direction(firstAt) == past
	switch {
	case first.noYear && (!last.noYear && (!last.single || !last.first.After(p.today) || last.first.Sub(p.today) > 48*time.Hour) || lookingBack):
		first = firstOr(p.seenFrom(last.last, "past", first).periodOrDay(firstAt), first)
	case last.noYear:
		last = firstOr(p.seenFrom(first.first, "future", last).periodOrDay(lastAt), last)
	}
	if last.last.Before(first.first) {
		return nil
	}
	return []days{{first: first.first, last: last.last, end: last.end}}
}

func firstOr(readings []days, otherwise days) days {
	if len(readings) != 1 {
		return otherwise
	}
	return readings[0]
}

// seenFrom returns a parser for which another day is today. An end that names its week, as "next Friday" does, keeps the true today.
func (p *dateRangeParser) seenFrom(day time.Time, prefer string, end days) *dateRangeParser {
	for at := max(0, end.end-5); at < end.end; at++ {
		_, after := p.words.BeforeWeekday.At(p.Stream, at)
		if after > at && after == end.end-1 || p.Skip(at, p.words.AfterWeekday.Set) == end.end {
			return p
		}
	}
	s := *p.search
	s.entity, s.env.Now = &Entity{def: Definition{Prefer: prefer}}, day
	return newDateRangeParser(&s)
}

// rolling reads a length that begins or ends today: "the next three days", "the past month".
func (p *dateRangeParser) rolling(i int) days {
	count := p.dayMonths.integers.twoDigits(i) // "the three coming weeks"
	sign, at := p.ranges.Rolling.At(p.Stream, count.end)
	if at == count.end || count.ordinal {
		return days{end: i}
	}
	length, end := p.lengths.read(at)
	if end == at && !p.Has(i, p.ranges.Periods.Set) && (count.end == i || !p.Has(count.end, p.ranges.Periods.Set)) {
		length, end = p.lengths.words.Units.At(p.Stream, at)
		sign *= max(count.n, 1)
	} else if count.end > i {
		return days{end: i}
	}
	if end == at || length.Seconds != 0 || p.Has(end, p.words.Of) {
		return days{end: i}
	}
	ends := []time.Time{p.today, shift([]time.Time{p.today}, sign, length)[0]}
	slices.SortFunc(ends, time.Time.Compare)
	return days{first: ends[0], last: ends[1], end: end}
}

// periodOrDay reads a date or a period, whichever has more words.
func (p *dateRangeParser) periodOrDay(i int) []days {
	d := p.read(i)
	if at := p.Skip(i, p.words.The); d.days == nil && at > i {
		d = p.read(at)
	}
	if end := p.Skip(i, p.words.Now); end > i && (p.Follows(i, p.ranges.Links) || p.Follows(i, p.ranges.And)) {
		d = dates{days: []time.Time{p.today}, end: end}
	}
	if r := p.period(i); r.end > i && (d.days == nil || r.end >= d.end) {
		return []days{r}
	}
	var readings []days
	for _, day := range d.days {
		readings = append(readings, days{day, day, d.end, d.noYear, true})
	}
	return readings
}

func (w writer) dateRange(value string) (string, bool) {
	start, end, _ := strings.Cut(value, "/")
	first, hasFirst := w.date(start)
	last, hasLast := w.date(end)
	layouts := w.lang.Dates().Ranges.Layouts
	switch {
	case layouts.Between == "":
		return "", false
	case start == end:
		return first, hasFirst
	case start == openEnd:
		return fillLayout(layouts.Until, "{last}", last), hasLast
	case end == openEnd:
		return fillLayout(layouts.From, "{first}", first), hasFirst
	default:
		return fillLayout(layouts.Between, "{first}", first, "{last}", last), hasFirst && hasLast
	}
}
