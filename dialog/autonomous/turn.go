package autonomous

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/guard"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/llm"
	"trunkline/internal/plaintext"
)

// The model is offered tools for this many requests in a turn, and must then answer.
const maxToolRounds = 6

var errToolLoop = errors.New("the model keeps calling tools")

// exchange is one turn: the caller's message, the requests to the model, and the tools that it calls.
type exchange struct {
	*Engine
	turn   dialog.Turn // its State is the one that the turn will leave
	before dialog.State
	memory memory
	result dialog.Result

	variables variables
	confirmer confirmer
	planner   planner
	delegator delegator

	notes  []string // for the model, in this turn only
	probed bool     // the caller may be asking about the prompt
	spoke  bool
	misses []*tool.Knowledge // the searches among the model's last calls that found nothing
	// closing, once set, ends the turn when the model's calls have been answered. No more of them run.
	closing    func(ctx context.Context) error
	news       news
	thrownAway error // from Commit
}

// halted returns why nobody wants the rest of the turn, or nil.
func (x *exchange) halted(ctx context.Context) error { return cmp.Or(ctx.Err(), x.thrownAway) }

func (e *Engine) begin(turn dialog.Turn) (*exchange, error) {
	x := &exchange{Engine: e, turn: turn, before: turn.State}
	x.turn.State.Context = maps.Clone(turn.State.Context)
	x.turn.State.Expect = dialog.Expect{}
	x.turn.Commit = func(ctx context.Context) error {
		x.thrownAway = turn.Commit(ctx)
		return x.thrownAway
	}
	x.turn.Emit = func(reply dialog.Reply) { turn.Emit(x.news.mark(reply)) }
	if turn.State.Memory != nil {
		if err := json.Unmarshal(turn.State.Memory, &x.memory); err != nil {
			return nil, fmt.Errorf("read the conversation's memory: %w", err)
		}
	}
	x.variables = variables{def: e.def, catalog: e.catalog, turn: &x.turn, memory: &x.memory, entry: cmp.Or(turn.State.Cards[entryCard], x.memory.Entry)}
	x.confirmer.exchange, x.planner.exchange, x.delegator.exchange = x, x, x
	return x, nil
}

func (x *exchange) take(ctx context.Context) error {
	input := x.turn.Input
	if input.Kind == dialog.Start {
		return x.start(ctx)
	}
	if input.Kind == dialog.Approval {
		return x.planner.runPlan(ctx)
	}
	if input.Interrupted {
		x.memory.History.cutShort(x.played())
		x.notes = append(x.notes, "The caller interrupted your last reply, and heard only what is shown of it.")
	}
	x.recallEarlier()
	x.memory.History.add(llm.Assistant, x.variables.mask(input.Aside))
	if input.Reopened {
		x.memory.Pending, x.memory.Delegate = nil, nil
	}
	if input.Kind == dialog.Event && (input.Text == dialog.ReadyEvent || input.Text == "feedback") {
		return x.report(ctx)
	}
	if x.memory.Delegate != nil {
		return x.delegator.delegate(ctx)
	}
	pending := x.memory.Pending
	x.memory.Pending = nil
	if allowed, err := x.admit(ctx); !allowed {
		return err
	}
	if err := x.variables.compute(ctx); err != nil {
		return err
	}
	x.collect()
	if pending != nil {
		x.confirmer.settle(ctx, pending)
	}
	return x.converse(ctx)
}

// played returns what the caller heard of the last reply, unless that reply held a value that the model must not see.
func (x *exchange) played() string {
	if slices.ContainsFunc(x.turn.State.Progress.Last, func(said dialog.Said) bool { return said.Kept != "" }) {
		return ""
	}
	return x.turn.Input.Redact(x.variables.mask(x.turn.Input.Played))
}

// message returns the input as the model reads it.
func (x *exchange) message() string {
	input := x.turn.Input
	switch {
	case input.Kind == dialog.Keys:
		return "(keyed) " + input.Text
	case input.Kind == dialog.Event && len(input.Data) > 0:
		return "(event) " + input.Text + " " + plaintext.Shorten(action.Text(input.Data), dialog.MaxInput)
	case input.Kind == dialog.Event:
		return "(event) " + input.Text
	}
	return input.Text
}

