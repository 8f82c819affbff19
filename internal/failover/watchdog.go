package failover

import (
	"time"
)

const (
	// workTimeouts is how many timeouts a provider may work for with nothing to show a caller.
	workTimeouts = 3
	// A whole job may take jobTimeouts times the timeout, and at least shortestJob.
	jobTimeouts = 20
	shortestJob = 30 * time.Second
)

// Watchdog ends an attempt whose provider is not delivering. The provider has
// its timeout until the first output. After that, output earns time according
// to its amount, so a trickle runs out of time as silence does. One goroutine uses it.
type Watchdog struct {
	timeout  time.Duration
	timer    *time.Timer
	deadline time.Time
	limit    time.Time   // of the whole job
	workEnds time.Time   // the latest deadline that Working can set
	begun    bool        // there has been output
	claim    func() bool // nil unless the attempt is in a race
}

func startWatchdog(timeout time.Duration, expire func()) *Watchdog {
	now := time.Now()
	return &Watchdog{
		timeout:  timeout,
		timer:    time.AfterFunc(timeout, expire),
		deadline: now.Add(timeout),
		limit:    now.Add(max(jobTimeouts*timeout, shortestJob)),
		workEnds: now.Add(workTimeouts * timeout),
	}
}

// Claim reports whether the attempt's output is wanted, and must be asked before any is passed on.
// Of two attempts at a hedged job, it is true for the one that asks first, and from then on.
func (w *Watchdog) Claim() bool { return w.claim == nil || w.claim() }

// Delivered notes output that takes the time spoken to say aloud. A provider must
// keep up half the pace of speech, or a second of speech in each timeout if that is less.
func (w *Watchdog) Delivered(spoken time.Duration) {
	now := time.Now()
	earned := time.Duration(float64(spoken) * max(2, w.timeout.Seconds()))
	if !w.begun {
		w.begun, earned = true, workTimeouts*w.timeout
	}
	w.workEnds = earlier(w.workEnds.Add(earned), now.Add(workTimeouts*w.timeout))
	w.extend(now, w.deadline.Add(earned))
}

// Working notes output that a caller cannot use, such as reasoning or a tool's
// arguments. It holds the deadline off for a limited time.
func (w *Watchdog) Working() { w.extend(time.Now(), w.workEnds) }

func (w *Watchdog) extend(now, to time.Time) {
	to = earlier(to, earlier(now.Add(w.timeout), w.limit))
	if to.After(w.deadline) {
		w.deadline = to
		w.timer.Reset(to.Sub(now))
	}
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
