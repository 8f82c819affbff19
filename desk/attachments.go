package desk

import (
	"context"
	"math"

	"trunkline/conversation/attachment"
	"trunkline/conversation/command"
	"trunkline/conversation/limits"
)

// Attach sends a file to the caller of one's own chat. One that is repeated with the same messageID is sent once.
func (d *Desk) Attach(ctx context.Context, who command.Person, id, messageID string, file attachment.Incoming) error {
	return d.node.Attach(ctx, command.Command{Verb: command.Attach, ID: id, Who: who, MessageID: messageID}, limits.Visitor{}, file)
}

// Has reports whether a conversation is an operator's own, or is being offered to them.
func (d *Desk) Has(who command.Person, id string) bool {
	ticket, ok := d.queues.Board().Ticket(id)
	return ok && ticket.Operator == who.ID
}

// MayFollow reports whether Follow would show a conversation to someone.
func (d *Desk) MayFollow(ctx context.Context, who command.Person, id string) bool {
	return d.send(ctx, command.Command{Verb: command.Inspect, ID: id, Who: who, After: math.MaxInt}) == nil
}
