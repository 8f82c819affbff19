// Package wake lets a goroutine sleep, and tells it that it has work without waiting for it.
package wake

import (
	"context"
	"time"
)

// Up leaves a token in a channel with room for one, unless one is waiting there.
// It never blocks, and does nothing to a nil channel.
func Up(sleeper chan<- struct{}) {
	select {
	case sleeper <- struct{}{}:
	default:
	}
}

// Await returns once done holds, asking again whenever it is woken. It gives up after limit, or when ctx ends.
func Await(ctx context.Context, woken <-chan struct{}, limit time.Duration, done func() bool) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for !done() && ctx.Err() == nil {
		select {
		case <-woken:
		case <-ctx.Done():
		}
	}
}

// Sleep waits for a time, or until ctx ends. It reports whether ctx is still live.
func Sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
