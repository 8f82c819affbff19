package autonomous

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/llm"
)

// MaxDelegation is how deep agents may use each other as tools.
const MaxDelegation = 4

const fallbackIntent = "fallback"

var errAgentGone = errors.New("an agent that is used as a tool is not published")

// delegator gives the turn to another agent that is used as a tool, or that a path leads into.
type delegator struct {
	*exchange
	// delegated says that another agent has had this turn, so that it cannot be passed back and forth.
	delegated bool
}

// delegation is another agent that has the conversation until its task is done. It hears the caller's own words, not the model's.
type delegation struct {
	Tool  string       `json:"tool"` // or the path into a flow
	State dialog.State `json:"state"`
}

func (e *Engine) agentOf(d *delegation) *dialog.Agent {
	path, _ := find(e.def.Paths, d.Tool)
	id := path.Agent
	if t := e.tool(d.Tool); t != nil {
		id = t.Agent
	}
	if e.services.Agent == nil {
		return nil
	}
	return e.services.Agent(id)
}

// newDelegation prepares the state for the agent of a tool or a path. The agent is nil if it cannot take the conversation now.
func (dg *delegator) newDelegation(name string) (*delegation, *dialog.Agent) {
	own := dg.turn.State
	if dg.delegated || len(own.Context[dialog.DelegatedKey]) >= MaxDelegation {
		return nil, nil
	}
	d := &delegation{Tool: name, State: dialog.State{Conversation: own.Conversation, Channel: own.Channel, Language: own.Language, Turn: own.Turn}}
	d.State.Context = maps.Clone(own.Context)
	put(&d.State.Context, dialog.DelegatedKey, own.Context[dialog.DelegatedKey]+"+")
	if !dg.canEscalate() {
		d.State.Context["handover"] = "none"
	}
	return d, dg.agentOf(d)
}

func (dg *delegator) handTo(t *tool.Tool) string {
	d, agent := dg.newDelegation(t.Name)
	if agent == nil {
		return failed("that agent cannot take this; answer the caller yourself")
	}
	dg.closing = func(ctx context.Context) error {
		start := dialog.Input{Kind: dialog.Start, Now: dg.turn.Input.Now}
		begun, err := agent.Turn(ctx, dialog.Turn{State: d.State, Input: start, Emit: func(dialog.Reply) {}, Commit: dg.turn.Commit})
		if err != nil || begun.Exit != nil {
			return errors.Join(errors.New("the agent "+t.Agent+" did not start"), err)
		}
		d.State = begun.State
		d.State.Progress = dialog.Progress{} // its welcome was not said
		dg.memory.Delegate = d
		dg.result.Explain.Tools = append(dg.result.Explain.Tools, dialog.ToolRun{Name: t.Name})
		input := dg.turn.Input
		input.Interrupted, input.Referral = false, nil
		return dg.relay(ctx, agent, input)
	}
	return resultText("status", "that agent now talks with the caller, as follows")
}

// delegate gives a later turn to the agent that has the conversation.
func (dg *delegator) delegate(ctx context.Context) error {
	agent := dg.agentOf(dg.memory.Delegate)
	if agent == nil {
		dg.memory.Delegate = nil
		return errAgentGone
	}
	if allowed, err := dg.admit(ctx); !allowed {
		return err
	}
	return dg.relay(ctx, agent, dg.turn.Input)
}

