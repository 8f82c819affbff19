// Package assist asks a language model what a caller's message means to a scripted agent. The model answers with
// commands under a JSON schema, which are only proposals: package scripted checks them. It starts no goroutines.
package assist

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// The commands. The last three have the names of the built-in intents that they stand for.
const (
	Start   = "start"
	Set     = "set"
	Correct = "correct"
	GoBack  = "go_back"
	Cancel  = "cancel"
	Person  = "person"
)

// mostCommands is how many commands one message may give.
const mostCommands = 6

var errNoCommands = errors.New("the model's answer is not a list of commands")

// Command is one thing that the model takes a message to ask for.
type Command struct {
	Command string `json:"command"`
	Intent  string `json:"intent"` // of Start
	Slot    string `json:"slot"`   // of Set and Correct
	Value   string `json:"value"`  // empty in a Correct whose caller has not given the new value
}

// IsRepair reports whether the command stands for a built-in intent.
func (c Command) IsRepair() bool {
	return c.Command == GoBack || c.Command == Cancel || c.Command == Person
}

// Question is a message, and what the agent could do about it.
type Question struct {
	Message string
	Earlier []dialog.Line
	Now     time.Time
	Intents []Intent // that may be started
	Request string   // the intent or flow that is under way, if any
	Slots   []Slot   // of that request, which may be set or corrected
	Repairs []string // those of GoBack, Cancel and Person that apply
}

// Intent describes something that a caller may ask for.
type Intent struct {
	Name     string
	Examples []string
	Slots    []Slot
}

// Slot describes a value that a request takes.
type Slot struct {
	Name, Type string
	Choices    []string // of a list
	Value      string   // empty if it is not filled
	Asked      bool     // the open question is about it
}

// Ask returns the model's commands, and what asking cost, also if it fails. The model's name may be empty.
func Ask(ctx context.Context, chain *llm.Chain, model string, q Question) ([]Command, dialog.Usage, error) {
	var text llm.Text
	request := llm.Request{Model: model, Messages: q.messages(), Format: q.schema(), Temperature: new(0.0)}
	response, err := chain.Stream(ctx, request, &text)
	if err != nil {
		return nil, response.Usage, err
	}
	var answer struct{ Commands []Command }
	// A server that ignores the schema may let its model write words or a code fence around the object.
	object := text.String()[max(0, strings.IndexByte(text.String(), '{')):]
	if json.NewDecoder(strings.NewReader(object)).Decode(&answer) != nil || answer.Commands == nil {
		return nil, response.Usage, errNoCommands
	}
	if len(answer.Commands) > mostCommands {
		return nil, response.Usage, fmt.Errorf("the model gave more than %d commands", mostCommands)
	}
	return answer.Commands, response.Usage, nil
}
