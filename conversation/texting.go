package conversation

import (
	"context"
	"errors"

	"trunkline/dialog"
)

// Text is a message for the phone of a caller who is on a call.
type Text struct {
	Conversation string
	// Agents are the one that has the call, and the one that answered it.
	Agents []string
	// Caller is the only number that it may go to, and Called the number that they dialled.
	Caller, Called string
	Words          string
}

// Texts sends text messages. The error says why one was not sent, and names no number.
type Texts interface {
	SendText(context.Context, Text) error
}

// ErrNoTextNumber says that an agent cannot send texts.
var ErrNoTextNumber = errors.New("the agent has no number under sms in the deployment file")

// texter returns what a turn texts the caller with. It is nil in a chat, and in a rehearsal, which must send nothing.
func (c *Conversation) texter() dialog.Texter {
	if c.Host.Services == nil || !c.IsCall() {
		return nil
	}
	texts := c.Host.Services.Texts
	text := Text{Conversation: c.ID(), Agents: []string{c.Agent.ID(), c.Record.Agent}, Caller: c.Record.Caller, Called: c.Record.Called}
	return func(ctx context.Context, words string) error {
		if texts == nil {
			return ErrNoTextNumber
		}
		filled := text
		filled.Words = words
		return texts.SendText(ctx, filled)
	}
}
