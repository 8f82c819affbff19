package store

import (
	"context"
	"database/sql"
	"fmt"
	"sync"
	"time"
)

const (
	// maxBacklog bounds the records held while the database is away. Newer ones are dropped and counted.
	maxBacklog = 200_000
	maxBatch   = 1000
	// gatherTime lets records collect, so that a busy gateway commits a few times a second.
	gatherTime = 100 * time.Millisecond
	retryTime  = time.Second
	batchTime  = 15 * time.Second
)

// write is one statement. Running it twice is harmless, since a commit can succeed and still report an error.
type write struct {
	statement string
	args      []any
}

type backlog struct {
	wake    chan struct{}
	mu      sync.Mutex
	writes  []write
	dropped int
}

func (s *Store) enqueue(statement string, args ...any) {
	b := &s.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.writes) == maxBacklog {
		b.dropped++
		return
	}
	b.writes = append(b.writes, write{statement, args})
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

// Run writes queued records until ctx ends, and then once more. It keeps trying while the database is away.
func (s *Store) Run(ctx context.Context) error {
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

// flush writes the whole backlog. What it cannot write stays queued.
func (s *Store) flush() error {
	b := &s.backlog
	for {
		b.mu.Lock()
		batch, dropped := b.writes[:min(len(b.writes), maxBatch)], b.dropped
		b.dropped = 0
		b.mu.Unlock()
		if dropped > 0 {
			s.log.Error("records were lost because too many were waiting for the database", "lost", dropped)
		}
		if len(batch) == 0 {
			return nil
		}
		if err := s.commit(batch); err != nil {
			return fmt.Errorf("write records: %w", err)
		}
		b.mu.Lock()
		clear(b.writes[:len(batch)])
		b.writes = b.writes[len(batch):]
		b.mu.Unlock()
	}
}

func (s *Store) commit(batch []write) error {
	ctx, cancel := context.WithTimeout(context.Background(), batchTime)
	defer cancel()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails after a commit, and otherwise the first error is the one to report
	prepared := map[string]*sql.Stmt{}
	for _, w := range batch {
		if prepared[w.statement] == nil {
			if prepared[w.statement], err = tx.PrepareContext(ctx, w.statement); err != nil {
				return err
			}
		}
		// The transaction watches ctx. Passing it here too would start a goroutine for each statement.
		if _, err := prepared[w.statement].Exec(w.args...); err != nil {
			return err
		}
	}
	return tx.Commit()
}
