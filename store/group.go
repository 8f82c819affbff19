package store

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

// A commit costs as much as several writes. So a commit that closely follows another
// waits until no writer has come for lullTime, or until paceTime after the other began.
const (
	lullTime = time.Millisecond
	paceTime = 8 * time.Millisecond
)

// group gathers the writes that arrive during one commit into the next.
type group struct {
	db *database

	committing sync.Mutex
	// These two are guarded by committing.
	lastBegan time.Time
	lastAlone string // the last commit's row, if it had only one

	mu   sync.Mutex
	next *sharedCommit
}

// sharedCommit is one transaction for several writers. The first of them runs it.
type sharedCommit struct {
	members []*member
	done    chan struct{}
	err     error
}

type member struct {
	row      string // its key
	writes   []write
	conflict bool
}

// commit returns once writes are committed. If the first touches no row, it skips the rest and returns ErrConflict.
func (g *group) commit(row string, writes []write) error {
	m := &member{row: row, writes: writes}
	g.mu.Lock()
	first := g.next == nil
	if first {
		g.next = &sharedCommit{done: make(chan struct{})}
	}
	shared := g.next
	shared.members = append(shared.members, m)
	g.mu.Unlock()

	if first {
		g.run(shared, row)
	}
	<-shared.done
	if shared.err == nil && m.conflict {
		return ErrConflict
	}
	return shared.err
}

func (g *group) run(shared *sharedCommit, row string) {
	defer close(shared.done)
	g.committing.Lock()
	defer g.committing.Unlock()
	if g.lastAlone == "" || g.lastAlone != row && time.Since(g.lastBegan) < 2*lullTime {
		g.awaitLull(shared)
	}
	g.mu.Lock()
	g.next = nil
	g.mu.Unlock()
	g.lastBegan, g.lastAlone = time.Now(), ""
	if len(shared.members) == 1 {
		g.lastAlone = row
	}

	// In order of their rows, so that two nodes cannot wait for each other's locks.
	slices.SortStableFunc(shared.members, func(a, b *member) int { return strings.Compare(a.row, b.row) })
	shared.err = g.db.inBatch(func(_ context.Context, b batch) error { return shared.write(b) })
}

// awaitLull sleeps for as long as more writers join. On one core they can do so only while this one sleeps.
func (g *group) awaitLull(shared *sharedCommit) {
	for seen := 0; time.Since(g.lastBegan) < paceTime; time.Sleep(lullTime) {
		g.mu.Lock()
		members := len(shared.members)
		g.mu.Unlock()
		if members == seen {
			return
		}
		seen = members
	}
}

// write makes each member's first write, and then the rest of those whose first touched a row.
func (s *sharedCommit) write(b batch) error {
	var firsts, rest []write
	for _, m := range s.members {
		firsts = append(firsts, m.writes[0])
	}
	touched, err := b.runAll(firsts)
	if err != nil {
		return err
	}
	for i, m := range s.members {
		m.conflict = touched[i] == 0
		if !m.conflict {
			rest = append(rest, m.writes[1:]...)
		}
	}
	_, err = b.runAll(rest)
	return err
}
