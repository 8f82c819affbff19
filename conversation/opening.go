package conversation

import (
	"maps"
	"time"

	"github.com/google/uuid"

	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

// Medium is what a conversation's replies are fitted to: voice, or one kind of chat.
type Medium = dialog.Channel

// The media that channels name. Package dialog has the other kinds of chat.
const (
	Voice = dialog.Voice
	Web   = dialog.Web
)

// Direction says which side starts a conversation.
type Direction uint8

// The directions.
const (
	Inbound  Direction = iota // the caller
	Outbound                  // the gateway, for an agent or a callback
)

// Names in the start context that the deployment sets, and that no agent can change.
const (
	callerKey     = "caller"
	handoverKey   = "handover"   // "none" if there is nobody to hand over to
	escalationKey = "escalation" // "off" if the caller is never handed to a person
)

// Opening says who starts a conversation, and with what.
type Opening struct {
	Agent     string
	Medium    Medium
	Direction Direction
	// Channel names the way in, for the record: "sip", "rtc", "twilio" or "audiohook". For a chat it is empty, which stands for the medium.
	Channel  string
	Language string // empty for the agent's default
	Caller   string // only if the channel vouches for it, or with Claimed
	// Claimed says that Caller is only who the sender says they are, as in an email. The record has it, and the agent gets it as claimed_caller.
	Claimed bool
	Called  string
	Context map[string]string
	// NoEscalation keeps the caller from being handed to a person, by the agent or by a queue's rules.
	NoEscalation bool
	Visitor      limits.Visitor
}

// Open starts a conversation with one of the host's agents. canHandOver says that a handover has somewhere to go.
// The owner calls Save to write the first record.
func (h *Host) Open(opening Opening, canHandOver bool) *Conversation {
	id := uuid.Must(uuid.NewV7()).String() // in time order, so that records are appended to their indexes
	c := h.Restore(id, opening.Agent, opening.Visitor)
	c.Direction = opening.Direction
	c.State = dialog.State{Conversation: id, Channel: opening.Medium, Language: opening.Language, Context: opening.startContext(canHandOver)}
	c.Record = store.Conversation{
		ID: id, Agent: opening.Agent, Channel: opening.Channel,
		Caller: opening.Caller, Called: opening.Called, Started: time.Now(),
	}
	if c.Agent != nil {
		c.Record.Version = c.Agent.Profile().Version
	}
	if opening.Channel == "" {
		c.Record.Channel = string(opening.Medium)
	}
	if opening.Medium == Voice {
		c.Live.KeepAllLines()
	}
	c.ShowContext(c.State.Context)
	return c
}

// Restore returns an empty conversation with a known id, for its owner to fill in. Agent is nil if the host has no such agent.
func (h *Host) Restore(id, agent string, visitor limits.Visitor) *Conversation {
	c := &Conversation{Host: h, Log: h.Log.With("conversation", id), Agent: h.Agents[agent], Records: h.Records}
	c.Phase, c.Meter.Settings, c.Meter.Visitor = live.WithAgent, &h.Limits, visitor
	var watchers *live.Watchers
	if h.Services != nil {
		watchers, c.Meter.Counters = h.Services.Watchers, h.Services.Store.Counters
	}
	c.Live = live.NewView(id, watchers)
	return c
}

func (o Opening) startContext(canHandOver bool) map[string]string {
	start := map[string]string{}
	maps.Copy(start, o.Context)
	delete(start, handoverKey)
	delete(start, callerKey)
	delete(start, dialog.DelegatedKey) // only an agent that uses another may set it
	switch {
	case o.Claimed:
		start["claimed_"+callerKey] = o.Caller
	case o.Caller != "":
		start[callerKey] = o.Caller
	}
	if o.NoEscalation {
		start[escalationKey] = "off"
	}
	if !canHandOver || start[escalationKey] == "off" {
		start[handoverKey] = "none"
	}
	return start
}

// Escalates reports whether the caller may be handed to a person. An operator can take over either way.
func (c *Conversation) Escalates() bool { return c.State.Context[escalationKey] != "off" }
