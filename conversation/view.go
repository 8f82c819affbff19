package conversation

import (
	"time"

	"trunkline/dialog"
	"trunkline/queue"
)

// Person is a signed-in account at the desk. Whoever makes one has checked the sign-in.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Supervisor may follow, listen to, take over, transfer and end anybody's conversation.
	Supervisor bool `json:"supervisor,omitempty"`
}

// Reasons for which the desk refuses something. Test for them with errors.Is; their text is fit to show.
// Any other error means that the database or another node did not answer.
var (
	ErrNotFound = queue.ErrNotFound // 404
	ErrNotYours = queue.ErrNotYours // 409
	ErrInvalid  = queue.ErrInvalid  // 422; the text goes on to say why
)

// Phase says who has a conversation.
type Phase string

// The phases.
const (
	WithAgent    Phase = "agent"
	InQueue      Phase = "queue"
	WithOperator Phase = "operator"
	Ended        Phase = "ended"
)

// Event is one thing for a desk to show. Exactly one field is set.
type Event struct {
	View   *View   `json:"view,omitempty"`
	Detail *Detail `json:"detail,omitempty"`
}

// View is all that an operator has. Each replaces the one before.
type View struct {
	Operator queue.Operator `json:"operator"`
	Presence queue.Presence `json:"presence"`
	// Offers ring until they are accepted or declined, or expire.
	Offers []Item `json:"offers"`
	// Conversations are the operator's own, oldest first. One that ends or is transferred is no longer listed.
	Conversations []Item `json:"conversations"`
}

// Item is a conversation in a list.
type Item struct {
	ID      string `json:"id"`
	Agent   string `json:"agent"`
	Channel string `json:"channel"` // "sip", "rtc", "twilio", or a chat's kind, such as "web" or "email"
	Call    bool   `json:"call"`
	// Callback says that the caller has hung up, and is dialled once the operator's leg is connected.
	Callback bool   `json:"callback,omitempty"`
	Caller   string `json:"caller,omitempty"` // only if a channel vouched for it
	Language string `json:"language,omitempty"`
	Phase    Phase  `json:"phase"`
	Queue    string `json:"queue,omitempty"`
	// Reason says why the agent handed over, as a short code such as "escalate" or "max_answers".
	Reason string `json:"reason,omitempty"`
	// Operator is the id of whoever has it, or is being offered it.
	Operator string `json:"operator,omitempty"`
	// Since is when it joined the queue, or else when it started.
	Since time.Time `json:"since"`
	// Expires is when an offer moves on.
	Expires time.Time `json:"expires,omitzero"`
}

// Detail is the inside of one conversation. Each replaces the one before, except that Lines add up.
type Detail struct {
	ID    string `json:"id"`
	Phase Phase  `json:"phase"`
	// Context is the start and end context. Names that begin with claimed_ come from the caller, unchecked.
	Context map[string]string `json:"context"`
	// Summary is nil until the agent hands over. A model's may replace the first a few seconds later.
	Summary *Summary `json:"summary,omitempty"`
	// Plan is the changes that an email asks for. Approve runs those that are neither refused nor run.
	Plan []dialog.PlanStep `json:"plan,omitempty"`
	// Lines are those that this stream has not carried yet. One whose Number is already shown replaces it.
	Lines []Line `json:"lines"`
	// Connected says that an operator's leg is in the call, or that a chat's caller is connected.
	Connected bool `json:"connected"`
	Held      bool `json:"held,omitempty"`
	// Typing is when a chat's caller last typed.
	Typing time.Time `json:"typing,omitzero"`
}

// Line is one entry of a live transcript, without secure entries and card numbers.
type Line struct {
	Number int       `json:"number"` // from 1
	At     time.Time `json:"at"`
	From   string    `json:"from"`           // "caller", "agent", "operator" or "system"
	Name   string    `json:"name,omitempty"` // the operator's
	Text   string    `json:"text"`
}

// Summary is plain text for the operator, with no links. The caller never sees it. Show it as unverified.
type Summary struct {
	Text string `json:"text"`
	// ByAI says that a language model wrote it. Otherwise it is the reason and the last messages.
	ByAI bool `json:"by_ai"`
}

// Destination is where an operator sends a conversation. Exactly one field is set.
type Destination struct {
	Queue    string `json:"queue,omitempty"`    // a queue's id
	Operator string `json:"operator,omitempty"` // an available operator's id; if they do not take it, its queue does
	Target   string `json:"target,omitempty"`   // for a call, a name under transfers in the deployment file
	Agent    bool   `json:"agent,omitempty"`    // back to the agent
}

// Lead is a caller's request to be contacted. Nothing in it has been verified.
type Lead struct {
	// Conversation is also the lead's id, since a conversation has at most one.
	Conversation string `json:"conversation"`
	Agent        string `json:"agent"`
	// Kind is "lead" from an agent's tool, "callback" from a queue, or "contact" when nobody was available.
	Kind     string    `json:"kind"`
	Name     string    `json:"name,omitempty"`
	Email    string    `json:"email,omitempty"`
	Phone    string    `json:"phone,omitempty"`
	Interest string    `json:"interest,omitempty"`
	Team     string    `json:"team,omitempty"` // the sales team, or the queue
	Created  time.Time `json:"created"`
	// Verified and Done are false until a person sets them.
	Verified bool `json:"verified"`
	Done     bool `json:"done"`
}
