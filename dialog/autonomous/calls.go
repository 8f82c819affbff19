package autonomous

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/entity"
	"trunkline/dialog/llm"
	"trunkline/internal/plaintext"
)

// A longer result is cut, so that one tool cannot fill the model's context.
const maxResultRunes = 12_000

// offer is a tool as the model is offered it in one turn.
type offer struct {
	tool.Offer
	name string
	// It is either the author's tool or a built-in one.
	tool *tool.Tool
	use  func(x *exchange, inputs map[string]any) (result string)
}

func (x *exchange) offers(ctx context.Context) []offer {
	offers := make([]offer, 0, len(x.tools)+len(x.builtins))
	for _, t := range x.tools {
		if call := x.turn.State.Channel == dialog.Voice; t.Visual && call || t.Text != nil && !call {
			continue
		}
		if o, err := x.offerOf(ctx, t); err == nil {
			offers = append(offers, o)
		} else if ctx.Err() == nil {
			x.result.Explain.Tools = append(x.result.Explain.Tools, dialog.ToolRun{Name: t.Name, Error: "unavailable: " + err.Error()})
			x.notes = append(x.notes, "The tool "+t.Name+" is out of order for now.")
		}
	}
	for _, b := range x.builtins {
		if b.open == nil || b.open(x) {
			offers = append(offers, b.offer)
		}
	}
	return slices.DeleteFunc(offers, x.withheld)
}

func (x *exchange) offerOf(ctx context.Context, t *tool.Tool) (offer, error) {
	described, err := t.Offer(ctx)
	return offer{Offer: described, name: t.Name, tool: t}, err
}

// answerCalls gives each call a result, whatever happens. Built-in tools go
// last, so that an exit does not lose a call that was made along with it.
func (x *exchange) answerCalls(ctx context.Context, calls []llm.Call, offers []offer) {
	x.misses = nil
	results := make([]llm.Message, len(calls))
	for _, own := range []bool{true, false} {
		for i, call := range calls {
			if (x.tool(call.Name) != nil || call.Name == saveTool) == own {
				results[i] = llm.Message{Role: llm.ToolRole, CallID: call.ID, Text: x.answerCall(ctx, call, offers)}
			}
		}
	}
	x.memory.History = append(x.memory.History, results...)
	if len(x.misses) == len(calls) && len(x.result.Explain.Sources) == 0 && x.misses[0].WhenMissing != tool.TellModel {
		x.closeWith(func() { x.noSource(x.misses[0]) })
	}
}

// noSource ends a turn whose searches found nothing, so that the model cannot make an answer up.
func (x *exchange) noSource(searched *tool.Knowledge) {
	x.result.Explain.Rule = "no_source"
	if searched.WhenMissing == tool.HandOverMissing && x.canEscalate() {
		x.handOver("no_source")
	} else {
		x.sayOr(searched.Response, "no_source", nil)
	}
}

func (x *exchange) cite(sources []string) {
	for _, source := range sources {
		if !slices.Contains(x.result.Explain.Sources, source) {
			x.result.Explain.Sources = append(x.result.Explain.Sources, source)
		}
	}
}

func (x *exchange) answerCall(ctx context.Context, call llm.Call, offers []offer) string {
	i := slices.IndexFunc(offers, func(o offer) bool { return o.name == call.Name })
	if i < 0 {
		return failed("there is no such tool; use only those that you are offered")
	}
	if x.halted(ctx) != nil || x.closing != nil {
		return failed("not run, because the turn ended first; call it again if it is still wanted")
	}
	o := offers[i]
	inputs, err := o.Schema.Read(call.Arguments, x.variables.value)
	switch {
	case o.Changes && x.turn.State.Channel.Correspondence():
		return x.planner.plan(ctx, o, inputs, err)
	case err != nil:
		return failed(err.Error())
	case o.use != nil:
		x.result.Explain.Tools = append(x.result.Explain.Tools, dialog.ToolRun{Name: o.name})
		return o.use(x, inputs.All)
	case o.tool.Agent != "":
		return x.delegator.handTo(o.tool)
	case o.Changes:
		return x.confirmer.propose(ctx, o, inputs)
	}
	return x.execute(ctx, o, inputs)
}

