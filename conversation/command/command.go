// Package command defines what the desk can ask of a conversation, and who may ask it. A Command is
// plain data, so that it can travel to the node that has the conversation. The package starts no goroutines.
//
// To add a command, add its Verb here and its rule to allowed. Carry it out in call/commands.go or
// chat/commands.go, give it a method in desk/commands.go, and give that a route in studio/desk/work.go.
package command

import (
	"context"
	"time"

	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/queue"
	"trunkline/store"
)

// Timeout bounds a command. It is long enough for the tools of an approved plan, and for a connector's wait for frames.
const Timeout = time.Minute

// Verb says what a command does.
type Verb string

// The verbs.
const (
	Inspect  Verb = "inspect"   // returns the Detail, with the lines after After
	TakeOver Verb = "take_over" // gives the conversation to Who
	Transfer Verb = "transfer"  // sends it on to To
	End      Verb = "end"

	// These are for chats.
	Write   Verb = "write" // sends Text to the caller
	Typing  Verb = "typing"
	Approve Verb = "approve" // runs an email's plan

	// These add Attachment to a chat.
	Attach       Verb = "attach"        // from its operator
	CallerAttach Verb = "caller_attach" // from its caller, whose key has been checked; it has no Who

	// These are for calls.
	Hold   Verb = "hold"   // holds or resumes, as Held says
	Talk   Verb = "talk"   // answers Offer, as the operator's leg
	Listen Verb = "listen" // answers Offer, for a supervisor who is not heard
	Join   Verb = "join"   // answers Offer, for a supervisor whom the caller and the operator hear

	// Whisper is from a supervisor to the operator alone. A call answers Offer, and a chat shows Text.
	Whisper Verb = "whisper"
)

// Command is a request to a conversation. Each Verb names the fields that it uses.
type Command struct {
	Verb Verb
	ID   string // the conversation's
	Who  Person
	Text string
	// MessageID is the desk's own name for what it writes. A message with the id of a recent one is not sent again.
	MessageID string
	After     int
	Held      bool
	To        Destination
	Offer     phone.Description

	Attachment *store.Attachment
}

// Result is what a command returns. Most return nothing.
type Result struct {
	Detail   *live.Detail      // for Inspect
	Answer   phone.Description // for a verb that answers Offer
	TookOver bool              // for Write: the chat was not the writer's before
	Repeated bool              // for an attachment: the chat has had its MessageID, and did not take it
}

// Person is a signed-in account at the desk. Whoever makes one has checked the sign-in.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Supervisor may follow, listen to, take over, transfer and end anybody's conversation.
	Supervisor bool `json:"supervisor,omitempty"`
}

// Destination is where an operator sends a conversation. Exactly one field is set.
type Destination struct {
	Queue    string `json:"queue,omitempty"`    // a queue's id
	Operator string `json:"operator,omitempty"` // an available operator's id; if they do not take it, its queue does
	Target   string `json:"target,omitempty"`   // for a call, a name under transfers in the deployment file
	Agent    bool   `json:"agent,omitempty"`    // back to the agent
}

// Authorise returns refusal.NotYours unless the command comes from someone who may give it. call says that it is for a call.
func (c Command) Authorise(ctx context.Context, queues *queue.Dispatcher, call bool) error {
	if c.allowed(queues.Board(), call) {
		return nil
	}
	// Another node may have changed the board a moment ago, and an empty change reads it again.
	if err := queues.Do(ctx, func(*queue.Board, time.Time) error { return nil }); err != nil {
		return err
	}
	if c.allowed(queues.Board(), call) {
		return nil
	}
	return refusal.NotYours
}

func (c Command) allowed(board *queue.Board, call bool) bool {
	ticket, queued := board.Ticket(c.ID)
	assigned, mine := ticket.State == queue.Assigned, ticket.Operator == c.Who.ID
	switch c.Verb {
	case TakeOver, Write: // the board refuses to take a conversation from another operator
		return true
	case Inspect:
		return mine || c.Who.Supervisor || !assigned && !call
	case CallerAttach: // only people read files
		return queued && !call
	case Listen, Whisper, Join:
		return c.Who.Supervisor
	case End, Transfer:
		return mine && assigned || c.Who.Supervisor
	default:
		return mine && assigned
	}
}
