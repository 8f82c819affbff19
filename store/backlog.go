package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"trunkline/internal/wake"
)

const (
	// maxBacklog bounds the records held while the database is away. Newer ones are dropped and counted.
	maxBacklog = 200_000
	maxBatch   = 1000
	// gatherTime lets records collect, so that a busy gateway commits a few times a second.
	gatherTime = 100 * time.Millisecond
	retryTime  = time.Second
)

// Backlog queues the writes that no conversation should wait for, and keeps them while the database is away.
type Backlog struct {
	db   *database
	keys *keyring

	wake     chan struct{}
	flushing sync.Mutex

	mu       sync.Mutex
	writes   []write
	state    BacklogStats
	reported uint64 // how much of state.Lost has been logged
}

// BacklogStats counts the queued records.
type BacklogStats struct {
	Waiting  int
	Failing  bool   // the last try to write them failed
	Lost     uint64 // because too many were waiting
	Rejected uint64 // by the database, for good
}

// Stats returns the figures since the store was opened.
func (b *Backlog) Stats() BacklogStats {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Waiting = len(b.writes)
	return b.state
}

func (b *Backlog) add(statement string, args ...any) { b.addAll([]write{{statement, args}}) }

// addAll queues all of the writes, or none of them if the backlog is full.
func (b *Backlog) addAll(writes []write) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.writes) >= maxBacklog {
		b.state.Lost += uint64(len(writes))
		return
	}
	b.writes = append(b.writes, writes...)
	wake.Up(b.wake)
}

// run writes queued records until ctx ends, and then once more. It keeps trying while the database is away.
func (b *Backlog) run(ctx context.Context) error {
	for failing := false; ctx.Err() == nil; {
		delay := retryTime
		if !failing {
			select {
			case <-b.wake:
			case <-ctx.Done():
			}
			delay = gatherTime
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return b.flush()
		}
		err := b.flush()
		switch {
		case err != nil && !failing:
			b.db.log.Error("records are held in memory until the database returns", "error", err)
		case err == nil && failing:
			b.db.log.Info("the database is back and the held records are written")
		}
		failing = err != nil
	}
	return b.flush()
}

// flush writes what is in the backlog. What it cannot write for now stays queued.
func (b *Backlog) flush() (err error) {
	b.flushing.Lock()
	defer b.flushing.Unlock()
	b.mu.Lock()
	writes, lost := b.writes, b.state.Lost-b.reported
	b.reported = b.state.Lost
	b.mu.Unlock()
	if lost > 0 {
		b.db.log.Error("records were lost because too many were waiting for the database", "lost", lost)
	}
	for len(writes) > 0 && err == nil {
		var done int
		done, err = b.writeSome(writes[:min(len(writes), maxBatch)])
		writes = writes[done:]
		b.mu.Lock()
		clear(b.writes[:done])
		b.writes, b.state.Failing = b.writes[done:], err != nil
		b.mu.Unlock()
	}
	return err
}

// writeSome writes a batch up to its first record that the database will never take, and drops that one.
func (b *Backlog) writeSome(writes []write) (done int, err error) {
	if len(writes) == 0 {
		return 0, nil
	}
	err = b.db.commit(writes)
	rejected, ok := errors.AsType[rejection](err)
	switch {
	case err == nil:
		return len(writes), nil
	case !ok:
		return 0, fmt.Errorf("write records: %w", err)
	}
	if done, err = b.writeSome(writes[:rejected.index]); err != nil || done < rejected.index {
		return done, err
	}
	statement, _, _ := strings.Cut(writes[done].statement, "(")
	b.db.log.Error("the database rejects a record, which is dropped", "statement", strings.TrimSpace(statement), "error", rejected)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Rejected++
	return done + 1, nil
}

func (d *database) commit(writes []write) error {
	return d.inBatch(func(ctx context.Context, b batch) error {
		for i, w := range writes {
			if _, err := b.run(w); err != nil {
				// A connection that can still roll back was not the trouble.
				if connected := b.Rollback() == nil; connected && ctx.Err() == nil {
					return judge(err, i)
				}
				return err
			}
		}
		return nil
	})
}
