package autonomous

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/llm"
)

// A longer result is cut, so that one tool cannot fill the model's context.
const maxResultRunes = 12_000

// offer is a tool as the model is offered it in one turn.
type offer struct {
	tool.Offer
	name string
	// It is either the author's tool or a built-in one.
	tool *tool.Tool
	use  func(r *run, inputs map[string]any) (result string)
}

func (r *run) offers(ctx context.Context) []offer {
	offers := make([]offer, 0, len(r.tools)+len(r.builtins))
	for _, t := range r.tools {
		if t.Visual && r.turn.State.Channel == dialog.Voice {
			continue
		}
		if o, err := r.offerOf(ctx, t); err == nil {
			offers = append(offers, o)
		} else if ctx.Err() == nil {
			r.result.Explain.Tools = append(r.result.Explain.Tools, dialog.ToolRun{Name: t.Name, Error: "unavailable: " + err.Error()})
			r.notes = append(r.notes, "The tool "+t.Name+" is out of order for now.")
		}
	}
	for _, b := range r.builtins {
		if b.open == nil || b.open(r) {
			offers = append(offers, b.offer)
		}
	}
	return slices.DeleteFunc(offers, r.withheld)
}

func (r *run) offerOf(ctx context.Context, t *tool.Tool) (offer, error) {
	described, err := t.Offer(ctx)
	return offer{Offer: described, name: t.Name, tool: t}, err
}

// answerCalls gives each call a result, whatever happens. Built-in tools go
// last, so that an exit does not lose a call that was made along with it.
func (r *run) answerCalls(ctx context.Context, calls []llm.Call, offers []offer) {
	r.misses = nil
	results := make([]llm.Message, len(calls))
	for _, own := range []bool{true, false} {
		for i, call := range calls {
			if (r.tool(call.Name) != nil || call.Name == saveTool) == own {
				results[i] = llm.Message{Role: llm.ToolRole, CallID: call.ID, Text: r.answerCall(ctx, call, offers)}
			}
		}
	}
	r.memory.History = append(r.memory.History, results...)
	if len(r.misses) == len(calls) && len(r.result.Explain.Sources) == 0 && r.misses[0].WhenMissing != tool.TellModel {
		r.closeWith(func() { r.noSource(r.misses[0]) })
	}
}

// noSource ends a turn whose searches found nothing, so that the model cannot make an answer up.
func (r *run) noSource(searched *tool.Knowledge) {
	r.result.Explain.Rule = "no_source"
	if searched.WhenMissing == tool.HandOverMissing && r.canEscalate() {
		r.handOver("no_source")
	} else {
		r.sayOr(searched.Response, "no_source", nil)
	}
}

func (r *run) cite(sources []string) {
	for _, source := range sources {
		if !slices.Contains(r.result.Explain.Sources, source) {
			r.result.Explain.Sources = append(r.result.Explain.Sources, source)
		}
	}
}

func (r *run) answerCall(ctx context.Context, call llm.Call, offers []offer) string {
	i := slices.IndexFunc(offers, func(o offer) bool { return o.name == call.Name })
	if i < 0 {
		return failed("there is no such tool; use only those that you are offered")
	}
	if r.halted(ctx) != nil || r.closing != nil {
		return failed("not run, because the turn ended first; call it again if it is still wanted")
	}
	o := offers[i]
	inputs, err := o.Schema.Read(call.Arguments, r.value)
	switch {
	case o.Changes && r.turn.State.Channel == dialog.Email:
		return r.plan(ctx, o, inputs, err)
	case err != nil:
		return failed(err.Error())
	case o.use != nil:
		r.result.Explain.Tools = append(r.result.Explain.Tools, dialog.ToolRun{Name: o.name})
		return o.use(r, inputs.All)
	case o.tool.Agent != "":
		return r.handTo(o.tool)
	case o.Changes:
		return r.propose(ctx, o, inputs)
	}
	return r.execute(ctx, o, inputs)
}

// execute runs a tool that is allowed to run, and returns its result for the model.
func (r *run) execute(ctx context.Context, o offer, inputs tool.Inputs) string {
	if o.Changes || o.tool.Background != "" {
		if r.turn.Commit(ctx) != nil {
			return failed("not run, because the caller went on speaking")
		}
	}
	if o.Changes {
		ctx = context.WithoutCancel(ctx)
	}
	call := r.callOf(o.tool, inputs)
	if o.tool.Background != "" {
		return r.launch(ctx, o, inputs, call)
	}
	for _, reply := range r.turn.Speaker.Render("tools."+o.name+".comfort", o.tool.Comfort, r.withContext(nil)) {
		reply.Type = dialog.ComfortReply
		r.turn.Emit(reply)
	}
	done := attempt(ctx, o.tool, call)
	if o.Changes {
		r.noteDeed(proposalOf(o, inputs), done.err == nil)
		r.news.note(done.err)
	}
	return r.recordRun(o.tool, done)
}

// call returns what every tool is given. It leaves out the turn's voice: a tool does not speak.
func (r *run) call() tool.Call {
	turn := dialog.Turn{State: r.turn.State, Input: r.turn.Input, Commit: r.turn.Commit}
	return tool.Call{Turn: turn, Identity: r.memory.Identity}
}

func (r *run) callOf(t *tool.Tool, inputs tool.Inputs) tool.Call {
	call := r.call()
	call.Inputs, call.Session = inputs.All, r.memory.Sessions[t.Name]
	return call
}

// finished is a tool's run.
type finished struct {
	tool.Outcome
	inputs map[string]any
	took   time.Duration
	err    error
}

func attempt(ctx context.Context, t *tool.Tool, call tool.Call) finished {
	start := time.Now()
	outcome, err := t.Run(ctx, call)
	return finished{Outcome: outcome, inputs: call.Inputs, took: time.Since(start), err: err}
}

// recordRun records a tool's run, and returns its result for the model.
func (r *run) recordRun(t *tool.Tool, done finished) string {
	record := dialog.ToolRun{Name: t.Name, Took: done.took, Input: jsonText(r.hide(done.inputs))}
	if done.err != nil {
		record.Error = done.err.Error()
	} else {
		record.Output = jsonText(r.hide(done.Fields))
	}
	r.result.Explain.Tools = append(r.result.Explain.Tools, record)
	if done.Session != "" {
		put(&r.memory.Sessions, t.Name, done.Session)
	}
	if done.err != nil {
		return failed(r.hide(tool.Explain(done.err)).(string))
	}
	if done.Identity != "" {
		r.memory.Identity = done.Identity
	}
	if done.Missed {
		r.misses = append(r.misses, t.Knowledge)
	}
	if len(done.Cards) > 0 {
		r.spoke = true
		r.turn.Emit(dialog.Reply{Type: dialog.CarouselReply, Cards: done.Cards})
	}
	r.cite(done.Sources)
	r.keep(t.Name, done.inputs, done.Outputs())
	r.noteAfter(t)
	return resultText("data", r.hide(done.Fields))
}

// noteAfter keeps a tool's instructions out of its result, where a document could pass for them.
func (r *run) noteAfter(t *tool.Tool) {
	if note := "After " + t.Name + ": " + t.After; t.After != "" && !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}

func failed(reason string) string { return resultText("error", reason) }

func resultText(key string, value any) string { return jsonText(map[string]any{key: value}) }

func jsonText(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return failed("the result cannot be written as JSON")
	}
	return shorten(strings.TrimSpace(text.String()), maxResultRunes)
}
