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
}

// Chat is a conversation in text. One goroutine uses it, and ends it with Close.
type Chat struct {
	*conversation
	// rehearsal makes every transfer succeed, so that an author sees where one happens.
	rehearsal bool
	explain   dialog.Explanation
}

// Chat opens a chat with an agent that the host has. Start must follow.
func (h *Host) Chat(opening Opening) *Chat {
	return &Chat{conversation: h.begin(opening, dialog.Channel(opening.Channel), false)}
}

// Rehearse is Chat for an agent's author: a handover or transfer ends it as escalated.
func (h *Host) Rehearse(opening Opening) *Chat {
	return &Chat{conversation: h.begin(opening, dialog.Channel(opening.Channel), true), rehearsal: true}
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
	input := dialog.Input{Kind: dialog.Text, Text: message.Text}
	switch {
	case message.Event != "":
		input = dialog.Input{Kind: dialog.Event, Text: message.Event, Data: message.Data}
	case message.Payload != "":
		input = dialog.Input{Kind: dialog.Payload, Text: message.Payload}
	}
	c.run(ctx, input, emit)
}

// Close ends the chat and writes its record.
func (c *Chat) Close() { c.end() }

func (c *Chat) run(ctx context.Context, input dialog.Input, emit func(Reply)) {
	result := c.turn(ctx, input, emit)
	c.explain = result.Explain
	for result.Exit != nil && ctx.Err() == nil {
		next, more := c.follow(*result.Exit, c.transfer)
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
	c.note(&e)
	return e.result
}

// transfer fails outside a rehearsal, because the deployment's targets are telephones.
func (c *Chat) transfer(dialog.Exit) phone.Outcome {
	if c.rehearsal {
		return phone.Answered
	}
	return noTarget
}
