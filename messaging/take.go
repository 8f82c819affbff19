package messaging

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/attachment"
	"trunkline/conversation/chat"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog/entity"
	"trunkline/internal/refusal"
	"trunkline/internal/wake"
	"trunkline/store"
	"trunkline/webhook"
)

const (
	// takeFor is how long a message waits for a chat that can take it.
	takeFor = 3 * limits.Day
	// fetchTries is how often a file is asked for before its message goes on without it.
	fetchTries = 4
	fetchTime  = time.Minute
)

// taker gives one line's messages to their chats.
type taker struct {
	*Service
	line *Line
}

func (t taker) handle(d store.Delivery) (again time.Time) {
	var e envelope
	err := json.Unmarshal(d.Body, &e)
	readable := err == nil
	d.Body = nil // the delivery travels with the message
	// There is no deadline: a chat that is waiting for the database still has the message, and a second try would repeat it.
	ctx := context.Background()
	switch in := e.Data.Incoming; {
	case !readable:
	case in.Receipt != nil:
		err = t.noteFailure(ctx, d, in)
	default:
		err = t.take(ctx, d, in)
	}
	switch {
	case err == nil:
		wake.Up(t.waker(t.line.outgoing()))
		return time.Time{}
	case t.node.Services.Closing.Err() != nil:
		return time.Now()
	case !readable || time.Since(d.Created) > takeFor:
		t.Count(t.line, Abandoned)
		t.LogFor(t.line).Error("a message is given up", "error", err)
		t.Store.Outbox.Finish(d)
		return time.Time{}
	case d.Attempts == 1:
		t.LogFor(t.line).Warn("a message has to wait", "error", err)
	}
	return webhook.Backoff(d, time.Second, time.Minute)
}

func (t taker) take(ctx context.Context, d store.Delivery, in Incoming) error {
	a := chat.Arrival{
		Message: conversation.Message{ID: d.ID, Text: in.Text, Payload: in.Payload}, Omitted: in.Omitted, Sent: in.Sent, Delivery: d,
		Route: chat.Route{Endpoint: t.line.outgoing(), To: in.Caller, Subject: t.redact(in.Subject), Details: in.Details},
	}
	id, err := t.findChat(ctx, in, &a)
	if err != nil {
		return err
	}
	if len(in.Files) > 0 {
		a.Handling = chat.Prelude
		id, err = t.node.Take(ctx, id, t.opening(in), a)
		if err == nil {
			err = t.keepFiles(ctx, id, in.Files, &a)
		}
		if err != nil {
			return err
		}
	}
	a.Handling, err = t.handling(ctx, in)
	if err != nil {
		return err
	}
	if a.Handling == chat.ForAgent || a.Handling == chat.Greeting {
		a.Charges = t.quotas(in)
	}
	if len(a.Files) > 0 { // they belong to that chat, so if it has just ended the next try stores them again
		err = t.node.TakeInto(ctx, id, a)
	} else {
		_, err = t.node.Take(ctx, id, t.opening(in), a)
	}
	if err == nil && a.Handling == chat.ForPerson {
		t.Count(t.line, Limited)
	}
	return err
}

// findChat returns the id of the message's chat, or "". It notes in the arrival how that was found, and how to find it again.
func (t taker) findChat(ctx context.Context, in Incoming, a *chat.Arrival) (string, error) {
	threading := Threading{Proofs: in.names(), Names: in.names()}
	if in.Threading != nil {
		threading = *in.Threading
	}
	a.Threads = t.threads(threading.Names...)
	id, err := t.Store.Threads.Find(ctx, t.threads(threading.Proofs...)...)
	a.Proven = id != ""
	if id == "" && err == nil {
		id, err = t.Store.Threads.Find(ctx, t.threads(threading.Guesses...)...)
		a.Guessed = id != ""
	}
	return id, err
}

// threads returns names as the store has them, apart from other lines'.
func (t taker) threads(names ...string) (threads []string) {
	for _, name := range names {
		threads = append(threads, t.line.name()+"\n"+t.line.Agent+"\n"+name)
	}
	return threads
}

// redact is for a caller's words outside a message's text, which its chat does not screen.
func (t taker) redact(words string) string { return entity.RedactCards(words, t.Catalog()) }

func (t taker) opening(in Incoming) conversation.Opening {
	start := map[string]string{}
	for name, value := range in.Context {
		start[name] = t.redact(value)
	}
	return conversation.Opening{
		Agent: t.line.Agent, Medium: t.line.Channel, Caller: in.Caller, Claimed: t.line.Claimed, Called: t.line.Address, Context: start,
		Visitor: limits.Visitor{Pool: t.line.name(), Name: in.Caller},
	}
}

// handling decides who answers a message, if anybody does.
func (t taker) handling(ctx context.Context, in Incoming) (chat.Handling, error) {
	if !t.line.Claimed { // otherwise anybody could opt anybody out
		if handling, decided, err := t.obeyOptOut(ctx, in); decided || err != nil {
			return handling, err
		}
	}
	if limited, err := t.limited(ctx, in); limited || err != nil {
		return chat.ForPerson, err
	}
	return chat.ForAgent, nil
}

func (t taker) limited(ctx context.Context, in Incoming) (bool, error) {
	return t.Store.Counters.Reached(ctx, time.Now(), t.quotas(in)...)
}

func (t taker) quotas(in Incoming) []store.Quota {
	daily := store.Quota{Name: "answers " + t.line.name() + " " + in.names()[0], Period: limits.Day, Amount: 1, Limit: t.line.MaxPerDay}
	return append([]store.Quota{daily}, in.Quotas...)
}

// keepFiles stores a message's files with its conversation, and adds them, or why they were refused, to the arrival.
func (t taker) keepFiles(ctx context.Context, conversation string, files []File, a *chat.Arrival) error {
	for _, file := range files {
		name := t.redact(file.Name)
		kept, err := t.keepFile(ctx, conversation, name, file)
		_, refusedThere := errors.AsType[*Refusal](err)
		refusedHere := refusal.Of(err) != nil && !errors.Is(err, refusal.Malformed) // which is a download that broke off
		switch {
		case err == nil:
			a.Files = append(a.Files, kept)
		case refusedThere, refusedHere, a.Delivery.Attempts >= fetchTries:
			a.Omitted = append(a.Omitted, fmt.Sprintf("The caller's file “%.100s” was not taken in: %v", name, err))
		default:
			for _, kept := range a.Files { // the next try stores them again
				err = errors.Join(err, t.Store.Attachments.Delete(conversation, kept.ID))
			}
			return err
		}
	}
	return nil
}

func (t taker) keepFile(ctx context.Context, conversation, name string, file File) (store.Attachment, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTime)
	defer cancel()
	defer context.AfterFunc(t.node.Services.Closing, cancel)()
	var content io.Reader = bytes.NewReader(file.Content)
	if fetcher, ok := t.line.Carrier.(Fetcher); ok {
		fetched, err := fetcher.Fetch(ctx, file.Source)
		if err != nil {
			return store.Attachment{}, err
		}
		defer fetched.Close()
		content = fetched
	}
	return attachment.Keep(ctx, t.Store.Attachments, conversation, string(live.Caller), attachment.Incoming{Name: name, Length: int64(len(file.Content)), Content: content})
}
