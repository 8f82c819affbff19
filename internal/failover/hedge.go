package failover

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"
)

// Job describes work that may be hedged. It must have no effect but its output, since two providers may do it.
type Job struct {
	// Kind keeps apart the delays of jobs that take different times, such as those of two models.
	Kind string
	// Slack is how long the output can be late without anybody waiting for it.
	Slack time.Duration
	// Prefer is a provider to ask before those above it, while it is well.
	Prefer int
}

// Hedge is Do, except that a second provider is asked as well when the first is late. The attempt
// that first calls [Watchdog.Claim] goes on, and the other is cancelled without blame.
// So two attempts may run at once, one of them on another goroutine. Hedge waits for both.
func (l *List) Hedge(ctx context.Context, job Job, attempt Attempt) error {
	if !slices.Contains(l.places, job.Prefer) {
		job.Prefer = 0
	}
	first, ok := l.Next(job.Prefer)
	if !ok {
		return cmp.Or(ctx.Err(), errNoProvider)
	}
	if !l.mayRace(first) {
		return l.goOn(ctx, first, l.try(ctx, first, attempt, nil), attempt)
	}
	r := &race{list: l, job: job, attempt: attempt, first: runner{provider: first}}
	r.run(ctx)

	winner := r.winner.Load()
	switch {
	case winner != nil && winner.err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case job.Prefer > l.places[0] || winner == &r.second: // a provider that was passed over or cancelled may be well
		return l.Do(ctx, attempt)
	}
	return l.goOn(ctx, first, r.first.err, attempt)
}

// mayRace reports whether provider i can be hedged. One whose breaker is open is being tried, and must have its
// full time to show that it has recovered. The embedded one is late only when it is working hard.
func (l *List) mayRace(i int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.places) > 1 && l.entries[i].Name != embedded && (l.breakers[i].pause == 0 || l.Last(i))
}

// race is the first try at a job, by one provider or two.
type race struct {
	list    *List
	job     Job
	attempt Attempt

	began         time.Time
	first, second runner
	winner        atomic.Pointer[runner]
}

// runner is one provider's part in a race.
type runner struct {
	provider int
	cancel   context.CancelFunc
	err      error
}

func (r *race) run(ctx context.Context) {
	firstCtx, cancelFirst := context.WithCancel(ctx)
	defer cancelFirst()
	secondCtx, cancelSecond := context.WithCancel(ctx)
	defer cancelSecond()
	r.began, r.first.cancel, r.second.cancel = time.Now(), cancelFirst, cancelSecond

	secondDone := make(chan error, 1)
	timer := time.AfterFunc(max(r.list.beginRace(r.first.provider, r.job.Kind), r.job.Slack), func() {
		defer close(secondDone)
		defer relayPanic(secondDone)
		r.askSecond(secondCtx)
	})
	r.ask(firstCtx, &r.first)
	if timer.Stop() {
		return
	}
	if cause := <-secondDone; cause != nil {
		panic(cause)
	}
}

// relayPanic hands a panic to the job's own goroutine, where it costs one conversation and not the process.
func relayPanic(to chan<- error) {
	if cause := recover(); cause != nil {
		to <- fmt.Errorf("%v\n%s", cause, debug.Stack())
	}
}

func (r *race) askSecond(ctx context.Context) {
	if ctx.Err() != nil { // the first has answered, or the job is given up
		return
	}
	provider, ok := r.list.takeHedge(r.first.provider)
	if ok {
		r.second.provider = provider
		r.ask(ctx, &r.second)
	}
}

func (r *race) ask(ctx context.Context, who *runner) {
	claim := func() bool { return r.claim(who) }
	who.err = r.list.try(ctx, who.provider, r.attempt, claim)
	if who.err == nil {
		claim() // an answer need not have output
	}
}

func (r *race) claim(who *runner) bool {
	if !r.winner.CompareAndSwap(nil, who) {
		return r.winner.Load() == who
	}
	if who == &r.first {
		r.second.cancel()
		r.list.noteDelay(who.provider, r.job.Kind, time.Since(r.began))
	} else {
		r.first.cancel()
		r.list.noteHedgeWon(who.provider)
	}
	return true
}
