package queue

import (
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // the program runs on machines that have no zone files
)

const (
	yearly     = "01-02"
	dayMinutes = 24 * 60
)

// Open reports whether now is within the hours. Nil hours are always open.
func (h *Hours) Open(now time.Time) bool {
	if h == nil {
		return true
	}
	zone, err := time.LoadLocation(h.TimeZone)
	if err != nil {
		return false
	}
	now = now.In(zone)
	minute := now.Hour()*60 + now.Minute()
	return h.covers(now, minute) || h.covers(now.AddDate(0, 0, -1), minute+dayMinutes)
}

// NextOpening returns the first time after now at which a span starts, in the hours' zone. It reports false if none does within a year.
func (h *Hours) NextOpening(now time.Time) (time.Time, bool) {
	const searchedDays = 367
	zone, err := time.LoadLocation(h.TimeZone)
	if err != nil {
		return time.Time{}, false
	}
	year, month, today := now.In(zone).Date()
	for day := today; day <= today+searchedDays; day++ {
		noon := time.Date(year, month, day, 12, 0, 0, 0, zone)
		var starts []time.Time
		for _, span := range h.Days[dayName(noon.Weekday())] {
			from, _, _ := parseSpan(span)
			if start := time.Date(year, month, day, 0, from, 0, 0, zone); start.After(now) && h.covers(noon, from) {
				starts = append(starts, start)
			}
		}
		if len(starts) > 0 {
			return slices.MinFunc(starts, time.Time.Compare), true
		}
	}
	return time.Time{}, false
}

// NextOpening returns when a ticket that was refused because its queue is closed could be served: the first opening of
// that queue or of those that it overflowed to. It reports false if the queue is open.
func (b *Board) NextOpening(t Ticket, now time.Time) (first time.Time, found bool) {
	for i, id := range t.Tried {
		q, _ := b.queues.get(id)
		open := q.Hours.Open(now)
		if open && i == 0 {
			break
		}
		if open {
			continue
		}
		if next, ok := q.Hours.NextOpening(now); ok && (!found || next.Before(first)) {
			first, found = next, true
		}
	}
	return first, found
}

// covers reports whether one of the spans that start on a day holds a minute, counted from that day's midnight.
func (h *Hours) covers(day time.Time, minute int) bool {
	if slices.Contains(h.Holidays, day.Format(time.DateOnly)) || slices.Contains(h.Holidays, day.Format(yearly)) {
		return false
	}
	return slices.ContainsFunc(h.Days[dayName(day.Weekday())], func(span string) bool {
		from, to, _ := parseSpan(span)
		return from <= minute && minute < to
	})
}

func dayName(day time.Weekday) string { return strings.ToLower(day.String()[:3]) }

// parseSpan returns minutes from midnight. The end may be on the next day.
func parseSpan(span string) (from, to int, ok bool) {
	first, second, _ := strings.Cut(strings.ReplaceAll(span, " ", ""), "-")
	start, startErr := time.Parse("15:04", first)
	end, endErr := time.Parse("15:04", strings.Replace(second, "24:00", "00:00", 1))
	if startErr != nil || endErr != nil {
		return 0, 0, false
	}
	from, to = start.Hour()*60+start.Minute(), end.Hour()*60+end.Minute()
	if to <= from {
		to += dayMinutes
	}
	return from, to, true
}

// Check reports each fault, with a path that starts at hours.
func (h *Hours) Check(report func(path, problem string)) {
	if _, err := time.LoadLocation(h.TimeZone); err != nil {
		report("hours.time_zone", fmt.Sprintf("%q is unknown; use a name such as Europe/London", h.TimeZone))
	}
	if len(h.Days) == 0 {
		report("hours.days", `give at least one, as mon: ["09:00-17:00"]; or leave hours out`)
	}
	for day, spans := range h.Days {
		if !slices.Contains([]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}, day) {
			report("hours.days."+day, "is not a day; use mon, tue, wed, thu, fri, sat or sun")
		}
		for _, span := range spans {
			if _, _, ok := parseSpan(span); !ok {
				report("hours.days."+day, fmt.Sprintf("%q is not a span; write it as 09:00-17:30", span))
			}
		}
	}
	for _, holiday := range h.Holidays {
		_, once := time.Parse(time.DateOnly, holiday)
		if _, every := time.Parse(yearly, holiday); once != nil && every != nil {
			report("hours.holidays", fmt.Sprintf("%q is not a date; write it as 2027-03-26, or 12-25 for every year", holiday))
		}
	}
}
