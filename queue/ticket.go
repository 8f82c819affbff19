package queue

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"trunkline/internal/refusal"
)

// State is where a ticket stands.
type State string

// The states. A ticket stays on the board, in any of them, until its conversation calls Leave.
const (
	Waiting  State = "waiting"
	Offered  State = "offered"
	Assigned State = "assigned"
	Refused  State = "refused" // no queue can serve it
)

// Ticket is a conversation's place on the board.
type Ticket struct {
	// The conversation sets these.
	ID       string `json:"id"`
	Node     int32  `json:"node"` // that runs the conversation
	Queue    string `json:"queue"`
	Call     bool   `json:"call,omitempty"`
	Patient  bool   `json:"patient,omitempty"`  // it waits without limit, even while the queue is closed
	Callback string `json:"callback,omitempty"` // the number to dial
	About
	// Since is when the caller began to wait. It orders tickets of the same priority.
	Since time.Time `json:"since"`

	State    State  `json:"state"`
	Operator string `json:"operator,omitempty"` // while offered or assigned
	// Round counts the offers and assignments, so that two to the same operator can be told apart.
	Round int `json:"round,omitempty"`
	// Deadline is when an offer moves on.
	Deadline time.Time `json:"deadline,omitzero"`
	// Overflow is the URI at which a refused call should be tried.
	Overflow string `json:"overflow,omitempty"`

	Front     bool                 `json:"front,omitempty"` // it has had an operator
	Entered   time.Time            `json:"entered"`         // its present queue
	Unstaffed time.Time            `json:"unstaffed,omitzero"`
	Tried     []string             `json:"tried,omitempty"`  // queues that it has overflowed from
	Passed    map[string]time.Time `json:"passed,omitempty"` // when operators declined or ignored it
}

// About describes a conversation to operators. The board does not read it.
type About struct {
	Agent    string `json:"agent"`
	Channel  string `json:"channel"`
	Caller   string `json:"caller,omitempty"`
	Language string `json:"language,omitempty"`
	Reason   string `json:"reason,omitempty"`
	Note     string `json:"note,omitempty"` // a callback's summary
}

func (t *Ticket) queued() bool { return t.State == Waiting || t.State == Offered }

// Ticket returns a ticket by its conversation's id.
func (b *Board) Ticket(id string) (Ticket, bool) { return b.tickets.get(id) }

// Tickets returns all tickets, in the order in which they are served.
func (b *Board) Tickets() []Ticket { return b.Select(func(*Ticket) bool { return true }) }

// Select returns the tickets that keep accepts, in the order in which they are served.
func (b *Board) Select(keep func(*Ticket) bool) []Ticket {
	var chosen []*Ticket
	for _, t := range b.tickets.rows {
		if keep(t) {
			chosen = append(chosen, t)
		}
	}
	slices.SortFunc(chosen, func(x, y *Ticket) int {
		return cmp.Or(cmp.Compare(b.rank(y), b.rank(x)), x.Since.Compare(y.Since), cmp.Compare(x.ID, y.ID))
	})
	all := make([]Ticket, len(chosen))
	for i, t := range chosen {
		all[i] = *t
	}
	return all
}

// rank is twice the queue's priority, and one more at the head of it.
func (b *Board) rank(t *Ticket) (rank int) {
	if q := b.queues.rows[t.Queue]; q != nil {
		rank = 2 * q.Priority
	}
	if t.Front {
		rank++
	}
	return rank
}

// Positions returns each waiting ticket's place in its queue, from 1.
func (b *Board) Positions() map[string]int {
	positions, lengths := map[string]int{}, map[string]int{}
	for _, t := range b.Select((*Ticket).queued) {
		lengths[t.Queue]++
		positions[t.ID] = lengths[t.Queue]
	}
	return positions
}

// Join puts a ticket in its queue, or in the one that it overflows to, or refuses it.
// A ticket that is on the board already keeps its place, and only moves to t's node.
func (b *Board) Join(t Ticket, now time.Time) {
	if old, ok := b.tickets.get(t.ID); ok && old.State != Refused {
		old.Node = t.Node
		b.tickets.put(t.ID, old)
		return
	}
	b.tickets.remove(t.ID)
	t.Since = cmp.Or(t.Since, now)
	b.enter(&t, t.Queue, now)
	b.tickets.put(t.ID, t)
}

// enter moves a ticket that is not in the queue with this id into it, if that can take it.
func (b *Board) enter(t *Ticket, id string, now time.Time) {
	q := b.queues.rows[id]
	t.Operator, t.Overflow, t.Unstaffed = "", "", time.Time{}
	switch {
	case q == nil || slices.Contains(t.Tried, id):
		t.State = Refused
	case t.Patient || q.Hours.Open(now) && b.staffed(q, t.Call) && !b.full(q):
		t.State, t.Queue, t.Entered = Waiting, id, now
	default:
		b.overflow(t, q, now)
	}
}

