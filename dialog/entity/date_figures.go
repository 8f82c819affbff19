package entity

import (
	"strconv"
	"strings"
	"time"
)

// figureDate reads "2027-03-09", "3/9/27" and "3/9".
func (s *scanner) figureDate(i int, afterWeekday bool) dates {
	endsRange := s.is(i-1, "-") && s.is(i+1, "/") // "5/6-5/9"
	if s.token(i).class != figures || !s.joins(i+1, "/", "-", ".") || s.token(i).glued && s.token(i-2).class == figures && !endsRange {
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

var birthCues = newSet("birth, birth is, birthday, birthday is, birthdate, birthdate is, birth date is, born, born on, born on the, dob, dob is, date is")

// digitsDate reads a date that is only numbers: "27 1 1988", "2701 1988", "oh three oh nine twenty seven", or keys.
// It must be a whole answer, or follow words that announce a date, or end in a year that the entity needs.
func (s *scanner) digitsDate(i int) dates {
	announced := birthCues.before(s, i)
	if !s.env.Asked && !announced && !s.def.NeedsYear || s.token(i-1).class == figures {
		return dates{end: i}
	}
	pieces, end := s.datePieces(i)
	digits := strings.Join(pieces, "")
	_, yearEnd := s.fullYear(end - 1)
	whole := announced || s.alone(i, end)
	if len(digits) < 3 || !whole && (yearEnd < end || len(pieces) < 2 || s.joins(i+1, "-", "/")) {
		return dates{end: i}
	}
	d := dates{end: end}
	if s.cutShort(end - 1) {
		return dates{end: end, partial: true}
	}
	if year, _ := s.fullYear(end - 1); yearEnd == end && s.token(end-1).class == figures {
		pieces[len(pieces)-1] = strconv.Itoa(year)
		digits = strings.Join(pieces, "")
	}
	if len(pieces) >= 3 {
		d.days = s.fromFigures(i, pieces[0], pieces[1], strings.Join(pieces[2:], ""))
	}
	if d.days == nil && (len(digits) == 8 || len(digits) == 6 && yearEnd < end) {
		d.days = s.fromFigures(i, digits[:2], digits[2:4], digits[4:])
	}
	if d.days == nil && len(digits) == 8 && len(pieces) == 1 {
		d.days = s.fromFigures(i, digits[:4], digits[4:6], digits[6:])
	}
	if d.days == nil && len(pieces) > 1 {
		d.days = s.runTogetherDate(i, digits)
	}
	if d.days == nil && !whole {
		return dates{end: i}
	}
	d.partial = d.days == nil && len(digits) < 8
	return d
}

// datePieces reads the numbers of a date. The first may be an ordinal.
func (s *scanner) datePieces(i int) (pieces []string, end int) {
	end = i
	for at := i; len(pieces) <= 8; at = s.gap(end) {
		ways, after := s.digitPiece(at)
		if day := s.marked(at, 2); at == i && day.ordinal && s.token(day.end).class == figures && s.token(day.end+1).class == figures {
			after = day.end
		}
		if after == at {
			break
		}
		pieces, end = append(pieces, ways[0]), after
	}
	return pieces, end
}

// runTogetherDate divides digits that end in a whole year, as a recogniser
// writes them: "seven ten" as 710, and "twenty seven oh five" as 20705.
func (s *scanner) runTogetherDate(i int, digits string) []time.Time {
	cut := max(len(digits)-4, 0)
	switch head, year := digits[:cut], digits[cut:]; {
	case len(head) == 3 && head[0] != '0':
		return append(s.fromFigures(i, head[:1], head[1:], year), s.fromFigures(i, head[:2], head[2:], year)...)
	case len(head) == 5 && (head[:2] == "20" || head[:2] == "30") && head[2] != '0':
		return s.fromFigures(i, head[:1]+head[2:3], head[3:], year)
	}
	return nil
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
