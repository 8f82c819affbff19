package sim

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

// Author decides what a simulated language model answers, whichever API it is asked through.
type Author struct {
	scriptMu sync.Mutex
	script   []Step
	chats    []ChatRequest
	obeys    bool
}

// Script adds answers, which are given in order. A request with no answer left is refused.
func (a *Author) Script(steps ...Step) {
	a.scriptMu.Lock()
	defer a.scriptMu.Unlock()
	a.script = append(a.script, steps...)
}

// Obey has the model follow a few plain instructions whenever the script is empty.
func (a *Author) Obey() {
	a.scriptMu.Lock()
	defer a.scriptMu.Unlock()
	a.obeys = true
}

// Chats returns the valid chat requests so far.
func (a *Author) Chats() []ChatRequest {
	a.scriptMu.Lock()
	defer a.scriptMu.Unlock()
	return slices.Clone(a.chats)
}

func (a *Author) nextStep(request ChatRequest) (step Step, number int, ok bool) {
	a.scriptMu.Lock()
	defer a.scriptMu.Unlock()
	a.chats = append(a.chats, request)
	if len(a.script) == 0 {
		return obey(request), len(a.chats), a.obeys
	}
	step = a.script[0]
	if !step.Forever {
		a.script = a.script[1:]
	}
	return step, len(a.chats), true
}

// obey answers as a model of little wit would.
func obey(request ChatRequest) Step {
	if len(request.Messages) == 0 {
		return Step{}
	}
	last := request.Messages[len(request.Messages)-1]
	_, quoted, repeats := strings.Cut(last.Content, "Repeat this: ")
	switch {
	case request.Format.JSON.Schema != nil:
		return Step{Text: instanceOf(request.Format.JSON.Schema)}
	case last.Role == "tool":
		return Step{Text: last.Content}
	case repeats:
		return Step{Text: quoted}
	case strings.Contains(last.Content, "Use the tool") && len(request.Tools) > 0:
		tool := request.Tools[0].Function
		return Step{Calls: []Call{{Name: tool.Name, Arguments: instanceOf(tool.Parameters)}}}
	case strings.Contains(last.Content, "Count to"):
		return Step{Text: "One,", Fault: Stall}
	}
	return Step{Text: "OK."}
}

// instanceOf returns an object that has the first listed value for each property of a schema.
func instanceOf(schema json.RawMessage) string {
	var shape struct {
		Properties map[string]struct{ Enum []any }
	}
	_ = json.Unmarshal(schema, &shape) // any other shape gives an empty object
	instance := object{}
	for name, property := range shape.Properties {
		if len(property.Enum) > 0 {
			instance[name] = property.Enum[0]
		}
	}
	text, _ := json.Marshal(instance) // it came from JSON
	return string(text)
}
