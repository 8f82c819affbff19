package entity

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"trunkline/language"
)

const (
	dayStart, dayEnd = "00:00", "23:59"
	// Of two readings, such as those of "between two and four", one within these hours is meant if the other is not.
	wakingStart, wakingEnd = "07:00", "21:00"
)

// hours is a range of times of day that was read, in each of its readings.
type hours struct {
	readings []language.Hours
	end      int
	single   bool // it was said as one time
}

// timeRangeParser reads parts of the day and ranges of times, with the day that they are on.
type timeRangeParser struct {
	clockParser
	ranges *language.TimeRanges
	days   *dateRangeParser
	def    *Definition
}

func findTimeRanges(s *search) []Match {
	p := timeRangeParser{newClockParser(s), &s.locale.lang.Times().Ranges, newDateRangeParser(s), &s.entity.def}
	return s.scan(p.rangeAt)
}

// rangeAt reads hours with a day before or after them. When it was asked for, either will do alone.
func (p *timeRangeParser) rangeAt(i int) hit {
	h, on := p.hoursAt(i), p.days.readRange(i)
	if after := p.hoursAfterDay(on); on != nil && after.end >= h.end {
		h = after
	} else if h.end > i {
		on = p.days.readRange(p.Skip(p.SkipMark(h.end, ","), p.ranges.DayLinks))
	}
	if on == nil && h.readings == nil {
		return hit{}
	}
	result := hit{end: h.end, weak: h.single || h.readings == nil}
	if on != nil {
		result.end = max(h.end, on[0].end)
	}
	if p.asked || !result.weak {
		result.values = p.values(on, h.readings)
	}
	return result
}

// hoursAfterDay reads the hours after a day. Its last word may be a part of the day too: "this evening".
func (p *timeRangeParser) hoursAfterDay(on []days) hours {
	if on == nil {
		return hours{}
	}
	i := on[0].end
	h := hours{end: i}
	for _, at := range []int{i - 2, i - 1, p.Skip(p.SkipMark(i, ","), p.ranges.HourLinks)} {
		if at < i && !p.Has(at, p.ranges.Parts.Set) {
			continue
		}
		if read := p.hoursAt(at); read.readings != nil && read.end >= h.end {
			return read
		}
	}
	return h
}

// values keeps each reading within the entity's bounds, and puts it on each reading of the day.
func (p *timeRangeParser) values(on []days, readings []language.Hours) (values []string) {
	wholeDays := readings == nil
	if wholeDays {
		readings = []language.Hours{{From: dayStart, To: dayEnd}}
	}
	for _, r := range p.likeliest(readings) {
		if on == nil {
			values = append(values, r.From+"/"+r.To)
		}
		for _, d := range on {
			// The mornings of a whole week are not one range.
			if d.first.IsZero() || d.last.IsZero() || !wholeDays && !d.first.Equal(d.last) {
				continue
			}
			if r.To < r.From {
				d.last = d.last.AddDate(0, 0, 1)
			}
			values = append(values, writeEnd(d.first)+"T"+r.From+"/"+writeEnd(d.last)+"T"+r.To)
		}
	}
	return values
}

// likeliest cuts readings to the entity's bounds. Of several, it keeps those in waking hours if there are any.
func (p *timeRangeParser) likeliest(readings []language.Hours) []language.Hours {
	var possible, waking []language.Hours
	for _, said := range readings {
		r := language.Hours{From: max(said.From, p.def.Min), To: min(said.To, cmp.Or(p.def.Max, dayEnd))}
		if r != said && r.From >= r.To {
			continue
		}
		possible = append(possible, r)
		awake := func(end string) bool {
			return end == dayStart || end == dayEnd || wakingStart <= end && end <= wakingEnd
		}
		if awake(said.From) && awake(said.To) && said.From <= said.To {
			waking = append(waking, r)
		}
	}
	if waking != nil {
		return waking
	}
	return possible
}

// hoursAt reads a part of the day, times, or both: "in the afternoon after three".
func (p *timeRangeParser) hoursAt(i int) hours {
	part, end := p.ranges.Parts.At(p.Stream, i)
	if end == i || p.Follows(i, p.words.NotPartOfDay) && !p.Follows(i, p.answers.Denials) {
		return p.times(i)
	}
	h := p.times(p.SkipMark(end, ","))
	if h.readings == nil {
		return hours{readings: []language.Hours{part}, end: end}
	}
	return h
}

// times reads "between two and four", "after 3 pm", "3 pm or later" or one time.
func (p *timeRangeParser) times(i int) hours {
	if h := p.between(i); h.readings != nil {
		return h
	}
	bound, at := p.ranges.Before.At(p.Stream, i)
	c := p.ends(at)[0]
	if c.end == at {
		return hours{end: i}
	}
	if later, end := p.ranges.After.At(p.Stream, c.end); end > c.end {
		bound, c.end = later, end
	}
	cued := bound != language.NoBound || p.Has(i, p.words.Cues)
	if !c.certain && (!cued || !p.endsTime(c.end)) && !p.isWholeAnswer(i, c.end) {
		return hours{end: i}
	}
	c.part = cmp.Or(c.part, p.partOfDay())
	h := hours{end: c.end, single: bound == language.NoBound}
	for _, reading := range c.readings() {
		r := language.Hours{From: reading, To: reading}
		switch bound {
		case language.From, language.After:
			r.To = dayEnd
		case language.Until, language.Before:
			r = language.Hours{From: dayStart, To: lastMinute(reading)}
		case language.NoBound:
		}
		h.readings = append(h.readings, r)
	}
	return h
}

