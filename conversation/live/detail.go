// Package live is what the desk sees of a conversation in progress: its phase, context, summary and latest lines.
// It starts no goroutines.
package live

import (
	"time"

	"trunkline/dialog"
	"trunkline/store"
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

// Speaker says whose words a line or a frame holds.
type Speaker string

// The speakers.
const (
	Caller   Speaker = "caller"
	Agent    Speaker = "agent"
	Operator Speaker = "operator"
	System   Speaker = "system"
	// Whisper is a supervisor who writes to a chat's operator. The caller never sees it, and it is not in the record.
	Whisper Speaker = "whisper"
)

// Detail is the inside of one conversation. Each replaces the one before, except that Lines add up.
type Detail struct {
	ID    string `json:"id"`
	Phase Phase  `json:"phase"`
	// Context is the start and end context. Names that begin with claimed_ come from the caller, unchecked.
	Context map[string]string `json:"context"`
	// Summary is nil until the agent hands over. A model's may replace the first a few seconds later.
	Summary *Summary `json:"summary,omitempty"`
	// Plan is the changes that an email asks for. Approval runs those that are neither refused nor run.
	Plan []dialog.PlanStep `json:"plan,omitempty"`
	// Lines are those that this stream has not carried yet. One whose Number is already shown replaces it.
	Lines []Line `json:"lines"`
	// Connected says that an operator's leg is in the call, or that a chat's caller is connected.
	Connected bool `json:"connected"`
	Held      bool `json:"held,omitempty"`
	// Transcribed says that a call's lines go on while an operator has it.
	Transcribed bool `json:"transcribed,omitempty"`
	// Supervisor is set while one can speak in the call.
	Supervisor *Supervisor `json:"supervisor,omitempty"`
	// Typing is when a chat's caller last typed.
	Typing time.Time `json:"typing,omitzero"`
}

// LastLine returns the number of the last of the Lines, or 0.
func (d *Detail) LastLine() int {
	if len(d.Lines) == 0 {
		return 0
	}
	return d.Lines[len(d.Lines)-1].Number
}

// Line is one entry of a live transcript, without secure entries and card numbers.
type Line struct {
	Number int       `json:"number"` // from 1
	At     time.Time `json:"at"`
	From   Speaker   `json:"from"`
	Name   string    `json:"name,omitempty"` // the operator's
	Text   string    `json:"text"`
	// Attachment is the file that Text names, if the line is one.
	Attachment *store.Attachment `json:"attachment,omitempty"`
	// Fault marks a line that tells of something gone wrong, such as a reply that was not delivered.
	Fault bool `json:"fault,omitempty"`
}

// Summary is plain text for the operator, with no links. The caller never sees it. Show it as unverified.
type Summary struct {
	Text string `json:"text"`
	// ByAI says that a language model wrote it. Otherwise it is the reason and the last messages.
	ByAI bool `json:"by_ai"`
}

// Supervisor is one who speaks in an operator's call.
type Supervisor struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Joined says that the caller hears them too. Otherwise they whisper, and only the operator does.
	Joined bool `json:"joined"`
}
