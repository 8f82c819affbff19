// Package handover takes a call or a chat from its agent to a person. It keeps the conversation's
// ticket on the queues' board, the phase that goes with the ticket, and the operator's summary.
// Only the conversation's owner may use it. A model's summary is written on one of the node's Tasks.
package handover

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/language"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/webhook"
)

// The standard responses that a caller gets on the way to a person.
const (
	WaitingResponse       = "queue_waiting"
	PositionResponse      = "queue_position"
	NextResponse          = "queue_next"
	OperatorLostResponse  = "operator_lost"
	NobodyResponse        = "nobody_available"
	ClosedResponse        = "queue_closed"
	OfferCallbackResponse = "offer_callback"
	EnterNumberResponse   = "enter_number"
	LeaveContactResponse  = "leave_contact"
	ContactTakenResponse  = "contact_taken"
	ContactFailedResponse = "contact_failed"
)

// Handover is one conversation's dealings with the queues.
type Handover struct {
	State
	conv     *conversation.Conversation
	services *conversation.Services // nil in a rehearsal, which has no queues
	changed  func()
}

// State is what a Handover remembers. A chat stores it under these names.
type State struct {
	// Ticket is the conversation's ticket as it last saw it, outside the agent's phase.
	Ticket queue.Ticket `json:",omitzero"`
	// PhaseSince is when the present phase began.
	PhaseSince time.Time `json:"Waiting,omitzero"`
	Handovers  int       `json:",omitempty"`
	// NoAgent says that the queue's mode for this medium allows operators only.
	NoAgent         bool   `json:",omitempty"`
	SummaryLanguage string `json:"Language,omitempty"`
	// SummaryRound is the ticket's round when the summary was last checked, and SummaryLine the last line that it covers.
	SummaryRound, SummaryLine int     `json:",omitempty"`
	Contact                   Contact `json:",omitzero"`
}

// New returns a conversation's handover. changed is called on any goroutine when the ticket has changed, and must not block.
func New(conv *conversation.Conversation, changed func()) *Handover {
	return &Handover{conv: conv, services: conv.Host.Services, changed: changed}
}

// Possible reports whether an agent has a queue, or may name one in a path.
func Possible(host *conversation.Host, agent string) bool {
	if host.Services == nil {
		return false
	}
	board := host.Services.Queues.Board()
	_, own := board.QueueFor(agent)
	return own || host.Agents[agent].Profile().Kind == dialog.Autonomous && len(board.Queues()) > 0
}

// QueueFor returns the queue that a handover names, or else the agent's own.
func (h *Handover) QueueFor(exit dialog.Exit) (queue.Queue, bool) {
	if h.services == nil || exit.Kind != dialog.Handover {
		return queue.Queue{}, false
	}
	board := h.services.Queues.Board()
	if q, ok := board.Queue(exit.Target); ok {
		return q, true
	}
	return board.QueueFor(h.conv.Agent.ID())
}

// Begin applies the queue's rules for the start of a conversation. If operators answer first, it returns the exit that leads to them.
func (h *Handover) Begin() (exit dialog.Exit, skipAgent bool) {
	exit = dialog.Exit{Kind: dialog.Handover}
	q, ok := h.QueueFor(exit)
	if !ok || !h.conv.Escalates() {
		return exit, false
	}
	mode := q.Modes[string(h.conv.State.Channel)]
	if h.conv.Direction == conversation.Outbound { // nobody who is called is made to wait in a queue first
		mode = ""
	}
	h.conv.MaxAnswers, h.NoAgent, exit.Reason = q.MaxAnswers, mode == queue.NoAI, string(mode)
	return exit, h.NoAgent || mode == queue.AIBackup && h.services.Queues.Board().Free(q.ID, h.conv.IsCall(), time.Now())
}

// Join gets the conversation a ticket, which may be a refused one.
func (h *Handover) Join(ctx context.Context, exit dialog.Exit) error {
	ticket := h.newTicket(exit)
	return h.leaveAgent(ctx, ticket, exit, queue.Join(ticket))
}

