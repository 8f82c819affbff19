package entity

import (
	"strconv"
	"strings"
	"time"
)

// figureDate reads "2027-03-09", "3/9/27" and "3/9".
func (s *scanner) figureDate(i int, afterWeekday bool) dates {
	if s.token(i).class != figures || !s.joins(i+1, "/", "-", ".") || s.token(i).glued && s.token(i-2).class == figures {
		return dates{end: i}
	}
	mark := s.word(i + 1)
	if s.joins(i+3, mark) {
		if s.joins(i+5, mark) {
			return dates{end: i}
		}
		return dates{days: s.fromFigures(i, s.word(i), s.word(i+2), s.word(i+4)), end: i + 5}
	}
	if year, end := s.fullYear(i + 3); end > i+3 {
		return dates{days: s.fromFigures(i, s.word(i), s.word(i+2), strconv.Itoa(year)), end: end}
	}
	end := i + 3
	if mark == "." && s.lang.compounds && s.is(end, ".") {
		end++
	} else if afterWeekday && mark != "/" {
		return dates{end: i} // as likely to be hours: "Friday 9-11"
	} else if !s.alone(i, end) && (mark != "/" || !s.closesDate(end) || s.is(i, "24") && s.is(i+2, "7")) {
		return dates{end: i}
	}
	return dates{days: s.fromFigures(i, s.word(i), s.word(i+2), ""), end: end, vague: true}
}

// digitsDate reads an answer that is only numbers: "27 1 1988", "2701 1988", "oh three oh nine twenty seven", or keys.
func (s *scanner) digitsDate(i int) dates {
	if !s.env.Asked {
		return dates{end: i}
	}
	var pieces []string
	end := i
	for at := i; len(pieces) <= 8; at = s.gap(end) {
		ways, after := s.digitPiece(at)
		if after == at {
			break
		}
		pieces, end = append(pieces, ways[0]), after
	}
	digits := strings.Join(pieces, "")
	if len(digits) < 3 || !s.alone(i, end) {
		return dates{end: i}
	}
	d := dates{end: end}
	if len(pieces) >= 3 {
		d.days = s.fromFigures(i, pieces[0], pieces[1], strings.Join(pieces[2:], ""))
	}
	_, yearEnd := s.fullYear(end - 1)
	if d.days == nil && (len(digits) == 8 || len(digits) == 6 && yearEnd < end) {
		d.days = s.fromFigures(i, digits[:2], digits[2:4], digits[4:])
	}
	if d.days == nil && len(digits) == 8 && len(pieces) == 1 {
		d.days = s.fromFigures(i, digits[:4], digits[4:6], digits[6:])
	}
	d.partial = d.days == nil && len(digits) < 8
	return d
}

// fromFigures makes a date of three numbers as written, of which the third may be missing.
// The locale orders the day and the month, unless only one order makes a date.
func (s *scanner) fromFigures(i int, first, second, third string) []time.Time {
	a, _ := strconv.Atoi(first)
	b, _ := strconv.Atoi(second)
	c, _ := strconv.Atoi(third)
	if len(first) == 4 && a >= 1800 && a < 2200 && len(second) <= 2 && len(third) <= 2 {
		return validDays(a, b, c)
	}
	if len(first) > 2 || len(second) > 2 {
		return nil
	}
	resolve := func(month, dayOfMonth int) []time.Time {
		switch {
		case third == "":
			return s.nearestYear(i, month, dayOfMonth)
		case len(third) == 2:
			return s.inCentury(i, c, month, dayOfMonth)
		case len(third) == 4 && c >= 1800 && c < 2200:
			return validDays(c, month, dayOfMonth)
		default:
			return nil
		}
	}
	monthFirst, known := s.monthFirst()
	if !monthFirst {
		a, b = b, a
	}
	days := resolve(a, b)
	if days == nil || !known {
		days = append(days, resolve(b, a)...)
	}
	return days
}
