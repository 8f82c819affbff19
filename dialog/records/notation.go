package records

import (
	"strings"
	"time"

	"trunkline/internal/sheet"
)

// notation is how a file's column writes its values, which one cell may not show.
type notation int

const (
	asWritten     notation = iota
	decimalCommas          // "1.200" is over a thousand, because another value is like "12,5"
	dayFirst
	monthFirst
	eitherOrder // its dates are all like 03/04/2027
	serials     // five-digit numbers, which is how a spreadsheet writes dates that have lost their format
)

// notations finds the notation of each of a file's columns.
func (f *file) notations() map[string]notation {
	all := map[string]notation{}
	for n, column := range f.columns {
		if _, seen := all[column]; !seen {
			all[column] = f.notationOf(n)
		}
	}
	return all
}

func (f *file) notationOf(column int) notation {
	found := asWritten
	for _, row := range f.rows {
		cell := row[column]
		if strings.Contains(cell, ",") && commaDecimal.MatchString(bareNumber(cell)) && !pointDecimal.MatchString(bareNumber(cell)) {
			return decimalCommas
		}
		switch byDay, byMonth := dateIn(cell); {
		case found == asWritten && serial.MatchString(cell):
			found = serials
		case byDay.IsZero() && byMonth.IsZero():
		case byMonth.IsZero():
			return dayFirst
		case byDay.IsZero():
			return monthFirst
		case !byDay.Equal(byMonth):
			found = eitherOrder
		case found != eitherOrder:
			found = dayFirst // both orders give the same date
		}
	}
	return found
}

// dateIn reads a cell as a date. It skips long text, and version or part numbers such as 1.2.10.
func dateIn(cell string) (byDay, byMonth time.Time) {
	if len(cell) > len("September 30, 2027 12:30:00 PM") || strings.Count(cell, ".") == 2 && len(cell) < len("1.2.2027") {
		return time.Time{}, time.Time{}
	}
	return sheet.Date(cell)
}

// forComparison returns a field's value, with a decimal point if it is a number, and from the year down if it is a date.
func (s *Source) forComparison(r Record, field string) string {
	cell := r[field]
	switch written := s.notations[field]; written {
	case decimalCommas:
		if commaDecimal.MatchString(bareNumber(cell)) {
			return withPoint(bareNumber(cell))
		}
	case dayFirst, monthFirst:
		date, byMonth := dateIn(cell)
		if written == monthFirst {
			date = byMonth
		}
		if !date.IsZero() && !isoDate.MatchString(cell) {
			return strings.TrimSuffix(date.Format(time.DateTime), " 00:00:00")
		}
	}
	return cell
}
