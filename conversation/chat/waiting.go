package chat

import (
	"errors"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/queue"
	"trunkline/store"
)

// absentTime is how long a disconnected web caller keeps their place in a queue.
const absentTime = 2 * time.Minute

// waitingPhase is a chat's time in a queue.
type waitingPhase struct{ chat *Chat }

// join puts the chat in a queue. The deployment's other targets are telephones, which cannot take a chat.
func (w waitingPhase) join(exit dialog.Exit) conversation.HandoverResult {
	c := w.chat
	if _, ok := c.handover.QueueFor(exit); !ok || !c.conv.Escalates() {
		return conversation.NoTarget
	}
	if err := c.handover.Join(c.registry.turns, exit); err != nil {
		c.conv.Log.Error("the chat could not join its queue", "error", err)
		return conversation.Failed
	}
	c.handover.Refresh()
	if c.handover.Ticket.State != queue.Refused {
		c.say(handover.WaitingResponse)
	}
	return conversation.Queued
}

// answerNext keeps the caller's words for the operator to read.
func (w waitingPhase) answerNext() bool {
	w.chat.passOver()
	return true
}

func (w waitingPhase) status() status {
	return status{phase: live.InQueue, position: w.chat.registry.services.Queues.Position(w.chat.conv.ID())}
}

func (w waitingPhase) expiry() time.Time {
	if c := w.chat; !c.attended() && c.conv.State.Channel == conversation.Web {
		return c.absentSince.Add(absentTime)
	}
	return time.Now().Add(never)
}

func (c *Chat) hasTicket() bool {
	return c.conv.Phase == live.InQueue || c.conv.Phase == live.WithOperator
}

// followTicket moves the chat to the phase that its ticket is in, and tells the client of any change.
func (c *Chat) followTicket() {
	if c.hasTicket() && c.erased() {
		c.depart()
		return
	}
	if c.hasTicket() {
		c.refreshTicket()
	}
	// A new ticket's position is not known at first, and the board wakes the chat again once it is.
	now := c.phase().status()
	if now != c.status && (now.phase != live.InQueue || now.position > 0) && c.conv.Outcome == "" {
		c.status = now
		c.signal(now.frame())
	}
}

func (c *Chat) refreshTicket() {
	phase, round, refused := c.conv.Phase, c.handover.Ticket.Round, c.conv.Refused
	c.handover.Refresh()
	if round != c.handover.Ticket.Round {
		c.storage.dirty = true
	}
	switch {
	case c.handover.Ticket.State == queue.Refused:
		if opening, closed := c.handover.NextOpening(); closed {
			c.sayWith(handover.ClosedResponse, opening)
		}
		c.handover.FallBackToAgent()
		c.handover.AllowCorrection()
		c.agent.askedForContact = c.agent.askedForContact || !refused
		c.agent.resume(c.conv.Resume(conversation.NoTarget))
	case phase != c.conv.Phase:
		c.history.Active = time.Now()
	}
	if phase == live.WithOperator && c.conv.Phase == live.InQueue {
		c.say(handover.OperatorLostResponse)
	}
}

// erased reports whether the chat's ticket has gone because the chat has been erased, or claimed by another node.
func (c *Chat) erased() bool {
	if _, ok := c.registry.services.Queues.Board().Ticket(c.conv.ID()); ok {
		return false
	}
	return errors.Is(c.storage.write(false), store.ErrConflict)
}
