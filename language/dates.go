package language

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/internal/phrase"
)

// Dates is dates.yaml: the words for days of the calendar.
type Dates struct {
	// MonthNames are the twelve names as they are written, January's first.
	MonthNames []string `yaml:"month_names"`
	// MonthsInDates are those names as a date has them, if they differ: "marca" for "marzec".
	MonthsInDates []string `yaml:"months_in_dates"`
	// WeekdayNames are the seven names as they are written, Sunday's first.
	WeekdayNames []string `yaml:"weekday_names"`
	// Layout writes a date from {day}, {month} and {year}. MonthFirstLayout does so in the regions of MonthFirstIn.
	Layout           string `yaml:"layout"`
	MonthFirstLayout string `yaml:"month_first_layout"`
	// The short layouts leave out the year.
	ShortLayout           string   `yaml:"short_layout"`
	MonthFirstShortLayout string   `yaml:"month_first_short_layout"`
	FirstDay              string   `yaml:"first_day"`       // how day 1 is written, if not as "1"
	MonthFirstIn          []string `yaml:"month_first_in"`  // regions where 4/5 is in April
	EitherOrderIn         []string `yaml:"either_order_in"` // regions where 4/5 may be in April or in May
	// CardinalDays says that an article and a cardinal make a day of the month: "el cinco".
	CardinalDays bool `yaml:"cardinal_days"`
	// Hyphens says that "12-4" is a usual way to write a date.
	Hyphens bool `yaml:"hyphens"`
	// OrdinalYears says that a year is said as an ordinal: "dwa tysiące piątego".
	OrdinalYears bool `yaml:"ordinal_years"`
	// DayEndings are the parts of the day, without accents, that make one word with their day: the "abend" of "Montagabend".
	DayEndings []string `yaml:"day_endings"`

	Months        phrase.Table[int] `yaml:"months"`         // by number; MonthNames are added
	WordMonths    phrase.Set        `yaml:"word_months"`    // months that are everyday words too: "may"
	NotMonths     phrase.Set        `yaml:"not_months"`     // phrases that begin with such a word: "may I"
	The           phrase.Set        `yaml:"the"`            // before a day of the month
	Of            phrase.Set        `yaml:"of"`             // before a month or a year
	Within        phrase.Set        `yaml:"within"`         // before the month or year of a rule: the "in" of "the first Monday in May"
	On            phrase.Set        `yaml:"on"`             // before a weekday
	At            phrase.Set        `yaml:"at"`             // before a feast
	BeforeYear    phrase.Set        `yaml:"before_year"`    // before a year that comes ahead of its day: "in 2016, on 2 October"
	Cues          phrase.Set        `yaml:"cues"`           // before a day that was not asked for: "by"
	FigureCues    phrase.Set        `yaml:"figure_cues"`    // before a date that is only digits: "born on"
	PastCues      phrase.Set        `yaml:"past_cues"`      // before a date that is in the past: "since"
	AfterDay      phrase.Set        `yaml:"after_day"`      // after a number that counts no things, and so may be a day or a time
	NotAfterDay   phrase.Set        `yaml:"not_after_day"`  // after a number that is no day: "pm"
	AfterYear     phrase.Set        `yaml:"after_year"`     // a word for "year" that is a part of a date: "roku"
	NotAfterYear  phrase.Set        `yaml:"not_after_year"` // after a number that is no year: "hours"
	NotDates      phrase.Set        `yaml:"not_dates"`      // "24/7"
	RangeOpeners  phrase.Set        `yaml:"range_openers"`  // "between"
	RangeLinks    phrase.Set        `yaml:"range_links"`    // between two days that share a month
	ListLinks     phrase.Set        `yaml:"list_links"`     // those links after which only an ordinal is a day: "and"
	OfMonth       phrase.Table[int] `yaml:"of_month"`       // after a day, by months from this one: "of next month"
	RelativeMonth phrase.Table[int] `yaml:"relative_month"` // the month of a rule, by months from this one
	RelativeYear  phrase.Table[int] `yaml:"relative_year"`  // by years from this one

	RelativeDays   phrase.Table[int]          `yaml:"relative_days"`   // by days from today
	NotRelative    phrase.Set                 `yaml:"not_relative"`    // before a word for tomorrow that then means "morning"
	PlusAWeek      phrase.Set                 `yaml:"plus_a_week"`     // after a relative day: "tomorrow week"
	Now            phrase.Set                 `yaml:"now"`             // today, as an answer or at the start of a range
	Weekdays       phrase.Table[time.Weekday] `yaml:"weekdays"`        // Sunday is 0; WeekdayNames are added
	WeekdayPlurals phrase.Table[time.Weekday] `yaml:"weekday_plurals"` // after a count: "two Sundays from today"
	WordWeekdays   phrase.Set                 `yaml:"word_weekdays"`   // weekdays that are everyday words too: "sat"
	BeforeWeekday  phrase.Table[Week]         `yaml:"before_weekday"`  // "next"
	AfterWeekday   phrase.Table[Week]         `yaml:"after_weekday"`   // "of next week"
	NotOneDay      phrase.Set                 `yaml:"not_one_day"`     // before a weekday that is no single date: "every"
	DayBeside      phrase.Table[int]          `yaml:"day_beside"`      // before another date, by days from it: "the day after"
	Beside         phrase.Table[int]          `yaml:"beside"`          // 1 for "after" and -1 for "before", as in "the Friday after Easter"
	InWeeks        phrase.Set                 `yaml:"in_weeks"`        // the "in" of "Thursday in two weeks"
	InWeekOf       phrase.Set                 `yaml:"in_week_of"`      // between a weekday and a date in its week
	Weeks          phrase.Set                 `yaml:"weeks"`           // units that a day may follow at once: "a week today"
	Nights         phrase.Set                 `yaml:"nights"`          // units of a stay, which do not move the day after them

	Holidays   phrase.Table[MonthDay] `yaml:"holidays"` // those that have one date everywhere
	FeastRules []Feast                `yaml:"feasts"`
	Feasts     phrase.Table[*Feast]   `yaml:"-"`           // FeastRules, by name
	Seasons    phrase.Set             `yaml:"seasons"`     // after a feast's name that is then no day: "weekend"
	Last       phrase.Set             `yaml:"last"`        // before a feast, or before a weekday of a month
	LastDayOf  phrase.Set             `yaml:"last_day_of"` // before any month
	EndOf      phrase.Set             `yaml:"end_of"`      // before a relative month
	Roughly    phrase.Set             `yaml:"roughly"`     // before an end that is then no day: "towards the"
	Every      phrase.Set             `yaml:"every"`       // in place of a rule's month

	Ranges DateRanges `yaml:"ranges"`
}

