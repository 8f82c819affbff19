package cluster

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/internal/refusal"
	"trunkline/internal/wake"
	"trunkline/queue"
	"trunkline/store"
)

const (
	// lookEvery is how often a node renews its own lifeline and looks at the others'.
	lookEvery = 2 * time.Second
	// graceTime is how long a node may be without its lifeline on PostgreSQL. It lets each node renew once after the database has restarted.
	graceTime = 3 * time.Second
	// lookTime bounds one renewal or one look.
	lookTime = 10 * time.Second
	// pruneEvery is how many looks pass between two clear-outs of the database.
	pruneEvery = 30
	// maxExpiries is how many chats one look loads because their time is up.
	maxExpiries = 500
)

// holdLifeline shows the other nodes that this one runs, also after the database has restarted.
func (n *Node) holdLifeline(ctx context.Context) {
	for wake.Sleep(ctx, lookEvery) {
		// A ping that ctx cut off would free the lock while the node still has records to write.
		holding, cancel := context.WithTimeout(context.WithoutCancel(ctx), lookTime)
		if err := n.lifeline.Hold(holding); err != nil {
			n.log.Debug("cannot renew this node's lifeline", "error", err)
		}
		cancel()
	}
}

// watchOverOthers takes over from nodes that have died, and loads the chats that nobody came back to.
func (n *Node) watchOverOthers(ctx context.Context) {
	var dead detector
	if n.store.Nodes.Clustered() {
		dead.grace = graceTime
	}
	for look := 1; ; look++ {
		// A look that fails is only tried again: the store reports that the database is away.
		if err := n.takeOverFromDead(ctx, &dead); err != nil {
			n.log.Debug("cannot look for dead nodes", "error", err)
		} else {
			n.adoptTickets(ctx)
			n.loadExpiredChats(ctx)
		}
		if look%pruneEvery == 0 {
			_ = n.store.Chats.Prune(ctx, time.Now())
		}
		if !wake.Sleep(ctx, lookEvery) {
			return
		}
	}
}

// detector decides which nodes are dead: those that have been absent at every look for its grace.
type detector struct {
	grace       time.Duration
	absentSince map[int32]time.Time
}

// observe takes the nodes that are absent now, and returns the dead among them.
func (d *detector) observe(absent []int32, now time.Time) (dead []int32) {
	since := map[int32]time.Time{}
	for _, node := range absent {
		first, known := d.absentSince[node]
		if !known {
			first = now
		}
		since[node] = first
		if now.Sub(first) >= d.grace {
			dead = append(dead, node)
		}
	}
	d.absentSince = since
	return dead
}

func (n *Node) takeOverFromDead(ctx context.Context, dead *detector) error {
	ctx, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	absent, err := n.absentNodes(ctx)
	for _, node := range dead.observe(absent, time.Now()) {
		err = errors.Join(err, n.takeOver(ctx, node))
	}
	return err
}

// absentNodes returns the nodes that have left something behind and hold no lifeline.
// A node that has been cut off itself cannot judge the others, and finds none.
func (n *Node) absentNodes(ctx context.Context) ([]int32, error) {
	known, err := n.store.Nodes.Known(ctx)
	if err != nil {
		return nil, err
	}
	withChats, err := n.store.Chats.Nodes(ctx)
	if err != nil {
		return nil, err
	}
	nodes := n.Services.Queues.Board().Nodes()
	for _, node := range slices.Concat(known, withChats, []int32{n.Services.Node}) {
		nodes[node] = true
	}
	absent, err := n.store.Nodes.Absent(ctx, slices.Collect(maps.Keys(nodes))...)
	if slices.Contains(absent, n.Services.Node) {
		return nil, nil
	}
	return absent, err
}

// takeOver frees a dead node's chats, inherits its tickets and closes the records of its calls. Doing it twice is harmless.
func (n *Node) takeOver(ctx context.Context, dead int32) error {
	inherit := func(b *queue.Board, now time.Time) error {
		b.Inherit(dead, n.Services.Node, now)
		return nil
	}
	return errors.Join(n.store.Chats.Release(ctx, dead, time.Now()), n.Services.Queues.Do(ctx, inherit), n.closeCalls(ctx, dead), n.takeOverRest(ctx, dead))
}

func (n *Node) closeCalls(ctx context.Context, dead int32) error {
	if n.store.Backlog.Stats().Failing { // the records of the last try are still waiting
		return nil
	}
	orphans, err := n.store.Nodes.Orphans(ctx, dead)
	if err != nil {
		return err
	}
	if len(orphans) == 0 {
		n.store.Nodes.Forget(dead)
		return nil
	}
	for i := range orphans {
		orphans[i].Outcome, orphans[i].Reason = string(conversation.Errored), store.NodeLost
	}
	n.Records.Save(store.Update{Conversations: orphans})
	n.log.Warn("the calls of a node that died are closed as errored", "calls", len(orphans))
	return nil
}

// adoptTickets gives a conversation to each of this node's tickets that has none.
func (n *Node) adoptTickets(ctx context.Context) {
	queues := n.Services.Queues
	for _, ticket := range queues.Board().Select(func(t *queue.Ticket) bool { return t.Node == n.Services.Node && n.find(t.ID) == nil }) {
		if ticket.Callback == "" {
			if _, err := n.Chats.Load(ctx, ticket.ID); errors.Is(err, refusal.NotFound) {
				queues.Post(queue.Leave(ticket.ID))
			}
		} else if latest, waits := queues.Board().Ticket(ticket.ID); waits { // the callback may have ended since the board was read
			n.Calls.StartCallback(n.Host(), latest)
		}
	}
}

// loadExpiredChats loads each chat that has been left alone for as long as it may. It then ends itself, or answers what is pending.
func (n *Node) loadExpiredChats(ctx context.Context) {
	ids, _ := n.store.Chats.Expired(ctx, time.Now().Add(time.Millisecond), maxExpiries)
	for _, id := range ids {
		if _, err := n.Chats.Load(ctx, id); err != nil && ctx.Err() == nil {
			n.log.Warn("an idle chat could not be ended", "conversation", id, "error", err)
		}
	}
}
