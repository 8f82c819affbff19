// Package chat owns a conversation in writing that the database keeps, so that it can resume on any node.
// A chat is in one phase at a time: with an agent (agent.go), waiting in a queue (waiting.go) or with an operator (operator.go).
//
// Its caller is a Client, makes an Exchange at a time, or is reached through the outbox by a Route (arrival.go, post.go).
//
// A chat's owner is whichever goroutine runs its mailbox, and an idle chat has none. After each round of jobs
// the owner commits the chat's state, frames, records and webhooks in one transaction, and only then tells the
// client or answers a request. Each dialog turn runs on a goroutine of its own. Both kinds come from the
// Registry's workers, and Registry.Close waits until every chat has left.
package chat

import (
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

const (
	// parkTime is how long an agent's chat stays in memory with no client.
	parkTime = time.Minute
	// plainTime is how long a chat is kept for a client that has shown no sign of being able to resume.
	plainTime = 30 * time.Second
	// never stands for a time that the chat does not wait for.
	never = limits.Day
)

// Chat is a chat while it is on this node.
type Chat struct {
	registry *Registry
	conv     *conversation.Conversation
	handover *handover.Handover
	mailbox  mailbox
	alarm    *time.Timer
	left     chan struct{} // closed when the chat has left this node's memory

	history history
	inbox   inbox
	agent   agentPhase
	storage storage
	waiters waiters
	post    *post // nil unless the chat has a Route

	client      Client    // nil while the caller is not connected
	absentSince time.Time // when the caller was last in touch
	resumes     bool      // the client has shown that it can resume
	status      status    // the last that the client was given
	outbox      []*Frame  // for the client, once the chat is stored
}

// phase is what differs with who has the chat.
type phase interface {
	// answerNext deals with the first pending input. It reports false if that has to wait, or has started a turn.
	answerNext() bool
	status() status
	// expiry returns when the chat ends if nothing happens.
	expiry() time.Time
}

func newChat(registry *Registry, conv *conversation.Conversation) *Chat {
	c := &Chat{registry: registry, conv: conv, absentSince: time.Now(), left: make(chan struct{})}
	c.agent.chat, c.storage.chat, c.mailbox.chat = c, c, c
	conv.Records = &c.storage
	wake := func() { c.mailbox.post(nil) }
	c.handover, c.alarm = handover.New(conv, wake), time.AfterFunc(never, wake)
	return c
}

func (c *Chat) phase() phase {
	switch c.conv.Phase {
	case live.InQueue:
		return waitingPhase{c}
	case live.WithOperator:
		return operatorPhase{c}
	default:
		return &c.agent
	}
}

// begin opens a new chat with its agent, or with the queue if the mode says so.
func (c *Chat) begin() {
	c.conv.Save()
	c.history.Active = time.Now()
	if exit, skipAgent := c.handover.Begin(); skipAgent {
		c.agent.follow(exit)
		c.sayDone()
		return
	}
	c.inbox.putFirst(dialog.Input{Kind: dialog.Start})
}

// advance follows the ticket, and gives what is pending to whoever has the chat.
func (c *Chat) advance() {
	if c.conv.Outcome != "" {
		return
	}
	c.followTicket()
	for c.agent.turn == nil && c.conv.Outcome == "" && c.mayAnswer() && c.phase().answerNext() {
		c.sayDone()
	}
}

// mayAnswer reports whether there is an input to deal with. A node that is closing leaves
// all inputs for the next, except the report of a tool, whose result only this node has.
func (c *Chat) mayAnswer() bool {
	return !c.inbox.empty() && (!c.registry.closing() || c.inbox.first().isToolReport() && c.registry.turns.Err() == nil)
}

// sayDone tells the client that its message has been dealt with, unless the agent has yet to follow it up.
func (c *Chat) sayDone() {
	if c.inbox.empty() || c.inbox.first().fromCaller() {
		c.signal(typed(doneFrame, Frame{}))
	}
}

// signal queues a frame that is not part of the history.
func (c *Chat) signal(f *Frame) { c.outbox = append(c.outbox, f) }

// tell adds a frame to the history, and queues it for the client.
func (c *Chat) tell(from live.Speaker, f *Frame) {
	c.history.add(from, f)
	c.signal(f)
	if c.post != nil {
		c.post.hold(f)
	}
}

// say tells the caller one of the standard responses.
func (c *Chat) say(response string) { c.sayWith(response, nil) }

// sayWith is say for a response that has variables.
func (c *Chat) sayWith(response string, values dialog.Values) {
	replies := c.conv.Agent.Say(c.conv.State, response, values)
	for _, reply := range replies {
		c.tell(live.System, &Frame{Reply: reply})
	}
	c.conv.KeepAside(live.System, "", replies...)
}

// passOver records the first pending input, which no agent will read.
func (c *Chat) passOver() {
	input := c.inbox.first()
	c.inbox.remove(1)
	c.storage.dirty = true
	if input.fromCaller() {
		c.conv.KeepUnanswered(input.Text)
	}
}

// passOverAll records all that is pending, unless a turn has yet to return its part of that.
func (c *Chat) passOverAll() {
	for c.agent.turn == nil && !c.inbox.empty() {
		c.passOver()
	}
}

// settle stores what has happened, tells those who wait for it, and sets the alarm.
func (c *Chat) settle() {
	now, closing := time.Now(), c.registry.closing()
	if c.conv.Outcome == "" && !now.Before(c.expiry()) {
		c.conv.ConcludeAsLeft("idle")
	}
	if c.conv.Outcome != "" {
		c.finish()
	}
	turn := c.agent.turn
	leaving := turn == nil && (c.conv.Phase == live.Ended || closing && !c.agent.awaitsTool() || !now.Before(c.parking()))
	if turn == nil && c.post != nil && len(c.post.Held) > 0 {
		c.storage.Save(store.Update{Deliveries: c.post.release(c.conv.ID(), c.conv.State.Channel)})
	}
	if turn == nil || turn.streams {
		stored := c.storage.commit(leaving)
		if stored {
			c.deliver()
			c.waiters.answer(now, leaving)
		}
		if leaving && (stored || closing) {
			c.depart()
		}
	}
	if !c.departed() {
		c.alarm.Reset(c.nextDue(now).Sub(now))
	}
}

// deliver gives the client the frames that were waiting for the commit.
func (c *Chat) deliver() {
	if c.client != nil && len(c.outbox) > 0 {
		c.client.Send(c.outbox...)
	}
	c.outbox = nil
}

// nextDue returns when the owner must next look at the chat unasked.
func (c *Chat) nextDue(now time.Time) time.Time {
	first := now.Add(never)
	for _, due := range [...]time.Time{c.expiry(), c.parking(), c.storage.retryAt, c.conv.AnswerAt, c.waiters.nextDeadline(now)} {
		if due.After(now) && due.Before(first) {
			first = due
		}
	}
	return first
}

// attended reports whether the caller, or anybody else, is waiting on the chat.
func (c *Chat) attended() bool { return c.client != nil || len(c.waiters.list) > 0 }

func (c *Chat) idleTime() time.Duration {
	switch settings, channel := c.conv.Host.Chats, c.conv.State.Channel; {
	case channel == conversation.Web:
		return settings.Idle
	case channel == dialog.Email && c.post != nil:
		return settings.EmailIdle
	default:
		return settings.ConnectorIdle
	}
}

// expiry returns when the chat ends if nothing happens.
func (c *Chat) expiry() time.Time {
	if !c.attended() && !c.resumes {
		return c.absentSince.Add(plainTime)
	}
	return c.phase().expiry()
}

// parking returns when the chat leaves memory if nothing happens.
func (c *Chat) parking() time.Time {
	if c.attended() || c.conv.Phase != live.WithAgent || !c.inbox.empty() || c.agent.awaitsTool() {
		return time.Now().Add(never)
	}
	return c.absentSince.Add(parkTime)
}

// finish writes the final record of a chat that has its outcome, once its turn has stopped.
func (c *Chat) finish() {
	if c.agent.turn != nil {
		c.agent.stop()
		return
	}
	if c.conv.Phase == live.Ended {
		return
	}
	c.passOverAll()
	c.handover.End()
	// These may hold secure values.
	c.conv.State.Memory, c.conv.State.Progress, c.conv.Redactor = nil, dialog.Progress{}, dialog.Redactor{}
	c.signal(c.endFrame())
}

func (c *Chat) endFrame() *Frame { return typed(endFrame, Frame{Outcome: c.conv.Outcome}) }

// abort ends a chat whose owner has panicked.
func (c *Chat) abort(cause any) {
	defer c.depart()
	c.conv.ConcludeAfterPanic(cause)
	c.agent.stop()
	c.agent.turn = nil
	c.finish()
	_ = c.storage.write(true) // if this fails, the chat ends when it is next loaded
}

// Yield lets go of a chat that another node has claimed at an epoch. resumed says that its caller has connected there. It does not block.
func (c *Chat) Yield(epoch int64, resumed bool) {
	c.mailbox.post(func() {
		if epoch <= c.storage.epoch {
			return
		}
		if resumed {
			c.replaceClient()
		}
		c.depart()
	})
}

// depart takes the chat out of this node's memory. Its ticket, if it has one, stays on the board.
func (c *Chat) depart() {
	if c.departed() {
		return
	}
	c.agent.stop()
	if c.client != nil {
		c.client.Close()
	}
	c.alarm.Stop()
	c.registry.remove(c)
	close(c.left)
}

func (c *Chat) departed() bool {
	select {
	case <-c.left:
		return true
	default:
		return false
	}
}
