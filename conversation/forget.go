package conversation

import (
	"context"
	"errors"
	"time"

	"trunkline/queue"
	"trunkline/store"
)

// Forget takes some conversations out of the queues as erase removes their data. It gives erase
// the ids of the callbacks that any of them asked for, which are conversations too.
func (d *Desk) Forget(ctx context.Context, ids []string, erase func(callbacks []string) error) error {
	var callbacks, chats []string
	board := d.sb.queues.Board()
	for _, id := range ids {
		if t, ok := board.Ticket(id); ok && (!t.Call || t.Callback != "") {
			chats = append(chats, id)
		}
		if t, ok := board.Ticket(id + callbackSuffix); ok {
			callbacks = append(callbacks, t.ID)
		}
	}
	if err := d.withdraw(ctx, callbacks); err != nil {
		return err
	}
	if err := erase(callbacks); err != nil {
		return err
	}
	// These go last, because a chat that is still stored puts a missing ticket back.
	return d.withdraw(ctx, chats)
}

func (d *Desk) withdraw(ctx context.Context, tickets []string) error {
	if len(tickets) == 0 {
		return nil
	}
	return d.sb.change(ctx, func(b *queue.Board, now time.Time) error {
		for _, id := range tickets {
			b.Leave(id, now)
		}
		return nil
	})
}

// forgotten reports whether a chat's ticket has gone because the chat is no longer this owner's to store.
func (s *session) forgotten() bool {
	if _, ok := s.sb.queues.Board().Ticket(s.record.ID); ok {
		return false
	}
	return errors.Is(s.store(false), store.ErrConflict)
}
