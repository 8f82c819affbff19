package queue

import (
	"fmt"
	"slices"
	"time"

	"trunkline/internal/refusal"
)

var errFromFile = refusal.New(refusal.Invalid, "it is defined in the deployment file")

// seat is an operator with their state.
type seat struct {
	Operator
	Chosen Presence  `json:"chosen"`
	Desks  []int32   `json:"desks,omitempty"` // the nodes on which they have a desk open
	Left   time.Time `json:"left,omitzero"`   // when the last desk closed
	Idle   time.Time `json:"idle"`
	// Barred says that their account is disabled, or may no longer take conversations.
	Barred bool `json:"barred,omitempty"`
}

func (s *seat) presence() Presence {
	if s.Barred || len(s.Desks) == 0 && s.Phone == "" {
		return Offline
	}
	return s.Chosen
}

// staffs reports whether the operator takes a queue's calls, or its chats, when they have room.
func (s *seat) staffs(q *Queue, call bool) bool { return s.reachable(call) && s.serves(q) }

func (s *seat) reachable(call bool) bool {
	return !s.Barred && s.Chosen == Available && (len(s.Desks) > 0 || call && s.Phone != "")
}

// Queue returns a queue by its id.
func (b *Board) Queue(id string) (Queue, bool) { return b.queues.get(id) }

// Queues returns the queues in order of id.
func (b *Board) Queues() []Queue { return b.queues.sorted() }

// QueueFor returns the queue that an agent hands over to.
func (b *Board) QueueFor(agent string) (Queue, bool) {
	var own, general *Queue
	for _, q := range b.queues.rows {
		if slices.Contains(q.Agents, agent) && (own == nil || q.ID < own.ID) {
			own = q
		}
		if q.takesRest() && (general == nil || q.ID < general.ID) {
			general = q
		}
	}
	switch {
	case own != nil:
		return *own, true
	case general != nil:
		return *general, true
	}
	return Queue{}, false
}

// SaveQueue adds or replaces a queue that has passed Check.
func (b *Board) SaveQueue(q Queue) error {
	if old, _ := b.queues.get(q.ID); old.FromFile {
		return errFromFile
	}
	if to := q.OverflowQueue(); to != "" && b.queues.rows[to] == nil {
		return refusal.OfFields(refusal.Field{Path: "overflow", Problem: fmt.Sprintf("there is no queue %q", to)})
	}
	if problem := b.clash(q); problem != "" {
		return refusal.OfFields(refusal.Field{Path: "agents", Problem: problem})
	}
	q.FromFile = false
	b.queues.put(q.ID, q)
	return nil
}

// clash says which handovers a queue would newly claim from another, or returns "".
func (b *Board) clash(q Queue) string {
	old, existed := b.queues.get(q.ID)
	for _, other := range b.Queues() {
		if other.ID == q.ID {
			continue
		}
		for _, agent := range q.Agents {
			if slices.Contains(other.Agents, agent) && !slices.Contains(old.Agents, agent) {
				return fmt.Sprintf("%s hands over to the queue %s already; take it off that one first", agent, other.ID)
			}
		}
		if q.takesRest() && other.takesRest() && q.ID < other.ID && (!existed || !old.takesRest()) {
			return fmt.Sprintf("with no agents this queue would take the handovers that go to %s; list its agents, or make it for transfers only", other.ID)
		}
	}
	return ""
}

// DeleteQueue removes a queue that nothing needs.
func (b *Board) DeleteQueue(id string) error {
	q, ok := b.queues.get(id)
	switch {
	case !ok:
		return refusal.NotFound
	case q.FromFile:
		return errFromFile
	case slices.ContainsFunc(b.Tickets(), func(t Ticket) bool { return t.Queue == id }):
		return refusal.New(refusal.Invalid, "the queue still has conversations")
	case slices.ContainsFunc(b.Queues(), func(other Queue) bool { return other.Overflow == id }):
		return refusal.New(refusal.Invalid, "another queue overflows to it")
	}
	b.queues.remove(id)
	return nil
}

// Operator returns an operator and their presence.
func (b *Board) Operator(id string) (Operator, Presence, bool) {
	s, ok := b.seats.get(id)
	return s.Operator, s.presence(), ok
}

// Operators returns the operators in order of id.
func (b *Board) Operators() []Operator {
	all := []Operator{}
	for _, s := range b.seats.sorted() {
		all = append(all, s.Operator)
	}
	return all
}

