package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"trunkline/internal/wake"
)

const (
	// maxBacklog bounds the records in memory, while neither the database nor the data folder takes them. Newer ones are dropped and counted.
	maxBacklog = 200_000
	maxBatch   = 1000
	// gatherTime lets records collect, so that a busy gateway commits a few times a second.
	gatherTime = 100 * time.Millisecond
	retryTime  = time.Second
)

// Backlog queues the writes that no conversation should wait for, and keeps them while the database is away.
// Each is made once, however often it is tried.
type Backlog struct {
	db   *database
	keys *keyring
	id   string // its row in the table backlogs

	wake     chan struct{}
	holding  sync.Mutex // keeps the queue from being written while earlier writes go to or come from a file
	flushing sync.Mutex
	removed  int64 // under holding: how many writes have left the queue, which is the number of the first that waits

	mu       sync.Mutex
	writes   []write
	held     []heldFile // they come before writes; changed only under holding too
	state    BacklogStats
	reported uint64 // how much of state.Lost has been logged
}

func newBacklog(db *database, keys *keyring) *Backlog {
	return &Backlog{db: db, keys: keys, id: rand.Text(), wake: make(chan struct{}, 1)}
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
	for _, file := range b.held {
		b.state.Waiting += file.writes
	}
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

// run writes queued records until ctx ends, and then once more. While the database is away, it keeps trying and holds them in files.
func (b *Backlog) run(ctx context.Context) error {
	var noRoom error // why the last hold failed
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
			return b.catchUp()
		}
		err := b.catchUp()
		switch {
		case err != nil && !failing:
			b.db.log.Error("records are held in the data folder until the database returns", "error", err)
		case err == nil && failing:
			b.db.log.Info("the database is back and the held records are written")
		}
		failing = err != nil
		if failing {
			hadRoom := noRoom == nil
			noRoom = b.hold()
			if noRoom != nil && hadRoom {
				b.db.log.Error("records are held in memory, since the data folder does not take them either", "error", noRoom)
			}
		}
	}
	return b.catchUp()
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
		b.removed += int64(done)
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
	err = b.commitOnce(writes)
	rejected, ok := errors.AsType[rejection](err)
	switch {
	case err == nil:
		return len(writes), nil
	case !ok:
		return 0, fmt.Errorf("write records: %w", err)
	}
	done, err = b.writeSome(writes[:rejected.index])
	if err != nil || done < rejected.index {
		return done, err
	}
	statement, _, _ := strings.Cut(writes[done].statement, "(")
	b.db.log.Error("the database rejects a record, which is dropped", "statement", strings.TrimSpace(statement), "error", rejected)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Rejected++
	return done + 1, nil
}

// commitOnce commits the first writes of the queue. It skips those that an earlier
// try has made, which happens when a commit succeeds and its answer is lost.
func (b *Backlog) commitOnce(writes []write) error {
	return b.db.inBatch(func(ctx context.Context, tx batch) error {
		var written int64
		// This locks the row, and so waits for an earlier try that the server is still committing.
		err := tx.QueryRow(`INSERT INTO backlogs (id, written, written_at) VALUES ($1, 0, $2)
			ON CONFLICT (id) DO UPDATE SET written_at = $2 RETURNING written`, b.id, time.Now().UnixMilli()).Scan(&written)
		if err != nil {
			return err
		}
		end := b.removed + int64(len(writes))
		if written >= end {
			return nil
		}
		if err := tx.runFrom(ctx, writes, int(max(0, written-b.removed))); err != nil {
			return err
		}
		_, err = tx.run(write{`UPDATE backlogs SET written = $2 WHERE id = $1`, []any{b.id, end}})
		return err
	})
}
