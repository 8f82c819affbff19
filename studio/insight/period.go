package insight

import (
	"errors"
	"time"
)

// Period is a day or an hour as a clock shows it, in no particular zone. The zero value is none.
type Period struct {
	written string
	// from and until are the clock's times at its start and its end, as if in UTC.
	from, until time.Time
}

// UnmarshalText reads 2027-03-09 or 2027-03-09T15.
func (p *Period) UnmarshalText(text []byte) error {
	for layout, length := range map[string]time.Duration{time.DateOnly: 24 * time.Hour, "2006-01-02T15": time.Hour} {
		if from, err := time.Parse(layout, string(text)); err == nil {
			*p = Period{string(text), from, from.Add(length)}
			return nil
		}
	}
	return errors.New("write a day as 2027-03-09, or an hour as 2027-03-09T15")
}

func (p Period) start(zone *time.Location) time.Time { return firstInstant(p.from, zone) }

func (p Period) end(zone *time.Location) time.Time { return firstInstant(p.until, zone) }

// firstInstant returns when the clocks of a zone first show a time, or a later one. It is zero for the zero time.
// time.Date alone may give either side of a change to or from summer time.
func firstInstant(clock time.Time, zone *time.Location) time.Time {
	if clock.IsZero() {
		return clock
	}
	const mostShift, leastShift = 3 * time.Hour, 15 * time.Minute
	at := time.Date(clock.Year(), clock.Month(), clock.Day(), clock.Hour(), 0, 0, 0, zone).Add(-mostShift)
	for {
		_, offset := at.Zone()
		if at.Unix()+int64(offset) >= clock.Unix() {
			return at
		}
		at = at.Add(leastShift)
	}
}
