package queue

import (
	"context"
	"sync"
	"time"
)

// followers tells conversations when their tickets change.
type followers struct {
	mu        sync.Mutex
	byTicket  map[string]*follower
	positions map[string]int
}

// follower is a conversation that has a ticket, and what it was last told of it.
type follower struct {
	changed func()
	seen    ticketView
}

// ticketView is the part of a ticket that its conversation acts on.
type ticketView struct {
	state           State
	queue, operator string
	round, position int
}

// Follow has changed called whenever a ticket's state, operator or position changes. changed must not block.
func (d *Dispatcher) Follow(id string, changed func()) {
	d.followers.mu.Lock()
	defer d.followers.mu.Unlock()
	d.followers.byTicket[id] = &follower{changed: changed}
}

// Unfollow undoes Follow.
func (d *Dispatcher) Unfollow(id string) {
	d.followers.mu.Lock()
	defer d.followers.mu.Unlock()
	delete(d.followers.byTicket, id)
}

// Position returns a ticket's place in its queue, from 1, or 0 if that is not known yet.
func (d *Dispatcher) Position(id string) int {
	d.followers.mu.Lock()
	defer d.followers.mu.Unlock()
	return d.followers.positions[id]
}

func (d *Dispatcher) notifyFollowers(ctx context.Context) {
	for {
		board, outdated := d.Watch()
		d.followers.notify(board)
		select {
		case <-outdated:
		case <-ctx.Done():
			return
		}
	}
}

func (f *followers) notify(board *Board) {
	positions := board.Positions()
	f.mu.Lock()
	defer f.mu.Unlock()
	f.positions = positions
	for id, follower := range f.byTicket {
		t, _ := board.Ticket(id)
		view := ticketView{t.State, t.Queue, t.Operator, t.Round, positions[id]}
		if view != follower.seen {
			follower.seen = view
			follower.changed()
		}
	}
}

// Join returns the change that puts a ticket in its queue.
func Join(t Ticket) Change {
	return func(b *Board, now time.Time) error {
		b.Join(t, now)
		return nil
	}
}

// Leave returns the change that takes tickets off the board.
func Leave(ids ...string) Change {
	return func(b *Board, now time.Time) error {
		for _, id := range ids {
			b.Leave(id, now)
		}
		return nil
	}
}

// Release returns the change that takes a ticket from its operator, unless it has been offered again since t was read.
func Release(t Ticket) Change {
	return func(b *Board, now time.Time) error {
		if latest, _ := b.Ticket(t.ID); latest.Round != t.Round {
			return nil
		}
		return b.Release(t.ID, t.Operator, now)
	}
}
