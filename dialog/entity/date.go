package entity

import (
	"fmt"
	"slices"
	"time"
)

const aMonth = 30 * 24 * time.Hour

// dates is a date that was read, in each of its readings.
type dates struct {
	days    []time.Time
	end     int
	partial bool
	vague   bool // the year was not said
}

func (s *scanner) today() time.Time {
	year, month, dayOfMonth := s.env.Now.Date()
	today, _ := day(year, int(month), dayOfMonth)
	return today
}

func (s *scanner) dateAt(i int) hit {
	d := s.date(i)
	h := hit{end: d.end, partial: d.partial}
	if d.vague && s.def.NeedsYear {
		h.partial = s.env.Asked
		return h
	}
	for _, t := range d.days {
		if t.Year() >= 1 && t.Year() <= 9999 {
			h.values = append(h.values, t.Format(time.DateOnly))
		}
	}
	return h
}

func (s *scanner) date(i int) dates {
	if d := s.offsetDate(i); d.end > i {
		return d
	}
	if d := s.namedDay(i); d.end > i {
		return d
	}
	if end := s.now(i); end > i {
		return dates{days: []time.Time{s.today()}, end: end}
	}
	return s.statedDate(i, false)
}

var (
	// notOneDay comes before a weekday that is a feast or a habit, or that counts from another day.
	notOneDay = newSet("holiday, every, each, that, that same, the following")
	nowWords  = newSet("now, right now, right away, straight away, ahora, maintenant, jetzt")
	dayBefore = phrases[int]{}.with(-1, "the day before, day before, the night before").with(1, "the day after, day after, the morning after")
)

// now reads "now" where it names a day: as an answer, or at the start of a range.
func (s *scanner) now(i int) int {
	if end := nowWords.skip(s, i); end > i && (s.alone(i, end) || s.is(i-1, "from", "between") && rangeWords.has(s, end)) {
		return end
	}
	return i
}

// namedDay reads "tomorrow", "Christmas" or "next Friday", and a date that follows to say the same.
func (s *scanner) namedDay(i int) dates {
	c := &s.lang.calendar
	if days, end := c.relative.at(s, i); end > i && !c.notADay.before(s, i) {
		if s.is(end, "week") && s.closesDate(end+1) { // "tomorrow week"
			days, end = days+7, end+1
		}
		return dates{days: []time.Time{s.today().AddDate(0, 0, days)}, end: end}
	}
	if d := s.ruledDate(i); d.end > i {
		return d
	}
	if monthDay, end := c.holidays.at(s, i); end > i {
		return s.withYear(i, end, monthDay/100, monthDay%100)
	}
	week, at := c.before.at(s, i)
	weekday, end := c.weekdays.at(s, at)
	if end == at {
		if at > i && s.last(at) && s.alone(i, at) {
			return dates{end: at, partial: true}
		}
		return dates{end: i}
	}
	if notOneDay.before(s, i) && s.statedDate(end, true).end == end {
		return dates{end: end}
	}
	if later, after := c.after.at(s, end); after > end {
		week, end = later, after
	} else if s.is(i-1, "the") && s.is(end, "after", "before") && (s.token(end+1).class != figures || s.dayThenMonth(end+1).days != nil) {
		return s.weekdayBeside(time.Weekday(weekday), end)
	}
	if length, after := s.length(end + 1); s.is(end, "in") && s.is(after-1, "week", "weeks") {
		later := s.weekday(i, time.Weekday(weekday), thisWeek)[0].AddDate(0, length.months, length.days)
		return dates{days: []time.Time{later}, end: after}
	}
	next := s.skip(s.skip(end, "."), ",")
	if stated := s.statedDate(next, true); stated.end > next {
		return s.onWeekday(stated, time.Weekday(weekday))
	}
	if s.token(next).class == figures && s.joins(next+1, "-", ".") && !s.joins(next+3, "-", ".", ":") && s.closesDate(next+3) {
		// "Friday 7.6" is as likely to give hours, unless that date is a Friday.
		days := s.fromFigures(i, s.word(next), s.word(next+2), "")
		if len(days) == 1 && days[0].Weekday() == time.Weekday(weekday) && days[0].Sub(s.today()).Abs() < aMonth {
			return dates{days: days, end: next + 3, vague: true}
		}
	}
	if week == nearest && s.is(at, "sat", "sun", "wed", "mon") && !s.alone(i, end) && !s.is(i-1, "on") {
		return dates{end: i}
	}
	return dates{days: s.weekday(i, time.Weekday(weekday), week), end: end, vague: true}
}

