// Package failover chooses among providers that do the same job, and keeps a
// breaker for each, so that one call's wait spares later calls theirs. It
// starts no goroutines.
package failover

import (
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// ErrStalled says that a provider missed its deadline.
var ErrStalled = errors.New("no answer within the deadline")

const (
	// An error costs a caller little, so it takes several in a row to open a breaker. One stall is enough.
	errorsToOpen = 3
	firstRest    = 10 * time.Second
	longestRest  = time.Minute
)

// Entry describes one provider.
type Entry struct {
	Name string
	// Timeout is how long the provider may go without progress.
	Timeout time.Duration
}

// List holds providers in order of preference. It is safe for concurrent use.
type List struct {
	log     *slog.Logger
	entries []Entry

	mu       sync.Mutex
	breakers []breaker
	health   []Health
}

type breaker struct {
	errors int
	rest   time.Duration // zero while the breaker is closed
	until  time.Time
}

// NewList returns a list in which every provider is taken to be well.
func NewList(log *slog.Logger, entries []Entry) *List {
	return &List{log: log, entries: entries, breakers: make([]breaker, len(entries)), health: make([]Health, len(entries))}
}

// Health is how one provider has done since its list was made.
type Health struct {
	Name              string
	Succeeded, Failed uint64
	Down              bool // its breaker is open
}

// Health returns the figures of each provider, in order.
func (l *List) Health() []Health {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := slices.Clone(l.health)
	for i := range all {
		all[i].Name, all[i].Down = l.entries[i].Name, l.breakers[i].rest > 0
	}
	return all
}

// Timeout returns the deadline of provider i.
func (l *List) Timeout(i int) time.Duration { return l.entries[i].Timeout }

// Last reports whether no provider follows i.
func (l *List) Last(i int) bool { return i == len(l.entries)-1 }

// Next returns the first provider worth trying at or after from. The last one
// always is. A provider that has rested is offered once, and then rests twice
// as long unless it succeeds.
func (l *List) Next(from int) (i int, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i = from; i < len(l.entries); i++ {
		b := &l.breakers[i]
		if b.rest == 0 || l.Last(i) {
			return i, true
		}
		if now := time.Now(); !now.Before(b.until) {
			b.rest = min(2*b.rest, longestRest)
			b.until = now.Add(b.rest)
			return i, true
		}
	}
	return 0, false
}

// Succeeded closes the breaker of provider i.
func (l *List) Succeeded(i int) {
	l.mu.Lock()
	recovered := l.breakers[i].rest > 0
	l.breakers[i] = breaker{}
	l.health[i].Succeeded++
	l.mu.Unlock()
	if recovered {
		l.log.Info("provider recovered", "provider", l.entries[i].Name, "place", i+1)
	}
}

// Failed counts a fault against provider i. The error is logged, so it must hold no caller's text.
func (l *List) Failed(i int, err error) {
	l.mu.Lock()
	b := &l.breakers[i]
	b.errors++
	l.health[i].Failed++
	if b.rest == 0 && (b.errors >= errorsToOpen || errors.Is(err, ErrStalled)) {
		b.rest, b.until = firstRest, time.Now().Add(firstRest)
	}
	l.mu.Unlock()
	l.log.Warn("provider failed", "provider", l.entries[i].Name, "place", i+1, "error", err)
}

// After returns the provider to try when i has failed with err. The last
// provider gets a second try after an error, since most errors pass; retried
// records that it has had it.
func (l *List) After(i int, err error, retried *bool) (next int, ok bool) {
	if !l.Last(i) {
		return l.Next(i + 1)
	}
	if *retried || errors.Is(err, ErrStalled) {
		return 0, false
	}
	*retried = true
	return i, true
}
