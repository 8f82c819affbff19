package chat

import (
	"context"
	"fmt"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/internal/plaintext"
	"trunkline/internal/refusal"
	"trunkline/store"
)

// This file takes in the messages of a chat that has a Route.

// The standard responses of chats that have a Route.
const (
	optedOutResponse = "opted_out"
	fileOnlyResponse = "file_only"
)

// OptedOut is the reason of a chat whose caller wants no more messages.
const OptedOut = "opted_out"

// The kinds of pending input that no agent is given. They are stored under these names.
const (
	unreadInput    dialog.InputKind = "unread"
	forPersonInput dialog.InputKind = "for_person"
	fileOnlyInput  dialog.InputKind = "file_only"
)

// Handling says what a chat does with an Arrival.
type Handling uint8

// The ways to handle one. In all of them the message goes into the transcript.
const (
	ForAgent  Handling = iota // whoever has the chat answers it
	ForPerson                 // nothing is sent automatically, and an agent's chat joins its queue
	ForRecord                 // nobody answers, and a new chat ends at once
	Greeting                  // nobody answers, but a new chat says its welcome
	Leaving                   // the caller has opted out, and the chat ends
	Farewell                  // as Leaving, but the chat confirms it first
	// Prelude takes nothing in. It only makes sure of a chat, under whose id the message's files can then be stored.
	Prelude
)

// Arrival is a message that the outbox holds for a chat. It is plain data, so that it can travel between nodes.
type Arrival struct {
	Handling Handling
	Message  conversation.Message
	Files    []store.Attachment
	// Omitted says, for each part of the message that could not be taken in, why.
	Omitted []string
	Sent    time.Time
	Route   Route
	// Threads are the names that lead later messages to the chat.
	Threads []string
	// Proven says that the message shows its sender to have received the chat's replies.
	// Once one has, the chat refuses those that found it by a name which is no such proof.
	Proven, Guessed bool
	// Delivery is finished in the commit that stores the message, so that it is taken once.
	Delivery store.Delivery
	// Charges are counted in that commit too, so that the sender's next message finds them.
	Charges []store.Quota
}

// OpenRouted starts a new chat whose replies leave by a route. Take must follow.
func (r *Registry) OpenRouted(host *conversation.Host, opening conversation.Opening, route Route) (*Chat, error) {
	c := r.prepare(host, opening)
	c.post, c.resumes = &post{Route: route}, true
	c.mailbox.jobs = []func(){func() {
		c.conv.Save()
		c.history.Active = time.Now()
	}}
	return c, r.admit(c, host, false)
}

// Take gives the chat a message, and returns the chat's id once that is stored. Any goroutine may call it.
// It returns refusal.NotFound if the message needs a new chat.
func (c *Chat) Take(ctx context.Context, a Arrival) (id string, err error) {
	return c.conv.Live.ID(), c.do(ctx, func(*waiter) error {
		if c.post == nil || c.conv.Outcome != "" || a.Guessed && c.post.Proven {
			return refusal.NotFound
		}
		if _, seen := c.history.seen(a.Message.ID); seen {
			c.storage.Save(store.Update{Finished: []store.Delivery{a.Delivery}})
			return nil
		}
		if len(c.inbox.Pending) >= maxPending || len(c.outbox) > maxUnsent {
			return errTooFast
		}
		c.absentSince = time.Now()
		c.storage.Save(store.Update{Threads: c.post.newThreads(c.conv.ID(), a.Threads)})
		if a.Handling != Prelude {
			c.takeIn(a)
			c.storage.Save(store.Update{Finished: []store.Delivery{a.Delivery}, Charges: a.Charges})
		}
		return nil
	})
}

