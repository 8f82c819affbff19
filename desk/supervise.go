package desk

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"trunkline/conversation/live"
	"trunkline/internal/refusal"
	"trunkline/queue"
	"trunkline/store"
)

// This file is the supervisor's side of the desk: figures and settings.

// maxLive is how many of the agents' conversations Live lists.
const maxLive = 200

// Figures returns the live state of the queues and operators. It reads memory only, so it may be polled.
func (d *Desk) Figures() queue.Figures {
	return d.queues.Board().Figures(time.Now())
}

// Live returns the conversations that are waiting or with operators, and the newest 200 that are with agents.
func (d *Desk) Live(ctx context.Context) ([]Item, error) {
	board, items := d.queues.Board(), []Item{}
	for _, t := range board.Select(func(t *queue.Ticket) bool { return t.State != queue.Refused }) {
		items = append(items, itemOf(t))
	}
	filter := store.ConversationFilter{Outcome: store.InProgress, Test: new(false), From: time.Now().Add(-24 * time.Hour)}
	open, err := d.store.Records.List(ctx, filter, maxLive+len(items))
	for _, c := range open {
		if _, ticketed := board.Ticket(c.ID); !ticketed {
			items = append(items, Item{ID: c.ID, Agent: c.Agent, Channel: c.Channel, Call: c.IsCall(), Caller: c.Caller, Phase: live.WithAgent, Since: c.Started})
		}
	}
	return items, err
}

// Targets returns the names that a Destination's Target may have.
func (d *Desk) Targets() []string {
	return slices.Sorted(maps.Keys(d.node.Host().Transfers))
}

// Queues returns the queues in order of id.
func (d *Desk) Queues() []queue.Queue {
	return d.queues.Board().Queues()
}

// SaveQueue adds or replaces a queue. A fault in it is a refusal that names the field.
func (d *Desk) SaveQueue(ctx context.Context, q queue.Queue) error {
	if err := d.check(q.Check); err != nil {
		return err
	}
	old, _ := d.queues.Board().Queue(q.ID)
	for _, agent := range q.Agents {
		if d.node.Host().Agents[agent] == nil && !slices.Contains(old.Agents, agent) {
			return refusal.OfFields(refusal.Field{Path: "agents", Problem: fmt.Sprintf("there is no published agent with the id %q", agent)})
		}
	}
	return d.queues.Do(ctx, func(b *queue.Board, _ time.Time) error { return b.SaveQueue(q) })
}

// DeleteQueue removes a queue. It is refused while the queue has conversations, or another overflows to it.
func (d *Desk) DeleteQueue(ctx context.Context, id string) error {
	return d.queues.Do(ctx, func(b *queue.Board, _ time.Time) error { return b.DeleteQueue(id) })
}

// Operators returns the operators in order of id.
func (d *Desk) Operators() []queue.Operator {
	return d.queues.Board().Operators()
}

// SaveOperator adds or replaces an operator. A fault in it is a refusal that names the field.
func (d *Desk) SaveOperator(ctx context.Context, o queue.Operator) error {
	if err := d.check(o.Check); err != nil {
		return err
	}
	return d.queues.Do(ctx, func(b *queue.Board, now time.Time) error { return b.SaveOperator(o, now) })
}

// ChangeStaff makes a change to the operators that follows from their accounts, however long the database is away. It does not block.
func (d *Desk) ChangeStaff(change func(*queue.Board)) {
	d.queues.Post(func(b *queue.Board, _ time.Time) error {
		change(b)
		return nil
	})
}

// Settle waits a few seconds at most until this node shows all changes so far, other nodes' too.
func (d *Desk) Settle(ctx context.Context) {
	_ = d.queues.Do(ctx, func(*queue.Board, time.Time) error { return nil })
}

// DeleteOperator removes an operator. Their conversations return to the head of the queue.
func (d *Desk) DeleteOperator(ctx context.Context, id string) error {
	return d.queues.Do(ctx, func(b *queue.Board, _ time.Time) error { return b.DeleteOperator(id) })
}

// check turns the faults of a queue or an operator into one refusal.
func (d *Desk) check(check func(report func(path, problem string), checkURI func(string) error)) error {
	var fields []refusal.Field
	check(func(path, problem string) { fields = append(fields, refusal.Field{Path: path, Problem: problem}) }, d.checkURI)
	slices.SortFunc(fields, func(a, b refusal.Field) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Problem, b.Problem))
	})
	return refusal.OfFields(fields...)
}
