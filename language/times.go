package language

import (
	"fmt"

	"trunkline/internal/phrase"
)

// Times is times.yaml: the words for times of day and for lengths of time.
type Times struct {
	Clock   Clock      `yaml:"clock"`
	Lengths Lengths    `yaml:"lengths"`
	Ranges  TimeRanges `yaml:"ranges"`
}

// Clock is the words for times of day.
type Clock struct {
	// Layouts write a time. OnTheHour replaces those of them that it has when the minutes are zero.
	Layouts   TimeLayouts `yaml:"layouts"`
	OnTheHour TimeLayouts `yaml:"on_the_hour"`
	// On a screen, those are for the regions of TwelveHoursIn, and Written is for the others. It is 15:04 if it is empty.
	TwelveHoursIn []string `yaml:"twelve_hours_in"`
	Written       string   `yaml:"written"`

	Cues         phrase.Set            `yaml:"cues"`            // before a bare hour: "at"
	OClock       phrase.Set            `yaml:"o_clock"`         // after a time that has no more minutes: "o'clock", "en punto"
	HourWords    phrase.Set            `yaml:"hour_words"`      // after an hour, and before any minutes: "Uhr"
	Hours        phrase.Table[int]     `yaml:"hours"`           // words for hours that are no cardinals: "trzeciej"
	NamedHours   phrase.Table[int]     `yaml:"named_hours"`     // "noon"
	NamedMinutes phrase.Table[int]     `yaml:"named_minutes"`   // "quarter"
	PastOrTo     phrase.Table[int]     `yaml:"past_or_to"`      // between minutes and their hour: 1 for "past", -1 for "to"
	AfterTime    phrase.Table[DayPart] `yaml:"after_time"`      // "pm", "de la tarde"
	PartsOfDay   phrase.Table[DayPart] `yaml:"parts_of_day"`    // anywhere in a message: "evening"
	NotPartOfDay phrase.Set            `yaml:"not_part_of_day"` // before one of those that says nothing of the time: "good"
	LengthCues   phrase.Set            `yaml:"length_cues"`     // before a number that is a length or a count: "for"
	Now          phrase.Set            `yaml:"now"`             // as a whole answer

	AfterHour     phrase.Table[int] `yaml:"after_hour"`     // between an hour and its minutes: 1 for "y", -1 for "menos"
	BeforeHour    phrase.Table[int] `yaml:"before_hour"`    // minutes that stand straight before their hour: -30 for "halb"
	BeforeMinutes phrase.Table[int] `yaml:"before_minutes"` // before minutes that their hour follows at once: -1 for "za"

	Minutes      phrase.Set           `yaml:"minutes"`       // the word after a count of minutes
	SurelyTime   phrase.Set           `yaml:"surely_time"`   // those of PastOrTo that always make a time: "past"
	MaybeRange   phrase.Set           `yaml:"maybe_range"`   // those that make a range after a bare number: "till"
	HourMarks    phrase.Set           `yaml:"hour_marks"`    // in place of a colon, after a cue: the "h" of "19h30"
	AmPm         phrase.Set           `yaml:"am_pm"`         // those of AfterTime after which a number counts nothing
	MaybeCounted phrase.Set           `yaml:"maybe_counted"` // those, and the HourWords, that a bare number may count: "1 night"
	AfterBare    phrase.Set           `yaml:"after_bare"`    // may follow a bare hour, as the dates' after_day may
	NotBefore    phrase.Set           `yaml:"not_before"`    // before a bare number that is no time: "the"
	Alternatives phrase.Set           `yaml:"alternatives"`  // between two times that share their part of the day
	RangeOpeners phrase.Set           `yaml:"range_openers"` // "from"
	RangeLinks   phrase.Set           `yaml:"range_links"`   // "until"
	Zones        phrase.Table[string] `yaml:"zones"`         // by their IANA names

	// Openers holds every word but a number that can begin a time, so that other words are passed over quickly.
	Openers phrase.Set `yaml:"-"`
}

func (t *Times) complete() {
	c := &t.Clock
	c.Openers = firstWords(c.Hours.Set, c.NamedHours.Set, c.NamedMinutes.Set, c.BeforeHour.Set, c.BeforeMinutes.Set)
}

