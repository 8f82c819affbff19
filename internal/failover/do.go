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

// Do tries providers in turn until one succeeds. The end of ctx is never a provider's fault.
func (l *List) Do(ctx context.Context, attempt Attempt) error {
	failure := errors.New("no provider is configured")
	retried := false
	for i, ok := l.Next(0); ok; {
		err := l.try(ctx, i, attempt)
		if err == nil {
			l.Succeeded(i)
			return nil
		}
		if errors.Is(err, ErrNotNeeded) {
			return nil
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		l.Failed(i, err)
		failure = fmt.Errorf("%s: %w", l.entries[i].Name, err)
		i, ok = l.After(ctx, i, err, &retried)
	}
	return cmp.Or(ctx.Err(), failure)
}

func (l *List) try(ctx context.Context, i int, attempt Attempt) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := startWatchdog(l.Timeout(i), func() { cancel(ErrStalled) })
	defer watchdog.timer.Stop()

	err := attempt(ctx, i, watchdog)
	if err != nil && errors.Is(context.Cause(ctx), ErrStalled) {
		return ErrStalled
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
const embeddedTimeout = 20 * time.Second

// Entry returns a provider's entry, with the default timeout unless one is set.
func (d Deadlines) Entry(name string, timeout time.Duration, last bool) Entry {
	switch {
	case timeout > 0:
	case name == "embedded":
		timeout = embeddedTimeout
	case last:
		timeout = d.Last
	default:
		timeout = d.Usual
	}
	return Entry{Name: name, Timeout: timeout}
}
