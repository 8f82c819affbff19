package desk

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/dialog/entity"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// This file is what an operator keeps beside a conversation: notes, its wrap-up code, and the caller's earlier ones.
// None of it passes through the conversation, so no caller, agent or model can be given it.

const (
	maxNotes   = 200 // of one conversation
	maxEarlier = 10
)

// Record returns the record of a conversation that who has, is offered, or had before it ended. A supervisor gets any.
func (d *Desk) Record(ctx context.Context, who command.Person, id string) (store.ListedConversation, error) {
	record, err := d.store.Records.Get(ctx, id)
	if err != nil {
		return record, refuseMissing(err)
	}
	if who.Supervisor || d.holds(who, id) {
		return record, nil
	}
	d.Settle(ctx)
	ticket, open := d.queues.Board().Ticket(id)
	allowed := ticket.Operator == who.ID
	if !open {
		allowed, err = d.store.Desk.HadOperator(ctx, id, who.ID)
	}
	if err == nil && !allowed {
		err = refusal.NotYours
	}
	return record, err
}

func (d *Desk) holds(who command.Person, id string) bool {
	ticket, _ := d.queues.Board().Ticket(id)
	return ticket.Operator == who.ID
}

// AddNote adds a private note, without any card numbers in it.
func (d *Desk) AddNote(ctx context.Context, who command.Person, id, text string) error {
	if _, err := d.Record(ctx, who, id); err != nil {
		return err
	}
	notes, err := d.store.Desk.Notes(ctx, id)
	text = strings.TrimSpace(text)
	switch {
	case err != nil:
		return err
	case text == "":
		return refusal.New(refusal.Invalid, "the note is empty")
	case len(notes) >= maxNotes:
		return refusal.New(refusal.Invalid, "a conversation can have %d notes", maxNotes)
	}
	return d.store.Desk.AddNote(ctx, id, store.Note{At: time.Now(), Author: who.Name, Text: entity.RedactCards(text, d.node.Host().Catalog)})
}

// WrapUp gives a conversation a wrap-up code, in place of any other.
func (d *Desk) WrapUp(ctx context.Context, who command.Person, id, code string) error {
	if _, err := d.Record(ctx, who, id); err != nil {
		return err
	}
	err := d.store.Desk.SetWrapUp(ctx, id, code)
	if errors.Is(err, store.ErrNotFound) {
		return refusal.OfFields(refusal.Field{Path: "code", Problem: "there is no such wrap-up code"})
	}
	return err
}

// Earlier returns the latest conversations that the caller of one of who's had before it, newest first.
func (d *Desk) Earlier(ctx context.Context, who command.Person, id string) ([]store.ListedConversation, error) {
	present, err := d.Record(ctx, who, id)
	if err != nil || present.Caller == "" || present.Test {
		return nil, err
	}
	filter := store.ConversationFilter{Callers: []string{present.Caller}, Test: new(false), After: present.Conversation}
	if !universal.MatchString(present.Caller) {
		filter.Agent, filter.Channel = present.Agent, present.Channel
	}
	earlier, err := d.store.Records.List(ctx, filter, maxEarlier)
	return slices.DeleteFunc(earlier, func(c store.ListedConversation) bool { return !sameCaller(present.Conversation, c.Conversation) }), err
}

// universal matches the identities that mean the same everywhere: an international number and an email address.
var universal = regexp.MustCompile(`^(\+[0-9]{7,15}|[^@\s]+@[^@\s]+\.[^@\s]+)$`)

// sameCaller reports whether two conversations are of one caller. A customer number or an extension names
// somebody only to the site or the exchange that gave it, so it must have come in the same way.
func sameCaller(a, b store.Conversation) bool {
	sameWay := a.Agent == b.Agent && a.Channel == b.Channel && conversation.DetailsOf(a).Trunk == conversation.DetailsOf(b).Trunk
	return a.Caller == b.Caller && (sameWay || universal.MatchString(a.Caller))
}
