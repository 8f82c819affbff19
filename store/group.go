package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"sync"
	"time"
)

// paceTime is the least time between commits while writers crowd, since a commit costs as much as several writes.
const paceTime = 4 * time.Millisecond

// group gathers the writes that arrive during one commit into the next.
type group struct {
	committing sync.Mutex
	crowded    time.Time  // when the last commit of several members began; under committing
	turn       sync.Mutex // see takeTurn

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
	writes   []write
	conflict bool
}

// takeTurn lines up this process's busiest writers on SQLite, which would have each sleep and try again.
func (s *Store) takeTurn() (done func()) {
	if s.postgres {
		return func() {}
	}
	s.group.turn.Lock()
	return s.group.turn.Unlock
}

// commitTogether returns once writes are committed. If the first touches no row, it skips the rest and returns ErrConflict.
func (s *Store) commitTogether(writes []write) error {
	g, m := &s.group, &member{writes: writes}
	g.mu.Lock()
	leads := g.next == nil
	if leads {
		g.next = &party{done: make(chan struct{})}
	}
	p := g.next
	p.members = append(p.members, m)
	g.mu.Unlock()

	if leads {
		s.lead(p)
	}
	if <-p.done; p.err == nil && m.conflict {
		return ErrConflict
	}
	return p.err
}

func (s *Store) lead(p *party) {
	g := &s.group
	defer close(p.done)
	g.committing.Lock()
	defer g.committing.Unlock()
	time.Sleep(paceTime - time.Since(g.crowded))
	defer s.takeTurn()()
	g.mu.Lock()
	g.next = nil
	g.mu.Unlock()
	if len(p.members) > 1 {
		g.crowded = time.Now()
	}

	// In order of their rows, so that two nodes cannot wait for each other's locks.
	slices.SortStableFunc(p.members, func(a, b *member) int {
		return strings.Compare(a.writes[0].args[0].(string), b.writes[0].args[0].(string))
	})
	ctx, cancel := context.WithTimeout(context.Background(), batchTime)
	defer cancel()
	p.err = s.atomically(ctx, func(tx *sql.Tx) error {
		prepared := map[string]*sql.Stmt{}
		for _, m := range p.members {
			if err := m.run(tx, prepared); err != nil {
				return err
			}
		}
		return nil
	})
}

func (m *member) run(tx *sql.Tx, prepared map[string]*sql.Stmt) (err error) {
	for _, w := range m.writes {
		if prepared[w.statement] == nil {
			if prepared[w.statement], err = tx.Prepare(w.statement); err != nil {
				return err
			}
		}
		result, err := prepared[w.statement].Exec(w.args...)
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
