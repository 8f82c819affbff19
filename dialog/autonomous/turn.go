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
)

// The model is offered tools for this many requests in a turn, and must then answer.
const maxToolRounds = 6

var errToolLoop = errors.New("the model keeps calling tools")

// run is one turn.
type run struct {
	*Engine
	turn   dialog.Turn // its State is the one that the turn will leave
	before dialog.State
	memory memory
	result dialog.Result

	notes  []string // for the model, in this turn only
	probed bool     // the caller may be asking about the prompt
	spoke  bool
	misses []*tool.Knowledge // the searches among the model's last calls that found nothing
	// delegated says that another agent has had this turn, so that it cannot be passed back and forth.
	delegated bool
	// closing, once set, ends the turn when the model's calls have been answered. No more of them run.
	closing func(ctx context.Context) error
	// unconfirmed names the tool that the caller was just asked about, and did not agree to.
	unconfirmed string
	news        news
	entry       string // the last secure entry
	thrownAway  error  // from Commit
}

// halted returns why nobody wants the rest of the turn, or nil.
func (r *run) halted(ctx context.Context) error { return cmp.Or(ctx.Err(), r.thrownAway) }

func (e *Engine) begin(turn dialog.Turn) (*run, error) {
	r := &run{Engine: e, turn: turn, before: turn.State}
	r.turn.State.Context = maps.Clone(turn.State.Context)
	r.turn.State.Expect = dialog.Expect{}
	r.turn.Commit = func(ctx context.Context) error {
		r.thrownAway = turn.Commit(ctx)
		return r.thrownAway
	}
	r.turn.Emit = func(reply dialog.Reply) { turn.Emit(r.news.mark(reply)) }
	if turn.State.Memory != nil {
		if err := json.Unmarshal(turn.State.Memory, &r.memory); err != nil {
			return nil, fmt.Errorf("read the conversation's memory: %w", err)
		}
	}
	r.entry = cmp.Or(turn.State.Cards[entryCard], r.memory.Entry)
	return r, nil
}

func (r *run) take(ctx context.Context) error {
	input := r.turn.Input
	if input.Kind == dialog.Start {
		return r.start(ctx)
	}
	if input.Kind == dialog.Approval {
		return r.runPlan(ctx)
	}
	if input.Interrupted {
		r.memory.History.cutShort(r.played())
		r.notes = append(r.notes, "The caller interrupted your last reply, and heard only what is shown of it.")
	}
	r.recallEarlier()
	r.memory.History.add(llm.Assistant, r.mask(input.Aside))
	if input.Reopened {
		r.memory.Pending, r.memory.Delegate = nil, nil
	}
	if input.Kind == dialog.Event && (input.Text == dialog.ReadyEvent || input.Text == "feedback") {
		return r.report(ctx)
	}
	if r.memory.Delegate != nil {
		return r.delegate(ctx)
	}
	pending := r.memory.Pending
	r.memory.Pending = nil
	if allowed, err := r.admit(ctx); !allowed {
		return err
	}
	if err := r.compute(ctx); err != nil {
		return err
	}
	r.collect()
	if pending != nil {
		r.settle(ctx, pending)
	}
	return r.converse(ctx)
}

// played returns what the caller heard of the last reply, unless that reply held a value that the model must not see.
func (r *run) played() string {
	if slices.ContainsFunc(r.turn.State.Progress.Last, func(said dialog.Said) bool { return said.Kept != "" }) {
		return ""
	}
	return r.turn.Input.Redact(r.mask(r.turn.Input.Played))
}

// message returns the input as the model reads it.
func (r *run) message() string {
	input := r.turn.Input
	switch {
	case input.Kind == dialog.Keys:
		return "(keyed) " + input.Text
	case input.Kind == dialog.Event && len(input.Data) > 0:
		return "(event) " + input.Text + " " + shorten(action.Text(input.Data), dialog.MaxInput)
	case input.Kind == dialog.Event:
		return "(event) " + input.Text
	}
	return input.Text
}

