package failover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"
)

// ErrNotNeeded is an Attempt's way to say that the job is done without the provider, whose health is still unknown.
var ErrNotNeeded = errors.New("done without the provider")

// Attempt does a job with provider i, and tells watchdog of all that the provider delivers.
type Attempt func(ctx context.Context, i int, watchdog *Watchdog) error

var errNoProvider = errors.New("no provider is configured")

// Do tries providers in turn until one succeeds. The end of ctx is never a provider's fault.
func (l *List) Do(ctx context.Context, attempt Attempt) error {
	i, ok := l.Next(0)
	if !ok {
		return cmp.Or(ctx.Err(), errNoProvider)
	}
	return l.goOn(ctx, i, l.try(ctx, i, attempt, nil), attempt)
}

// goOn finishes a job that provider i has tried, with the outcome err.
func (l *List) goOn(ctx context.Context, i int, err error, attempt Attempt) error {
	retried := false
	for err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		next, ok := l.After(ctx, i, err, &retried)
		if !ok {
			return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", l.entries[i].Name, err))
		}
		i, err = next, l.try(ctx, next, attempt, nil)
	}
	return nil
}

// try makes one attempt, and tells the provider's breaker how it went. claim is nil unless it has a rival.
func (l *List) try(ctx context.Context, i int, attempt Attempt, claim func() bool) error {
	watched, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := startWatchdog(l.Timeout(i), func() { cancel(ErrStalled) })
	defer watchdog.timer.Stop()
	watchdog.claim = claim

	err := attempt(watched, i, watchdog)
	if err != nil && errors.Is(context.Cause(watched), ErrStalled) && !errors.Is(err, ErrNotNeeded) {
		err = ErrStalled
	}
	switch {
	case err == nil:
		l.Succeeded(i)
	case errors.Is(err, ErrNotNeeded):
		return nil
	case ctx.Err() == nil:
		l.Failed(i, err)
	}
	return err
}

// Deadlines are the default timeouts for one kind of job.
type Deadlines struct {
	Usual time.Duration
	// Last is for the last provider: with nobody to turn to, a late answer beats none.
	Last time.Duration
}

// A model in this process is slow only when the machine is busy, and leaving it then would waste its work.
const (
	embedded        = "embedded"
	embeddedTimeout = 20 * time.Second
)

// Entry returns a provider's entry, with the default timeout unless one is set.
func (d Deadlines) Entry(name string, timeout time.Duration, last bool) Entry {
	switch {
	case timeout > 0:
	case name == embedded:
		timeout = embeddedTimeout
	case last:
		timeout = d.Last
	default:
		timeout = d.Usual
	}
	return Entry{Name: name, Timeout: timeout}
}