func (dg *delegator) relay(ctx context.Context, agent *dialog.Agent, input dialog.Input) error {
	name, scripted := dg.memory.Delegate.Tool, agent.Profile().Kind == dialog.Scripted
	dg.delegated, dg.closing = true, nil
	result, err := dg.consult(ctx, agent, input)
	if halted := dg.halted(ctx); halted != nil && err != nil {
		return halted
	}
	if err != nil { // its core has apologised, and chosen an exit
		dg.services.Log.Warn("an agent that is used as a tool failed", "conversation", result.State.Conversation, "error", err)
	}
	t, fields := dg.tool(name), outputsOf(result)
	if t != nil {
		dg.variables.keep(name, nil, fields)
	}
	if slices.ContainsFunc(result.Explain.Plan, isOpen) {
		dg.memory.History.addResult(name, "{}", dg.planner.adoptPlan(result.Explain.Plan))
		return dg.converse(ctx)
	}
	if t == nil {
		return dg.afterFlowTurn(ctx, name, result)
	}
	exit, lost := result.Exit, result.Explain.Intent == fallbackIntent
	asking := !scripted || (len(result.State.Progress.Question) > 0 && !lost)
	if exit == nil && asking {
		dg.listenFor(result.State)
		return nil
	}
	dg.memory.Delegate = nil
	if exit != nil && exit.Reason != endTool && !lost {
		dg.result.Exit = exit
		return nil
	}
	dg.memory.History.addResult(t.Name, "{}", resultText("finished", dg.variables.hide(fields)))
	dg.noteAfter(t)
	if dg.spoke && t.After == "" {
		return nil
	}
	return dg.converse(ctx)
}

// consult runs the other agent's turn. What a scripted one says to words that
// it does not understand is dropped, because the model answers those.
func (dg *delegator) consult(ctx context.Context, agent *dialog.Agent, input dialog.Input) (dialog.Result, error) {
	if input.Secure {
		input.Text = input.Entry
	}
	var said, held []dialog.Reply
	pass := func(reply dialog.Reply) {
		dg.turn.Emit(reply)
		said = append(said, reply.Record())
	}
	emit := func(reply dialog.Reply) {
		if agent.Profile().Kind == dialog.Scripted && reply.Type != dialog.ComfortReply {
			held = append(held, reply)
		} else {
			pass(reply)
		}
	}
	d := dg.memory.Delegate
	d.State.Turn = dg.turn.State.Turn // idempotency keys are made from it
	result, err := dg.turnOf(ctx, agent, d, input, emit)
	for _, reply := range held {
		if result.Explain.Intent != fallbackIntent {
			pass(reply)
		}
	}
	if result.Heard == dialog.Hidden {
		dg.result.Heard, dg.memory.History[dg.memory.History.lastTurn()].Text = dialog.Hidden, dialog.Hidden
	}
	text := dialog.Transcript(said)
	dg.spoke = dg.spoke || text != ""
	dg.memory.History.add(llm.Assistant, dg.variables.mask(text))
	dg.spend(result.Explain.Usage)
	dg.result.Explain.Tools = append(dg.result.Explain.Tools, result.Explain.Tools...)
	dg.cite(result.Explain.Sources)
	if result.Acted && !dg.spoke {
		dg.news.note(err)
	}
	return result, err
}

// turnOf runs a turn of the other agent on its own state, whose card numbers are kept with this agent's.
func (dg *delegator) turnOf(ctx context.Context, agent *dialog.Agent, d *delegation, input dialog.Input, emit func(dialog.Reply)) (dialog.Result, error) {
	d.State.Cards = dg.turn.State.Cards
	result, err := agent.Turn(ctx, dialog.Turn{State: d.State, Input: input, Emit: emit, Commit: dg.turn.Commit, Go: dg.turn.Go})
	d.State = result.State.Record()
	dg.noteFlowMemory(d)
	d.State.Progress.News = nil // this agent's core retells it
	dg.turn.State.Cards = maps.Clone(dg.turn.State.Cards)
	for name, card := range result.State.Cards {
		put(&dg.turn.State.Cards, name, card)
	}
	return result, err
}

func outputsOf(result dialog.Result) map[string]any {
	fields := map[string]any{}
	for _, values := range []map[string]string{result.Explain.Slots, cmp.Or(result.Exit, new(dialog.Exit)).Context} {
		for name, value := range values {
			fields[name] = value
		}
	}
	return fields
}

func (x *exchange) listenFor(state dialog.State) {
	x.turn.State.Expect = state.Expect
	l := state.Expect.Listen
	x.result.Listen = &dialog.Listen{
		BargeIn: &l.BargeIn, KeyBargeIn: &l.KeyBargeIn, TypeAhead: &l.TypeAhead, Secure: &l.Secure,
		NoInput: dialog.Silence{After: l.NoInput}, KeyGap: l.KeyGap, MaxKeys: l.MaxKeys, Terminator: cmp.Or(l.Terminator, "none"),
	}
}
