package entity

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"

	"trunkline/language"
)

const (
	hourSeconds = 3600
	daySeconds  = 24 * hourSeconds
)

// lengthParser reads lengths of time.
type lengthParser struct {
	*sentence
	words    *language.Lengths
	now      time.Time
	integers *integerParser
	decimals *decimalParser
}

func newLengthParser(s *search) *lengthParser {
	return &lengthParser{s.sentence, &s.locale.lang.Times().Lengths, s.env.Now, s.integers, newDecimalParser(s)}
}

// read reads a length in units from large to small: "an hour and a half", "2 weeks and 3 days".
func (p *lengthParser) read(i int) (total language.Period, end int) {
	end = i
	previousSize := 0
	for at := i; ; at = p.Skip(p.SkipMark(end, ","), p.words.And) {
		part, size, after := p.countAndUnit(at)
		if after == at || previousSize > 0 && size >= previousSize {
			return total, end
		}
		total.Months += part.Months
		total.Days += part.Days
		total.Seconds += part.Seconds
		end, previousSize = after, size
	}
}

// countAndUnit reads "three days". size is the unit's rough length in seconds, by which units are ordered.
func (p *lengthParser) countAndUnit(i int) (part language.Period, size, end int) {
	const mostUnits, monthDays = 100_000, 30
	count, countEnd := p.count(i)
	if countEnd == i && !p.Has(i, p.words.Singles) || count <= 0 || count > mostUnits {
		return part, 0, i
	}
	at := p.Skip(p.SkipMark(countEnd, "-"), p.words.More)
	unit, end := p.words.Units.At(p.Stream, at)
	if end == at {
		return part, 0, i
	}
	if withHalf := p.Skip(end, p.integers.words.Fractions.AndAHalf); withHalf > end {
		count, end = count+0.5, withHalf
	}
	// What is left of a month goes into days, and what is left of a day into seconds.
	months := count * float64(unit.Months)
	days := count*float64(unit.Days) + (months-float64(int(months)))*monthDays
	seconds := count*float64(unit.Seconds) + (days-float64(int(days)))*daySeconds
	part = language.Period{Months: int(months), Days: int(days), Seconds: int(seconds + 0.5)}
	return part, (unit.Months*monthDays+unit.Days)*daySeconds + unit.Seconds, end
}

func (p *lengthParser) count(i int) (count float64, end int) {
	if count, end := p.words.Counts.At(p.Stream, i); end > i {
		return count, end
	}
	if value, end := p.decimals.read(i); end > i {
		count, _ = value.Float64()
		return count, end
	}
	return 1, p.Skip(i, p.words.A)
}

// fromNow reads a length of up to a day with the words that count it from the present: "in half an hour", "ten minutes ago".
func (p *lengthParser) fromNow(i int) (moment time.Time, end int) {
	sign, at := p.words.Ahead.At(p.Stream, i)
	length, end := p.read(at)
	if ago, after := p.words.Ago.At(p.Stream, end); after > end {
		sign, end = ago, after
	}
	if sign == 0 || length.Seconds < 60 || length.Seconds > daySeconds || length.Days+length.Months > 0 {
		return time.Time{}, i
	}
	return p.now.Add(time.Duration(sign*length.Seconds) * time.Second), end
}

func findDurations(s *search) []Match { return s.scan(newLengthParser(s).durationAt) }

func (p *lengthParser) durationAt(i int) hit {
	if h := p.rangeAt(i); h.end > i {
		return h
	}
	length, end := p.read(i)
	if end == i || p.Has(i, p.words.Idioms) && !p.isWholeAnswer(i, end) {
		return hit{}
	}
	if length == (language.Period{}) || p.Has(end, p.words.NotFor) {
		return hit{end: end}
	}
	lastUnit, _ := p.words.Units.At(p.Stream, end-1)
	at := p.Skip(end, p.words.And)
	if minutes := p.integers.twoPlaces(at); lastUnit.Seconds == hourSeconds && minutes.end > at && p.endsAt(minutes.end) { // "1h30"
		length.Seconds += 60 * minutes.n
		end = minutes.end
	}
	return found(end, formatISO(length))
}

// rangeAt reads "2-3 days" and "two or three days", which have two readings.
func (p *lengthParser) rangeAt(i int) hit {
	first := p.integers.twoDigits(i)
	at := p.Skip(first.end, p.words.Ranges)
	if first.n == 0 || at == first.end {
		return hit{}
	}
	second := p.integers.twoDigits(at)
	unit, end := p.words.Units.At(p.Stream, second.end)
	if second.n <= first.n || second.ordinal || end == second.end {
		return hit{}
	}
	times := func(n int) string {
		return formatISO(language.Period{Months: n * unit.Months, Days: n * unit.Days, Seconds: n * unit.Seconds})
	}
	return found(end, times(first.n), times(second.n))
}

// formatISO writes a length of time as ISO 8601 does.
func formatISO(length language.Period) string {
	part := func(n int, letter string) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprint(n, letter)
	}
	value := "P" + part(length.Months/12, "Y") + part(length.Months%12, "M") + part(length.Days, "D")
	if length.Seconds > 0 {
		value += "T" + part(length.Seconds/hourSeconds, "H") + part(length.Seconds/60%60, "M") + part(length.Seconds%60, "S")
	}
	return value
}

var isoDuration = regexp.MustCompile(`^P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$`)

func sayDuration(value string, _ *Entity, l *locale) string {
	counts := isoDuration.FindStringSubmatch(value)
	if counts == nil {
		return value
	}
	words := &l.lang.Times().Lengths
	var parts []string
	for n, unit := range []string{"year", "month", "day", "hour", "minute", "second"} {
		if count := counts[n+1]; count != "" {
			parts = append(parts, count+" "+nounAfter(count, words.Names[unit], l.tag))
		}
	}
	return strings.Join(parts, words.Join)
}

// nounAfter returns the form that a noun has after a whole number.
func nounAfter(count string, noun language.Noun, tag string) string {
	n, _ := strconv.Atoi(count)
	switch {
	case n == 1:
		return noun.One
	case noun.Few != "" && plural.Cardinal.MatchPlural(bcp47.Make(tag), n, 0, 0, 0, 0) == plural.Few:
		return noun.Few
	default:
		return noun.Many
	}
}
