package insight

import (
	"testing"
	"time"
)

func TestAPeriodFollowsTheClocksOfItsZone(t *testing.T) {
	for _, c := range []struct{ zone, period, want string }{
		{"Asia/Kolkata", "2027-02-01", "01-31 18:30 for 24h0m0s"},
		{"Europe/Berlin", "2026-10-25T02", "10-25 00:00 for 2h0m0s"},
		{"Europe/Berlin", "2027-03-28T02", "03-28 01:00 for 0s"},
		{"America/Santiago", "2026-09-06", "09-06 04:00 for 23h0m0s"},
	} {
		var p Period
		zone, err := time.LoadLocation(c.zone)
		if err != nil || p.UnmarshalText([]byte(c.period)) != nil {
			t.Fatal(c, err)
		}
		if got := p.start(zone).UTC().Format("01-02 15:04 for ") + p.end(zone).Sub(p.start(zone)).String(); got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.period, c.zone, got, c.want)
		}
	}
}
