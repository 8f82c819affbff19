package desk

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/internal/refusal"
	"trunkline/queue"
)

// recheckTime is how soon a desk looks again unasked, in case a notice from another gateway was missed.
const recheckTime = 5 * time.Second

// Watch shows an operator their desk until ctx ends or show fails: a View at once and whenever it changes, and the
// Detail of each offer and conversation in it. The operator is online while a Watch runs, and keeps their chats ten
// seconds longer, so that a page can reload; after that they return to the head of the queue.
func (d *Desk) Watch(ctx context.Context, who command.Person, show func(Event) error) error {
	w := &watch{desk: d, who: who, show: show, wake: make(chan struct{}, 1), panes: map[string]*pane{}}
	// Only opening a page enrols, so that a page which is still open does not bring a deleted operator back.
	d.queues.Post(func(b *queue.Board, now time.Time) error {
		b.Enrol(who.ID, who.Name, now)
		return nil
	})
	d.countPage(who, 1)
	defer d.countPage(who, -1)
	defer w.keepPanes(nil)
	recheck := time.NewTicker(recheckTime)
	defer recheck.Stop()
	for all := false; ; {
		if !d.queues.Board().HasDesk(who.ID, d.node.Services.Node) {
			_ = d.queues.Do(ctx, d.markOnline(who)) // the view shows the operator as offline until it succeeds
		}
		board, outdated := d.queues.Watch()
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
		case <-d.node.Services.Closing.Done():
			return conversation.ErrShutdown
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// openPages counts the pages that each operator has open on this node.
type openPages struct {
	mu         sync.Mutex
	byOperator map[string]int
}

func (p *openPages) add(operator string, delta int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.byOperator[operator] += delta
	if p.byOperator[operator] == 0 {
		delete(p.byOperator, operator)
	}
}

func (p *openPages) any(operator string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.byOperator[operator] > 0
}

// countPage notes that one of an operator's pages has opened or closed. A node that is closing leaves
// the board as it is, so that the operator's ten seconds start only when another node is there for them.
func (d *Desk) countPage(who command.Person, delta int) {
	d.pages.add(who.ID, delta)
	if d.node.Services.Closing.Err() == nil {
		d.queues.Post(d.markOnline(who))
	}
}

// markOnline returns the change that shows whether an operator has a page open on this node.
func (d *Desk) markOnline(who command.Person) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		b.SetDesk(who.ID, d.node.Services.Node, d.pages.any(who.ID), now)
		return nil
	}
}

// watch is one operator's stream.
type watch struct {
	desk  *Desk
	who   command.Person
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
	w.keepPanes(tickets)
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

// keepPanes opens a pane for each ticket, and closes the others.
func (w *watch) keepPanes(tickets []queue.Ticket) {
	for id, p := range w.panes {
		if !slices.ContainsFunc(tickets, func(t queue.Ticket) bool { return t.ID == id }) {
			p.close()
			delete(w.panes, id)
		}
	}
	for _, t := range tickets {
		if w.panes[t.ID] == nil {
			w.panes[t.ID] = w.desk.openPane(w.who, t.ID, w.wake)
		}
	}
}

// pane is one conversation as a stream has shown it.
type pane struct {
	desk    *Desk
	inspect command.Command
	shown   *live.Detail // without its lines
	close   func()
}

func (d *Desk) openPane(who command.Person, id string, wake chan struct{}) *pane {
	return &pane{desk: d, inspect: command.Command{Verb: command.Inspect, ID: id, Who: who}, close: d.node.Services.Watchers.Watch(id, wake)}
}

// read returns the conversation's detail, or nil if it is as it was shown.
func (p *pane) read(ctx context.Context) (*live.Detail, error) {
	ctx, cancel := context.WithTimeout(ctx, conversation.StoreWait)
	defer cancel()
	result, err := p.desk.node.Send(ctx, p.inspect)
	if err != nil {
		return nil, err
	}
	withoutLines := *result.Detail
	withoutLines.Lines = nil
	if len(result.Detail.Lines) == 0 && reflect.DeepEqual(&withoutLines, p.shown) {
		return nil, nil
	}
	p.shown, p.inspect.After = &withoutLines, max(p.inspect.After, result.Detail.LastLine())
	result.Detail.Lines = append([]live.Line{}, result.Detail.Lines...)
	return result.Detail, nil
}

// Follow shows one conversation's Detail, at once and whenever it changes, until the Phase is Ended, ctx ends or show fails.
// A supervisor may follow any conversation; an operator their own, and chats that nobody has.
func (d *Desk) Follow(ctx context.Context, who command.Person, id string, show func(live.Detail) error) error {
	wake := make(chan struct{}, 1)
	p := d.openPane(who, id, wake)
	defer p.close()
	for {
		detail, err := p.read(ctx)
		if errors.Is(err, refusal.NotFound) && p.shown != nil {
			detail, err = p.shown, nil
			detail.Phase, detail.Connected, detail.Lines = live.Ended, false, []live.Line{}
		}
		if detail != nil {
			err = show(*detail)
		}
		if err != nil || p.shown.Phase == live.Ended {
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
