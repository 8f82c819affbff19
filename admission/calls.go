package admission

import (
	"cmp"
	"context"
	"log/slog"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
)

// reserveTime is how long an admitted call keeps its place before it is answered. A channel
// does not say when it drops a call that it has admitted, as it does one that is cancelled.
const reserveTime = 5 * time.Second

// Calls counts the calls in progress, and admits new ones up to the configured limit or the governor's ceiling.
type Calls struct {
	Counter
	// Max returns the configured limit, or 0 for none.
	Max func() int
	// OverLimit and OverCeiling count the calls that were refused, by cause.
	OverLimit, OverCeiling atomic.Uint64

	governor Governor
}

// Limit returns how many calls may be in progress now, which may be NoCeiling.
func (c *Calls) Limit() int {
	limit, _ := c.limit()
	return limit
}

func (c *Calls) limit() (limit int, refused *atomic.Uint64) {
	configured := cmp.Or(c.Max(), NoCeiling)
	if ceiling := c.governor.Ceiling(); ceiling < configured {
		return ceiling, &c.OverCeiling
	}
	return configured, &c.OverLimit
}

// Busy reports whether a call would be refused, and counts it if so. It reserves nothing.
func (c *Calls) Busy() bool {
	limit, refused := c.limit()
	full := c.Count() >= limit
	if full {
		refused.Add(1)
	}
	return full
}

// Reserve takes a place for a call, if there is one and the node is not draining.
// The call claims it when it is answered, and calls leave when it is over.
func (c *Calls) Reserve() (claim func() (leave func()), ok bool) {
	limit, refused := c.limit()
	leave, ok := c.EnterBelow(limit)
	if !ok {
		if !c.Draining() {
			refused.Add(1)
		}
		return nil, false
	}
	lapse := time.AfterFunc(reserveTime, leave)
	return func() func() {
		if lapse.Stop() {
			return leave
		}
		return c.Enter()
	}, true
}

// Load is a node's running totals, from which Readings are made.
type Load struct {
	Steps, Late     uint64        // of the media clock
	Audio           time.Duration // that the media clock has worked
	Judged, Dropped uint64        // windows of the voice detector
	Line            float64       // how full the fullest line for a speech model is now

	at  time.Time
	cpu time.Duration
}

// Watch sets the ceiling from what measure returns at each Interval, until ctx ends.
func (c *Calls) Watch(ctx context.Context, measure func() Load, log *slog.Logger) error {
	ticker := time.NewTicker(Interval)
	defer ticker.Stop()
	before := measure().stamped()
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return nil
		}
		now, was := measure().stamped(), c.governor.Ceiling()
		c.governor.Observe(now.since(before, c.Count()))
		before = now
		switch ceiling := c.governor.Ceiling(); {
		case ceiling == was:
		case was == NoCeiling:
			log.Warn("overloaded; calls past the ceiling are refused", "ceiling", ceiling)
		case ceiling == NoCeiling:
			log.Info("no longer overloaded")
		}
	}
}

// stamped adds the time, and the processor time that the process has used.
func (l Load) stamped() Load {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail with these arguments
	l.at, l.cpu = time.Now(), time.Duration(usage.Utime.Nano()+usage.Stime.Nano())
	return l
}

func (l Load) since(before Load, calls int) Reading {
	elapsed, processors := float64(l.at.Sub(before.at)), float64(runtime.GOMAXPROCS(0))
	cores, dropped := float64(l.cpu-before.cpu)/elapsed, l.Dropped-before.Dropped
	return Reading{
		Calls: calls, Steps: l.Steps - before.Steps, Late: l.Late - before.Late, Line: l.Line,
		Cores: cores, Busy: cores / processors, Audio: float64(l.Audio-before.Audio) / elapsed / processors,
		Unheard: float64(dropped) / float64(max(1, dropped+l.Judged-before.Judged)),
	}
}
