package conversation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"trunkline/queue"
)

const (
	tidyTime = 2 * time.Second
	// pruneEvery is how many rounds of tidying pass between two clear-outs of the database.
	pruneEvery = 30
	// maxExpiries is how many chats one round ends for being idle.
	maxExpiries = 500
)

// tidy takes over from gateways that have died, and ends chats that nobody came back to.
func (sb *Switchboard) tidy(ctx context.Context) {
	var missed []int32
	for round := 1; ; round++ {
		var err error
		// A round that fails is only tried again: the store reports that the database is away.
		if missed, err = sb.inherit(ctx, missed); err == nil {
			sb.adoptTickets(ctx)
			sb.expireChats(ctx)
		}
		if round%pruneEvery == 0 {
			_ = sb.Store.Chats.Prune(ctx, time.Now())
		}
		select {
		case <-time.After(tidyTime):
		case <-ctx.Done():
			return
		}
	}
}

// inherit takes what dead gateways had, and returns the absent ones. In a cluster one is dead if it was missed before too.
func (sb *Switchboard) inherit(ctx context.Context, missed []int32) (absent []int32, err error) {
	withChats, err := sb.Store.Chats.Nodes(ctx)
	if err != nil {
		return nil, err
	}
	nodes := sb.queues.Board().Nodes()
	for _, node := range append(withChats, sb.Node) {
		nodes[node] = true
	}
	if absent, err = sb.Store.Nodes.Absent(ctx, slices.Collect(maps.Keys(nodes))...); err != nil || slices.Contains(absent, sb.Node) {
		return nil, err // a gateway that was cut off itself cannot judge the others
	}
	for _, dead := range absent {
		if sb.Store.Nodes.Clustered() && !slices.Contains(missed, dead) {
			continue
		}
		err = errors.Join(err, sb.Store.Chats.Release(ctx, dead, time.Now()), sb.change(ctx, func(b *queue.Board, now time.Time) error {
			b.Inherit(dead, sb.Node, now)
			return nil
		}))
	}
	return absent, err
}

// adoptTickets gives an owner to each of this gateway's tickets that has none.
func (sb *Switchboard) adoptTickets(ctx context.Context) {
	for _, t := range sb.queues.Board().Select(func(t *queue.Ticket) bool { return t.Node == sb.Node && sb.owner(t.ID) == nil }) {
		if t.Callback != "" {
			sb.startCallback(t.ID)
		} else if _, err := sb.load(ctx, t.ID, claimed); errors.Is(err, ErrNotFound) {
			sb.queues.Post(leave(t.ID))
		}
	}
}

// expireChats loads each chat whose time is up, which then ends itself.
func (sb *Switchboard) expireChats(ctx context.Context) {
	ids, _ := sb.Store.Chats.Expired(ctx, time.Now(), maxExpiries)
	for _, id := range ids {
		if _, err := sb.load(ctx, id, claimed); err != nil && ctx.Err() == nil {
			sb.Log.Warn("an idle chat could not be ended", "conversation", id, "error", err)
		}
	}
}
