// Package desk is what operators and supervisors see and do: their offers and conversations (watch.go), their
// commands (commands.go), the queues' settings and figures (supervise.go), and leads and callbacks (leads.go).
// It reaches conversations on every node through package cluster, and starts no goroutines.
//
// A request that the desk turns down gets an error of package refusal. Any other error means that the database or another node did not answer.
package desk

import (
	"time"

	"trunkline/cluster"
	"trunkline/conversation/live"
	"trunkline/queue"
	"trunkline/store"
)

// Desk is safe for concurrent use, and outlasts reloads. Methods that take no Person check no role: whoever calls them does.
type Desk struct {
	Leads *Leads

	node     *cluster.Node
	queues   *queue.Dispatcher
	store    *store.Store
	checkURI func(string) error
	pages    openPages
}

// New returns a node's desk. checkURI judges the SIP addresses of queues and operators.
func New(node *cluster.Node, leads *Leads, checkURI func(string) error) *Desk {
	return &Desk{
		Leads: leads, node: node, queues: node.Services.Queues, store: node.Services.Store, checkURI: checkURI,
		pages: openPages{byOperator: map[string]int{}},
	}
}

// Event is one thing for a desk to show. Exactly one field is set.
type Event struct {
	View   *View        `json:"view,omitempty"`
	Detail *live.Detail `json:"detail,omitempty"`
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
	Channel string `json:"channel"` // "sip", "rtc", "twilio", "audiohook", or a chat's kind, such as "web" or "email"
	Call    bool   `json:"call"`
	// Callback says that the caller has hung up, and is dialled once the operator's leg is connected.
	Callback bool       `json:"callback,omitempty"`
	Caller   string     `json:"caller,omitempty"` // only if a channel vouched for it
	Language string     `json:"language,omitempty"`
	Phase    live.Phase `json:"phase"`
	Queue    string     `json:"queue,omitempty"`
	// Reason says why the agent handed over, as a short code such as "escalate" or "max_answers".
	Reason string `json:"reason,omitempty"`
	// Operator is the id of whoever has it, or is being offered it.
	Operator string `json:"operator,omitempty"`
	// Since is when it joined the queue, or else when it started.
	Since time.Time `json:"since"`
	// Expires is when an offer moves on.
	Expires time.Time `json:"expires,omitzero"`
}

func itemOf(t queue.Ticket) Item {
	item := Item{
		ID: t.ID, Agent: t.Agent, Channel: t.Channel, Call: t.Call, Callback: t.Callback != "", Caller: t.Caller, Language: t.Language,
		Phase: live.InQueue, Queue: t.Queue, Reason: t.Reason, Operator: t.Operator, Since: t.Since, Expires: t.Deadline,
	}
	if t.State == queue.Assigned {
		item.Phase = live.WithOperator
	}
	return item
}
