package conversation

import (
	"log/slog"
	"runtime/debug"
	"time"

	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/dialog"
	"trunkline/store"
)

// Conversation is the part of a call or a chat that does not depend on its medium.
type Conversation struct {
	Host      *Host
	Log       *slog.Logger
	Direction Direction
	Agent     *dialog.Agent
	State     dialog.State
	Progress
	Standing

	Record  store.Conversation
	Details CallDetails
	// Records starts as the host's. A chat puts its own here, to commit the records together with its state.
	Records Records
	Live    *live.View
	Meter   limits.Meter

	usage, speechUsage unrecordedUsage
	cards              cardMemory
	misses             misses
	// toolReports counts those since the caller last said anything.
	toolReports int
}

// Progress is how far a conversation has come. A chat stores it under these names.
type Progress struct {
	Turns int
	// Hops counts the exits since the caller last said anything.
	Hops int `json:",omitempty"`
	// Served says that the caller's last request was answered, so that leaving now is not giving up.
	Served bool `json:",omitempty"`
	// Unmet says that the caller has made a request, and the last was not answered.
	Unmet   bool    `json:",omitempty"`
	Outcome Outcome `json:",omitempty"`
	// Deferred is the outcome that waits for the end of the survey.
	Deferred Verdict `json:",omitzero"`
	// EndContext is that of the last turn's exit, if it had one. End completes it.
	EndContext map[string]string `json:",omitempty"`
	// Redactor remembers the caller's latest numbers, since a card number may come in several messages.
	Redactor dialog.Redactor `json:",omitzero"`
}

// Standing says who has a conversation, and how much more the agent may answer. A chat stores it under these names.
type Standing struct {
	Phase   live.Phase
	Answers int `json:",omitempty"`
	// MaxAnswers is the count of Answers at which a person takes over. Zero is no limit.
	MaxAnswers int `json:"Most,omitempty"`
	// Refused says that no operator was available at the last try.
	Refused bool `json:",omitempty"`
	// SpareAnswers is how many more turns of a scripted agent may use a language model, once Refused.
	SpareAnswers int `json:",omitempty"`
	// AnswerAt is the end of the gap after a language model's last answer.
	AnswerAt time.Time `json:",omitzero"`
}

// Outcome is how a conversation ended.
type Outcome string

// The outcomes.
const (
	Handled   Outcome = "handled"   // an agent saw to it
	Escalated Outcome = "escalated" // it went to a person or another system
	Abandoned Outcome = "abandoned" // the caller left without an answer
	Errored   Outcome = "errored"   // a fault ended it
	Machine   Outcome = "machine"   // an agent's call reached no person
)

// Reasons for an outcome that both calls and chats give.
const (
	CallerLeft    = "caller_left"
	OperatorEnded = "operator_ended"
	UnknownAgent  = "unknown_agent"
)

// ID returns the conversation's id.
func (c *Conversation) ID() string { return c.Record.ID }

// IsCall reports whether the conversation is by voice.
func (c *Conversation) IsCall() bool { return c.State.Channel == Voice }

// UsesModel reports whether the present agent answers every message with a language model.
func (c *Conversation) UsesModel() bool { return c.Agent.Profile().Kind == dialog.Autonomous }

// Conclude sets the outcome, unless there is one. Whatever ends a survey, the outcome is the one from before it.
func (c *Conversation) Conclude(outcome Outcome, reason string) {
	switch {
	case c.Outcome != "":
	case c.Deferred.Outcome != "":
		c.Outcome, c.Record.Reason = c.Deferred.Outcome, c.Deferred.Reason
	default:
		c.Outcome, c.Record.Reason = outcome, reason
	}
}

// ConcludeAsLeft is Conclude for a conversation that stops where it is, and whose outcome depends on how far it had come.
func (c *Conversation) ConcludeAsLeft(reason string) {
	switch {
	case c.Phase == live.WithOperator:
		c.Conclude(Escalated, reason)
	case c.Served:
		c.Conclude(Handled, reason)
	default:
		c.Conclude(Abandoned, reason)
	}
}

// ConcludeAfterPanic logs a panic that the owner has recovered from, and makes it the outcome.
func (c *Conversation) ConcludeAfterPanic(cause any) {
	c.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
	c.Conclude(Errored, "error")
}

// End writes the final record. A conversation that has no outcome yet counts as left by its caller.
func (c *Conversation) End() {
	c.ConcludeAsLeft(CallerLeft)
	c.Record.Ended, c.Record.Outcome = time.Now(), string(c.Outcome)
	if c.EndContext == nil && c.Agent != nil {
		c.EndContext = c.Agent.EndContext(c.State)
	}
	if c.EndContext[DoNotCall] == "true" && c.MayOptOut() {
		c.OptOut()
	}
	c.Details.Context = c.EndContext
	c.Save()
	attrs := []any{
		"agent", c.Record.Agent, "channel", c.Record.Channel, "outcome", c.Outcome, "reason", c.Record.Reason,
		"turns", c.Turns, "duration", c.Record.Ended.Sub(c.Record.Started).Round(time.Millisecond),
	}
	if quality := c.Details.Quality; quality != nil {
		attrs = append(attrs, "codec", quality.Codec, "lost_packets", quality.Lost)
	}
	c.Log.Info("conversation ended", attrs...)
}