func (c *Chat) takeIn(a Arrival) {
	if c.post.Heard.IsZero() {
		a.Message = a.Message.WithSubject(a.Route.Subject)
	}
	late := a.Sent.Before(c.post.Heard)
	if !late {
		c.post.Route, c.post.Heard = a.Route, a.Sent
	}
	c.post.Proven = c.post.Proven || a.Proven
	if a.Handling == ForPerson && !c.post.Muted {
		c.note("This sender has had as many automatic answers as the limits allow. Only an operator's messages are sent.")
	}
	c.post.Muted = a.Handling == ForPerson

	for _, file := range a.Files {
		c.keepFile(live.Caller, &Frame{}, file)
	}
	for _, why := range a.Omitted {
		c.note(why)
	}
	c.addWords(a, late)
	c.history.mark(mark{Seq: c.history.Seq, ID: a.Message.ID})

	switch a.Handling {
	case ForAgent, Greeting:
		c.beginOnce()
	case ForRecord:
		if !c.post.Begun {
			c.conv.ConcludeAsLeft("unanswered")
		}
	case Leaving, Farewell:
		c.post.Held, c.post.final = nil, true
		if a.Handling == Farewell {
			c.passOverAll()
			c.say(optedOutResponse)
		}
		c.conv.ConcludeAsLeft(OptedOut)
	}
}

func (c *Chat) beginOnce() {
	if !c.post.Begun {
		c.post.Begun = true
		c.begin()
	}
}

// addWords puts a message's words in the inbox, as an input of the kind that its handling needs.
func (c *Chat) addWords(a Arrival, late bool) {
	input := pending{Kind: fileOnlyInput}
	if words := (conversation.Message{Text: a.Message.Text, Payload: a.Message.Payload}); words.Text+words.Payload != "" {
		input = c.number(words)
	}
	input.Late = late
	switch a.Handling {
	case ForAgent:
	case ForPerson:
		input.Kind = forPersonInput
	default:
		input.Kind = unreadInput
	}
	c.enqueue(input)
}

// takeUnread deals with an input that the agent must not be given, and reports false for any other.
func (a *agentPhase) takeUnread(p pending) bool {
	c := a.chat
	switch expect := c.conv.State.Expect; {
	case p.Kind == fileOnlyInput:
		c.passOver()
		c.say(fileOnlyResponse)
	case p.Kind == forPersonInput:
		c.passOver()
		exit := dialog.Exit{Kind: dialog.Handover, Reason: conversation.LimitReason}
		if _, staffed := c.handover.QueueFor(exit); staffed && !c.conv.Refused {
			c.post.Begun = true
			a.follow(exit)
		}
	case p.Kind == unreadInput, p.Late && (expect.Pending || expect.YesNo): // words that were overtaken are no answer to the open question
		c.passOver()
	default:
		return false
	}
	return true
}

// callerWroteFirst reports whether a chat that has a route is about to answer what opened it.
func (c *Chat) callerWroteFirst() bool {
	answered := func(p pending) bool { return p.Kind == fileOnlyInput || p.fromCaller() && p.Kind != unreadInput }
	return c.post != nil && c.conv.State.Turn == 0 && slices.ContainsFunc(c.inbox.Pending, answered)
}

// Failure says that a reply did not reach the caller.
type Failure struct {
	Seq    int // the reply's
	Reason string
	// Delivery is finished in the commit that records the failure.
	Delivery store.Delivery
}

// NoteFailure shows a failure at the desk and in the transcript, also if the chat has ended. Any goroutine may call it.
func (c *Chat) NoteFailure(ctx context.Context, f Failure) error {
	var start string
	for frames, err := range c.registry.storedFrames(c.conv.Live.ID(), f.Seq-1, f.Seq) {
		if err != nil {
			return err
		}
		if len(frames) > 0 {
			start = frames[0].PlainText()
		}
	}
	const shown = 60 // characters
	start = plaintext.Shorten(start, shown)
	return c.do(ctx, func(*waiter) error {
		c.conv.KeepFault(fmt.Sprintf("Not delivered: “%s” (%s)", start, f.Reason))
		c.storage.Save(store.Update{Finished: []store.Delivery{f.Delivery}})
		return nil
	})
}

// note tells the desk and the transcript something that the caller is not told.
func (c *Chat) note(text string) {
	c.conv.KeepAside(live.System, "", dialog.Reply{Type: dialog.TextReply, Text: text})
}
