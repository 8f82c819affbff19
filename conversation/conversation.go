package conversation

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/store"
)

// maxHops is how many times in a row agents may pass a caller on without the caller saying anything.
const maxHops = 10

// conversation is what calls and chats have in common: the agent, its state, the exits and the record.
type conversation struct {
	host    *Host
	log     *slog.Logger
	agent   *dialog.Agent
	state   dialog.State
	record  store.Conversation
	details CallDetails
	turns   int
	hops    int
	// served says that the caller's last request was answered, so leaving now is not giving up.
	served  bool
	outcome Outcome

	standing
	sb   *Switchboard // nil in a rehearsal
	live *live
	// poke tells the owner that the ticket has changed. It does not block.
	poke func()
	// admitted is 1 more than the last turn that the limits allowed. Turns' goroutines use it.
	admitted   atomic.Int64
	unrecorded tab
}

// CallDetails is the part of a record that only calls have.
type CallDetails struct {
	CallID    string            `json:"call_id,omitempty"`
	Trunk     string            `json:"trunk,omitempty"`
	Quality   *media.Quality    `json:"quality,omitempty"`
	Transfers []TransferAttempt `json:"transfers,omitempty"`
}

// TransferAttempt is one try at sending the caller elsewhere.
type TransferAttempt struct {
	To      string        `json:"to"`
	Outcome phone.Outcome `json:"outcome"`
}

// DetailsOf reads a record's details. They are empty if it has none.
func DetailsOf(record store.Conversation) (details CallDetails) {
	_ = json.Unmarshal(record.Details, &details)
	return details
}

func (h *Host) newConversation(id, agent string) *conversation {
	return &conversation{host: h, log: h.Log.With("conversation", id), agent: h.Agents[agent], sb: h.Switchboard, live: &live{id: id, sb: h.Switchboard}}
}

// prepare makes a conversation, whose record has yet to be saved. hasTarget says that a handover needs no queue.
func (h *Host) prepare(opening Opening, channel dialog.Channel, hasTarget bool) *conversation {
	id := uuid.Must(uuid.NewV7()).String() // in time order, so that records are appended to their indexes
	c := h.newConversation(id, opening.Agent)
	start := map[string]string{}
	maps.Copy(start, opening.Context)
	delete(start, "handover")
	delete(start, "delegated") // which only an agent that uses another may set
	if !hasTarget && !c.hasQueue() {
		start["handover"] = "none"
	}
	if delete(start, "caller"); opening.Caller != "" {
		start["caller"] = opening.Caller
	}
	c.state = dialog.State{Conversation: id, Channel: channel, Language: opening.Language, Context: start}
	c.record = store.Conversation{
		ID: id, Agent: opening.Agent, Channel: opening.Channel,
		Caller: opening.Caller, Called: opening.Called, Started: time.Now(),
	}
	c.Phase, c.Visitor, c.live.detail.Phase = WithAgent, opening.Visitor, WithAgent
	c.live.share(start)
	return c
}

// ask runs one turn. A panic in the dialog ends this conversation only.
func ask(ctx context.Context, agent *dialog.Agent, turn dialog.Turn) (result dialog.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result = dialog.Result{State: turn.State, Exit: &dialog.Exit{Kind: dialog.End, Reason: "error", Failed: true}}
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return agent.Turn(ctx, turn)
}

// follow acts on an agent's exit. It returns the next input, or false once the conversation has its outcome.
func (c *conversation) follow(exit dialog.Exit, transfer func(dialog.Exit) phone.Outcome) (dialog.Input, bool) {
	c.hops++
	switch {
	case c.hops > maxHops:
		c.conclude(Errored, "agent_loop")
	case exit.Kind == dialog.ToAgent:
		return c.switchAgent(exit)
	case exit.Kind != dialog.End:
		return c.afterTransfer(exit, transfer(exit))
	case exit.Failed:
		c.conclude(Errored, exit.Reason)
	case exit.Reason == string(dialog.NoInput):
		c.conclude(c.outcomeOfLeaving(), exit.Reason)
	default:
		c.conclude(Handled, exit.Reason)
	}
	return dialog.Input{}, false
}

func (c *conversation) switchAgent(exit dialog.Exit) (dialog.Input, bool) {
	next := c.host.Agents[exit.Target]
	if next == nil {
		c.log.Error("an exit names an agent that is not published", "agent", exit.Target)
		c.conclude(Errored, "unknown_agent")
		return dialog.Input{}, false
	}
	start := map[string]string{}
	maps.Copy(start, exit.Context)
	// What the deployment decided holds for every agent, and no agent can change who is calling.
	for _, name := range []string{"handover", "escalation", "caller"} {
		delete(start, name)
		if value, ok := c.state.Context[name]; ok {
			start[name] = value
		}
	}
	c.agent, c.state.Context = next, start
	return dialog.Input{Kind: dialog.Start}, true
}