func (b *Board) overflow(t *Ticket, from *Queue, now time.Time) {
	t.Tried = append(slices.Clip(t.Tried), from.ID)
	b.enter(t, from.OverflowQueue(), now)
	if from.overflowsOut() && t.Call {
		t.Overflow = from.Overflow
	}
}

func (b *Board) staffed(q *Queue, call bool) bool {
	for _, s := range b.seats.rows {
		if s.staffs(q, call) {
			return true
		}
	}
	return false
}

func (b *Board) full(q *Queue) bool {
	if q.MaxWaiting == 0 {
		return false
	}
	waiting := 0
	for _, t := range b.tickets.rows {
		if t.Queue == q.ID && t.queued() {
			waiting++
		}
	}
	return waiting >= q.MaxWaiting
}

// Leave takes a ticket off the board.
func (b *Board) Leave(id string, now time.Time) {
	if t, ok := b.tickets.get(id); ok && t.State == Assigned {
		b.touch(t.Operator, now)
	}
	b.tickets.remove(id)
}

// touch puts an operator behind those who have been idle for longer.
func (b *Board) touch(operator string, now time.Time) {
	if s, ok := b.seats.get(operator); ok {
		s.Idle = now
		b.seats.put(operator, s)
	}
}

// held returns a ticket that is offered or assigned to an operator.
func (b *Board) held(id, operator string) (Ticket, error) {
	t, ok := b.tickets.get(id)
	switch {
	case !ok:
		return t, refusal.NotFound
	case t.Operator != operator || operator == "":
		return t, refusal.NotYours
	}
	return t, nil
}

// Accept assigns a ticket to the operator who is being offered it.
func (b *Board) Accept(id, operator string, now time.Time) error {
	t, err := b.held(id, operator)
	if err == nil {
		t.State, t.Deadline, t.Passed = Assigned, time.Time{}, nil
		b.tickets.put(id, t)
		b.touch(operator, now)
	}
	return err
}

// Release takes a ticket from an operator. An offer goes on to the next one, and an assigned ticket to the head of its queue.
func (b *Board) Release(id, operator string, now time.Time) error {
	t, err := b.held(id, operator)
	if err == nil {
		b.putBack(&t, now)
		b.tickets.put(id, t)
	}
	return err
}

func (b *Board) putBack(t *Ticket, now time.Time) {
	if t.State == Assigned {
		t.Front, t.Entered, t.Tried, t.Unstaffed = true, now, nil, time.Time{}
	}
	if t.Operator != "" {
		passed := map[string]time.Time{}
		maps.Copy(passed, t.Passed)
		passed[t.Operator], t.Passed = now, passed
		b.touch(t.Operator, now)
	}
	t.State, t.Operator, t.Deadline = Waiting, "", time.Time{}
}

// Take assigns a ticket to an operator without an offer, and adds it if it is not on the board.
// Only force takes it from another operator who has accepted it.
func (b *Board) Take(t Ticket, operator string, force bool, now time.Time) error {
	if old, ok := b.tickets.get(t.ID); ok {
		old.Node = t.Node
		t = old
	}
	switch {
	case t.State == Assigned && t.Operator != operator && !force:
		return refusal.NotYours
	case t.Call && len(b.Select(func(o *Ticket) bool { return o.Call && o.Operator == operator && o.ID != t.ID })) > 0:
		return refusal.New(refusal.Invalid, "you have another call")
	}
	t.Since, t.Operator = cmp.Or(t.Since, now), operator
	t.Round++
	b.tickets.put(t.ID, t)
	return b.Accept(t.ID, operator, now)
}

// Move sends a ticket to the head of a queue, if that or its overflow can take it. It changes nothing otherwise.
func (b *Board) Move(id, queue string, now time.Time) error {
	t, ok := b.tickets.get(id)
	if !ok || b.queues.rows[queue] == nil {
		return refusal.NotFound
	}
	from := t.Operator
	t.Tried, t.Front, t.Passed = nil, true, map[string]time.Time{from: now}
	b.enter(&t, queue, now)
	if t.State == Refused && t.Overflow == "" {
		return refusal.New(refusal.Invalid, "that queue is closed, full or has nobody available")
	}
	b.tickets.put(id, t)
	b.touch(from, now)
	return nil
}

// Pass offers a ticket to one operator. If they do not take it, it is at the head of its queue.
func (b *Board) Pass(id, operator string, now time.Time) error {
	t, ok := b.tickets.get(id)
	s := b.seats.rows[operator]
	switch {
	case !ok || s == nil:
		return refusal.NotFound
	case t.Operator == operator || !s.reachable(t.Call) || !b.loads()[operator].fits(s, t.Call):
		return refusal.New(refusal.Invalid, "%s is not free", s.Name)
	}
	b.putBack(&t, now)
	b.offer(t, operator, now)
	return nil
}