// TimeLayouts write a time in the notation of Go's time package, where 3 or 15 is the hour and 04 the minutes.
// A time before noon must sound different from the same time after noon.
type TimeLayouts struct {
	Midnight  string `yaml:"midnight"` // from 00:00 to 00:59, if it differs from Morning
	Morning   string `yaml:"morning"`
	Noon      string `yaml:"noon"` // from 12:00 to 12:59
	Afternoon string `yaml:"afternoon"`
}

// At returns the layout for an hour from 0 to 23.
func (l TimeLayouts) At(hour int) string {
	switch {
	case hour == 0 && l.Midnight != "":
		return l.Midnight
	case hour < 12:
		return l.Morning
	case hour == 12:
		return l.Noon
	default:
		return l.Afternoon
	}
}

// DayPart is the part of the day that a time is said to be in.
type DayPart int

// The parts of the day. A file writes them in lower case, with underscores between their words.
const (
	Unknown DayPart = iota
	Morning
	Afternoon
	Night    // after noon, unless the hour is from 12 to 4
	Forenoon // as Morning, but 12 is noon
	Midday   // from 10 in the morning on
	Evening  // as Afternoon, but 12 is midnight
	FullDay  // the time is on the 24-hour clock
)

// UnmarshalText reads the name of a part of the day.
func (p *DayPart) UnmarshalText(text []byte) error {
	return readName(p, text, "unknown", "morning", "afternoon", "night", "forenoon", "midday", "evening", "full_day")
}

// BeforeNoon reports whether the part is in the first half of the day.
func (p DayPart) BeforeNoon() bool { return p == Morning || p == Forenoon }

// Lengths is the words for lengths of time. Dates and times use them too: "in three days".
type Lengths struct {
	Units   phrase.Table[Period]  `yaml:"units"`
	Counts  phrase.Table[float64] `yaml:"counts"`  // before a unit, in place of a number: "half an"
	A       phrase.Set            `yaml:"a"`       // one, before a unit
	Singles phrase.Set            `yaml:"singles"` // units that need no word for one: "tydzień", "hora y media"
	More    phrase.Set            `yaml:"more"`    // between a number and its unit
	And     phrase.Set            `yaml:"and"`     // between a larger unit and a smaller one
	Ahead   phrase.Table[int]     `yaml:"ahead"`   // before a length that counts from now: 1 for "in", -1 for "hace"
	Ago     phrase.Table[int]     `yaml:"ago"`     // after one: -1 for "ago"
	From    phrase.Table[int]     `yaml:"from"`    // between a length and the day that it counts from: 1 for "after"

	// The rest is for the duration entity, which a language has if it has Names.
	Names  map[string]Noun `yaml:"names"`   // of year, month, day, hour, minute and second
	Join   string          `yaml:"join"`    // written between two units
	Ranges phrase.Set      `yaml:"ranges"`  // between two numbers before one unit
	Idioms phrase.Set      `yaml:"idioms"`  // lengths only as a whole answer: "a second"
	NotFor phrase.Set      `yaml:"not_for"` // after a length for which nothing lasts: "old", "ago"
}

// Period is a length of time: months and days of the calendar, and seconds of the clock.
type Period struct{ Months, Days, Seconds int }

// UnmarshalText reads the English name of a unit.
func (p *Period) UnmarshalText(text []byte) error {
	period, known := map[string]Period{
		"second": {Seconds: 1}, "minute": {Seconds: 60}, "quarter_hour": {Seconds: 900},
		"half_hour": {Seconds: 1800}, "three_quarter_hour": {Seconds: 2700}, "hour": {Seconds: 3600},
		"day": {Days: 1}, "week": {Days: 7}, "fortnight": {Days: 14}, "month": {Months: 1}, "year": {Months: 12},
	}[string(text)]
	if !known {
		return fmt.Errorf("%q is not one of second, minute, quarter_hour, half_hour, three_quarter_hour, hour, day, week, fortnight, month, year", text)
	}
	*p = period
	return nil
}

// Noun is a word in the singular and the plural.
type Noun struct {
	One  string `yaml:"one"`
	Few  string `yaml:"few"` // after the numbers that Unicode's plural rules call few, if it differs: "godziny"
	Many string `yaml:"many"`
}
