package sip

import (
	"sync"
	"time"

	"trunkline/internal/wake"
)

// maxBacklog is how many events may wait before the far end's requests are
// refused. A call's own events are few and are never dropped.
const maxBacklog = 128

// mailbox queues events for a call's goroutine. Posting never blocks.
type mailbox struct {
	wake chan struct{}

	mu     sync.Mutex
	events []func()
	closed bool
}

// post queues an event. It returns false if the call is over.
func (m *mailbox) post(event func()) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		return false
	}
	m.events = append(m.events, event)
	wake.Up(m.wake)
	return true
}

func (m *mailbox) crowded() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.events) >= maxBacklog
}

// run runs the events that are waiting.
func (m *mailbox) run() {
	m.mu.Lock()
	events := m.events
	m.events = nil
	m.mu.Unlock()
	for _, event := range events {
		event()
	}
}

// close refuses later events, and runs those that are waiting.
func (m *mailbox) close() {
	m.mu.Lock()
	m.closed = true
	m.mu.Unlock()
	m.run()
}

// alarm runs an event on a call's goroutine after a time. Once it is stopped or
// set again, the earlier event does not run, even if it was already posted.
type alarm struct{ timer *time.Timer }

func (a *alarm) set(m *mailbox, after time.Duration, event func()) {
	a.stop()
	var timer *time.Timer
	timer = time.AfterFunc(after, func() {
		m.post(func() {
			if a.timer == timer {
				event()
			}
		})
	})
	a.timer = timer
}

func (a *alarm) stop() {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
}