// admit adds the caller's message to the history, or refuses it.
func (r *run) admit(ctx context.Context) (allowed bool, err error) {
	message := r.message()
	if r.turn.Input.Secure {
		r.keepEntry(r.turn.Input.Entry)
	}
	if r.turn.Input.CompletesCard() {
		r.memory.History.redact(r.turn.Input)
	}
	blocked := r.def.Guardrails.BlocksInput(message)
	if !blocked && r.def.Guardrails.Moderation {
		blocked, err = r.services.Model.Moderate(ctx, message)
		if err != nil {
			return false, err
		}
	}
	if blocked {
		r.memory.History.add(llm.User, "(a message that broke the rules)")
		r.refuse("blocked_input")
		return false, nil
	}
	r.probed = guard.Probes(message)
	r.memory.History = append(r.memory.History, llm.Message{Role: llm.User, Text: message})
	r.notes = append(r.notes, r.def.Repetition.Instructions(r.memory.History)...)
	return true, nil
}

// converse asks the model until it answers in words, or something else ends the turn.
func (r *run) converse(ctx context.Context) error {
	r.memory.History.trim()
	offers := r.offers(ctx)
	for round := 0; r.halted(ctx) == nil || r.owesNews(); round++ {
		if round == maxToolRounds || r.halted(ctx) != nil {
			offers = nil
			r.notes = append(r.notes, "Use no more tools. Tell the caller what you know, or that you could not find out.")
		}
		calls, err := r.ask(ctx, offers)
		if err != nil || len(calls) == 0 {
			return err
		}
		r.answerCalls(ctx, calls, offers)
		if r.closing != nil && r.halted(ctx) == nil {
			r.tellIfUntold()
			return r.closing(ctx)
		}
		if round == maxToolRounds {
			return errToolLoop
		}
	}
	return r.halted(ctx)
}

// ask streams one message of the model's to the caller, and returns its calls, which are then last in the history.
func (r *run) ask(ctx context.Context, offers []offer) ([]llm.Call, error) {
	request := llm.Request{Model: r.def.Model, Temperature: r.def.Temperature, Messages: r.prompt(), MayBeEmpty: r.spoke}
	for _, o := range offers {
		request.Tools = append(request.Tools, llm.Tool{Name: o.name, Description: o.Description, Schema: o.Schema.ForModel})
	}
	if r.owesNews() {
		ctx = context.WithoutCancel(ctx)
	}
	out := r.newOutput(ctx)
	defer out.stop()
	response, err := r.services.Model.Stream(out.ctx, request, out)
	r.spend(response.Usage)
	out.close(err == nil && !response.Filtered)

	r.memory.History.add(llm.Assistant, out.said)
	r.news.untold = r.news.untold && out.said == ""
	switch {
	case out.err != nil:
		return nil, out.err
	case out.broken == disclosureRule:
		r.refuse(disclosureRule)
	case out.broken != "":
		r.result.Explain.Rule = "guardrail:" + out.broken
		r.sayRefusal(out.broken)
	case response.Filtered:
		r.refuse("content_filter")
	case err != nil:
		return nil, err
	case len(response.Calls) > 0:
		return r.recordCalls(response.Calls, out.said != ""), nil
	}
	return nil, nil
}

func (r *run) recordCalls(calls []llm.Call, withText bool) []llm.Call {
	h := &r.memory.History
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

func (r *run) spend(usage dialog.Usage) {
	r.result.Explain.Usage.Add(usage)
	r.memory.Spent.Add(usage)
}

// say emits an author's response, and lets the model know that it was said.
func (r *run) say(name string, response dialog.Response, values dialog.Values) (text string) {
	replies := r.turn.Speaker.Render(name, response, r.withContext(values))
	for i, reply := range replies {
		r.turn.Emit(reply)
		replies[i] = reply.Record()
	}
	text = dialog.Transcript(replies)
	r.memory.History.add(llm.Assistant, text)
	r.spoke = r.spoke || text != ""
	return text
}

func (r *run) standard(name string) { r.say(name, r.turn.Speaker.Response(name), nil) }

func (r *run) finish() dialog.Result {
	r.await()
	if r.result.Exit != nil {
		r.result.Exit.Context = r.endContext()
	}
	r.result.Explain.Spent, r.result.Explain.Plan = r.memory.Spent, r.memory.Plan
	r.result.State, r.result.Acted = r.turn.State, r.news.acted
	r.result.State.Memory, _ = json.Marshal(r.memory) // it is all plain data
	return r.result
}
