// Package conversation holds what calls and chats share: how one opens, the turn runner, the
// exits, the outcome and the record. Packages call, chat and rehearsal each own a Conversation
// from its start to its one outcome.
//
// Only a Conversation's owner may use it, and that is one goroutine at a time. The exception
// is Turn.Run, which may have a goroutine of its own. The only goroutines that the package
// starts are for tools that outlast their turns, and Services.Tools counts those.
package conversation

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"trunkline/admission"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/dialog/llm"
	"trunkline/internal/refusal"
	"trunkline/language"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/voice"
	"trunkline/voice/realtime"
)

// StoreWait is how long a caller or an operator waits for the database.
const StoreWait = 4 * time.Second

// ErrShutdown is the cause with which a gateway ends the calls that outlast it, and refuses new chats.
var ErrShutdown = refusal.New(refusal.Unavailable, "the gateway is shutting down")

// Host is what a deployment gives its conversations. A conversation keeps the Host that it started with.
type Host struct {
	Agents map[string]*dialog.Agent
	Voice  *voice.Engine
	// Realtime serves the agents that talk through a speech-to-speech model. It may be nil.
	Realtime *realtime.Service
	Dialer   phone.Dialer
	// Callees is nil unless the deployment has agents place calls.
	Callees *builtin.Callees
	Model   *llm.Chain // writes summaries; may be nil
	Log     *slog.Logger
	// Catalog has the words of the deployment's languages. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
	Settings
	Records    Records
	Recordings Recordings
	// Traced has each turn explained with the steps that it took, for a preview.
	Traced bool
	// Watch, if it is not nil, is given each turn that is kept, by the conversation's owner. It must not block.
	Watch func(*Turn)
	// Services is nil for rehearsals, which have no queues, limits or leads.
	Services *Services
}

// Services is what all of a node's conversations share. It outlasts reloads.
type Services struct {
	Node     int32
	Store    *store.Store
	Queues   *queue.Dispatcher
	Watchers *live.Watchers
	Webhooks Webhooks
	Leads    Leads
	// Texts may be nil, and then no caller can be texted.
	Texts Texts
	// Closing ends when the node starts to give up its conversations.
	Closing context.Context
	// Tasks are goroutines that stop soon after Closing ends. The node waits for them.
	Tasks sync.WaitGroup
	// Tools counts the tools that run beyond their turns. A drain waits for them, as it does for calls.
	Tools admission.Counter
}

// Records keeps what happened. Save does not block.
type Records interface {
	Save(store.Update)
}

// Recordings makes the encrypted files that calls are recorded in.
type Recordings interface {
	Create(store.Conversation) (*store.Recording, error)
}

// Webhooks turns an event into rows of the outbox, which are then stored with what the event reports.
type Webhooks interface {
	Deliveries(event, subject string, data any) []store.Delivery
}
