package autonomous

import (
	"context"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/llm"
)

// This file holds an agent's dealings with scripted ones: answering one message for them, and leading into their flows.

const onceNote = "You answer only this one message, for another agent that has the conversation and will carry on. " +
	"Answer in a few sentences. Do not greet, ask a question or offer more help. You cannot do anything for the caller, only tell them things."

// once reports whether the agent is only lent for one answer.
func (x *exchange) once() bool { return x.turn.Input.Referral != nil && x.turn.Input.Referral.Once }

// recallEarlier tells the model what was said before the question that was referred to it.
func (x *exchange) recallEarlier() {
	if !x.once() {
		return
	}
	for _, line := range x.turn.Input.Referral.Earlier {
		role := llm.Assistant
		if line.Caller {
			role = llm.User
		}
		if !line.Caller || !x.def.Guardrails.BlocksInput(line.Text) {
			x.memory.History.add(role, x.variables.mask(line.Text))
		}
	}
	x.notes = append(x.notes, onceNote)
}

// withheld reports whether a tool or path does not suit the turn. One answer leaves no room for
// a confirmation, a later report or another agent, and a referred question must not be sent back.
func (x *exchange) withheld(o offer) bool {
	path, isPath := find(x.def.Paths, o.name)
	switch {
	case !x.once():
		return isPath && path.Flow == "" && x.turn.Input.Referral.Passed(path.Agent)
	case o.tool != nil:
		return o.Changes || o.tool.Background != "" || o.tool.Agent != ""
	}
	return o.name != escalateTool && o.name != refuseTool
}

// referral returns the caller's request for the next agent. Only while they have said one thing is it known which words those are.
func (x *exchange) referral() *dialog.Referral {
	input := x.turn.Input
	first := slices.IndexFunc(x.memory.History, func(m llm.Message) bool { return m.Role == llm.User })
	if input.Kind != dialog.Text || input.Secure || x.news.acted || first != x.memory.History.lastTurn() {
		return nil
	}
	return &dialog.Referral{Question: input.Text}
}

// enterFlow gives the conversation to a scripted agent's flow until that has finished.
func (dg *delegator) enterFlow(name string, path Path) string {
	d, agent := dg.newDelegation(name)
	if agent == nil {
		return failed("that cannot be done now; answer the caller yourself")
	}
	dg.closing = func(ctx context.Context) error {
		dg.say("paths."+name, path.Response, nil)
		dg.memory.Delegate, dg.result.Explain.Path = d, name
		referral := &dialog.Referral{Flow: path.Flow}
		if input := dg.turn.Input; input.Kind == dialog.Text && !input.Secure {
			referral.Question = input.Text
		}
		input := dialog.Input{Kind: dialog.Start, Now: dg.turn.Input.Now, Referral: referral}
		// An agent that has run a flow before remembers who was verified, and how many wrong tries there were.
		if before, ok := dg.memory.Flows[path.Agent]; ok {
			d.State.Memory, d.State.Progress.Reopened = before, true
			input.Kind, input.Text = dialog.Text, referral.Question
		}
		return dg.relay(ctx, agent, input)
	}
	return resultText("status", "a scripted flow now talks with the caller, as follows")
}

// noteFlowMemory keeps what a scripted agent remembers for the next of its flows, however this one ends.
func (dg *delegator) noteFlowMemory(d *delegation) {
	if path, ok := find(dg.def.Paths, d.Tool); ok {
		put(&dg.memory.Flows, path.Agent, d.State.Memory)
	}
}

// afterFlowTurn acts on a turn of a flow. When the flow has finished, the model gets its result and goes on.
func (dg *delegator) afterFlowTurn(ctx context.Context, name string, result dialog.Result) error {
	exit := result.Exit
	if exit == nil {
		dg.listenFor(result.State)
		return nil
	}
	dg.memory.Delegate = nil
	if exit.Reason != dialog.FlowCompleted && exit.Reason != dialog.FlowStopped {
		dg.result.Exit = exit
		return nil
	}
	fields := map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(exit.Context)) {
		fields[key] = exit.Context[key]
		if _, declared := find(dg.def.Context, key); declared && !reserved(key) {
			put(&dg.turn.State.Context, key, exit.Context[key])
		}
	}
	dg.variables.keep(name, nil, fields)
	maps.DeleteFunc(fields, func(key string, _ any) bool { return dg.def.masks(key) })
	dg.memory.History.addResult(name, "{}", resultText(exit.Reason, dg.variables.hide(fields)))
	if dg.spoke && len(result.State.Progress.Question) > 0 { // it has asked what else the caller wants
		return nil
	}
	return dg.converse(ctx)
}
