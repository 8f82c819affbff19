package gateway

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"trunkline/admission"
	"trunkline/internal/models"
)

// reserveTime is how long an admitted call keeps its place before it is answered. A channel
// does not say when it drops a call that it has admitted, as it does one that is cancelled.
const reserveTime = 5 * time.Second

// refusals counts the calls that were turned away, by cause.
type refusals struct{ cap, overload atomic.Uint64 }

// callLimit returns how many calls may be in progress now, and the counter for one that is past it.
func (g *Gateway) callLimit() (int, *atomic.Uint64) {
	configured := cmp.Or(g.current.Load().config.Admission.MaxCalls, admission.NoCeiling)
	if ceiling := g.ops.governor.Ceiling(); ceiling < configured {
		return ceiling, &g.ops.refusals.overload
	}
	return configured, &g.ops.refusals.cap
}

// busy is the quick refusal of an INVITE, which leaves no state and no line in the log.
func (g *Gateway) busy() bool {
	limit, refused := g.callLimit()
	full := g.calls.Count() >= limit
	if full {
		refused.Add(1)
	}
	return full
}

// reserve takes a place for a call, if there is one and the gateway is not draining.
// The call claims it when it is answered, and calls leave when it is over.
func (g *Gateway) reserve() (claim func() (leave func()), ok bool) {
	limit, refused := g.callLimit()
	leave, ok := g.calls.EnterBelow(limit)
	if !ok {
		if !g.calls.Draining() {
			refused.Add(1)
		}
		return nil, false
	}
	lapse := time.AfterFunc(reserveTime, leave)
	return func() func() {
		if lapse.Stop() {
			return leave
		}
		return g.calls.Enter()
	}, true
}

// watchLoad gives the governor its readings.
func (g *Gateway) watchLoad(ctx context.Context) error {
	ticker := time.NewTicker(admission.Interval)
	defer ticker.Stop()
	for before := g.sample(); ; {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return nil
		}
		now, was := g.sample(), g.ops.governor.Ceiling()
		g.ops.governor.Observe(g.reading(before, now))
		before = now
		switch ceiling := g.ops.governor.Ceiling(); {
		case ceiling == was:
		case was == admission.NoCeiling:
			g.services.Log.Warn("overloaded; calls past the ceiling are refused", "ceiling", ceiling)
		case ceiling == admission.NoCeiling:
			g.services.Log.Info("no longer overloaded")
		}
	}
}

func (g *Gateway) reading(before, now sample) admission.Reading {
	elapsed, processors := float64(now.at.Sub(before.at)), float64(runtime.GOMAXPROCS(0))
	library, cores, dropped := g.services.models, float64(now.cpu-before.cpu)/elapsed, now.dropped-before.dropped
	return admission.Reading{
		Calls: g.calls.Count(), Steps: now.steps - before.steps, Late: now.late - before.late,
		Cores: cores, Busy: cores / processors, Audio: float64(now.audio-before.audio) / elapsed / processors,
		Unheard: float64(dropped) / float64(max(1, dropped+now.judged-before.judged)),
		Line:    max(library.Waiting(models.Recognition), library.Waiting(models.Synthesis)),
	}
}

// sample holds the running totals from which readings are made.
type sample struct {
	at              time.Time
	cpu, audio      time.Duration
	steps, late     uint64
	judged, dropped uint64
}

func (g *Gateway) sample() sample {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail with these arguments
	clock := g.clock.Lateness()
	return sample{
		at: time.Now(), cpu: time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), audio: clock.Work,
		steps: clock.Steps, late: clock.Steps - clock.Within[admission.Late],
		judged: g.detector.Judged(), dropped: g.detector.Dropped(),
	}
}

// connectionLimit leaves calls and the database a quarter of the process's files, whatever comes from the web.
func connectionLimit(configured int) int { return min(configured, fileLimit()/4*3) }

// fileLimit returns how many files the process may have open. Go has raised it as far as it may.
func fileLimit() int {
	var limit syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) // it cannot fail with these arguments
	return int(min(limit.Cur, 1<<30))
}
