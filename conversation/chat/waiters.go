package chat

import (
	"context"
	"slices"
	"time"

	"trunkline/internal/refusal"
)

// waiter is a request that is answered once all that it caused is stored.
type waiter struct {
	// ready, if it is not nil, must also hold, or else the deadline must have passed.
	ready    func() bool
	deadline time.Time
	// finish, if it is not nil, runs on the owner just before the answer.
	finish func()
	done   chan error
}

// waiters are a chat's unanswered requests.
type waiters struct {
	list []*waiter
	// recent are the frames that have been stored while they wait, which they then need not read back.
	recent []*Frame
}

// do has the owner run start, and waits for the commit that follows. It returns refusal.Moved if the chat leaves this node first.
func (c *Chat) do(ctx context.Context, start func(*waiter) error) error {
	w := &waiter{done: make(chan error, 1)}
	c.mailbox.post(func() {
		if err := start(w); err != nil {
			w.done <- err
			return
		}
		c.waiters.list = append(c.waiters.list, w)
	})
	select {
	case err := <-w.done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	case <-c.left:
	}
	select {
	case err := <-w.done: // the chat answered as it left
		return err
	default:
		return refusal.Moved
	}
}

// answer follows a commit. It answers the requests that are ready, or all of them.
func (ws *waiters) answer(now time.Time, all bool) {
	ws.list = slices.DeleteFunc(ws.list, func(w *waiter) bool {
		if !all && w.ready != nil && !w.ready() && now.Before(w.deadline) {
			return false
		}
		if w.finish != nil {
			w.finish()
		}
		w.done <- nil
		return true
	})
	if len(ws.list) == 0 {
		ws.recent = nil
	}
}

// nextDeadline returns the first deadline that is still ahead, or the zero time.
func (ws *waiters) nextDeadline(now time.Time) (first time.Time) {
	for _, w := range ws.list {
		if w.deadline.After(now) && (first.IsZero() || w.deadline.Before(first)) {
			first = w.deadline
		}
	}
	return first
}

// noteStored takes the frames of a commit.
func (ws *waiters) noteStored(frames []*Frame) {
	const maxRecent = 2000
	if len(ws.list) > 0 {
		ws.recent = append(ws.recent[max(0, len(ws.recent)-maxRecent):], frames...)
	}
}

// latest returns the last n stored frames, if it has them all.
func (ws *waiters) latest(n int) (frames []*Frame, ok bool) {
	if n > len(ws.recent) {
		return nil, false
	}
	return slices.Clone(ws.recent[len(ws.recent)-n:]), true
}
