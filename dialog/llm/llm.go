// Package llm streams replies from language models behind OpenAI's chat and Responses APIs and
// Anthropic's Messages API, with failover and hedging between servers. It leaves no goroutines running.
package llm

import (
	"encoding/json"
	"slices"
	"strings"

	"trunkline/dialog"
)

// Role says whose a message is.
type Role string

// The roles.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
	ToolRole  Role = "tool"
)

// Message is one entry of a conversation with a model. An assistant's message
// with Calls must be followed at once by a tool's message for each.
type Message struct {
	Role   Role   `json:"role"`
	Text   string `json:"text,omitempty"`
	Calls  []Call `json:"calls,omitempty"`
	CallID string `json:"call_id,omitempty"` // the call that a tool's message answers
}

// Size returns the bytes of the message that a model reads.
func (m Message) Size() int {
	n := len(m.Text)
	for _, call := range m.Calls {
		n += len(call.Name) + len(call.Arguments)
	}
	return n
}

// content returns the text to send. Servers refuse a message with neither text nor calls.
func (m Message) content() string {
	if len(m.Calls) > 0 {
		return m.Text
	}
	return nonBlank(m.Text)
}

func nonBlank(text string) string {
	if strings.TrimSpace(text) == "" {
		return "(nothing)"
	}
	return text
}

// opening is the first message, for a model that needs the user to speak first.
const opening = "(The conversation begins.)"

// fromSystem puts a note into the user's turn, for a model that takes the system's text only at the start.
func fromSystem(note string) string { return "(From the system, not the caller: " + note + ")" }

// Call is a model's request to use a tool. Nothing in it has been checked.
type Call struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
	// Signature is Gemini's sealed record of the reasoning behind the call, which it wants back.
	Signature string `json:"signature,omitempty"`
	// Thoughts is Claude's such record, on the first call of a message.
	Thoughts *Thoughts `json:"thoughts,omitempty"`
}

// validArguments returns arguments that a server accepts in the history, whatever the model wrote.
func (c Call) validArguments() string {
	if !json.Valid([]byte(c.Arguments)) || !strings.HasPrefix(strings.TrimSpace(c.Arguments), "{") {
		return "{}"
	}
	return c.Arguments
}

// Tool is a function that the model may call.
type Tool struct {
	Name        string
	Description string
	Schema      json.RawMessage // JSON Schema of an object
}

// Request asks for the next message.
type Request struct {
	// Model replaces the first provider's model. The others keep their own, since a name means something to one server only.
	Model       string
	Messages    []Message
	Tools       []Tool
	Temperature *float64 // nil for the server's default
	// Format is a strict JSON Schema that the reply's text must follow. It is for requests without Tools.
	Format json.RawMessage
	// MayBeEmpty says that a reply with neither text nor calls is no fault.
	MayBeEmpty bool
}

// kind is the same for requests that a server takes about as long over.
func (r Request) kind() string {
	if r.Format != nil {
		return r.Model + " with a schema"
	}
	return r.Model
}

func (r Request) hasThoughts() bool {
	return slices.ContainsFunc(r.Messages, func(m Message) bool { return len(m.Calls) > 0 && m.Calls[0].Thoughts != nil })
}

// Response is what is left when the text has been streamed.
type Response struct {
	Calls []Call
	// Filtered says that the provider's content filter refused the request or stopped the reply.
	Filtered bool
	// Usage is of every attempt, also when the request fails. It is estimated where a server reports none.
	Usage dialog.Usage
}

// Output takes a reply's text as it comes. It is used by one goroutine at a time, and only until Stream returns.
type Output interface {
	Write(delta string)
	// Restart withdraws the text so far, because the stream broke or the text was the model's thoughts.
	// The output drops what it has not passed on, and returns the text that stands.
	Restart() (kept string)
}

// Text is an Output that gathers a whole reply.
type Text struct{ text strings.Builder }

// Write implements [Output].
func (t *Text) Write(delta string) { t.text.WriteString(delta) }

// Restart implements [Output].
func (t *Text) Restart() string {
	t.text.Reset()
	return ""
}

func (t *Text) String() string { return t.text.String() }
