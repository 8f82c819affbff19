package conversation

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"trunkline/queue"
	"trunkline/store"
)

// This file is the supervisor's side of the desk: figures, settings and leads.

// maxLive is how many of the agents' conversations Live lists.
const maxLive = 200

// Figures returns the live state of the queues and operators. It reads memory only, so it may be polled.
func (d *Desk) Figures() queue.Figures {
	return d.sb.queues.Board().Figures(time.Now())
}

// Live returns the conversations that are waiting or with operators, and the newest 200 that are with agents.
func (d *Desk) Live(ctx context.Context) ([]Item, error) {
	board, items := d.sb.queues.Board(), []Item{}
	for _, t := range board.Select(func(t *queue.Ticket) bool { return t.State != queue.Refused }) {
		items = append(items, itemOf(t))
	}
	filter := store.ConversationFilter{Outcome: store.InProgress, Test: new(false), From: time.Now().Add(-day)}
	open, err := d.sb.Store.Records.List(ctx, filter, maxLive+len(items))
	for _, c := range open {
		if _, ticketed := board.Ticket(c.ID); !ticketed {
			items = append(items, Item{ID: c.ID, Agent: c.Agent, Channel: c.Channel, Call: c.IsCall(), Caller: c.Caller, Phase: WithAgent, Since: c.Started})
		}
	}
	return items, err
}

// Targets returns the names that a Destination's Target may have.
func (d *Desk) Targets() []string {
	return slices.Sorted(maps.Keys(d.sb.Host().Transfers))
}

// Queues returns the queues in order of id.
func (d *Desk) Queues() []queue.Queue {
	return d.sb.queues.Board().Queues()
}

// SaveQueue adds or replaces a queue. A fault in it is an ErrInvalid that names the field.
func (d *Desk) SaveQueue(ctx context.Context, q queue.Queue) error {
	if err := d.check(q.Check); err != nil {
		return err
	}
	return d.sb.change(ctx, func(b *queue.Board, _ time.Time) error { return b.SaveQueue(q) })
}

// DeleteQueue removes a queue. It is ErrInvalid while the queue has conversations, or another overflows to it.
func (d *Desk) DeleteQueue(ctx context.Context, id string) error {
	return d.sb.change(ctx, func(b *queue.Board, _ time.Time) error { return b.DeleteQueue(id) })
}

// Operators returns the operators in order of id.
func (d *Desk) Operators() []queue.Operator {
	return d.sb.queues.Board().Operators()
}

// SaveOperator adds or replaces an operator. A fault in it is an ErrInvalid that names the field.
func (d *Desk) SaveOperator(ctx context.Context, o queue.Operator) error {
	if err := d.check(o.Check); err != nil {
		return err
	}
	return d.sb.change(ctx, func(b *queue.Board, now time.Time) error { return b.SaveOperator(o, now) })
}

// DeleteOperator removes an operator. Their conversations return to the head of the queue.
func (d *Desk) DeleteOperator(ctx context.Context, id string) error {
	return d.sb.change(ctx, func(b *queue.Board, _ time.Time) error { return b.DeleteOperator(id) })
}

func (d *Desk) check(check func(report func(path, problem string), checkURI func(string) error)) error {
	var problems []string
	check(func(path, problem string) { problems = append(problems, path+": "+problem) }, d.sb.CheckURI)
	if slices.Sort(problems); len(problems) > 0 {
		return invalid(strings.Join(problems, "; "))
	}
	return nil
}

// Leads returns up to limit leads, newest first, that were created before a time; the zero time is now.
func (d *Desk) Leads(ctx context.Context, before time.Time, limit int) ([]Lead, error) {
	if before.IsZero() {
		before = time.Now().Add(day)
	}
	rows, err := d.sb.Store.Leads.List(ctx, before, limit)
	leads := make([]Lead, len(rows))
	for i, row := range rows {
		err = errors.Join(err, json.Unmarshal(row.Content, &leads[i]))
		leads[i].Created, leads[i].Verified, leads[i].Done = row.Created, row.Verified, row.Done
	}
	return leads, err
}

// MarkLead sets the two marks that people give a lead.
func (d *Desk) MarkLead(ctx context.Context, conversation string, verified, done bool) error {
	return known(d.sb.Store.Leads.Mark(ctx, conversation, verified, done))
}

// DeleteLead removes a lead.
func (d *Desk) DeleteLead(ctx context.Context, conversation string) error {
	return known(d.sb.Store.Leads.Delete(ctx, conversation))
}

func known(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNotFound
	}
	return err
}
