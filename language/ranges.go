package language

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"trunkline/internal/phrase"
)

// RangeWords is the words that make a range of dates or of times.
type RangeWords struct {
	Openers phrase.Set          `yaml:"openers"` // before the first end: "from", "between"
	Links   phrase.Set          `yaml:"links"`   // between the ends: "until"
	Between phrase.Set          `yaml:"between"` // those openers after which And is a link too
	And     phrase.Set          `yaml:"and"`
	Before  phrase.Table[Bound] `yaml:"before"` // before the only end: "after"
	After   phrase.Table[Bound] `yaml:"after"`  // after it: "or later"
	For     phrase.Set          `yaml:"for"`    // before a length that gives the second end
	Layouts RangeLayouts        `yaml:"layouts"`
}

// RangeLayouts write a range from {first} and {last}.
type RangeLayouts struct {
	Between string `yaml:"between"`
	From    string `yaml:"from"`
	Until   string `yaml:"until"`
	At      string `yaml:"at"` // one time of day
}

// DateRanges is the words for periods and ranges of days.
type DateRanges struct {
	RangeWords `yaml:",inline"`
	Periods    phrase.Table[CalendarPeriod] `yaml:"periods"`  // "next week"
	Rolling    phrase.Table[int]            `yaml:"rolling"`  // before a length from today: 1 for "the next", -1 for "the past"
	Thirds     phrase.Table[Third]          `yaml:"thirds"`   // before a period: "early"
	SoFar      phrase.Set                   `yaml:"so_far"`   // before the present period, for its days up to today: "earlier"
	Rest       phrase.Set                   `yaml:"rest"`     // likewise for its days from today: "the rest of"
	Quarters   phrase.Table[int]            `yaml:"quarters"` // by their numbers
	// Belonging holds the words of Before that, with a period in the past, mean that period alone: "bills from last month".
	Belonging phrase.Set `yaml:"belonging"`
	WeekendOf phrase.Set `yaml:"weekend_of"` // before a date
	WeekOf    phrase.Set `yaml:"week_of"`    // before a date, or between an ordinal and a month
}

// TimeRanges is the words for parts of the day and ranges of times.
type TimeRanges struct {
	RangeWords `yaml:",inline"`
	Parts      phrase.Table[Hours] `yaml:"parts"`      // "morning"
	Articles   phrase.Set          `yaml:"articles"`   // before an end: "las", "about"
	HourLinks  phrase.Set          `yaml:"hour_links"` // between a day and its hours: "sometime"
	DayLinks   phrase.Set          `yaml:"day_links"`  // between hours and their day: "on"
}

// Bound says which end of a range a date or a time is, and whether a date belongs to the range.
type Bound int

// The bounds. A file writes them in lower case.
const (
	NoBound Bound = iota
	From
	After
	Until
	Before
)

// UnmarshalText reads the name of a bound.
func (b *Bound) UnmarshalText(text []byte) error {
	return readName(b, text, "none", "from", "after", "until", "before")
}

// Third is a part of a period, counted from 0.
type Third int

// UnmarshalText reads early, middle or late.
func (t *Third) UnmarshalText(text []byte) error { return readName(t, text, "early", "middle", "late") }

// CalendarUnit is a kind of period.
type CalendarUnit int

// The units.
const (
	WeekUnit CalendarUnit = iota
	WeekendUnit
	MonthUnit
	QuarterUnit
	YearUnit
)

// CalendarPeriod is a period, counted from the one that today is in. A file writes next week as "week 1".
type CalendarPeriod struct {
	Unit   CalendarUnit
	Offset int
}

// UnmarshalText reads a unit and an offset.
func (p *CalendarPeriod) UnmarshalText(text []byte) (err error) {
	unit, offset, _ := strings.Cut(string(text), " ")
	p.Offset, err = strconv.Atoi(offset)
	if err != nil {
		return fmt.Errorf("%q is not a unit and a number, such as week 1", text)
	}
	return readName(&p.Unit, []byte(unit), "week", "weekend", "month", "quarter", "year")
}

// Hours is a range of times of day. A file writes it as 06:00-12:00.
type Hours struct{ From, To string }

// UnmarshalText reads two times.
func (h *Hours) UnmarshalText(text []byte) error {
	h.From, h.To, _ = strings.Cut(string(text), "-")
	for _, end := range []string{h.From, h.To} {
		if _, err := time.Parse("15:04", end); err != nil || len(end) != len("15:04") {
			return fmt.Errorf("%q is not two times, such as 06:00-12:00", text)
		}
	}
	return nil
}
