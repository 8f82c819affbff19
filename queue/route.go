package queue

import (
	"cmp"
	"slices"
	"time"
)

const (
	// reloadTime is how long an operator keeps their chats with no desk open.
	reloadTime = 10 * time.Second
	// passTime is how long an operator who let an offer go is not offered the same ticket.
	passTime = 10 * time.Second
	// staffTime is how long callers go on waiting after the last operator has left.
	staffTime = time.Minute
)

// load is what an operator has, or is being offered.
type load struct{ calls, chats int }

func (l load) fits(s *seat, call bool) bool {
	return l.calls == 0 && l.chats < s.Capacity && (!call || l.chats == 0)
}

func (l load) plus(call bool) load {
	if call {
		l.calls++
	} else {
		l.chats++
	}
	return l
}

func (b *Board) loads() map[string]load {
	loads := map[string]load{}
	for _, t := range b.tickets.rows {
		if t.Operator != "" {
			loads[t.Operator] = loads[t.Operator].plus(t.Call)
		}
	}
	return loads
}

// line is the calls, or the chats, of one queue.
type line struct {
	queue string
	call  bool
}

// Step does what is due at now: it takes back offers and dropped conversations, overflows, and makes new offers.
func (b *Board) Step(now time.Time) {
	for _, t := range b.Select(func(t *Ticket) bool { return b.lapsed(t, now) }) {
		b.putBack(&t, now)
		b.tickets.put(t.ID, t)
	}
	staffed := map[line]bool{}
	for _, t := range b.Select(func(t *Ticket) bool { return t.State == Waiting }) {
		l, q := line{t.Queue, t.Call}, b.queues.rows[t.Queue]
		if _, known := staffed[l]; !known {
			staffed[l] = q != nil && b.staffed(q, t.Call)
		}
		b.checkWait(t, q, staffed[l], now)
	}
	b.match(now)
}

// lapsed reports whether a ticket's operator has let it go. A call is theirs for as long as their leg lasts.
func (b *Board) lapsed(t *Ticket, now time.Time) bool {
	s := b.seats.rows[t.Operator]
	switch {
	case t.Operator == "":
		return false
	case s == nil || s.Barred:
		return true
	case t.State == Offered:
		return !now.Before(t.Deadline) || s.Chosen != Available
	}
	return !t.Call && len(s.Desks) == 0 && now.Sub(s.Left) >= reloadTime && now.Sub(s.Idle) >= reloadTime
}

// checkWait overflows a ticket that has waited too long, or whose queue has had no staff for staffTime.
func (b *Board) checkWait(t Ticket, q *Queue, staffed bool, now time.Time) {
	switch {
	case q == nil:
		other, _ := b.QueueFor(t.Agent)
		b.enter(&t, other.ID, now)
	case t.Patient:
		return
	case now.Sub(t.Entered) >= time.Duration(q.MaxWait), !staffed && !t.Unstaffed.IsZero() && now.Sub(t.Unstaffed) >= staffTime:
		b.overflow(&t, q, now)
	case staffed == t.Unstaffed.IsZero():
		return
	case staffed:
		t.Unstaffed = time.Time{}
	default:
		t.Unstaffed = now
	}
	b.tickets.put(t.ID, t)
}

// match offers each waiting ticket, in order, to the fitting operator who has least to do and has been idle longest.
func (b *Board) match(now time.Time) {
	loads, free := b.loads(), []*seat{}
	for id, s := range b.seats.rows {
		if s.presence() == Available && loads[id].fits(s, false) {
			free = append(free, s)
		}
	}
	unstaffed := map[line]bool{}
	for _, t := range b.Select(func(t *Ticket) bool { return t.State == Waiting && len(free) > 0 }) {
		if unstaffed[line{t.Queue, t.Call}] {
			continue
		}
		candidates := slices.DeleteFunc(slices.Clone(free), func(s *seat) bool { return !s.staffs(b.queues.rows[t.Queue], t.Call) })
		unstaffed[line{t.Queue, t.Call}] = len(candidates) == 0
		best := choose(&t, candidates, loads, now)
		if best == nil {
			continue
		}
		// An operator with chats is kept for a call that they cannot take yet, or later chats would starve it.
		if loads[best.ID].fits(best, t.Call) {
			b.offer(t, best.ID, now)
		}
		loads[best.ID] = loads[best.ID].plus(t.Call)
		if !loads[best.ID].fits(best, false) {
			free = slices.DeleteFunc(free, func(s *seat) bool { return s == best })
		}
	}
}

func choose(t *Ticket, candidates []*seat, loads map[string]load, now time.Time) *seat {
	candidates = slices.DeleteFunc(candidates, func(s *seat) bool { return now.Sub(t.Passed[s.ID]) < passTime })
	if len(candidates) == 0 {
		return nil
	}
	return slices.MinFunc(candidates, func(x, y *seat) int {
		busier, passed := cmp.Compare(loads[x.ID].chats, loads[y.ID].chats), t.Passed[x.ID].Compare(t.Passed[y.ID])
		if t.Call { // only one with no chats can take it
			return cmp.Or(busier, passed, x.Idle.Compare(y.Idle), cmp.Compare(x.ID, y.ID))
		}
		return cmp.Or(passed, busier, x.Idle.Compare(y.Idle), cmp.Compare(x.ID, y.ID))
	})
}

func (b *Board) offer(t Ticket, operator string, now time.Time) {
	q, ok := b.queues.get(t.Queue)
	if !ok {
		q.SetDefaults()
	}
	t.State, t.Operator, t.Deadline = Offered, operator, now.Add(time.Duration(q.Ring))
	t.Round++
	b.tickets.put(t.ID, t)
}

// Free reports whether a queue is open and has an operator who could take a call, or a chat, at once.
func (b *Board) Free(id string, call bool, now time.Time) bool {
	q, loads := b.queues.rows[id], b.loads()
	if q == nil || !q.Hours.Open(now) {
		return false
	}
	for _, s := range b.seats.rows {
		if s.staffs(q, call) && loads[s.ID].fits(s, call) {
			return true
		}
	}
	return false
}

// Figures returns the live state of the queues and operators.
func (b *Board) Figures(now time.Time) Figures {
	figures, loads := Figures{Queues: []QueueFigures{}, Operators: []OperatorFigures{}}, b.loads()
	for _, s := range b.seats.sorted() {
		figures.Operators = append(figures.Operators, OperatorFigures{s.Operator, s.presence(), loads[s.ID].calls, loads[s.ID].chats, s.Idle})
	}
	counts := b.countTickets()
	for _, q := range b.queues.sorted() {
		f := counts[q.ID]
		f.ID, f.Name, f.Open = q.ID, cmp.Or(q.Name, q.ID), q.Hours.Open(now)
		for _, s := range b.seats.rows {
			if s.staffs(&q, true) {
				f.Staffed++
				if loads[s.ID].fits(s, false) {
					f.Free++
				}
			}
		}
		figures.Queues = append(figures.Queues, f)
	}
	return figures
}

func (b *Board) countTickets() map[string]QueueFigures {
	counts := map[string]QueueFigures{}
	for _, t := range b.tickets.rows {
		f := counts[t.Queue]
		if t.State == Assigned {
			f.Active++
		} else if t.queued() {
			f.Waiting++
			if f.Oldest.IsZero() || t.Since.Before(f.Oldest) {
				f.Oldest = t.Since
			}
		}
		counts[t.Queue] = f
	}
	return counts
}