// lastMinute keeps a range that ends at midnight within its day.
func lastMinute(end string) string {
	if end == dayStart {
		return dayEnd
	}
	return end
}

func (p *timeRangeParser) between(i int) hours {
	at := p.Skip(i, p.ranges.Openers)
	for _, first := range p.ends(at) {
		link := p.SkipMark(first.end, ".")
		if h := p.lasting(first, link); first.end > at && h.readings != nil && (at > i || first.certain) {
			return h
		}
		next := p.skipLink(link, i, &p.ranges.RangeWords)
		last := p.ends(next)[0]
		if first.end == at || next == link || last.end == next {
			continue
		}
		expected := at > i || p.asked || p.Follows(i, p.days.words.Weekdays.Set) || p.Follows(i, p.days.words.RelativeDays.Set) || p.Follows(i, p.ranges.Parts.Set)
		if first.certain || last.certain || expected && p.endsTime(last.end) {
			return hours{readings: p.pairs(first, last), end: last.end}
		}
	}
	return hours{end: i}
}

// lasting reads the "for two hours" at token i, after a time.
func (p *timeRangeParser) lasting(first clock, i int) (h hours) {
	at := p.Skip(i, p.ranges.For)
	length, end := p.days.lengths.read(at)
	if at == i || length.Seconds == 0 || length.Seconds >= daySeconds || length.Days+length.Months > 0 {
		return hours{}
	}
	for _, from := range first.readings() {
		start, _ := time.Parse(timeLayout, from)
		to := start.Add(time.Duration(length.Seconds) * time.Second).Format(timeLayout)
		h.readings = append(h.readings, language.Hours{From: from, To: lastMinute(to)})
	}
	h.end = end
	return h
}

// pairs returns the ways to read two times as a range. Only the shortest count, so that "nine to five" is eight hours.
func (p *timeRangeParser) pairs(first, last clock) (readings []language.Hours) {
	if first.part == language.Unknown && last.part == language.Unknown {
		first.part = p.partOfDay()
	}
	shortest := 25 * time.Hour
	for _, from := range first.readings() {
		for _, to := range last.readings() {
			start, _ := time.Parse(timeLayout, from)
			end, _ := time.Parse(timeLayout, to)
			length := (end.Sub(start)+24*time.Hour-1)%(24*time.Hour) + 1
			if length < shortest {
				shortest, readings = length, nil
			}
			if length == shortest {
				readings = append(readings, language.Hours{From: from, To: lastMinute(to)})
			}
		}
	}
	return readings
}

// ends returns the ways to read one end of a range: in full, and then without the minutes that "ten to two" and "dos y cuatro" seem to have.
func (p *timeRangeParser) ends(i int) []clock {
	at := p.Skip(i, p.ranges.Articles)
	hour := p.closedBy(p.hour(at), p.words.HourWords)
	clocks := slices.DeleteFunc([]clock{p.read(at), hour}, func(c clock) bool { return c.end == at || p.Has(at, p.words.HourWords) })
	for n, c := range clocks {
		if part, end := p.words.AfterTime.At(p.Stream, c.end); end > c.end && part != language.FullDay {
			clocks[n].part, clocks[n].certain, clocks[n].end = part, true, end
		}
	}
	if len(clocks) == 0 {
		return []clock{{end: i}}
	}
	return clocks
}

// endsTime reports whether what comes at token i lets the bare number before it be a time.
func (p *timeRangeParser) endsTime(i int) bool {
	goesOn := p.Is(i, "%", "/") || p.isCurrencySign(i) || p.Joins(i, ".", ",") || p.IsFigures(i)
	return !goesOn && (p.days.dayMonths.countsNoThings(i) || p.Has(i, p.words.AfterBare) || p.Has(i, p.ranges.DayLinks) || p.Has(i, p.days.words.RelativeDays.Set))
}

func (w writer) timeRange(value string) (string, bool) {
	start, end, _ := strings.Cut(value, "/")
	firstDay, from := cutDay(start)
	lastDay, to := cutDay(end)
	first, hasFirst := w.time(from)
	last, hasLast := w.time(to)
	layouts := w.lang.Times().Ranges.Layouts
	if !hasFirst || !hasLast || layouts.Between == "" {
		return "", false
	}
	if firstDay != "" && (from == dayStart && to == dayEnd || firstDay != lastDay && from <= to) {
		return w.dateRange(firstDay + "/" + lastDay)
	}
	layout := layouts.Between
	switch {
	case from == to:
		layout = layouts.At
	case from == dayStart && to != dayEnd:
		layout = layouts.Until
	case from != dayStart && to == dayEnd:
		layout = layouts.From
	}
	day, _ := w.date(firstDay)
	return strings.TrimSpace(day + " " + fillLayout(layout, "{first}", first, "{last}", last)), true
}

// cutDay divides one end of a time range into its day, which may be missing, and its time.
func cutDay(end string) (day, clock string) {
	if day, clock, found := strings.Cut(end, "T"); found {
		return day, clock
	}
	return "", end
}
