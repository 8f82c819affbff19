package entity

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

var shareOfUnit = phrases[float64]{}.with(0.5, "half a, half an, a half, half").with(2, "a couple of, couple of").
	with(0.25, "a quarter of an, quarter of an").with(0.75, "three quarters of an")

// length reads a length of time, in units from large to small: "an hour and a half", "2 weeks and 3 days".
func (s *scanner) length(i int) (total unit, end int) {
	end = i
	previous := 0
	for at := i; ; at = s.skip(s.skip(end, ","), "and") {
		part, size, after := s.lengthPart(at)
		if after == at || previous > 0 && size >= previous {
			return total, end
		}
		total = unit{total.months + part.months, total.days + part.days, total.seconds + part.seconds}
		end, previous = after, size
	}
}

// lengthPart reads a count and its unit. size orders the units.
func (s *scanner) lengthPart(i int) (part unit, size, end int) {
	const daySeconds, mostUnits = 24 * 3600, 100_000
	count, end := shareOfUnit.at(s, i)
	if end == i {
		var value *big.Rat
		if value, end = s.amount(i); end > i {
			count, _ = value.Float64()
		} else if end = s.lang.calendar.a.skip(s, i); end > i {
			count = 1
		}
	}
	at := s.skip(s.skip(end, "-"), "more")
	u, after := s.lang.calendar.units.at(s, at)
	if end == i || after == at || count <= 0 || count > mostUnits {
		return unit{}, 0, i
	}
	if withHalf := s.lang.andAHalf.skip(s, after); withHalf > after {
		count, after = count+0.5, withHalf
	}
	months := count * float64(u.months)
	days := count*float64(u.days) + (months-float64(int(months)))*30
	seconds := count*float64(u.seconds) + (days-float64(int(days)))*daySeconds
	return unit{int(months), int(days), int(seconds + 0.5)}, (u.months*30+u.days)*daySeconds + u.seconds, after
}

func (s *scanner) durationAt(i int) hit {
	if h := s.durationRange(i); h.end > i {
		return h
	}
	length, end := s.length(i)
	if end == i || s.is(i, "a", "one") && s.is(i+1, "second", "sec") && !s.alone(i, end) {
		return hit{}
	}
	if length == (unit{}) || s.is(end, "old", "ago") {
		return hit{end: end}
	}
	if minutes := s.minutes(end); s.is(end-1, "h", "hr", "hrs", "hour", "hours") && minutes.end > end && s.last(minutes.end) { // "1h30"
		length.seconds, end = length.seconds+60*minutes.n, minutes.end
	}
	return found(end, length.iso())
}

// durationRange reads "2-3 days" and "two or three days", which have two readings.
func (s *scanner) durationRange(i int) hit {
	first := s.twoDigit(i)
	second := s.twoDigit(first.end + 1)
	u, end := s.lang.calendar.units.at(s, second.end)
	if first.end == i || !s.is(first.end, "-", "or", "to") || first.n == 0 || second.n <= first.n || second.ordinal || end == second.end {
		return hit{}
	}
	times := func(n int) string { return unit{n * u.months, n * u.days, n * u.seconds}.iso() }
	return found(end, times(first.n), times(second.n))
}

func (u unit) iso() string {
	part := func(n int, letter string) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprint(n, letter)
	}
	value := "P" + part(u.months/12, "Y") + part(u.months%12, "M") + part(u.days, "D")
	if u.seconds > 0 {
		value += "T" + part(u.seconds/3600, "H") + part(u.seconds/60%60, "M") + part(u.seconds%60, "S")
	}
	return value
}

var isoDuration = regexp.MustCompile(`^P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$`)

func sayDuration(_ *scanner, value string) string {
	counts := isoDuration.FindStringSubmatch(value)
	if counts == nil {
		return value
	}
	var parts []string
	for n, name := range []string{"year", "month", "day", "hour", "minute", "second"} {
		switch count := counts[n+1]; count {
		case "":
		case "1":
			parts = append(parts, "1 "+name)
		default:
			parts = append(parts, count+" "+name+"s")
		}
	}
	return strings.Join(parts, " and ")
}
