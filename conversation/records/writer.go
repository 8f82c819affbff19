// Package records writes what conversations leave behind to the store, together with the
// started and ended webhooks, and feeds the same to metrics and spans. It starts no goroutines.
package records

import (
	"slices"
	"sync"
	"time"

	"trunkline/conversation"
	"trunkline/store"
	"trunkline/telemetry"
	"trunkline/webhook"
)

// Writer keeps the records of one node's conversations. It is safe for concurrent use.
type Writer struct {
	Node     int32
	Store    *store.Store
	Webhooks conversation.Webhooks
	Metrics  *telemetry.Metrics
	Spans    *telemetry.Spans

	// awaitingTrace has the ids of ended SIP calls by their Call-IDs, until their traces come.
	awaitingTrace sync.Map
}

// Save queues an update of a call. It does not block.
func (w *Writer) Save(update store.Update) {
	w.Store.Records.Save(w.withWebhooks(update))
	for _, call := range update.Conversations {
		w.trackCall(call)
	}
	w.observe(update)
}

// SaveChat commits an update together with its chat's state and pages. Its errors are those of store.Chats.Save.
func (w *Writer) SaveChat(chat store.Chat, pages []store.Page, update store.Update) error {
	err := w.Store.Chats.Save(chat, pages, w.withWebhooks(update))
	if err == nil {
		w.observe(update)
	}
	return err
}

// SaveTrace stores the SIP messages of a call that has ended.
func (w *Writer) SaveTrace(callID string, trace []byte) {
	if id, ok := w.awaitingTrace.LoadAndDelete(callID); ok {
		w.Store.Traces.Save(id.(string), trace)
	}
}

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
	// Context is the end context.
	Context map[string]string `json:"context,omitempty"`
}

// withWebhooks adds an event for each state of the record. The outbox drops the repeats of started that later states cause.
func (w *Writer) withWebhooks(update store.Update) store.Update {
	for _, c := range update.Conversations {
		event, data := webhook.Started, conversationEvent{
			Conversation: c.ID, Agent: c.Agent, Channel: c.Channel, Caller: c.Caller, Called: c.Called,
			Started: c.Started.UTC(), Ended: c.Ended.UTC(), Outcome: c.Outcome, Reason: c.Reason,
			Queue: c.Queue, Operator: c.Operator,
		}
		if !c.Ended.IsZero() {
			details := conversation.DetailsOf(c)
			event, data.CallID, data.Context = webhook.Ended, details.CallID, details.Context
		}
		subject := c.ID
		if c.Reason == store.NodeLost {
			subject += "/" + store.NodeLost // the node may only be cut off, and its own event must not be dropped as a repeat
		}
		update.Deliveries = append(slices.Clip(update.Deliveries), w.Webhooks.Deliveries(event, subject, data)...)
	}
	return update
}

// trackCall notes which node has a call, so that another can close its record if this one dies.
func (w *Writer) trackCall(call store.Conversation) {
	if call.Ended.IsZero() {
		w.Store.Nodes.CallStarted(w.Node, call.ID)
		return
	}
	w.Store.Nodes.CallEnded(call.ID)
	callID := conversation.DetailsOf(call).CallID
	if call.Channel == "sip" && callID != "" && call.Reason != store.NodeLost {
		w.awaitingTrace.Store(callID, call.ID)
	}
}

func (w *Writer) observe(update store.Update) {
	for _, turn := range update.Turns {
		w.Metrics.Turn(turn)
		w.Spans.Turn(turn)
	}
	for _, c := range update.Conversations {
		if !c.Ended.IsZero() {
			w.Metrics.Ended(c, conversation.DetailsOf(c).Quality)
			w.Spans.Ended(c)
		}
	}
}