// SaveOperator adds or replaces an operator that has passed Check.
func (b *Board) SaveOperator(o Operator, now time.Time) error {
	if old, _ := b.seats.get(o.ID); old.FromFile {
		return errFromFile
	}
	o.FromFile = false
	b.seat(o, now)
	return nil
}

// seat keeps an operator's state. One who gets a phone becomes available, since they may have no desk to say so at.
func (b *Board) seat(o Operator, now time.Time) {
	s, known := b.seats.get(o.ID)
	if !known {
		s.Chosen, s.Idle = Away, now
	}
	if s.Phone == "" && o.Phone != "" {
		s.Chosen = Available
	}
	s.Operator = o
	b.seats.put(o.ID, s)
}

// DeleteOperator removes an operator. The next Step returns their tickets.
func (b *Board) DeleteOperator(id string) error {
	switch s, ok := b.seats.get(id); {
	case !ok:
		return refusal.NotFound
	case s.FromFile:
		return errFromFile
	}
	b.seats.remove(id)
	return nil
}

// Configure replaces the queues and operators of the deployment file.
func (b *Board) Configure(queues []Queue, operators []Operator, now time.Time) {
	for id, q := range b.queues.rows {
		if q.FromFile {
			b.queues.remove(id)
		}
	}
	for _, q := range queues {
		q.FromFile = true
		b.queues.put(q.ID, q)
	}
	listed := map[string]bool{}
	for _, o := range operators {
		o.FromFile, listed[o.ID] = true, true
		b.seat(o, now)
	}
	for id, s := range b.seats.rows {
		if s.FromFile && !listed[id] {
			b.seats.remove(id)
		}
	}
}

// Enrol makes an operator of an account that is not one yet.
func (b *Board) Enrol(id, name string, now time.Time) {
	if b.seats.rows[id] == nil {
		b.seat(NewOperator(id, name), now)
		s, _ := b.seats.get(id)
		s.Left = now
		b.seats.put(id, s)
	}
}

// Bar keeps an operator from conversations, or lets them back. They keep their settings, and the next Step returns their tickets.
func (b *Board) Bar(id string, barred bool) {
	if s, ok := b.seats.get(id); ok && s.Barred != barred {
		s.Barred = barred
		b.seats.put(id, s)
	}
}

// Rename follows a change of an account's name. An operator who has been given another name for callers to see keeps it.
func (b *Board) Rename(id, from, to string) {
	if s, ok := b.seats.get(id); ok && !s.FromFile && s.Name == from && from != to {
		s.Name = to
		b.seats.put(id, s)
	}
}

// Choose sets an operator's own choice of presence.
func (b *Board) Choose(id string, presence Presence, now time.Time) error {
	s, ok := b.seats.get(id)
	switch {
	case !ok:
		return refusal.NotFound
	case presence != Available && presence != Away:
		return refusal.New(refusal.Invalid, "the presence must be available or away")
	case s.Chosen != presence:
		s.Chosen, s.Idle = presence, now
		b.seats.put(id, s)
	}
	return nil
}

// SetDesk says whether an operator has a desk open on a node.
func (b *Board) SetDesk(id string, node int32, open bool, now time.Time) {
	s, ok := b.seats.get(id)
	if !ok || slices.Contains(s.Desks, node) == open {
		return
	}
	s.Desks = slices.DeleteFunc(slices.Clone(s.Desks), func(n int32) bool { return n == node })
	if open {
		s.Desks = append(s.Desks, node)
	}
	s.Left = now
	b.seats.put(id, s)
}

// HasDesk reports whether an operator has a desk open on a node.
func (b *Board) HasDesk(id string, node int32) bool {
	s, _ := b.seats.get(id)
	return slices.Contains(s.Desks, node)
}

// Nodes returns the nodes that have desks or tickets.
func (b *Board) Nodes() map[int32]bool {
	nodes := map[int32]bool{}
	for _, s := range b.seats.rows {
		for _, node := range s.Desks {
			nodes[node] = true
		}
	}
	for _, t := range b.tickets.rows {
		nodes[t.Node] = true
	}
	return nodes
}

// Inherit closes a dead node's desks and removes its calls. Its chats and callbacks go to heir.
func (b *Board) Inherit(dead, heir int32, now time.Time) {
	for id := range b.seats.rows {
		b.SetDesk(id, dead, false, now)
	}
	for _, t := range b.Tickets() {
		switch {
		case t.Node != dead:
		case t.Call && t.Callback == "":
			b.Leave(t.ID, now)
		default:
			t.Node = heir
			if t.Call {
				b.putBack(&t, now)
			}
			b.tickets.put(t.ID, t)
		}
	}
}
