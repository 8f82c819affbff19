// Package conversation owns one conversation from its start to its one outcome,
// on every channel.
//
// The goroutine that calls Host.Call, or the methods of a Chat, is the owner:
// nothing else changes the conversation. A caller's chat is owned by a goroutine
// that runs its posted jobs in order. Each dialog turn has a goroutine of its own,
// so that it can start on a guess, or be stopped by the next message or an operator.
//
// Switchboard.Run keeps goroutines standing by for those two jobs. It follows the
// queues' board and the other gateways' notices, takes over from gateways that have
// died, and waits for chats, callbacks and summaries.
package conversation

import (
	"log/slog"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/store"
	"trunkline/voice"
)

// Host is what a deployment gives its conversations. A conversation keeps the Host that it started with.
type Host struct {
	Agents  map[string]*dialog.Agent
	Voice   *voice.Engine
	Dialer  phone.Dialer
	Records Records
	Log     *slog.Logger
	Settings
	// Recordings is where recordings are written.
	Recordings Recordings
	// Switchboard is nil for rehearsals, which have no queues, limits or leads.
	Switchboard *Switchboard
	Events      Events     // may be nil
	Model       *llm.Chain // writes summaries; may be nil
}

// Events takes the handover and lead events. Each has a subject of its own. Send does not block.
type Events interface {
	Send(event, subject string, data any)
}

// Records keeps what happened. Its methods do not block.
type Records interface {
	SaveConversation(store.Conversation)
	SaveTurn(store.Turn)
}

// Opening says who starts a conversation, and with what.
type Opening struct {
	Agent    string
	Channel  string // "sip", "rtc" or "twilio", or a chat's kind, such as "web"
	Language string // empty for the agent's default
	Caller   string // only if the channel vouches for it
	Called   string
	Context  map[string]string
	Visitor  Visitor // whom the limits are counted for
}

// Outcome is how a conversation ended.
type Outcome string

// The outcomes.
const (
	Handled   Outcome = "handled"   // an agent saw to it
	Escalated Outcome = "escalated" // it went to a person or another system
	Abandoned Outcome = "abandoned" // the caller left without an answer
	Errored   Outcome = "errored"   // a fault ended it
)
