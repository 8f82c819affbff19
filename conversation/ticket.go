package conversation

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
	"trunkline/store"
)

// More outcomes of a transfer.
const (
	queued phone.Outcome = "queued" // a chat has joined a queue, and goes on from there
	told   phone.Outcome = dialog.Told
)

// standing is where a conversation is between its agent, the queues and the limits.
type standing struct {
	Phase Phase
	// Ticket is the conversation's as it last saw it, outside the agent's phase.
	Ticket    queue.Ticket `json:",omitzero"`
	Waiting   time.Time    `json:",omitzero"` // since when, in a queue
	Handovers int          `json:",omitempty"`
	// NoAgent says that the channel's mode allows none.
	NoAgent bool `json:",omitempty"`
	// Answers counts the agent's. A person takes over at Most, unless that is 0.
	Answers, Most int `json:",omitempty"`
	// Refused says that nobody was available at the last try.
	Refused  bool    `json:",omitempty"`
	Visitor  Visitor `json:",omitzero"`
	Language string  `json:",omitempty"` // of the summary
	// AnswerAt is the end of the gap after a model's last answer.
	AnswerAt time.Time `json:",omitzero"`
}

func leave(id string) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		b.Leave(id, now)
		return nil
	}
}

// queueFor returns the queue that a handover names, or else the agent's own.
func (c *conversation) queueFor(exit dialog.Exit) (queue.Queue, bool) {
	if c.sb == nil || exit.Kind != dialog.Handover {
		return queue.Queue{}, false
	}
	board := c.sb.queues.Board()
	if q, ok := board.Queue(exit.Target); ok {
		return q, true
	}
	return board.QueueFor(c.agent.ID())
}

// hasQueue reports whether the agent has a queue, or may name one in a path.
func (c *conversation) hasQueue() bool {
	_, own := c.queueFor(dialog.Exit{Kind: dialog.Handover})
	return own || c.sb != nil && c.usesModel() && len(c.sb.queues.Board().Queues()) > 0
}

// bypass applies the queue's rules for the start of a conversation. It returns the exit to take if operators answer first.
func (c *conversation) bypass() (dialog.Exit, bool) {
	exit := dialog.Exit{Kind: dialog.Handover}
	q, ok := c.queueFor(exit)
	if !ok || c.state.Context["escalation"] == "off" {
		return exit, false
	}
	mode := q.Modes[string(c.state.Channel)]
	c.Most, c.NoAgent, exit.Reason = q.MaxAnswers, mode == queue.NoAI, string(mode)
	return exit, c.NoAgent || mode == queue.AIBackup && c.sb.queues.Board().Free(q.ID, c.state.Channel == dialog.Voice, time.Now())
}

func (c *conversation) newTicket(exit dialog.Exit) queue.Ticket {
	q, _ := c.queueFor(exit)
	return queue.Ticket{
		ID: c.record.ID, Node: c.sb.Node, Queue: q.ID, Call: c.state.Channel == dialog.Voice, Patient: c.state.Channel == dialog.Email,
		About: queue.About{Agent: c.agent.ID(), Channel: c.record.Channel, Caller: c.record.Caller, Language: c.state.Language, Reason: exit.Reason},
	}
}

// enqueue gets the conversation a ticket, which may be a refused one. The owner is poked whenever it changes.
func (c *conversation) enqueue(ctx context.Context, exit dialog.Exit) error {
	t := c.newTicket(exit)
	return c.board(ctx, t, exit, func(b *queue.Board, now time.Time) error {
		b.Join(t, now)
		return nil
	})
}

// seize gives the conversation to a person without an offer.
func (c *conversation) seize(ctx context.Context, who Person) error {
	exit := dialog.Exit{Kind: dialog.Handover, Reason: "takeover"}
	t := c.newTicket(exit)
	take := func(b *queue.Board, now time.Time) error {
		b.Enrol(who.ID, who.Name, now)
		return b.Take(t, who.ID, who.Supervisor, now)
	}
	if c.Phase != WithAgent {
		return c.sb.change(ctx, take)
	}
	return c.board(ctx, t, exit, take)
}

// board ends the agent's phase, with the change that puts t on the board.
func (c *conversation) board(ctx context.Context, t queue.Ticket, exit dialog.Exit, change queue.Change) error {
	c.live.share(exit.Context)
	c.sb.follow(t.ID, c.poke)
	if err := c.sb.change(ctx, change); err != nil {
		c.dequeue()
		return err
	}
	c.Ticket, c.Language, c.served = t, "", false
	c.enter(InQueue)
	c.showDigest("en")
	c.announceHandover(exit, t.Queue)
	return nil
}

