package conformance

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

// Model is a language model under test.
type Model struct {
	Chain *llm.Chain // of that provider alone
	// Caches says that the provider always caches the start of a long prompt.
	Caches bool

	// Delays holds each request's time to its first words.
	Delays []time.Duration
	// Usage is that of all the requests.
	Usage dialog.Usage
}

var weather = llm.Tool{
	Name:        "weather",
	Description: "Gives today's weather in a city.",
	Schema:      []byte(`{"type":"object","properties":{"city":{"type":"string","enum":["Zürich"]}},"required":["city"]}`),
}

// Cases returns the cases of package llm's contract.
func (m *Model) Cases() []Case {
	cases := []Case{
		{"answers in the middle of a call", m.answers},
		{"calls a tool and reads its result", m.usesTool},
		{"takes over another model's tool calls", m.takesOver},
		{"follows a schema", m.followsSchema},
		{"a cancelled request stops", m.stops},
	}
	if m.Caches {
		cases = append(cases, Case{"reads a long prompt from its cache", m.readsCache})
	}
	return cases
}

func user(text string) llm.Message { return llm.Message{Role: llm.User, Text: text} }

// answers sends what calls send: the agent speaks first, a note comes before the turn, and a role comes twice.
func (m *Model) answers(ctx context.Context) error {
	return m.expect(ctx, "good morning", llm.Request{Temperature: new(0.0), Messages: []llm.Message{
		{Role: llm.System, Text: "You answer a telephone. Be brief."},
		{Role: llm.Assistant, Text: "How can I help?"},
		{Role: llm.System, Text: "It is Monday."},
		user("Hello."),
		user("Repeat this: good morning"),
	}})
}

func (m *Model) usesTool(ctx context.Context) error {
	request := llm.Request{Tools: []llm.Tool{weather}, Messages: []llm.Message{user("Use the tool to find the weather in Zürich, and then quote its result.")}}
	text, response, err := m.ask(ctx, request, func() {})
	if err != nil {
		return err
	}
	var arguments struct{ City string }
	calls := response.Calls
	if len(calls) != 1 || calls[0].Name != weather.Name || json.Unmarshal([]byte(calls[0].Arguments), &arguments) != nil || arguments.City != "Zürich" {
		return fmt.Errorf("it said %.80q and made %d calls, where one call with the city was wanted", text, len(calls))
	}
	request.Messages = append(request.Messages,
		llm.Message{Role: llm.Assistant, Text: text, Calls: calls}, llm.Message{Role: llm.ToolRole, CallID: calls[0].ID, Text: "drizzle"})
	return m.expect(ctx, "drizzle", request)
}

// takesOver sends the history that a failover leaves, with another server's ids, a broken call and an empty result.
func (m *Model) takesOver(ctx context.Context) error {
	calls := []llm.Call{
		{ID: "functions.weather:0", Name: weather.Name, Arguments: `{"city":"Zürich"}`},
		{ID: llm.NewCallID(), Name: weather.Name, Arguments: `{"city":`},
	}
	return m.expect(ctx, "thank you", llm.Request{Tools: []llm.Tool{weather}, Messages: []llm.Message{
		user("What is the weather?"),
		{Role: llm.Assistant, Calls: calls},
		{Role: llm.ToolRole, CallID: calls[0].ID, Text: "drizzle"},
		{Role: llm.ToolRole, CallID: calls[1].ID},
		{Role: llm.Assistant, Text: "There is drizzle."},
		user("Repeat this: thank you"),
	}})
}

func (m *Model) followsSchema(ctx context.Context) error {
	const schema = `{"type":"object","properties":{"colour":{"type":"string","enum":["teal"]}},"required":["colour"],"additionalProperties":false}`
	text, _, err := m.ask(ctx, llm.Request{Format: []byte(schema), Messages: []llm.Message{user("Name a colour.")}}, func() {})
	var answer struct{ Colour string }
	if err == nil && (json.Unmarshal([]byte(text), &answer) != nil || answer.Colour != "teal") {
		return fmt.Errorf("it answered %.80q", text)
	}
	return err
}

func (m *Model) stops(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	_, _, err := m.ask(ctx, llm.Request{Messages: []llm.Message{user("Count to two hundred in words.")}}, cancel)
	return expectCancelled(err)
}

// readsCache sends two turns under instructions that are a little longer than the 4,096 tokens which some models need.
func (m *Model) readsCache(ctx context.Context) error {
	var instructions strings.Builder
	for branch := range 640 {
		fmt.Fprintf(&instructions, "Branch %d opens at nine.\n", branch)
	}
	system := llm.Message{Role: llm.System, Text: instructions.String()}
	before := m.Usage.Cached
	for _, words := range []string{"good morning", "thank you"} {
		if err := m.expect(ctx, words, llm.Request{Messages: []llm.Message{system, user("Repeat this: " + words)}}); err != nil {
			return err
		}
	}
	if m.Usage.Cached == before {
		return errors.New("the second request was paid for in full")
	}
	return nil
}

// expect fails unless the reply holds some words.
func (m *Model) expect(ctx context.Context, words string, request llm.Request) error {
	text, _, err := m.ask(ctx, request, func() {})
	if err == nil && !strings.Contains(Plain(text), words) {
		return fmt.Errorf("it answered %.80q, without %q", text, words)
	}
	return err
}

// ask returns a whole reply, and calls began at its first words.
func (m *Model) ask(ctx context.Context, request llm.Request, began func()) (string, llm.Response, error) {
	start := time.Now()
	output := timedText{began: func() {
		m.Delays = append(m.Delays, time.Since(start))
		began()
	}}
	response, err := m.Chain.Stream(ctx, request, &output)
	m.Usage.Add(response.Usage)
	return output.String(), response, err
}

// timedText gathers a reply, and calls began at its first piece.
type timedText struct {
	llm.Text
	began func()
}

func (t *timedText) Write(delta string) {
	if t.String() == "" {
		t.began()
	}
	t.Text.Write(delta)
}
