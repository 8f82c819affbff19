package sheet

import (
	"strings"
	"time"

	"trunkline/internal/plaintext"
)

var dateMarks = strings.NewReplacer("/", " ", ".", " ", "-", " ", ",", "")

// Date reads a date, with or without a time, as a spreadsheet writes one. It
// gives two readings for one such as 03/04/2027: each is the zero time if the
// cell is no date in that order, and both are the same if the order is plain.
func Date(cell string) (dayFirst, monthFirst time.Time) {
	text := plaintext.OneLine(dateMarks.Replace(cell))
	if !strings.Contains(text, " ") || !strings.ContainsAny(text, "0123456789") {
		return time.Time{}, time.Time{}
	}
	if plain := parseDate(text, "2006 1 2", "2 Jan 2006", "2 Jan 06", "2 January 2006", "Jan 2 2006", "January 2 2006"); !plain.IsZero() {
		return plain, plain
	}
	dayFirst = parseDate(text, "2 1 2006", "2 1 06")
	if strings.Contains(cell, ".") { // no locale puts the month first with dots
		return dayFirst, dayFirst
	}
	return dayFirst, parseDate(text, "1 2 2006", "1 2 06")
}

func parseDate(text string, layouts ...string) time.Time {
	clocks := []string{""}
	if strings.Contains(text, ":") {
		clocks = []string{" 15:04", " 15:04:05", " 3:04 PM", " 3:04:05 PM", "T15:04", "T15:04:05"}
	}
	for _, layout := range layouts {
		for _, clock := range clocks {
			if t, err := time.Parse(layout+clock, text); err == nil {
				return t
			}
		}
	}
	return time.Time{}
}
