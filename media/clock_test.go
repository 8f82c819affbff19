package media

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

// counter is a line that lasts for a number of steps.
type counter struct {
	limit int
	stall time.Duration // of the first step
	times chan time.Time
}

func newCounter(limit int) *counter {
	return &counter{limit: limit, times: make(chan time.Time, limit)}
}

func (c *counter) step(*workspace) bool {
	if len(c.times) == c.limit {
		return false
	}
	c.times <- time.Now()
	if len(c.times) == 1 {
		time.Sleep(c.stall)
	}
	return true
}

func runFor(t *testing.T, clock *Clock, d time.Duration) {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	defer cancel()
	must(t, clock.Run(ctx))
}

func TestClockSpreadsLinesEvenlyOverTheInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock, start := NewClock(), time.Now()
		lines := make([]*counter, 20*len(clock.lanes))
		for i := range lines {
			lines[i] = newCounter(50)
			clock.join(lines[i])
		}
		runFor(t, clock, 2*time.Second)
		offsets := map[time.Duration]int{}
		for _, line := range lines {
			first := <-line.times
			offsets[first.Sub(start)%FrameTime]++
			if gap := (<-line.times).Sub(first); gap != FrameTime {
				t.Fatalf("steps are %v apart", gap)
			}
		}
		for offset, count := range offsets {
			if count != 20 {
				t.Errorf("%d lines at %v", count, offset)
			}
		}
		if late := clock.Lateness(); late.Steps != uint64(50*len(lines)) || late.Within[time.Millisecond] != late.Steps {
			t.Errorf("%+v", late)
		}
	})
}

func TestClockMakesUpForAShortStallOnly(t *testing.T) {
	for stall, want := range map[time.Duration]int{70 * time.Millisecond: 50, 510 * time.Millisecond: 25} {
		synctest.Test(t, func(t *testing.T) {
			clock, line := NewClock(), newCounter(100)
			line.stall = stall
			clock.join(line)
			runFor(t, clock, 990*time.Millisecond)
			if late := clock.Lateness(); len(line.times) != want || late.Within[5*time.Millisecond] == late.Steps {
				t.Errorf("after a stall of %v: %d steps, %+v", stall, len(line.times), late)
			}
		})
	}
}
