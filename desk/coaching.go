package desk

import (
	"context"
	"strings"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
)

// This file is how a supervisor helps an operator without taking the conversation from them.

// Whisper is Listen for a supervisor whom the operator hears, and the caller does not. It lasts while that operator has the call.
func (d *Desk) Whisper(ctx context.Context, who command.Person, id string, offer phone.Description) (phone.Description, error) {
	result, err := d.node.Send(ctx, command.Command{Verb: command.Whisper, ID: id, Who: who, Offer: offer})
	return result.Answer, err
}

// Join is Whisper for a supervisor whom the caller hears too.
func (d *Desk) Join(ctx context.Context, who command.Person, id string, offer phone.Description) (phone.Description, error) {
	result, err := d.node.Send(ctx, command.Command{Verb: command.Join, ID: id, Who: who, Offer: offer})
	return result.Answer, err
}

// WriteWhisper shows a supervisor's message to the operator of a chat, and not to its caller.
func (d *Desk) WriteWhisper(ctx context.Context, who command.Person, id, text string) error {
	if strings.TrimSpace(text) == "" {
		return refusal.New(refusal.Invalid, "a whisper cannot be empty")
	}
	return d.send(ctx, command.Command{Verb: command.Whisper, ID: id, Who: who, Text: text})
}
