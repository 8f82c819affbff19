package scripted

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// This file passes a caller's request to another agent, and takes up a request or a flow that another agent has passed here.

var errNoSuchFlow = errors.New("another agent leads into a flow that is gone, or is not shared")

// commands returns what the input asks for.
func (u understander) commands() ([]command, error) {
	referral := u.Input.Referral
	switch {
	case referral == nil || u.Input.Kind == dialog.Start:
	case referral.Flow != "":
		return one(takeUp{enterFlow{referral.Flow}})
	default:
		return u.referredRequest()
	}
	commands, err := u.understand()
	if err != nil {
		return nil, err
	}
	return u.withSources(u.withAssistance(commands)), nil
}

// referredRequest reads words that were meant for another agent. If they ask for nothing that this one does, it says nothing and the core greets the caller.
func (u understander) referredRequest() ([]command, error) {
	commands, err := u.request()
	if err != nil {
		return nil, err
	}
	if u.memory.open() == nil { // otherwise the start flow waits for an answer
		commands = u.withSources(u.withAssistance(commands))
	}
	for i, c := range commands {
		commands[i] = u.referred(c)
		if _, passed := commands[i].(passOver); passed {
			return one(passOver{})
		}
	}
	return commands, nil
}

// referred returns the command that stands for one which a referred request has given.
func (u understander) referred(c command) command {
	switch c := c.(type) {
	case start:
		return u.unlessSentBack(c.script, takeUp{c})
	case startWith:
		return u.unlessSentBack(c.script, c)
	case answerOr:
		c.otherwise = u.referred(c.otherwise)
		return c
	case clarify:
		if u.memory.open() == nil {
			return c
		}
	}
	return passOver{}
}

// unlessSentBack passes over a request that would end the conversation, or lead back to an agent which has passed it on.
func (u understander) unlessSentBack(s *script, c command) command {
	if s.endsAtOnce() || s.hasExit(func(e flow.Exit) bool { return u.Input.Referral.Passed(e.Agent) }) {
		return passOver{}
	}
	return c
}

func (s *script) hasExit(test func(flow.Exit) bool) bool {
	return s.program.Has(func(i flow.Instruction) bool { return slices.ContainsFunc(i.Exits, test) })
}

// passOver leaves a referred request unanswered.
type passOver struct{}

func (passOver) run(in *interpreter) error {
	in.explain("", 0, dialog.GreetingRule)
	in.State.Expect.YesNo = in.awaited
	return keepQuestion{}.run(in)
}

// takeUp runs a referred request. If the start flow has asked something, the request waits until that flow has finished.
type takeUp struct{ request opener }

// opener is a command that can open its form without running it.
type opener interface {
	command
	forLater() command
}

func (c start) forLater() command {
	c.later = true
	return c
}

func (c takeUp) run(in *interpreter) error {
	if len(in.memory.Forms) == 0 || in.memory.Forms[len(in.memory.Forms)-1].Question == "" {
		return c.request.run(in)
	}
	if err := c.request.forLater().run(in); err != nil {
		return err
	}
	last := len(in.memory.Forms) - 1
	in.memory.Forms = slices.Insert(in.memory.Forms[:last:last], 0, in.memory.Forms[last])
	return keepQuestion{}.run(in)
}

// noteRequest keeps the words that a request was made in, if the agent may pass them on.
func (in *interpreter) noteRequest(f *form, words string) {
	if in.refers && !in.heardSecret() {
		f.Request = in.withoutSecrets(words)
	}
}

// referral returns what goes with an exit. A request that has changed something has been served, and is not passed on.
func (in *interpreter) referral(exit *flow.Exit) *dialog.Referral {
	request := in.memory.request()
	served := slices.ContainsFunc(request, func(f *form) bool {
		return slices.ContainsFunc(f.Trail, func(p passed) bool { return p.Changed })
	})
	if exit.Agent == "" || exit.Greet || served || request[0].Request == "" {
		return nil
	}
	return &dialog.Referral{Question: in.withoutSecrets(request[0].Request)}
}

// enterFlow opens a shared flow for another agent.
type enterFlow struct{ name string }

func (c enterFlow) run(in *interpreter) error { return c.start(in, false) }

func (c enterFlow) forLater() command {
	return repair(func(in *interpreter) error { return c.start(in, true) })
}

func (c enterFlow) start(in *interpreter, later bool) error {
	s := in.scripts[c.name]
	if s == nil || !s.Shared {
		return errNoSuchFlow
	}
	in.memory.Entered = s.name
	in.explain(s.name, 1, "referral")
	return start{script: s, words: in.words(), later: later}.run(in)
}

// giveBack ends the agent's part when the flow that another agent led into has closed. Its variables go back, unless it was stopped.
func (in *interpreter) giveBack(f *form, completed bool) {
	exit := &dialog.Exit{Kind: dialog.End, Reason: dialog.FlowStopped, Muted: true, Context: map[string]string{}}
	in.result.Exit, in.memory.Entered = exit, ""
	if !completed {
		return
	}
	exit.Reason = dialog.FlowCompleted
	if !f.script.needed {
		maps.DeleteFunc(in.memory.WrongTries, func(key string, _ int) bool { return strings.HasPrefix(key, f.Intent+".") })
	}
	for name, v := range in.rawVariables(f) {
		if !v.Secret && v.Text != "" && name != flow.StatusVariable {
			exit.Context[name] = v.Text
		}
	}
}

// giveBackIfDropped ends the agent's part if the caller has cancelled that flow, or it has given up.
func (in *interpreter) giveBackIfDropped() {
	entered := func(f *form) bool { return f.Intent == in.memory.Entered }
	if in.memory.Entered != "" && !slices.ContainsFunc(in.memory.Forms, entered) && !slices.ContainsFunc(in.memory.Planned, entered) {
		in.giveBack(nil, false)
	}
}

// SharedFlows returns the names of the flows that other agents may lead into.
func (d *Definition) SharedFlows() []string {
	var names []string
	for _, entry := range d.Flows {
		if entry.Value.Shared {
			names = append(names, entry.Key)
		}
	}
	return names
}

// Private returns the variables that the start flow and set steps work out. Unlike slots, the caller did not give them.
func (e *Engine) Private() []string { return e.shared }
