package conversation

import (
	"context"
	"time"

	"trunkline/queue"
)

// Forget takes out of the queues the chats among some conversations that are about to be erased, and the
// callbacks that any of them asked for. It returns the ids of those callbacks, which are conversations too.
func (d *Desk) Forget(ctx context.Context, ids []string) (callbacks []string, err error) {
	var leaving []string
	board := d.sb.queues.Board()
	for _, id := range ids {
		if t, ok := board.Ticket(id); ok && (!t.Call || t.Callback != "") {
			leaving = append(leaving, id)
		}
		if t, ok := board.Ticket(id + callbackSuffix); ok {
			leaving, callbacks = append(leaving, t.ID), append(callbacks, t.ID)
		}
	}
	if len(leaving) == 0 {
		return nil, nil
	}
	return callbacks, d.sb.change(ctx, func(b *queue.Board, now time.Time) error {
		for _, id := range leaving {
			b.Leave(id, now)
		}
		return nil
	})
}
