// Package dialog is the core that every channel talks to. A turn is a function
// of a State and an Input, so it can be run on a guess and thrown away. The
// package starts no goroutines.
package dialog

import (
	"context"
	"encoding/json"
	"time"

	"trunkline/language"
)

// Channel is the kind of medium that a conversation uses.
type Channel string

// The channels.
const (
	Web       Channel = "web"
	Voice     Channel = "voice"
	SMS       Channel = "sms"
	WhatsApp  Channel = "whatsapp"
	Messenger Channel = "messenger"
	RCS       Channel = "rcs"
	Apple     Channel = "apple"
	Email     Channel = "email"
	Letter    Channel = "letter"
)

// State is all that a conversation remembers between turns. It is plain data.
// A turn never changes the maps and slices of the state that it was given.
type State struct {
	Conversation string            `json:"conversation"`
	Channel      Channel           `json:"channel"`
	Language     string            `json:"language"` // empty at the start for the agent's default
	Turn         int               `json:"turn"`
	Context      map[string]string `json:"context,omitempty"`
	Slow         bool              `json:"slow,omitempty"` // the caller has asked the agent to speak more slowly
	Expect       Expect            `json:"expect"`
	Memory       json.RawMessage   `json:"memory,omitempty"`  // the engine's own
	Progress     Progress          `json:"progress,omitzero"` // the core's own
	// Cards holds the card numbers that Memory refers to, by random names. It is never
	// stored, so a chat that resumes from the database must ask for them again.
	Cards map[string]string `json:"-"`
}

// DelegatedKey is set in the context of an agent that is another's tool, to one mark for each agent above it.
const DelegatedKey = "delegated"

// Delegated reports whether the agent is being used as another agent's tool.
func (s State) Delegated() bool { return s.Context[DelegatedKey] != "" }

// CanHandOver reports whether there is a person to hand over to. The owner of
// a conversation sets the context value "handover" to "none" when there is not.
func (s State) CanHandOver() bool { return s.Context["handover"] != "none" }

// InputKind says what caused a turn.
type InputKind string

// The kinds of input.
const (
	Start          InputKind = "start"           // the conversation begins
	Text           InputKind = "text"            // typed or recognised words
	Keys           InputKind = "keys"            // keyed digits, without the terminator
	Payload        InputKind = "payload"         // a chosen button's payload
	Event          InputKind = "event"           // a custom event: Text is its name
	NoInput        InputKind = "no_input"        // the caller stayed silent
	TimeUp         InputKind = "time_up"         // the call reached its maximum length
	HandoverFailed InputKind = "handover_failed" // Text is "no_target" or the transfer's outcome
	Approval       InputKind = "approval"        // a member of staff approved the open steps of the plan
	Survey         InputKind = "survey"          // the conversation is over, but for the caller's rating
)

// Input is what the caller, or the passing of time, did.
type Input struct {
	Kind InputKind
	Text string
	Data map[string]any // an event's data
	Now  time.Time
	// Alternatives are a recogniser's other transcripts of Text, the likeliest first. They are never stored.
	Alternatives []string
	// Interrupted says that the caller cut the last reply short, and Played is the part that they heard.
	Interrupted bool
	Played      string
	// SpokeOver, on NoInput, says that the caller did speak while a yes-or-no prompt played, but too soon for that to be its answer.
	SpokeOver bool

	// CallerFirst, on Start, says that the caller has opened the conversation with a message, which is answered next.
	// The welcome is then said only if its author has written one for the channel.
	CallerFirst bool

	// Referral, if it is not nil, is what the agent that had the conversation passes on.
	Referral *Referral

	// The core sets the rest, for its engine. Now is then in the agent's time zone.

	// Aside is what the core has said for the engine since the engine's last
	// turn, such as the welcome or that a handover failed.
	Aside string
	// Reopened says that a handover did not happen, and the caller was asked afresh what they need.
	Reopened bool
	// Secure says that the input is a secure entry. An autonomous engine then
	// gets Hidden as Text, and in Entry what was entered, for tools alone.
	Secure bool
	Entry  string
	// Early says that the caller spoke before hearing how their last request turned out. The core has just told them.
	Early bool

	// A Redactor sets these.
	redacted bool
	catalog  *language.Catalog // has the words in which a number may be said
	verbatim *Input            // the caller's own Text and Data, if they may differ
	card     string            // the card number whose last part the input gave
}