// weekday resolves a day of the week. Weeks begin on Monday.
func (s *scanner) weekday(i int, weekday time.Weekday, week shift) []time.Time {
	today := s.today()
	inWeek := int(weekday+6)%7 - int(today.Weekday()+6)%7
	forward, back := (inWeek+13)%7+1, -((13-inWeek)%7 + 1)
	offsets := []int{forward}
	switch {
	case week == thisWeek, week == this && inWeek == 0:
		offsets = []int{inWeek}
	case week == nextWeek:
		offsets = []int{inWeek + 7}
	case week == weekAfterNext:
		offsets = []int{inWeek + 14}
	case week == weekLater:
		offsets = []int{forward + 7}
	case week == lastWeek:
		offsets = []int{inWeek - 7}
	case week == following && inWeek > 0: // people disagree on whether it is this week's
		offsets = []int{forward, forward + 7}
	case week == preceding, week <= this && s.looksBack(i):
		offsets = []int{back}
	}
	days := make([]time.Time, len(offsets))
	for n, offset := range offsets {
		days[n] = today.AddDate(0, 0, offset)
	}
	return days
}

// onWeekday checks a date against the weekday said with it. If they disagree, either may be the slip.
func (s *scanner) onWeekday(d dates, weekday time.Weekday) dates {
	agreeing := slices.DeleteFunc(slices.Clone(d.days), func(t time.Time) bool { return t.Weekday() != weekday })
	if len(agreeing) > 0 || len(d.days) == 0 {
		d.days = agreeing
		return d
	}
	stated := d.days[0]
	for _, years := range []int{-1, 1} {
		if other := stated.AddDate(years, 0, 0); d.vague && other.Weekday() == weekday && other.Sub(s.today()).Abs() < 3*aMonth {
			d.days = []time.Time{other}
			return d
		}
	}
	d.days = append(d.days, stated.AddDate(0, 0, int(weekday-stated.Weekday()+10)%7-3))
	return d
}

// looksBack reports whether a date at token i that does not say otherwise lies in the past.
func (s *scanner) looksBack(i int) bool {
	return s.def.Prefer == "past" || s.def.Prefer == "" && s.lang.calendar.pastCue.before(s, i)
}

// monthFirst reports whether the locale writes the month before the day, and whether that is certain.
func (s *scanner) monthFirst() (first, known bool) {
	region, stated := s.region()
	if s.lang != lexicons["en"] {
		return false, !stated || region.String() != "US"
	}
	switch region.String() {
	case "US", "PH", "PR":
		return true, stated
	case "CA":
		return true, false
	default:
		return false, true
	}
}

func sayDate(s *scanner, value string) string {
	t, err := time.Parse(time.DateOnly, value)
	c := &s.lang.calendar
	if err != nil || c.layout == "" {
		return value
	}
	if first, _ := s.monthFirst(); first {
		return t.Format("January 2, 2006")
	}
	if s.lang == lexicons["fr"] && t.Day() == 1 {
		return fmt.Sprintf("1er %s %d", c.monthNames[t.Month()-1], t.Year())
	}
	return fmt.Sprintf(c.layout, t.Day(), c.monthNames[t.Month()-1], t.Year())
}
