package messaging

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"trunkline/conversation/chat"
	"trunkline/conversation/limits"
	"trunkline/internal/refusal"
	"trunkline/store"
	"trunkline/webhook"
)

const (
	sendTime = 2 * time.Minute // a carrier has shorter deadlines of its own; this one allows for an upload
	// Waits between tries double up to longestWait.
	longestWait = 10 * time.Minute
)

// Refusal says that a message cannot be delivered, and that trying again will not help. Its JSON is a stored format.
type Refusal struct {
	// Reason is shown at the desk. It names no number or address.
	Reason string
	// Ours says that the deployment's account is at fault, so that somebody must mend it.
	Ours bool `json:",omitempty"`
	// OptedOut says that the network has the caller's opt-out.
	OptedOut bool `json:",omitempty"`
	// Closed says that the caller wrote too long ago.
	Closed bool `json:",omitempty"`
}

func (r *Refusal) Error() string { return r.Reason }

// Inviter is a Carrier that can ask a caller who wrote too long ago to write again.
type Inviter interface {
	Invite(ctx context.Context, to string) error
}

// ErrNoInvitation is from an Inviter that has nothing to send.
var ErrNoInvitation = errors.New("the line has no template")

// OpenFile opens an operator's file for a Carrier to send.
func OpenFile(ctx context.Context, files store.Attachments, conversation, id string) (store.Attachment, io.Reader, error) {
	file, content, err := files.Open(ctx, conversation, id)
	if errors.Is(err, store.ErrNotFound) {
		err = &Refusal{Reason: "the file has been deleted"}
	}
	return file, content, err
}

var errOptedOut = &Refusal{Reason: "the caller has opted out of messages"}

// sender gives one line's replies to its carrier.
type sender struct {
	*Service
	line *Line
}

func (s sender) handle(d store.Delivery) (again time.Time) {
	var out chat.Outgoing
	if err := json.Unmarshal(d.Body, &out); err != nil {
		s.LogFor(s.line).Error("a reply cannot be read, and is given up", "error", err)
		s.Store.Outbox.Finish(d)
		return time.Time{}
	}
	ctx, cancel := context.WithTimeout(context.Background(), sendTime)
	defer cancel()
	err := s.send(ctx, s.line, out)
	refused, final := errors.AsType[*Refusal](err)
	if err != nil && !final && time.Since(d.Created) > s.line.RetryFor {
		refused, final = &Refusal{Reason: err.Error()}, true
	}
	if final { // the chat learns of it as it does of a failure that the network reports later
		err = s.Accept(s.line, Incoming{ID: d.ID, Caller: out.To, Receipt: &Receipt{Conversation: out.Conversation, Seq: out.Seq, Refusal: *refused}})
	}
	if err == nil {
		s.Store.Outbox.FinishNow(d)
		return time.Time{}
	}
	s.Count(s.line, Retried)
	if d.Attempts == 1 {
		s.LogFor(s.line).Warn("a reply failed and will be tried again", "conversation", out.Conversation, "error", err)
	}
	return webhook.Backoff(d, time.Second, longestWait)
}

// send gives a message to a line's carrier, unless its caller has opted out.
func (s *Service) send(ctx context.Context, line *Line, out chat.Outgoing) error {
	_, optedOut, err := s.optedOut(ctx, line, out.To)
	switch {
	case err != nil:
		return err
	case optedOut && !out.Final:
		return errOptedOut
	}
	err = line.Carrier.Send(ctx, out, s.Store.Attachments)
	if err == nil {
		s.Count(line, Sent)
	}
	return err
}

// noteFailure acts on a receipt, and shows it in its conversation.
func (t taker) noteFailure(ctx context.Context, d store.Delivery, in Incoming) (err error) {
	receipt := *in.Receipt
	if receipt.Conversation == "" {
		receipt.Conversation, err = t.Store.Threads.Find(ctx, t.threads(receipt.Thread)...)
	}
	if err == nil {
		err = t.heed(ctx, t.line, in.Caller, receipt.Refusal)
	}
	if err != nil {
		return err
	}
	if receipt.Conversation == "" { // it is about a message that no conversation sent, or one that has been erased
		t.Store.Outbox.FinishNow(d)
		return nil
	}
	reason := receipt.Refusal.Reason
	if receipt.Refusal.Closed && t.invite(ctx, in.Caller) {
		reason += "; the caller has been asked to write again"
	}
	err = refusal.NotFound
	if receipt.Seq > 0 {
		err = t.node.NoteFailure(ctx, receipt.Conversation, chat.Failure{Seq: receipt.Seq, Reason: reason, Delivery: d})
	}
	if errors.Is(err, refusal.NotFound) { // a call, or a chat that ended more than a day ago, has no owner to add to its transcript
		err = t.Store.Desk.AddNote(ctx, receipt.Conversation, store.Note{At: time.Now(), Author: "Trunkline", Text: fmt.Sprintf("A message was not delivered (%s)", reason)})
		if err == nil {
			t.Store.Outbox.FinishNow(d)
		}
	}
	if err == nil {
		t.Count(t.line, Undelivered)
	}
	return err
}

// heed does what a refusal means beyond its own message.
func (s *Service) heed(ctx context.Context, line *Line, caller string, refused Refusal) error {
	if refused.Ours {
		s.LogFor(line).Error("the network refuses this line's messages", "error", refused.Reason)
	}
	if !refused.OptedOut {
		return nil
	}
	return s.Store.Lists.Add(ctx, line.optOuts(), caller, store.Listing{Source: "network", Added: time.Now()})
}

// invite asks a caller to write again, at most once a day, and reports whether it did.
func (t taker) invite(ctx context.Context, caller string) bool {
	inviter, able := t.line.Carrier.(Inviter)
	once := store.Quota{Name: "invitations " + t.line.name() + " " + caller, Period: limits.Day, Amount: 1, Limit: 1}
	if _, out, err := t.optedOut(ctx, t.line, caller); !able || out || err != nil || t.Store.Counters.Spend(ctx, time.Now(), once) != nil {
		return false
	}
	err := inviter.Invite(ctx, caller)
	if err != nil && !errors.Is(err, ErrNoInvitation) {
		t.LogFor(t.line).Error("a caller could not be asked to write again", "error", err)
	}
	return err == nil
}
