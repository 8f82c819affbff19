// Package tool holds the kinds of tool that an autonomous agent may list, behind
// one type. When a tool may run is for the engine to say. An MCP session has
// goroutines, which end with Close, or once nothing refers to its Tool.
package tool

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/script"
	"trunkline/dialog/entity"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/records"
)

// Services are what a deployment gives to tools.
type Services struct {
	Secrets map[string]string
	History History // may be nil
	// Detection says when the agent with an id should be used.
	Detection func(id string) string
	// Databases opens a data source's database. It may be nil.
	Databases func(address string) (records.Database, error)
	knowledge.Services
}

// Tool is a Definition that is ready to run. It is safe for concurrent use.
type Tool struct {
	*Definition
	Name   string
	Cards  *Tool            // shows this one's records, if they have cards
	Visual bool             // it is of no use on a call
	Search knowledge.Search // of its documents, if it is a knowledge tool
	offer  Offer
	runner runner // nil for an agent, which the engine runs

	showsFile bool // it shows the cards of records that come from a file
}

// Offer is what a model is told of a tool.
type Offer struct {
	Description string
	Schema      *Schema
	Changes     bool
}

// Call is one use of a tool.
type Call struct {
	Turn     dialog.Turn
	Inputs   map[string]any // checked
	Identity string         // the caller's, or empty
	Session  string         // from the tool's last Outcome in this conversation
	Text     string         // the tool's text message, filled in
	Env      entity.Env     // the caller's language and the present, for what a tool shows them
}

// IdentityValue is the context value that holds an identified caller's number or address.
const IdentityValue = "identity"

// Value returns a value of the context, or a built-in one.
func (c Call) Value(name string) string {
	if strings.TrimPrefix(name, "context.") == IdentityValue {
		return c.Identity // never what a route or a client says it is
	}
	return c.Turn.State.Builtin(name, c.Turn.Input.Now)
}

// Outcome is what a tool gave.
type Outcome struct {
	Fields   map[string]any
	Record   map[string]any // the only record that a search found
	Session  string
	Identity string
	Sources  []string
	Missed   bool // a search of documents found no good source
	Cards    []dialog.Card
}

// Outputs returns the fields that an author can name.
func (o Outcome) Outputs() map[string]any {
	if o.Record != nil {
		return o.Record
	}
	return o.Fields
}

// Refusal is a failure whose Message is for the model, and not for logs.
type Refusal struct{ Message string }

func (*Refusal) Error() string { return "the tool refused" }

// Explain returns a tool's error as a model should read it.
func Explain(err error) string {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Message
	}
	if failure, ok := errors.AsType[*script.Failure](err); ok {
		return failure.Message
	}
	return err.Error()
}

type runner interface {
	run(ctx context.Context, call Call) (Outcome, error)
}

type runnerFunc func(ctx context.Context, call Call) (Outcome, error)

func (f runnerFunc) run(ctx context.Context, call Call) (Outcome, error) { return f(ctx, call) }

// New readies a definition that has passed Check. It reads the files that it names, and connects to no server.
func New(ctx context.Context, name string, def *Definition, services Services) (*Tool, error) {
	t := &Tool{Definition: def, Name: name}
	inputs := def.Inputs
	var err error
	switch {
	case def.HTTP != nil:
		err = t.useHTTP(services.Secrets)
	case def.MCP != nil:
		t.runner, err = newMCP(name, def, services.Secrets)
	case def.A2A != nil:
		remote := &a2aTool{timeout: cmp.Or(def.A2A.Timeout, defaultTimeout)}
		remote.origin, err = def.A2A.open(services.Secrets)
		t.runner = remote
		if inputs == nil {
			inputs = oneText("message", "What to ask or tell the remote agent.")
		}
	case def.Code != nil:
		t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) { return RunCode(ctx, def.Code, call) })
	case def.Text != nil:
		t.runner = runnerFunc(sendText)
	case def.Examples != nil:
		t.runner, inputs = examples(def.Examples), oneText("message", "What the caller said.")
		t.offer.Description = "Get examples of how to reply to a message like the caller's."
	case def.Knowledge != nil:
		inputs, err = oneText("question", "A whole question, in "+services.Language+"."), t.useKnowledge(ctx, services)
	case def.Records != nil:
		inputs, err = t.useRecords(services)
	case def.Agent != "":
		t.offer.Description, inputs = services.Detection(def.Agent), map[string]any{"additionalProperties": true}
	case def.Builtin == createLead:
		inputs = t.useLeads()
	case def.Builtin != "":
		t.useBuiltin(services.History)
	}
	if err != nil {
		return nil, err
	}
	// A replaced agent lives on in its conversations, in previews and in other agents, so only the collector knows when it is done with.
	if connections, ok := t.runner.(io.Closer); ok {
		runtime.AddCleanup(t, func(unused io.Closer) { go unused.Close() }, connections)
	}
	t.offer.Changes = def.changes()
	t.offer.Schema, err = NewSchema(inputs, def.FromContext)
	return t, err
}

