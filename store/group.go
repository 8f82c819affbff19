package store

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

// A commit costs as much as several writes. So one that closely follows another's
// waits until no writer has come for lullTime, or that other began paceTime ago.
const (
	lullTime = time.Millisecond
	paceTime = 8 * time.Millisecond
)

// group gathers the writes that arrive during one commit into the next.
type group struct {
	db *database

	committing sync.Mutex
	// Under committing: when the last commit began, and its row if it had only one.
	began time.Time
	alone string

	mu   sync.Mutex
	next *party
}

// party is the writers who share a commit. The first of them makes it.
type party struct {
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
	leads := g.next == nil
	if leads {
		g.next = &party{done: make(chan struct{})}
	}
	p := g.next
	p.members = append(p.members, m)
	g.mu.Unlock()

	if leads {
		g.lead(p, row)
	}
	if <-p.done; p.err == nil && m.conflict {
		return ErrConflict
	}
	return p.err
}

func (g *group) lead(p *party, row string) {
	defer close(p.done)
	g.committing.Lock()
	defer g.committing.Unlock()
	// On one core no other writer runs unless this one waits, however many are about to come.
	crowded := g.alone == "" || g.alone != row && time.Since(g.began) < 2*lullTime
	for seen := 0; crowded && g.grown(p, &seen) && time.Since(g.began) < paceTime; {
		time.Sleep(lullTime)
	}
	g.mu.Lock()
	g.next = nil
	g.mu.Unlock()
	if g.began, g.alone = time.Now(), ""; len(p.members) == 1 {
		g.alone = row
	}

	// In order of their rows, so that two nodes cannot wait for each other's locks.
	slices.SortStableFunc(p.members, func(a, b *member) int { return strings.Compare(a.row, b.row) })
	p.err = g.db.inBatch(func(_ context.Context, b batch) error {
		for _, m := range p.members {
			if err := m.run(b); err != nil {
				return err
			}
		}
		return nil
	})
}

// grown reports whether a party has more members than were seen, and updates that number.
func (g *group) grown(p *party, seen *int) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	before := *seen
	*seen = len(p.members)
	return *seen > before
}

func (m *member) run(b batch) error {
	for _, w := range m.writes {
		result, err := b.run(w)
		if err != nil {
			return err
		}
		if n, _ := result.RowsAffected(); n == 0 {
			m.conflict = true
			return nil
		}
	}
	return nil
}
