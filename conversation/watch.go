package conversation

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"trunkline/queue"
)

// recheckTime is how soon a desk looks again unasked, in case a notice from another gateway was missed.
const recheckTime = 5 * time.Second

// Watch shows an operator their desk until ctx ends or show fails: a View at once and whenever it changes, and the
// Detail of each offer and conversation in it. The operator is online while a Watch runs, and keeps their chats ten
// seconds longer, so that a page can reload; after that they return to the head of the queue.
func (d *Desk) Watch(ctx context.Context, who Person, show func(Event) error) error {
	w := &watch{sb: d.sb, who: who, show: show, wake: make(chan struct{}, 1), panes: map[string]*pane{}}
	d.sb.countDesk(who, 1)
	defer d.sb.countDesk(who, -1)
	defer w.keep(nil)
	recheck := time.NewTicker(recheckTime)
	defer recheck.Stop()
	for all := false; ; {
		if !d.sb.queues.Board().HasDesk(who.ID, d.sb.Node) {
			_ = d.sb.change(ctx, d.sb.markDesk(who)) // the view shows the operator as offline until it succeeds
		}
		board, outdated := d.sb.queues.Watch()
		if err := w.refresh(ctx, board, all); err != nil {
			return err
		}
		select {
		case <-outdated:
			all = false
		case <-w.wake:
			all = true
		case <-recheck.C:
			all = true
		case <-d.sb.closing.Done():
			return ErrShutdown
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// countDesk notes that one of an operator's pages has opened or closed. A gateway that is closing leaves
// the board as it is, so that the operator's ten seconds start only when another gateway is there for them.
func (sb *Switchboard) countDesk(who Person, delta int) {
	sb.mu.Lock()
	defer sb.mu.Unlock()
	if sb.desks[who.ID] += delta; sb.desks[who.ID] == 0 {
		delete(sb.desks, who.ID)
	}
	if sb.closing.Err() == nil {
		sb.queues.Post(sb.markDesk(who))
	}
}

func (sb *Switchboard) markDesk(who Person) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		sb.mu.Lock()
		open := sb.desks[who.ID] > 0
		sb.mu.Unlock()
		if open {
			b.Enrol(who.ID, who.Name, now)
		}
		b.SetDesk(who.ID, sb.Node, open, now)
		return nil
	}
}

type watch struct {
	sb    *Switchboard
	who   Person
	show  func(Event) error
	wake  chan struct{}
	view  *View
	panes map[string]*pane
}

// refresh shows what has changed on the board, and in the new conversations or in all of them.
func (w *watch) refresh(ctx context.Context, board *queue.Board, all bool) error {
	view := &View{Offers: []Item{}, Conversations: []Item{}}
	view.Operator, view.Presence, _ = board.Operator(w.who.ID)
	tickets := board.Select(func(t *queue.Ticket) bool { return t.Operator == w.who.ID })
	slices.SortStableFunc(tickets, func(a, b queue.Ticket) int { return a.Since.Compare(b.Since) })
	for _, t := range tickets {
		if t.State == queue.Offered {
			view.Offers = append(view.Offers, itemOf(t))
		} else {
			view.Conversations = append(view.Conversations, itemOf(t))
		}
	}
	if !reflect.DeepEqual(view, w.view) {
		if err := w.show(Event{View: view}); err != nil {
			return err
		}
		w.view = view
	}
	w.keep(tickets)
	for _, p := range w.panes {
		if !all && p.shown != nil {
			continue
		}
		// A conversation that cannot be read is leaving the board, or is read at the next look.
		if detail, _ := p.read(ctx); detail != nil {
			if err := w.show(Event{Detail: detail}); err != nil {
				return err
			}
		}
	}
	return nil
}

// keep opens a pane for each ticket, and closes the others.
func (w *watch) keep(tickets []queue.Ticket) {
	for id, p := range w.panes {
		if !slices.ContainsFunc(tickets, func(t queue.Ticket) bool { return t.ID == id }) {
			p.close()
			delete(w.panes, id)
		}
	}
	for _, t := range tickets {
		if w.panes[t.ID] == nil {
			w.panes[t.ID] = w.sb.openPane(w.who, t.ID, w.wake)
		}
	}
}

func itemOf(t queue.Ticket) Item {
	item := Item{
		ID: t.ID, Agent: t.Agent, Channel: t.Channel, Call: t.Call, Callback: t.Callback != "", Caller: t.Caller, Language: t.Language,
		Phase: InQueue, Queue: t.Queue, Reason: t.Reason, Operator: t.Operator, Since: t.Since, Expires: t.Deadline,
	}
	if t.State == queue.Assigned {
		item.Phase = WithOperator
	}
	return item
}

// pane is one conversation as a stream has shown it.
type pane struct {
	sb    *Switchboard
	ask   command
	shown *Detail // without its lines
	close func()
}

func (sb *Switchboard) openPane(who Person, id string, wake chan struct{}) *pane {
	return &pane{sb: sb, ask: command{Verb: inspect, ID: id, Who: who}, close: sb.watch(id, wake)}
}

// read returns the conversation's detail, or nil if it is as it was shown.
func (p *pane) read(ctx context.Context) (*Detail, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTime)
	defer cancel()
	a, err := p.sb.send(ctx, p.ask)
	if err != nil {
		return nil, err
	}
	rest := *a.Detail
	if rest.Lines = nil; len(a.Detail.Lines) == 0 && reflect.DeepEqual(&rest, p.shown) {
		return nil, nil
	}
	p.shown, p.ask.After = &rest, max(p.ask.After, a.Detail.lastLine())
	a.Detail.Lines = append([]Line{}, a.Detail.Lines...)
	return a.Detail, nil
}

// Follow shows one conversation's Detail, at once and whenever it changes, until the Phase is Ended, ctx ends or show fails.
// A supervisor may follow any conversation; an operator their own, and chats that nobody has.
func (d *Desk) Follow(ctx context.Context, who Person, id string, show func(Detail) error) error {
	wake := make(chan struct{}, 1)
	p := d.sb.openPane(who, id, wake)
	defer p.close()
	for {
		detail, err := p.read(ctx)
		if errors.Is(err, ErrNotFound) && p.shown != nil {
			detail, err = p.shown, nil
			detail.Phase, detail.Connected, detail.Lines = Ended, false, []Line{}
		}
		if detail != nil {
			err = show(*detail)
		}
		if err != nil || p.shown.Phase == Ended {
			return err
		}
		select {
		case <-wake:
		case <-time.After(recheckTime):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