// TakeOver gives the conversation to a person without an offer.
func (h *Handover) TakeOver(ctx context.Context, who command.Person) error {
	exit := dialog.Exit{Kind: dialog.Handover, Reason: "takeover"}
	ticket := h.newTicket(exit)
	take := func(b *queue.Board, now time.Time) error {
		b.Enrol(who.ID, who.Name, now)
		return b.Take(ticket, who.ID, who.Supervisor, now)
	}
	if h.conv.Phase != live.WithAgent {
		return h.services.Queues.Do(ctx, take)
	}
	return h.leaveAgent(ctx, ticket, exit, take)
}

func (h *Handover) newTicket(exit dialog.Exit) queue.Ticket {
	q, _ := h.QueueFor(exit)
	c := h.conv
	return queue.Ticket{
		ID: c.ID(), Node: h.services.Node, Queue: q.ID, Call: c.IsCall(), Patient: c.State.Channel.Correspondence(),
		About: queue.About{Agent: c.Agent.ID(), Channel: c.Record.Channel, Caller: c.Record.Caller, Language: c.State.Language, Reason: exit.Reason},
	}
}

// leaveAgent ends the agent's phase, with the change that puts the ticket on the board.
func (h *Handover) leaveAgent(ctx context.Context, ticket queue.Ticket, exit dialog.Exit, change queue.Change) error {
	h.conv.ShowContext(exit.Context)
	h.Follow()
	if err := h.services.Queues.Do(ctx, change); err != nil {
		h.Leave()
		return err
	}
	h.Ticket, h.SummaryLanguage, h.conv.Served, h.conv.Unmet = ticket, "", false, true
	h.Enter(live.InQueue)
	h.showDigest(language.Default)
	h.Announce(exit, ticket.Queue)
	return nil
}

// Announce records the handover webhook. It names a queue, or none for one of the deployment's targets.
func (h *Handover) Announce(exit dialog.Exit, queue string) {
	h.Handovers++
	if h.services == nil {
		return
	}
	c := h.conv
	c.Records.Save(store.Update{Deliveries: h.services.Webhooks.Deliveries(webhook.Handover, fmt.Sprint(c.ID(), "/", h.Handovers), map[string]any{
		"conversation": c.ID(), "agent": c.Agent.ID(), "channel": c.Record.Channel, "caller": c.Record.Caller,
		"queue": queue, "reason": exit.Reason, "context": c.Live.Since(0).Context,
	})})
}

// Follow has the owner told of each change of the ticket.
func (h *Handover) Follow() { h.services.Queues.Follow(h.conv.ID(), h.changed) }

// Leave gives up the ticket, if there is one.
func (h *Handover) Leave() {
	h.services.Queues.Unfollow(h.conv.ID())
	h.services.Queues.Post(queue.Leave(h.conv.ID()))
	h.Ticket = queue.Ticket{}
}

// Refresh takes the ticket's latest state, and enters the phase that goes with it.
// It puts back a ticket that another node removed while this one was cut off from the database.
func (h *Handover) Refresh() {
	board := h.services.Queues.Board()
	ticket, ok := board.Ticket(h.conv.ID())
	if !ok {
		h.Restore()
		return
	}
	if ticket.State == queue.Assigned && (h.Ticket.State != queue.Assigned || h.Ticket.Operator != ticket.Operator) {
		h.services.Store.Desk.AddOperator(ticket.ID, ticket.Operator)
	}
	h.Ticket = ticket
	switch ticket.State {
	case queue.Assigned:
		h.Enter(live.WithOperator)
	case queue.Waiting, queue.Offered:
		h.Enter(live.InQueue)
	}
	if operator, _, ok := board.Operator(ticket.Operator); ok {
		h.summarise(operator.Language)
	}
}