// Turn is one run of an agent.
type Turn struct {
	State State
	Input Input
	// Emit takes each reply as soon as it is known. It does not block.
	Emit func(Reply)
	// Commit blocks until the turn is certain, and fails if it is thrown away.
	// An engine calls it before any effect that changes the world. After it has
	// succeeded, the turn's Result is always kept, even if ctx ends because the
	// caller interrupts: the engine finishes the effect regardless, and returns
	// a State that records it.
	Commit func(ctx context.Context) error
	// Go starts work that outlives the turn, so that the owner can wait for it. If it is nil, the work runs unwatched.
	Go func(task func())
	// AdmitModel applies the limits on language models to a turn that turns out to need one. If it is nil, there are none.
	AdmitModel func(ctx context.Context) bool
	// Speaker is set by the core, for an engine to say the author's responses with.
	Speaker *Speaker
}

// Result is what a turn leaves behind.
type Result struct {
	State State
	Exit  *Exit // nil while the conversation goes on with this agent
	// Heard is the input as it may be stored or shown: without secure entries and card numbers.
	// The core sets it. An engine sets it to Hidden if it found a secure value in the input.
	Heard   string
	Explain Explanation
	// Listen is for an engine to give the core its prompt's own settings, if it has any.
	Listen *Listen
	// Acted is for an engine to say that a tool has changed something, so that an agent which uses it as a tool can tell the caller.
	Acted bool
	// SameQuestion is for an engine to say that its last question, and the choices with it, are still open.
	SameQuestion bool
	// Ready, if it is not nil, closes when a tool that runs in the background has finished. The
	// owner of the conversation should then, when nobody is speaking, send an Event named ReadyEvent.
	// If it does not, the result waits for the caller's next message.
	Ready <-chan struct{}
}

// ReadyEvent is the name of the Event that follows Result.Ready.
const ReadyEvent = "tool.finished"

// ExitKind says where a conversation goes when an agent is done with it.
type ExitKind string

// The kinds of exit.
const (
	End      ExitKind = "end"      // the conversation is over
	Handover ExitKind = "handover" // to a person, through the deployment's handover target
	Transfer ExitKind = "transfer" // to the deployment's target named by Target
	ToAgent  ExitKind = "agent"    // to the agent whose id is Target
)

// Exit ends an agent's part, after its replies have been delivered.
type Exit struct {
	Kind    ExitKind          `json:"kind"`
	Target  string            `json:"target,omitempty"`
	Reason  string            `json:"reason,omitempty"`
	Failed  bool              `json:"failed,omitempty"`  // a fault, not the caller or the author, caused it
	Context map[string]string `json:"context,omitempty"` // the end context
	// Referral, if it is not nil, is for the next agent's Start.
	Referral *Referral `json:"-"`
	// Muted stops the core from saying goodbye, or announcing a handover, for an engine that said nothing.
	Muted bool `json:"-"`
}