func oneText(name, description string) map[string]any {
	property := map[string]any{"type": "string", "minLength": 1, "description": description}
	return map[string]any{"properties": map[string]any{name: property}, "required": []any{name}}
}

func (t *Tool) useHTTP(secrets map[string]string) error {
	request, err := action.New(t.Name, *t.HTTP, secrets)
	t.runner = runnerFunc(func(ctx context.Context, call Call) (Outcome, error) {
		fields, err := request.Run(ctx, call.Turn, func(name string) any {
			switch {
			case t.offer.Schema.Has(name): // a model cannot stand in for ${caller} or the context
				return call.Inputs[name]
			case name == "context":
				return nil // the action gives all of it
			}
			return call.Value(name)
		})
		return Outcome{Fields: fields}, err
	})
	return err
}

// RunCode runs an author's code on a call's inputs and context.
func RunCode(ctx context.Context, code *script.Script, call Call) (Outcome, error) {
	fields, err := code.Run(ctx, call.Inputs, call.CodeContext())
	return Outcome{Fields: fields}, err
}

// CodeContext returns the context as an author's code sees it, with the built-in variables.
func (c Call) CodeContext() map[string]string {
	values := map[string]string{}
	maps.Copy(values, c.Turn.State.Context)
	for _, name := range append(dialog.BuiltinVariables(), IdentityValue) {
		values[name] = c.Value(name)
	}
	return values
}

// Offer describes the tool. It fails if that needs a server which cannot be reached.
func (t *Tool) Offer(ctx context.Context) (Offer, error) {
	offer := t.offer
	if server, ok := t.runner.(*mcpTool); ok {
		described, err := server.offer(ctx)
		if err != nil {
			return Offer{}, err
		}
		offer = described
	}
	offer.Description = cmp.Or(t.Description, offer.Description)
	if t.Before != "" {
		offer.Description = strings.TrimSpace(offer.Description + "\nBefore you use it: " + t.Before)
	}
	if t.Changes != nil {
		offer.Changes = *t.Changes
	}
	offer.Changes = offer.Changes || t.AlwaysConfirm
	return offer, nil
}

// Run runs the tool. One that reaches outside first commits the turn, and then
// runs to its end or its timeout even if ctx ends.
func (t *Tool) Run(ctx context.Context, call Call) (outcome Outcome, err error) {
	if mock := action.MockOf(ctx); mock != nil {
		outcome, err = t.runMocked(ctx, mock, call)
	} else {
		outcome, err = t.runner.run(ctx, call)
	}
	if err == nil && t.Identifies != "" {
		outcome.Identity = action.Text(outcome.Outputs()[t.Identifies])
	}
	return outcome, err
}

// Close ends the tool's connections.
func (t *Tool) Close() error {
	if closer, ok := t.runner.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// commit waits until the turn is certain, and returns a context that an interruption does not end.
func commit(ctx context.Context, call Call, timeout time.Duration) (context.Context, context.CancelFunc, error) {
	if err := call.Turn.Commit(ctx); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	return ctx, cancel, nil
}

// Choices returns the texts that the tool's inputs list under enum.
func (t *Tool) Choices() []string {
	var choices []string
	for _, name := range slices.Sorted(maps.Keys(t.offer.Schema.properties)) {
		values, _ := t.offer.Schema.keyword(name, "enum").([]any)
		for _, value := range values {
			choices = append(choices, action.Text(value))
		}
	}
	return choices
}

// Calculation returns code that gives the tool's result without its effect, or nil.
func (t *Tool) Calculation() *script.Script { return cmp.Or(t.Preview, t.Code) }
