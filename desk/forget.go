package desk

import (
	"context"

	"trunkline/conversation/call"
	"trunkline/queue"
)

// Forget takes some conversations out of the queues as erase removes their data. It gives erase
// the ids of the callbacks that any of them asked for, which are conversations too.
func (d *Desk) Forget(ctx context.Context, ids []string, erase func(callbacks []string) error) error {
	var callbacks, chats []string
	board := d.queues.Board()
	for _, id := range ids {
		if t, ok := board.Ticket(id); ok && (!t.Call || t.Callback != "") {
			chats = append(chats, id)
		}
		if t, ok := board.Ticket(call.CallbackID(id)); ok {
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
	return d.queues.Do(ctx, queue.Leave(tickets...))
}
