package desk

import (
	"context"
	"strings"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/queue"
)

// This file is what an operator does. Package command says how to add a command.

func (d *Desk) send(ctx context.Context, cmd command.Command) error {
	_, err := d.node.Send(ctx, cmd)
	return err
}

// SetPresence makes an operator queue.Available or queue.Away. It starts as Away, and is remembered.
func (d *Desk) SetPresence(ctx context.Context, who command.Person, presence queue.Presence) error {
	return d.queues.Do(ctx, func(b *queue.Board, now time.Time) error {
		b.Enrol(who.ID, who.Name, now)
		return b.Choose(who.ID, presence, now)
	})
}

// Accept takes an offer. For a call, Talk must follow within 20 seconds. A SIP phone accepts with a key, or by answering.
func (d *Desk) Accept(ctx context.Context, who command.Person, id string) error {
	return d.queues.Do(ctx, func(b *queue.Board, now time.Time) error { return b.Accept(id, who.ID, now) })
}

// Decline passes an offer on to the next operator.
func (d *Desk) Decline(ctx context.Context, who command.Person, id string) error {
	return d.queues.Do(ctx, func(b *queue.Board, now time.Time) error { return b.Release(id, who.ID, now) })
}

// TakeOver gives who a conversation that is with the agent or in a queue, and the agent stops.
// Only a supervisor can take one from another operator. For a call, Talk must follow.
func (d *Desk) TakeOver(ctx context.Context, who command.Person, id string) error {
	return d.send(ctx, command.Command{Verb: command.TakeOver, ID: id, Who: who})
}

// Write sends a message to a chat's caller, and returns once they are stored. It takes over a chat that nobody has,
// and reports that. A message that is repeated with the same messageID is sent once.
func (d *Desk) Write(ctx context.Context, who command.Person, id, messageID, text string) (tookOver bool, err error) {
	if strings.TrimSpace(text) == "" {
		return false, refusal.New(refusal.Invalid, "the message is empty")
	}
	result, err := d.node.Send(ctx, command.Command{Verb: command.Write, ID: id, Who: who, Text: text, MessageID: messageID})
	return result.TookOver, err
}

// Typing tells a chat's caller that their operator is writing.
func (d *Desk) Typing(ctx context.Context, who command.Person, id string) error {
	return d.send(ctx, command.Command{Verb: command.Typing, ID: id, Who: who})
}

// Hold plays music to a call's caller, or joins them to the operator again. Muting is the browser's own.
func (d *Desk) Hold(ctx context.Context, who command.Person, id string, held bool) error {
	return d.send(ctx, command.Command{Verb: command.Hold, ID: id, Who: who, Held: held})
}

// Transfer sends a conversation on, and frees the operator.
func (d *Desk) Transfer(ctx context.Context, who command.Person, id string, to command.Destination) error {
	places := 0
	for _, named := range []bool{to.Queue != "", to.Operator != "", to.Target != "", to.Agent} {
		if named {
			places++
		}
	}
	if places != 1 {
		return refusal.New(refusal.Invalid, "name one place to transfer to")
	}
	return d.send(ctx, command.Command{Verb: command.Transfer, ID: id, Who: who, To: to})
}

// End ends a conversation. A leg that hangs up without it has dropped, and its caller returns to the head of the queue.
func (d *Desk) End(ctx context.Context, who command.Person, id string) error {
	return d.send(ctx, command.Command{Verb: command.End, ID: id, Who: who})
}

// Approve runs the open steps of an email's plan, once. The next Detail shows their results.
func (d *Desk) Approve(ctx context.Context, who command.Person, id string) error {
	return d.send(ctx, command.Command{Verb: command.Approve, ID: id, Who: who})
}

// Talk makes a browser the operator's leg of a call that they have accepted. The node that has the call answers the offer, and takes the media.
func (d *Desk) Talk(ctx context.Context, who command.Person, id string, offer phone.Description) (phone.Description, error) {
	result, err := d.node.Send(ctx, command.Command{Verb: command.Talk, ID: id, Who: who, Offer: offer})
	return result.Answer, err
}

// Listen is Talk for a supervisor, who hears both sides of a call in any phase and is not heard.
func (d *Desk) Listen(ctx context.Context, who command.Person, id string, offer phone.Description) (phone.Description, error) {
	result, err := d.node.Send(ctx, command.Command{Verb: command.Listen, ID: id, Who: who, Offer: offer})
	return result.Answer, err
}
