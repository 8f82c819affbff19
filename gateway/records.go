package gateway

import (
	"time"

	"trunkline/conversation"
	"trunkline/store"
	"trunkline/webhook"
)

// records is the store as conversations see it. What they save also feeds webhooks, metrics and spans.
type records struct {
	store *store.Store
	ops   *operations
}

func (g *Gateway) records() records { return records{g.store, &g.ops} }

// conversationEvent is the data of the started and ended webhooks.
type conversationEvent struct {
	Conversation string    `json:"conversation"`
	Agent        string    `json:"agent"`
	Channel      string    `json:"channel"`
	Caller       string    `json:"caller,omitempty"`
	Called       string    `json:"called,omitempty"`
	Started      time.Time `json:"started"`
	Ended        time.Time `json:"ended,omitzero"`
	Outcome      string    `json:"outcome,omitempty"`
	Reason       string    `json:"reason,omitempty"`
	Queue        string    `json:"queue,omitempty"`
	Operator     string    `json:"operator,omitempty"`
	CallID       string    `json:"call_id,omitempty"`
}

func (r records) SaveConversation(c store.Conversation) {
	r.store.Records.SaveConversation(c)
	if !c.Ended.IsZero() {
		r.ended(c)
		return
	}
	// A chat outlives its node, and a call does not.
	if c.IsCall() {
		r.ops.lifeline.CallStarted(c.ID)
	}
	r.announce(webhook.Started, c, "") // the outbox drops the repeats that later changes cause
}

func (r records) ended(c store.Conversation) {
	details := conversation.DetailsOf(c)
	r.announce(webhook.Ended, c, details.CallID)
	if c.IsCall() {
		r.ops.lifeline.CallEnded(c.ID)
	}
	if c.Channel == "sip" && details.CallID != "" && c.Reason != nodeLost { // a callback has no Call-ID, and no trace
		r.ops.untraced.Store(details.CallID, c.ID)
	}
	if !c.Test {
		r.ops.metrics.Ended(c, details.Quality)
	}
	r.ops.spans.Ended(c)
}

func (r records) announce(event string, c store.Conversation, callID string) {
	if !c.Test {
		r.ops.webhooks.Send(event, c.ID, conversationEvent{
			Conversation: c.ID, Agent: c.Agent, Channel: c.Channel, Caller: c.Caller, Called: c.Called,
			Started: c.Started.UTC(), Ended: c.Ended.UTC(), Outcome: c.Outcome, Reason: c.Reason,
			Queue: c.Queue, Operator: c.Operator, CallID: callID,
		})
	}
}

func (r records) SaveTurn(t store.Turn) {
	r.store.Records.SaveTurn(t)
	r.ops.metrics.Turn(t)
	r.ops.spans.Turn(t)
}

func (r records) saveTrace(callID string, trace []byte) {
	if id, ok := r.ops.untraced.LoadAndDelete(callID); ok {
		r.store.Traces.Save(id.(string), trace)
	}
}
