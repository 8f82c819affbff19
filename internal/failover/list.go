// Package failover chooses among providers that do the same job, and keeps a
// breaker for each, so that one call's wait spares later calls theirs. A hedge
// runs on a goroutine of its own, which its job waits for.
package failover

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"trunkline/internal/wake"
)

// ErrStalled says that a provider missed its deadline.
var ErrStalled = errors.New("no answer within the deadline")

const (
	// An error costs a caller little, so it takes several in a row to open a breaker. One stall is enough.
	errorsToOpen = 3
	firstPause   = 10 * time.Second
	longestPause = time.Minute
)

// Entry describes one provider.
type Entry struct {
	Name string
	// Timeout is how long the provider may go without output.
	Timeout time.Duration
	// NoHedge keeps the provider from being asked beside one that is only late.
	NoHedge bool
}

// List holds providers in order of preference. It is safe for concurrent use.
type List struct {
	*providers
	places []int // of the providers that this list may ask, in order
}

// providers is what a list shares with those that [List.Only] makes from it.
type providers struct {
	log     *slog.Logger
	entries []Entry

	mu       sync.Mutex
	breakers []breaker
	health   []Health
	delays   map[delaysKey]delays
	budget   int // for hedges
}

type breaker struct {
	errors int
	pause  time.Duration // zero while the breaker is closed
	until  time.Time     // the provider is skipped before this
}

// NewList returns a list in which every provider is taken to be well.
func NewList(log *slog.Logger, entries []Entry) *List {
	l := &List{providers: &providers{
		log: log, entries: entries, breakers: make([]breaker, len(entries)), health: make([]Health, len(entries)),
		delays: map[delaysKey]delays{}, budget: firstBudget,
	}}
	for i := range entries {
		l.places = append(l.places, i)
	}
	return l
}

// Only returns a list that asks only the providers that fit, or all of them if none does.
// Providers keep their numbers, breakers and figures.
func (l *List) Only(fits func(i int) bool) *List {
	misfit := func(i int) bool { return !fits(i) }
	if !slices.ContainsFunc(l.places, misfit) || !slices.ContainsFunc(l.places, fits) {
		return l
	}
	return &List{providers: l.providers, places: slices.DeleteFunc(slices.Clone(l.places), misfit)}
}

// First returns the provider that is preferred to the others, if there is any.
func (l *List) First() (i int, ok bool) {
	if len(l.places) == 0 {
		return 0, false
	}
	return l.places[0], true
}

// Health is how one provider has done since its list was made.
type Health struct {
	Name              string
	Succeeded, Failed uint64
	Down              bool // its breaker is open

	// Hedges counts the times that it was asked beside a late provider, and HedgesWon those in which it answered first.
	Hedges, HedgesWon uint64
	// HedgesDenied counts the times that it was late, and the budget allowed no hedge.
	HedgesDenied uint64
}

// Health returns the figures of each provider, in order.
func (l *List) Health() []Health {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := slices.Clone(l.health)
	for i := range all {
		all[i].Name, all[i].Down = l.entries[i].Name, l.breakers[i].pause > 0
	}
	return all
}

// Timeout returns the deadline of provider i.
func (l *List) Timeout(i int) time.Duration { return l.entries[i].Timeout }

// Last reports whether no provider follows i.
func (l *List) Last(i int) bool { return i >= l.places[len(l.places)-1] }

// Next returns the first provider worth trying at or after from. The last one
// always is. A provider whose breaker is open is offered once after each pause,
// and the next pause is twice as long unless it succeeds.
func (l *List) Next(from int) (i int, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	for _, i := range l.places {
		if i < from {
			continue
		}
		if l.Last(i) {
			return i, true
		}
		b := &l.breakers[i]
		if !now.Before(b.until) {
			b.pause = min(2*b.pause, longestPause)
			b.until = now.Add(b.pause)
			return i, true
		}
	}
	return 0, false
}

// Succeeded closes the breaker of provider i.
func (l *List) Succeeded(i int) {
	l.mu.Lock()
	recovered := l.breakers[i].pause > 0
	l.breakers[i] = breaker{}
	l.health[i].Succeeded++
	l.mu.Unlock()
	if recovered {
		l.log.Info("provider recovered", "provider", l.entries[i].Name, "place", i+1)
	}
}

// Failed counts a fault against provider i. The error is logged, so it must hold no caller's text.
func (l *List) Failed(i int, err error) {
	advice, now := AdviceOf(err), time.Now()
	l.mu.Lock()
	b := &l.breakers[i]
	b.errors++
	l.health[i].Failed++
	if b.pause == 0 && (b.errors >= errorsToOpen || advice.Down) {
		b.pause, b.until = firstPause, now.Add(firstPause)
	}
	if asked := now.Add(advice.Wait); asked.After(b.until) {
		b.until = asked
	}
	l.mu.Unlock()
	l.log.Warn("provider failed", "provider", l.entries[i].Name, "place", i+1, "error", err)
}

// After returns the provider to try when i has failed with err: the next one, or the last one again if Retry allows.
func (l *List) After(ctx context.Context, i int, err error, retried *bool) (next int, ok bool) {
	if !l.Last(i) {
		return l.Next(i + 1)
	}
	return i, l.Retry(ctx, i, err, retried)
}

// Retry reports whether a job's last resort gets a second try, as it does after an error that may pass.
// retried records that it has had it. Retry first waits as long as the provider asked, if its timeout allows.
func (l *List) Retry(ctx context.Context, i int, err error, retried *bool) bool {
	advice := AdviceOf(err)
	if *retried || advice.Final || advice.Wait > l.Timeout(i) {
		return false
	}
	*retried = true
	return wake.Sleep(ctx, advice.Wait)
}