func (c *conversation) afterTransfer(exit dialog.Exit, outcome phone.Outcome) (dialog.Input, bool) {
	switch outcome {
	case phone.Answered:
		c.conclude(Escalated, exit.Reason)
	case queued:
	default:
		c.served = false
		return c.resume(outcome), true
	}
	return dialog.Input{}, false
}

// resume returns the input that gives the caller back to the agent, which may not have spoken yet.
func (c *conversation) resume(why phone.Outcome) dialog.Input {
	if c.state.Turn == 0 {
		return dialog.Input{Kind: dialog.Start}
	}
	return dialog.Input{Kind: dialog.HandoverFailed, Text: string(why)}
}

func (c *conversation) outcomeOfLeaving() Outcome {
	if c.Phase == WithOperator {
		return Escalated
	}
	if c.served {
		return Handled
	}
	return Abandoned
}

// conclude sets the outcome, unless there is one.
func (c *conversation) conclude(outcome Outcome, reason string) {
	if c.outcome == "" {
		c.outcome, c.record.Reason = outcome, reason
	}
}

// contain is deferred by the owner, and keeps a panic to this conversation.
func (c *conversation) contain() {
	if cause := recover(); cause != nil {
		c.log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		c.conclude(Errored, "error")
	}
}

// end gives up the ticket and writes the final record.
func (c *conversation) end() {
	c.conclude(c.outcomeOfLeaving(), "caller_left")
	if c.Phase != WithAgent {
		c.dequeue()
	}
	c.enter(Ended)
	c.record.Ended, c.record.Outcome = time.Now(), string(c.outcome)
	c.save()
	attrs := []any{
		"agent", c.record.Agent, "channel", c.record.Channel, "outcome", c.outcome, "reason", c.record.Reason,
		"turns", c.turns, "duration", c.record.Ended.Sub(c.record.Started).Round(time.Millisecond),
	}
	if q := c.details.Quality; q != nil {
		attrs = append(attrs, "codec", q.Codec, "lost_packets", q.Lost)
	}
	c.log.Info("conversation ended", attrs...)
}

func (c *conversation) save() {
	c.record.Details, _ = json.Marshal(c.details) // plain data cannot fail
	c.host.Records.SaveConversation(c.record)
}

// exchange is one turn as it turned out.
type exchange struct {
	input   dialog.Input
	result  dialog.Result
	replies []dialog.Reply
	err     error
	timings store.Timings
	// interrupted says that the caller heard only played.
	interrupted bool
	played      string
}

// note records a turn that has been kept.
func (c *conversation) note(e *exchange) {
	if e.err != nil {
		c.log.Error("the agent failed", "error", e.err)
	}
	switch e.input.Kind {
	case dialog.Text, dialog.Keys, dialog.Payload:
		c.hops, c.served = 0, e.answered()
		c.Answers++
	}
	if c.limited() && asks(e.input.Kind) && e.result.Explain.Rule != limitReason {
		c.AnswerAt = time.Now().Add(c.host.Limits.AnswerGap)
	}
	said := e.said()
	c.live.add("caller", "", e.result.Heard)
	c.live.add("agent", "", said)
	c.turns++
	e.result.Explain.Usage = c.unrecorded.settle()
	explanation, _ := json.Marshal(&e.result.Explain)
	c.host.Records.SaveTurn(describe(store.Turn{
		Conversation: c.record.ID, Number: c.turns, Agent: c.agent.ID(), At: e.input.Now, Kind: string(e.input.Kind),
		Heard: e.result.Heard, Said: said, Interrupted: e.interrupted,
		Intent: e.result.Explain.Intent, Explanation: explanation, Timings: e.timings,
	}, c.agent.Profile(), e.result, e.err))
}

// said returns the agent's words as they may be stored.
func (e *exchange) said() string {
	stored := make([]dialog.Reply, len(e.replies))
	secret := false
	for i, reply := range e.replies {
		stored[i], secret = reply.Record(), secret || reply.Stored != ""
	}
	if e.interrupted && !secret {
		return e.played
	}
	return dialog.Transcript(stored)
}

// answered reports whether the turn dealt with the request, and did not fail or ask for more.
func (e *exchange) answered() bool {
	explain := e.result.Explain
	failed := e.err != nil || explain.Intent == dialog.FallbackResponse || slices.Contains(explain.Responses, dialog.NoTargetResponse)
	return !failed && len(explain.Partial) == 0 && !e.result.State.Expect.Pending
}