// announceHandover sends the handover event. It names a queue, or none for the deployment's target.
func (c *conversation) announceHandover(exit dialog.Exit, queue string) {
	if c.Handovers++; c.host.Events != nil {
		c.host.Events.Send("handover", fmt.Sprint(c.record.ID, "/", c.Handovers), map[string]any{
			"conversation": c.record.ID, "agent": c.agent.ID(), "channel": c.record.Channel, "caller": c.record.Caller,
			"queue": queue, "reason": exit.Reason, "context": c.live.since(0).Context,
		})
	}
}

// dequeue gives up the ticket, if there is one.
func (c *conversation) dequeue() {
	c.sb.follow(c.record.ID, nil)
	c.sb.queues.Post(leave(c.record.ID))
	c.Ticket = queue.Ticket{}
}

// readTicket takes the ticket's latest state, and enters the phase that goes with it.
// It puts back a ticket that another gateway removed while this one was cut off from the database.
func (c *conversation) readTicket() {
	board := c.sb.queues.Board()
	t, ok := board.Ticket(c.record.ID)
	if !ok {
		c.restoreTicket()
		return
	}
	c.Ticket = t
	switch t.State {
	case queue.Assigned:
		c.enter(WithOperator)
	case queue.Waiting, queue.Offered:
		c.enter(InQueue)
	}
	if operator, _, ok := board.Operator(t.Operator); ok {
		c.summarise(operator.Language)
	}
}

func (c *conversation) restoreTicket() {
	t := c.Ticket
	t.Node = c.sb.Node
	c.sb.queues.Post(func(b *queue.Board, now time.Time) error {
		if _, there := b.Ticket(t.ID); !there && t.State == queue.Assigned {
			return b.Take(t, t.Operator, false, now)
		}
		b.Join(t, now)
		return nil
	})
}

// enter changes the phase, and keeps the record's account of the queue and the operator.
func (c *conversation) enter(phase Phase) {
	before := c.record
	if c.Ticket.State != queue.Refused {
		c.record.Queue = cmp.Or(c.Ticket.Queue, c.record.Queue)
	}
	if phase == WithOperator {
		c.record.Operator = c.operatorName()
	}
	if phase == c.Phase && before.Operator == c.record.Operator {
		return
	}
	if c.Phase == InQueue {
		c.record.QueueWait += time.Since(c.Waiting)
	}
	c.Phase, c.Waiting = phase, time.Now()
	c.live.update(func(d *Detail) { d.Phase = phase })
	if phase != Ended {
		c.save()
	}
}

func (c *conversation) operatorName() string {
	operator, _, _ := c.sb.queues.Board().Operator(c.Ticket.Operator)
	return cmp.Or(operator.Name, c.Ticket.Operator)
}

// backToAgent ends the ticket. An agent that has the caller because nobody is available gives few more answers.
func (c *conversation) backToAgent(refused bool) {
	q, ok := c.sb.queues.Board().Queue(c.Ticket.Queue)
	if !ok {
		q.SetDefaults()
	}
	switch {
	case !refused:
		c.Answers, c.Most, c.NoAgent = 0, q.MaxAnswers, false
	case !c.usesModel():
		c.Most = 0
	case !c.Refused:
		c.Answers = max(c.Answers, 1) // so that Most is a limit even with no spare answers
		c.Most = c.Answers + q.SpareAnswers
	}
	c.Refused = refused
	c.enter(WithAgent)
	c.dequeue()
}

// authorise checks that a command comes from someone who may give it. Any goroutine may call it.
func (c *conversation) authorise(ctx context.Context, order command, call bool) error {
	allowed := func() bool {
		t, _ := c.sb.queues.Board().Ticket(order.ID)
		assigned, mine := t.State == queue.Assigned, t.Operator == order.Who.ID
		switch order.Verb {
		case takeOver, write: // the board decides
			return true
		case inspect:
			return mine || order.Who.Supervisor || !assigned && !call
		case listenIn:
			return order.Who.Supervisor
		case end, transfer:
			return mine && assigned || order.Who.Supervisor
		}
		return mine && assigned
	}
	if allowed() {
		return nil
	}
	// Another gateway may have changed the board a moment ago.
	if err := c.sb.change(ctx, func(*queue.Board, time.Time) error { return nil }); err != nil || allowed() {
		return err
	}
	return ErrNotYours
}

// move sends the conversation to a queue or an operator.
func (c *conversation) move(ctx context.Context, to Destination) error {
	id := c.record.ID
	return c.sb.change(ctx, func(b *queue.Board, now time.Time) error {
		if to.Operator != "" {
			return b.Pass(id, to.Operator, now)
		}
		return b.Move(id, to.Queue, now)
	})
}

// noteAside records words that no agent took part in.
func (c *conversation) noteAside(kind, operator, heard, said string) {
	c.turns++
	c.host.Records.SaveTurn(store.Turn{
		Conversation: c.record.ID, Number: c.turns, Agent: c.agent.ID(), Operator: operator, At: time.Now(), Kind: kind, Heard: heard, Said: said,
	})
	c.live.add("caller", "", heard)
	c.live.add(kind, operator, said)
}