// Restore puts the ticket back on the board as it was last seen, and as this node's.
func (h *Handover) Restore() {
	ticket := h.Ticket
	ticket.Node = h.services.Node
	h.services.Queues.Post(func(b *queue.Board, now time.Time) error {
		if _, there := b.Ticket(ticket.ID); !there && ticket.State == queue.Assigned {
			return b.Take(ticket, ticket.Operator, false, now)
		}
		b.Join(ticket, now)
		return nil
	})
}

// Enter changes the phase, and keeps the record's account of the queue and the operator.
func (h *Handover) Enter(phase live.Phase) {
	c, record := h.conv, &h.conv.Record
	operatorBefore := record.Operator
	if h.Ticket.State != queue.Refused {
		record.Queue = cmp.Or(h.Ticket.Queue, record.Queue)
	}
	if phase == live.WithOperator {
		operator, _, _ := h.services.Queues.Board().Operator(h.Ticket.Operator)
		record.Operator = cmp.Or(operator.Name, h.Ticket.Operator)
	}
	if phase == c.Phase && operatorBefore == record.Operator {
		return
	}
	if c.Phase == live.InQueue {
		record.QueueWait += time.Since(h.PhaseSince)
	}
	c.Phase, h.PhaseSince = phase, time.Now()
	c.Live.Update(func(d *live.Detail) { d.Phase = phase })
	if phase != live.Ended {
		c.Save()
	}
}

// Move sends the conversation to a queue or an operator.
func (h *Handover) Move(ctx context.Context, to command.Destination) error {
	id := h.conv.ID()
	return h.services.Queues.Do(ctx, func(b *queue.Board, now time.Time) error {
		if to.Operator != "" {
			return b.Pass(id, to.Operator, now)
		}
		return b.Move(id, to.Queue, now)
	})
}

// ReturnToAgent ends the ticket because an operator has sent the caller back. The agent's answers are counted afresh.
func (h *Handover) ReturnToAgent() {
	c := h.conv
	c.Unmet = false
	c.Answers, c.MaxAnswers, c.Refused, h.NoAgent = 0, h.Queue().MaxAnswers, false, false
	h.Enter(live.WithAgent)
	h.Leave()
}

// SurveyAfterOperator gives a caller whose operator has just ended the conversation to the agent, if that has a survey to put.
func (h *Handover) SurveyAfterOperator() (dialog.Input, bool) {
	if h.conv.Phase != live.WithOperator {
		return dialog.Input{}, false
	}
	input, due := h.conv.BeginSurvey()
	if due {
		h.ReturnToAgent()
	}
	return input, due
}

// FallBackToAgent ends the ticket because nobody is available. A language model then gives only the queue's spare answers.
func (h *Handover) FallBackToAgent() {
	c := h.conv
	switch {
	case !c.UsesModel() && !c.Refused:
		c.MaxAnswers, c.SpareAnswers = 0, h.Queue().SpareAnswers
	case !c.UsesModel():
		c.MaxAnswers = 0
	case !c.Refused:
		c.Answers = max(c.Answers, 1) // so that MaxAnswers is a limit even with no spare answers
		c.MaxAnswers = c.Answers + h.Queue().SpareAnswers
	}
	c.Refused = true
	h.Enter(live.WithAgent)
	h.Leave()
}

// Queue returns the ticket's queue. One that is gone has the default settings, and offers no callback.
func (h *Handover) Queue() queue.Queue {
	q, ok := h.services.Queues.Board().Queue(h.Ticket.Queue)
	if !ok {
		q.SetDefaults()
		q.Callback = false
	}
	return q
}

// End gives up the ticket and ends the conversation.
func (h *Handover) End() {
	h.conv.ConcludeAsLeft(conversation.CallerLeft) // before the phase changes, since the outcome depends on it
	if h.conv.Phase != live.WithAgent {
		h.Leave()
	}
	h.Enter(live.Ended)
	h.conv.End()
}
