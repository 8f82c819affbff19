package autonomous

import (
	"encoding/json"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// When the history passes this size it is cut to half of it. Cutting seldom
// and by much keeps the start of the prompt the same, which providers cache.
const maxHistoryBytes = 32 << 10

// memory is the engine's part of a State.
type memory struct {
	History history      `json:"history,omitempty"`
	Spent   dialog.Usage `json:"spent,omitzero"`
	Strikes int          `json:"strikes,omitempty"` // refused messages

	Computed []string          `json:"computed,omitempty"` // the context values that before_turn has set
	Outputs  map[string]string `json:"outputs,omitempty"`  // the end context's values from tools
	Entry    string            `json:"entry,omitempty"`    // the last secure entry, unless it is a card number
	Identity string            `json:"identity,omitempty"`
	Sessions map[string]string `json:"sessions,omitempty"` // by tool

	Pending  *proposal         `json:"pending,omitempty"`
	Done     map[string]deed   `json:"done,omitempty"` // by the digest of a proposal
	Plan     []dialog.PlanStep `json:"plan,omitempty"`
	Held     []heldPlan        `json:"held,omitempty"`
	Jobs     []ticket          `json:"jobs,omitempty"`
	Delegate *delegation       `json:"delegate,omitempty"`
	// Flows holds the memory of each scripted agent whose flows a path has led into, by its id.
	Flows map[string]json.RawMessage `json:"flows,omitempty"`
}

// openQuestion is the part of a memory that reads the caller's next words before the model does.
type openQuestion struct {
	Delegate *delegation `json:"delegate"`
	Pending  *proposal   `json:"pending"`
}

func openIn(state dialog.State) (open openQuestion) {
	_ = json.Unmarshal(state.Memory, &open) // the turn reports a memory that cannot be read
	return open
}

func put[T any](m *map[string]T, key string, value T) {
	if *m == nil {
		*m = map[string]T{}
	}
	(*m)[key] = value
}

// history is the conversation as the model sees it. Each tool call in it is followed by its result.
type history []llm.Message

func (h *history) add(role llm.Role, text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		*h = append(*h, llm.Message{Role: role, Text: text})
	}
}

// addResult records a call that code made, as if the model had.
func (h *history) addResult(name, arguments, result string) {
	call := llm.Call{ID: llm.NewCallID(), Name: name, Arguments: arguments}
	*h = append(*h, llm.Message{Role: llm.Assistant, Calls: []llm.Call{call}}, llm.Message{Role: llm.ToolRole, CallID: call.ID, Text: result})
}

// redact removes from earlier messages the parts of the card number that an input completes.
func (h history) redact(input dialog.Input) {
	for i := range h {
		h[i].Text = input.Redact(h[i].Text)
		for j := range h[i].Calls {
			h[i].Calls[j].Arguments = string(input.RedactJSON([]byte(h[i].Calls[j].Arguments)))
			h[i].Calls[j].Thoughts = nil // they are sealed, so they cannot be redacted
		}
	}
}

// lastTurn returns the index of the caller's last message, or -1.
func (h history) lastTurn() int {
	for i, message := range slices.Backward(h) {
		if message.Role == llm.User {
			return i
		}
	}
	return -1
}

// cutShort replaces the last reply with the part that the caller heard. Tool calls and their results stay.
func (h *history) cutShort(played string) {
	start := h.lastTurn() + 1
	kept := (*h)[:start]
	for _, message := range (*h)[start:] {
		if message.Role == llm.Assistant {
			message.Text = ""
		}
		if message.Text != "" || len(message.Calls) > 0 {
			kept = append(kept, message)
		}
	}
	*h = kept
	h.add(llm.Assistant, played)
}

// trim drops whole turns from the start, so that no call is parted from its result.
func (h *history) trim() {
	size := 0
	for _, message := range *h {
		size += message.Size()
	}
	if size <= maxHistoryBytes {
		return
	}
	last := h.lastTurn()
	for i, message := range *h {
		if message.Role == llm.User && (size <= maxHistoryBytes/2 || i == last) {
			*h = (*h)[i:]
			return
		}
		size -= message.Size()
	}
}