// execute runs a tool that is allowed to run, and returns its result for the model.
func (x *exchange) execute(ctx context.Context, o offer, inputs tool.Inputs) string {
	if o.Changes || o.tool.Background != "" {
		if x.turn.Commit(ctx) != nil {
			return failed("not run, because the caller went on speaking")
		}
	}
	if o.Changes {
		ctx = context.WithoutCancel(ctx)
	}
	call := x.variables.callOf(o.tool, inputs)
	if o.tool.Background != "" {
		return x.launch(ctx, o, inputs, call)
	}
	for _, reply := range x.turn.Speaker.Render("tools."+o.name+".comfort", o.tool.Comfort, x.variables.withContext(nil)) {
		reply.Type = dialog.ComfortReply
		x.turn.Emit(reply)
	}
	done := attempt(ctx, o.tool, call)
	if o.Changes {
		x.confirmer.noteDeed(proposalOf(o, inputs), done.err == nil)
		x.news.note(done.err)
	}
	return x.recordRun(o.tool, done)
}

// call returns what every tool is given. It leaves out the turn's voice: a tool does not speak.
func (vs *variables) call() tool.Call {
	turn := dialog.Turn{State: vs.turn.State, Input: vs.turn.Input, Commit: vs.turn.Commit}
	env := entity.Env{Language: turn.State.Language, Catalog: vs.catalog, Now: turn.Input.Now}
	return tool.Call{Turn: turn, Identity: vs.memory.Identity, Env: env}
}

func (vs *variables) callOf(t *tool.Tool, inputs tool.Inputs) tool.Call {
	call := vs.call()
	call.Inputs, call.Session = inputs.All, vs.memory.Sessions[t.Name]
	if t.Text != nil {
		values := dialog.Values{}
		for name, input := range inputs.All {
			values[name] = dialog.Value{Text: action.Text(vs.hide(input))}
		}
		call.Text = vs.turn.Speaker.Written("tools."+t.Name+".text", t.Text, vs.withContext(values))
	}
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
func (x *exchange) recordRun(t *tool.Tool, done finished) string {
	record := dialog.ToolRun{Name: t.Name, Took: done.took, Input: jsonText(x.variables.hide(done.inputs))}
	if done.err != nil {
		record.Error = done.err.Error()
	} else {
		record.Output = jsonText(x.variables.hide(done.Fields))
	}
	x.result.Explain.Tools = append(x.result.Explain.Tools, record)
	if done.Session != "" {
		put(&x.memory.Sessions, t.Name, done.Session)
	}
	if done.err != nil {
		return failed(x.variables.hide(tool.Explain(done.err)).(string))
	}
	if done.Identity != "" {
		x.memory.Identity = done.Identity
	}
	if done.Missed {
		x.misses = append(x.misses, t.Knowledge)
	}
	if len(done.Cards) > 0 {
		x.spoke = true
		x.turn.Emit(dialog.Reply{Type: dialog.CarouselReply, Cards: done.Cards})
	}
	x.cite(done.Sources)
	x.variables.keep(t.Name, done.inputs, done.Outputs())
	x.noteAfter(t)
	return resultText("data", x.variables.hide(done.Fields))
}

// noteAfter keeps a tool's instructions out of its result, where a document could pass for them.
func (x *exchange) noteAfter(t *tool.Tool) {
	if note := "After " + t.Name + ": " + t.After; t.After != "" && !slices.Contains(x.notes, note) {
		x.notes = append(x.notes, note)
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
	return plaintext.Shorten(strings.TrimSpace(text.String()), maxResultRunes)
}