func (d *Dates) complete() {
	for n, name := range d.MonthNames {
		d.Months.Add(n+1, name)
	}
	for n, name := range d.MonthsInDates {
		d.Months.Add(n+1, name)
	}
	for n, name := range d.WeekdayNames {
		d.Weekdays.Add(time.Weekday(n), name)
	}
	for n, feast := range d.FeastRules {
		d.Feasts.Add(&d.FeastRules[n], feast.Names...)
	}
}

// Feast is a day that a rule gives: Easter Sunday, a day of a month, or a month's nth such weekday.
type Feast struct {
	Names   []string     `yaml:"names"`
	Region  string       `yaml:"region"` // where the name means this day; everywhere if empty
	Easter  bool         `yaml:"easter"`
	Month   time.Month   `yaml:"month"`
	Day     int          `yaml:"day"`
	Weekday time.Weekday `yaml:"weekday"`
	Nth     int          `yaml:"nth"`  // 0 is the last
	Plus    int          `yaml:"plus"` // days after Easter or after the weekday
}

// MonthDay is a day of the year. A file writes it as 12-25.
type MonthDay struct{ Month, Day int }

// UnmarshalText reads a month and a day.
func (m *MonthDay) UnmarshalText(text []byte) error {
	t, err := time.Parse("01-02", string(text))
	if err != nil {
		return fmt.Errorf("%q is not a month and a day, such as 12-25", text)
	}
	*m = MonthDay{int(t.Month()), t.Day()}
	return nil
}

// Week says which week a weekday is in.
type Week int

// The weeks. A file writes them in lower case, with underscores between their words.
const (
	Nearest Week = iota // no word says
	This                // "this Friday"
	Coming              // "the coming Friday"
	Next                // "next Friday", which may be this week's or next week's
	Last                // "last Friday"
	ThisWeek
	NextWeek
	WeekAfterNext
	LastWeek
	WeekLater // a week after the coming one: "Friday week"
)

// UnmarshalText reads the name of a week.
func (w *Week) UnmarshalText(text []byte) error {
	return readName(w, text, "nearest", "this", "coming", "next", "last", "this_week", "next_week", "week_after_next", "last_week", "week_later")
}

// readName sets value to the place of text among names.
func readName[T ~int](value *T, text []byte, names ...string) error {
	place := slices.Index(names, string(text))
	if place < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*value = T(place)
	return nil
}