// admit adds the caller's message to the history, or refuses it.
func (x *exchange) admit(ctx context.Context) (allowed bool, err error) {
	message := x.message()
	if x.turn.Input.Secure {
		x.variables.keepEntry(x.turn.Input.Entry)
	}
	if x.turn.Input.CompletesCard() {
		x.memory.History.redact(x.turn.Input)
	}
	blocked := x.def.Guardrails.BlocksInput(message)
	if !blocked && x.def.Guardrails.Moderation {
		blocked, err = x.services.Model.Moderate(ctx, message)
		if err != nil {
			return false, err
		}
	}
	if blocked {
		x.memory.History.add(llm.User, "(a message that broke the rules)")
		x.refuse("blocked_input")
		return false, nil
	}
	x.probed = guard.Probes(message)
	x.memory.History = append(x.memory.History, llm.Message{Role: llm.User, Text: message})
	x.notes = append(x.notes, x.def.Repetition.Instructions(x.memory.History)...)
	return true, nil
}

// converse asks the model until it answers in words, or something else ends the turn.
func (x *exchange) converse(ctx context.Context) error {
	x.memory.History.trim()
	offers := x.offers(ctx)
	for round := 0; x.halted(ctx) == nil || x.owesNews(); round++ {
		if round == maxToolRounds || x.halted(ctx) != nil {
			offers = nil
			x.notes = append(x.notes, "Use no more tools. Tell the caller what you know, or that you could not find out.")
		}
		calls, err := x.ask(ctx, offers)
		if err != nil || len(calls) == 0 {
			return err
		}
		x.answerCalls(ctx, calls, offers)
		if x.closing != nil && x.halted(ctx) == nil {
			x.tellIfUntold()
			return x.closing(ctx)
		}
		if round == maxToolRounds {
			return errToolLoop
		}
	}
	return x.halted(ctx)
}

// ask streams one message of the model's to the caller, and returns its calls, which are then last in the history.
func (x *exchange) ask(ctx context.Context, offers []offer) ([]llm.Call, error) {
	request := llm.Request{Model: x.def.Model, Temperature: x.def.Temperature, Messages: x.prompt(), MayBeEmpty: x.spoke}
	for _, o := range offers {
		request.Tools = append(request.Tools, llm.Tool{Name: o.name, Description: o.Description, Schema: o.Schema.ForModel})
	}
	if x.owesNews() {
		ctx = context.WithoutCancel(ctx)
	}
	out := x.newOutput(ctx)
	defer out.stop()
	response, err := x.stream(request, out)
	x.spend(response.Usage)
	out.close(err == nil && !response.Filtered)
	if out.voice != nil && (out.broken != "" || response.Filtered) {
		out.voice.Withdraw()
	}

	x.memory.History.add(llm.Assistant, out.said)
	x.news.untold = x.news.untold && out.said == ""
	switch {
	case out.err != nil:
		return nil, out.err
	case out.broken == disclosureRule:
		x.refuse(disclosureRule)
	case out.broken != "":
		x.result.Explain.Rule = "guardrail:" + out.broken
		x.sayRefusal(out.broken)
	case response.Filtered:
		x.refuse("content_filter")
	case err != nil:
		return nil, err
	case len(response.Calls) > 0:
		return x.recordCalls(response.Calls, out.said != ""), nil
	}
	return nil, nil
}

func (x *exchange) recordCalls(calls []llm.Call, withText bool) []llm.Call {
	h := &x.memory.History
	if !withText {
		*h = append(*h, llm.Message{Role: llm.Assistant})
	}
	recorded := slices.Clone(calls)
	for i, call := range recorded {
		if !toolName.MatchString(call.Name) {
			recorded[i].Name = "unknown" // or every later request would be refused
		}
	}
	(*h)[len(*h)-1].Calls = recorded
	return recorded
}

func (x *exchange) spend(usage dialog.Usage) {
	x.result.Explain.Usage.Add(usage)
	x.memory.Spent.Add(usage)
}

// say emits an author's response, and lets the model know that it was said.
func (x *exchange) say(name string, response dialog.Response, values dialog.Values) (text string) {
	replies := x.turn.Speaker.Render(name, response, x.variables.withContext(values))
	for i, reply := range replies {
		x.turn.Emit(reply)
		replies[i] = reply.Record()
	}
	text = dialog.Transcript(replies)
	x.memory.History.add(llm.Assistant, text)
	x.spoke = x.spoke || text != ""
	return text
}

func (x *exchange) standard(name string) { x.say(name, x.turn.Speaker.Response(name), nil) }

func (x *exchange) finish() dialog.Result {
	x.await()
	if x.result.Exit != nil {
		x.result.Exit.Context = x.variables.endContext()
	}
	x.result.Explain.Spent, x.result.Explain.Plan = x.memory.Spent, x.memory.Plan
	x.result.State, x.result.Acted = x.turn.State, x.news.acted
	x.result.State.Memory, _ = json.Marshal(x.memory) // it is all plain data
	return x.result
}
