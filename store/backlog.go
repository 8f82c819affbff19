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

type backlog struct {
	wake     chan struct{}
	flushing sync.Mutex

	mu       sync.Mutex
	writes   []write
	state    Backlog
	reported uint64 // how much of state.Lost has been logged
}

// Backlog says how the queued records are faring.
type Backlog struct {
	Waiting  int
	Failing  bool   // the last try to write them failed
	Lost     uint64 // because too many were waiting
	Rejected uint64 // by the database, for good
}

// Backlog returns the figures since the store was opened.
func (s *Store) Backlog() Backlog {
	b := &s.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Waiting = len(b.writes)
	return b.state
}

func (s *Store) enqueue(statement string, args ...any) {
	b := &s.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.writes) >= maxBacklog {
		b.state.Lost++
		return
	}
	b.writes = append(b.writes, write{statement, args})
	wake.Up(b.wake)
}

// Run writes queued records until ctx ends, and then once more. It keeps trying while the database is away.
func (s *Store) Run(ctx context.Context) error {
	var checkpoints sync.WaitGroup
	defer checkpoints.Wait()
	checkpoints.Go(func() { s.keepLogShort(ctx) })
	for failing := false; ctx.Err() == nil; {
		delay := retryTime
		if !failing {
			select {
			case <-s.backlog.wake:
			case <-ctx.Done():
			}
			delay = gatherTime
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return s.flush()
		}
		err := s.flush()
		switch {
		case err != nil && !failing:
			s.log.Error("records are held in memory until the database returns", "error", err)
		case err == nil && failing:
			s.log.Info("the database is back and the held records are written")
		}
		failing = err != nil
	}
	return s.flush()
}

// flush writes what is in the backlog. What it cannot write for now stays queued.
func (s *Store) flush() (err error) {
	b := &s.backlog
	b.flushing.Lock()
	defer b.flushing.Unlock()
	b.mu.Lock()
	writes, lost := b.writes, b.state.Lost-b.reported
	b.reported = b.state.Lost
	b.mu.Unlock()
	if lost > 0 {
		s.log.Error("records were lost because too many were waiting for the database", "lost", lost)
	}
	for len(writes) > 0 && err == nil {
		var done int
		done, err = s.writeSome(writes[:min(len(writes), maxBatch)])
		writes = writes[done:]
		b.mu.Lock()
		clear(b.writes[:done])
		b.writes, b.state.Failing = b.writes[done:], err != nil
		b.mu.Unlock()
	}
	return err
}

// writeSome writes a batch up to its first record that the database will never take, and drops that one.
func (s *Store) writeSome(writes []write) (done int, err error) {
	if len(writes) == 0 {
		return 0, nil
	}
	err = s.commit(writes)
	rejected, ok := errors.AsType[rejection](err)
	switch {
	case err == nil:
		return len(writes), nil
	case !ok:
		return 0, fmt.Errorf("write records: %w", err)
	}
	if done, err = s.writeSome(writes[:rejected.index]); err != nil || done < rejected.index {
		return done, err
	}
	statement, _, _ := strings.Cut(writes[done].statement, "(")
	s.log.Error("the database rejects a record, which is dropped", "statement", strings.TrimSpace(statement), "error", rejected)
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	s.backlog.state.Rejected++
	return done + 1, nil
}

func (s *Store) commit(writes []write) error {
	return s.inBatch(func(ctx context.Context, b batch) error {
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
