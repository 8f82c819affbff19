package autonomous

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// This file holds an agent's dealings with scripted ones: answering one message for them, and leading into their flows.

const onceNote = "You answer only this one message, for another agent that has the conversation and will carry on. " +
	"Answer in a few sentences. Do not greet, ask a question or offer more help. You cannot do anything for the caller, only tell them things."

// once reports whether the agent is only lent for one answer.
func (r *run) once() bool { return r.turn.Input.Referral != nil && r.turn.Input.Referral.Once }

// recallEarlier tells the model what was said before the question that was referred to it.
func (r *run) recallEarlier() {
	if !r.once() {
		return
	}
	for _, line := range r.turn.Input.Referral.Earlier {
		role := llm.Assistant
		if line.Caller {
			role = llm.User
		}
		if !line.Caller || !r.def.Guardrails.BlocksInput(line.Text) {
			r.memory.History.add(role, r.mask(line.Text))
		}
	}
	r.notes = append(r.notes, onceNote)
}

// withheld reports whether a tool or path does not suit the turn. One answer leaves no room for
// a confirmation, a later report or another agent, and a referred question must not be sent back.
func (r *run) withheld(o offer) bool {
	path, isPath := find(r.def.Paths, o.name)
	switch {
	case !r.once():
		return isPath && path.Flow == "" && r.turn.Input.Referral.Passed(path.Agent)
	case o.tool != nil:
		return o.Changes || o.tool.Background != "" || o.tool.Agent != ""
	}
	return o.name != escalateTool && o.name != refuseTool
}

// referral returns the caller's request for the next agent. Only while they have said one thing is it known which words those are.
func (r *run) referral() *dialog.Referral {
	input := r.turn.Input
	first := slices.IndexFunc(r.memory.History, func(m llm.Message) bool { return m.Role == llm.User })
	if input.Kind != dialog.Text || input.Secure || r.news.acted || first != r.memory.History.lastTurn() {
		return nil
	}
	return &dialog.Referral{Question: input.Text}
}

// enterFlow gives the conversation to a scripted agent's flow until that has finished.
func (r *run) enterFlow(name string, path Path) string {
	d, agent := r.newDelegation(name)
	if agent == nil {
		return failed("that cannot be done now; answer the caller yourself")
	}
	r.closing = func(ctx context.Context) error {
		r.say("paths."+name, path.Response, nil)
		r.memory.Delegate, r.result.Explain.Path = d, name
		referral := &dialog.Referral{Flow: path.Flow}
		if input := r.turn.Input; input.Kind == dialog.Text && !input.Secure {
			referral.Question = input.Text
		}
		input := dialog.Input{Kind: dialog.Start, Now: r.turn.Input.Now, Referral: referral}
		// An agent that has run a flow before remembers who was verified, and how many wrong tries there were.
		if before, ok := r.memory.Flows[path.Agent]; ok {
			d.State.Memory = before
			input.Kind, input.Text = dialog.Text, referral.Question
		}
		return r.relay(ctx, agent, input)
	}
	return resultText("status", "a scripted flow now talks with the caller, as follows")
}

// noteFlowMemory keeps what a scripted agent remembers for the next of its flows, however this one ends.
func (r *run) noteFlowMemory(d *delegation) {
	if path, ok := find(r.def.Paths, d.Tool); ok {
		put(&r.memory.Flows, path.Agent, json.RawMessage(d.State.Memory))
	}
}

// afterFlowTurn acts on a turn of a flow. When the flow has finished, the model gets its result and goes on.
func (r *run) afterFlowTurn(ctx context.Context, name string, result dialog.Result) error {
	exit := result.Exit
	if exit == nil {
		r.listenFor(result.State)
		return nil
	}
	r.memory.Delegate = nil
	if exit.Reason != dialog.FlowCompleted && exit.Reason != dialog.FlowStopped {
		r.result.Exit = exit
		return nil
	}
	fields := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(exit.Context)) {
		fields[key] = exit.Context[key]
		if _, declared := find(r.def.Context, key); declared && !reserved(key) {
			put(&r.turn.State.Context, key, exit.Context[key])
		}
	}
	r.keep(name, nil, fields)
	maps.DeleteFunc(fields, func(key string, _ any) bool { return r.def.masks(key) })
	r.memory.History.addResult(name, "{}", resultText(exit.Reason, r.hide(fields)))
	if r.spoke && len(result.State.Progress.Question) > 0 { // it has asked what else the caller wants
		return nil
	}
	return r.converse(ctx)
}
