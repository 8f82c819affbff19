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
func (r *run) newDelegation(name string) (*delegation, *dialog.Agent) {
	own := r.turn.State
	if r.delegated || len(own.Context[dialog.DelegatedKey]) >= MaxDelegation {
		return nil, nil
	}
	d := &delegation{Tool: name, State: dialog.State{Conversation: own.Conversation, Channel: own.Channel, Language: own.Language, Turn: own.Turn}}
	d.State.Context = maps.Clone(own.Context)
	put(&d.State.Context, dialog.DelegatedKey, own.Context[dialog.DelegatedKey]+"+")
	if !r.canEscalate() {
		d.State.Context["handover"] = "none"
	}
	return d, r.agentOf(d)
}

func (r *run) handTo(t *tool.Tool) string {
	d, agent := r.newDelegation(t.Name)
	if agent == nil {
		return failed("that agent cannot take this; answer the caller yourself")
	}
	r.closing = func(ctx context.Context) error {
		start := dialog.Input{Kind: dialog.Start, Now: r.turn.Input.Now}
		begun, err := agent.Turn(ctx, dialog.Turn{State: d.State, Input: start, Emit: func(dialog.Reply) {}, Commit: r.turn.Commit})
		if err != nil || begun.Exit != nil {
			return errors.Join(errors.New("the agent "+t.Agent+" did not start"), err)
		}
		d.State = begun.State
		d.State.Progress = dialog.Progress{} // its welcome was not said
		r.memory.Delegate = d
		r.result.Explain.Tools = append(r.result.Explain.Tools, dialog.ToolRun{Name: t.Name})
		input := r.turn.Input
		input.Interrupted, input.Referral = false, nil
		return r.relay(ctx, agent, input)
	}
	return resultText("status", "that agent now talks with the caller, as follows")
}

// delegate gives a later turn to the agent that has the conversation.
func (r *run) delegate(ctx context.Context) error {
	agent := r.agentOf(r.memory.Delegate)
	if agent == nil {
		r.memory.Delegate = nil
		return errAgentGone
	}
	if allowed, err := r.admit(ctx); !allowed {
		return err
	}
	return r.relay(ctx, agent, r.turn.Input)
}

func (r *run) relay(ctx context.Context, agent *dialog.Agent, input dialog.Input) error {
	name, scripted := r.memory.Delegate.Tool, agent.Profile().Kind == dialog.Scripted
	r.delegated, r.closing = true, nil
	result, err := r.consult(ctx, agent, input)
	if halted := r.halted(ctx); halted != nil && err != nil {
		return halted
	}
	if err != nil { // its core has apologised, and chosen an exit
		r.services.Log.Warn("an agent that is used as a tool failed", "conversation", result.State.Conversation, "error", err)
	}
	t, fields := r.tool(name), outputsOf(result)
	if t != nil {
		r.keep(name, nil, fields)
	}
	if slices.ContainsFunc(result.Explain.Plan, isOpen) {
		r.memory.History.addResult(name, "{}", r.adoptPlan(result.Explain.Plan))
		return r.converse(ctx)
	}
	if t == nil {
		return r.afterFlowTurn(ctx, name, result)
	}
	exit, lost := result.Exit, result.Explain.Intent == fallbackIntent
	asking := !scripted || (len(result.State.Progress.Question) > 0 && !lost)
	if exit == nil && asking {
		r.listenFor(result.State)
		return nil
	}
	r.memory.Delegate = nil
	if exit != nil && exit.Reason != endTool && !lost {
		r.result.Exit = exit
		return nil
	}
	r.memory.History.addResult(t.Name, "{}", resultText("finished", r.hide(fields)))
	r.noteAfter(t)
	if r.spoke && t.After == "" {
		return nil
	}
	return r.converse(ctx)
}

// consult runs the other agent's turn. What a scripted one says to words that
// it does not understand is dropped, because the model answers those.
func (r *run) consult(ctx context.Context, agent *dialog.Agent, input dialog.Input) (dialog.Result, error) {
	if input.Secure {
		input.Text = input.Entry
	}
	var said, held []dialog.Reply
	pass := func(reply dialog.Reply) {
		r.turn.Emit(reply)
		said = append(said, reply.Record())
	}
	emit := func(reply dialog.Reply) {
		if agent.Profile().Kind == dialog.Scripted && reply.Type != dialog.ComfortReply {
			held = append(held, reply)
		} else {
			pass(reply)
		}
	}
	d := r.memory.Delegate
	d.State.Turn = r.turn.State.Turn // idempotency keys are made from it
	result, err := r.turnOf(ctx, agent, d, input, emit)
	for _, reply := range held {
		if result.Explain.Intent != fallbackIntent {
			pass(reply)
		}
	}
	if result.Heard == dialog.Hidden {
		r.result.Heard, r.memory.History[r.memory.History.lastTurn()].Text = dialog.Hidden, dialog.Hidden
	}
	text := dialog.Transcript(said)
	r.spoke = r.spoke || text != ""
	r.memory.History.add(llm.Assistant, r.mask(text))
	r.spend(result.Explain.Usage)
	r.result.Explain.Tools = append(r.result.Explain.Tools, result.Explain.Tools...)
	r.cite(result.Explain.Sources)
	if result.Acted && !r.spoke {
		r.news.note(err)
	}
	return result, err
}

// turnOf runs a turn of the other agent on its own state, whose card numbers are kept with this agent's.
func (r *run) turnOf(ctx context.Context, agent *dialog.Agent, d *delegation, input dialog.Input, emit func(dialog.Reply)) (dialog.Result, error) {
	d.State.Cards = r.turn.State.Cards
	result, err := agent.Turn(ctx, dialog.Turn{State: d.State, Input: input, Emit: emit, Commit: r.turn.Commit, Go: r.turn.Go})
	d.State = result.State.Record()
	r.noteFlowMemory(d)
	d.State.Progress.News = nil // this agent's core retells it
	r.turn.State.Cards = maps.Clone(r.turn.State.Cards)
	for name, card := range result.State.Cards {
		put(&r.turn.State.Cards, name, card)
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

func (r *run) listenFor(state dialog.State) {
	r.turn.State.Expect = state.Expect
	l := state.Expect.Listen
	r.result.Listen = &dialog.Listen{
		BargeIn: &l.BargeIn, KeyBargeIn: &l.KeyBargeIn, TypeAhead: &l.TypeAhead, Secure: &l.Secure,
		NoInput: dialog.Silence{After: l.NoInput}, KeyGap: l.KeyGap, MaxKeys: l.MaxKeys, Terminator: cmp.Or(l.Terminator, "none"),
	}
}