// Explanation says why a turn went as it did. It is stored with the turn, so it holds nothing secret.
type Explanation struct {
	Intent     string            `json:"intent"`
	Confidence float64           `json:"confidence"`
	Slots      map[string]string `json:"slots"`
	Entities   []Entity          `json:"entities"`

	Language  string   `json:"language,omitempty"`
	Processed string   `json:"processed,omitempty"` // the text that was classified
	Scores    []Score  `json:"scores,omitempty"`
	Partial   []string `json:"partial,omitempty"`   // the intents that the caller was asked to choose among
	Rule      string   `json:"rule,omitempty"`      // what decided the turn
	Responses []string `json:"responses,omitempty"` // the names of those chosen
	// Fault says why the agent could not answer.
	Fault string `json:"fault,omitempty"`
	// Degraded says what failed, if the turn was answered in a poorer way without it.
	Degraded string `json:"degraded,omitempty"`
	// Variants are the texts that those responses might have had instead.
	Variants []string `json:"-"`
	// Tools are the actions and tools that ran, and Path is the output path that was taken.
	Tools []ToolRun `json:"tools,omitempty"`
	Path  string    `json:"path,omitempty"`

	Sources []string   `json:"sources,omitempty"` // the documents that the model was given to answer from
	Usage   Usage      `json:"usage,omitzero"`    // of this turn; set also when it is thrown away
	Spent   Usage      `json:"spent,omitzero"`    // of this agent's kept turns so far
	Plan    []PlanStep `json:"plan,omitempty"`    // the changes that an email or a letter has asked for

	Trace *Trace `json:"trace,omitempty"` // only in a preview

	Rating int `json:"rating,omitempty"` // the answer to the survey
	// Farewell says that the intent only ends the conversation, and Steps what happened in flows. Both are for analytics.
	Farewell bool       `json:"-"`
	Steps    []StepMark `json:"-"`
}

// StepMark is something that happened at a step of a flow. Step is a path in the agent's file.
type StepMark struct{ Event, Flow, Step string }

// The events of a StepMark. They are stored under these names.
const (
	StepReached    = "reached"
	StepRepeated   = "repeated"
	StepPerson     = "person"
	StepsCompleted = "completed"
	StepsStopped   = "stopped"
)

// GaveUpRule is the Rule of a turn that ends a request whose retries are used up.
const GaveUpRule = "slot_retries"

// Usage counts a language model's tokens, and their cost.
type Usage struct {
	Input  int     `json:"input"`
	Cached int     `json:"cached"` // part of Input
	Output int     `json:"output"`
	Cost   float64 `json:"cost"`
}

// Add adds other to u.
func (u *Usage) Add(other Usage) {
	u.Input += other.Input
	u.Cached += other.Cached
	u.Output += other.Output
	u.Cost += other.Cost
}

// PlanStep is a change that waits for an operator's approval, or that was refused.
type PlanStep struct {
	Tool    string          `json:"tool"`
	Inputs  json.RawMessage `json:"inputs"`
	Turn    int             `json:"turn"`
	Result  string          `json:"result,omitempty"` // calculated, until it has run
	Refusal string          `json:"refusal,omitempty"`
	Ran     bool            `json:"ran,omitempty"`
}

// RepeatRule is the Rule of a turn that says the last one again because the caller asked.
const RepeatRule = "builtin:repeat"

// Score is an intent's confidence.
type Score struct {
	Intent     string  `json:"intent"`
	Confidence float64 `json:"confidence"`
}

// ToolRun is one run of an action or tool.
type ToolRun struct {
	Name  string        `json:"name"`
	Took  time.Duration `json:"took"`
	Error string        `json:"error,omitempty"` // why it failed
	// Input and Output are JSON, without secure and masked values. A long one may be cut short.
	Input  string `json:"input,omitempty"`
	Output string `json:"output,omitempty"`
}

// Entity is a value found in the caller's words.
type Entity struct {
	Type  string `json:"type"`
	Text  string `json:"text"`
	Value string `json:"value"`
}

// Completeness is an engine's view of whether words make a whole answer.
type Completeness uint8

// The views.
const (
	Unsure     Completeness = iota // the engine expects nothing in particular of these words
	Complete                       // all that was asked for: ten digits of ten, a yes
	Incomplete                     // part of it: three digits of ten
)

// Engine is a kind of agent. Both methods are safe for concurrent use.
//
// An engine runs inside an Agent, and gets Start, Text, Keys, Payload, Event and Approval.
// It returns the state that it was given with its own Memory, Context and
// Language, and with Expect set but for Listen. If it says nothing to Start,
// the core says the welcome.
type Engine interface {
	Turn(ctx context.Context, turn Turn) (Result, error)
	// Judge takes microseconds: it runs on every partial transcript.
	Judge(state State, words string) Completeness
}
