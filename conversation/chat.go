package conversation

import (
	"context"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
)

// Reply is one thing that an agent says or shows.
type Reply = dialog.Reply

// Message is what a caller sends in a chat. One of Text, Payload and Event is set.
type Message struct {
	Text    string
	Payload string // of a button
	Event   string
	Data    map[string]any // the event's
	ID      string         // the client's own, which makes sending it again harmless
}

func (m Message) input() dialog.Input {
	switch {
	case m.Event != "":
		return dialog.Input{Kind: dialog.Event, Text: m.Event, Data: m.Data}
	case m.Payload != "":
		return dialog.Input{Kind: dialog.Payload, Text: m.Payload}
	}
	return dialog.Input{Kind: dialog.Text, Text: m.Text}
}

// Chat is an author's rehearsal in text, in which every transfer succeeds, so that they see where one happens.
// One goroutine uses it, and ends it with Close. Callers' chats begin with Host.Connect or Host.Turn.
type Chat struct {
	*conversation
	explain dialog.Explanation
}

// Rehearse opens a chat with an agent that the host has. A handover or transfer ends it as escalated. Start must follow.
func (h *Host) Rehearse(opening Opening) *Chat {
	c := h.prepare(opening, dialog.Channel(opening.Channel), true)
	c.sb = nil // so that it leaves no leads
	c.save()
	return &Chat{conversation: c}
}

// ID returns the conversation's id.
func (c *Chat) ID() string { return c.record.ID }

// Outcome is empty until the agent has ended the conversation.
func (c *Chat) Outcome() Outcome { return c.outcome }

// Explanation says why the agent answered the last message as it did.
func (c *Chat) Explanation() dialog.Explanation { return c.explain }

// Start has the agent open the conversation.
func (c *Chat) Start(ctx context.Context, emit func(Reply)) {
	c.run(ctx, dialog.Input{Kind: dialog.Start}, emit)
}

// Send has the agent answer a message. Replies go to emit as they are made.
func (c *Chat) Send(ctx context.Context, message Message, emit func(Reply)) {
	c.run(ctx, message.input(), emit)
}

// Close ends the chat and writes its record.
func (c *Chat) Close() { c.end() }

func (c *Chat) run(ctx context.Context, input dialog.Input, emit func(Reply)) {
	result := c.turn(ctx, input, emit)
	c.explain = result.Explain
	for result.Exit != nil && ctx.Err() == nil {
		next, more := c.follow(*result.Exit, func(dialog.Exit) phone.Outcome { return phone.Answered })
		if !more {
			return
		}
		result = c.turn(ctx, next, emit)
	}
}

func (c *Chat) turn(ctx context.Context, input dialog.Input, emit func(Reply)) dialog.Result {
	input.Now = time.Now()
	e := exchange{input: input}
	e.result, e.err = ask(ctx, c.agent, dialog.Turn{State: c.state, Input: input, Emit: func(reply Reply) {
		if len(e.replies) == 0 {
			e.timings.Dialog = time.Since(input.Now)
		}
		e.replies = append(e.replies, reply)
		emit(reply)
	}})
	if ctx.Err() != nil {
		e.err = nil // the caller left
	}
	c.state = e.result.State
	c.unrecorded.add(e.result.Explain.Usage)
	c.note(&e)
	return e.result
}
