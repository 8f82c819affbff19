package scripted

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// Check refuses a loop with no question in it. These limits stop one whose questions the caller never has to answer.
const (
	mostSteps = 10_000 // in one turn
	mostForms = 64
)

var errEndless = errors.New("the flows go on without asking anything")

// interpreter runs the steps of the open form.
type interpreter struct {
	*turn
	prompter prompter
	reader   slotReader
	// opening is what the caller asked with. The flows that the request calls may find their values in it.
	opening string
	changed bool // an action has changed something in this turn, so what follows is news
	asked   bool // the last thing said was a question of the author's
}

func newInterpreter(t *turn) *interpreter {
	return &interpreter{turn: t, prompter: prompter{t}, reader: slotReader{t}}
}

// run takes steps until one needs an answer, the agent exits, or no form is left.
func (in *interpreter) run() error {
	for range mostSteps {
		f := in.memory.open()
		if f == nil || in.result.Exit != nil {
			return nil
		}
		if len(in.memory.Forms) > mostForms {
			break
		}
		f.Begun = ""
		in.noteSlots()
		in.traceStep(f)
		in.mark(markOf(dialog.StepReached, f))
		if step := f.instruction(); step.Op == flow.Ask {
			in.prepare(f, f.script.slot(step.Name))
		}
		if in.settle(f) {
			in.putQuestion(f)
			return nil
		}
		in.visit(f)
		waits, err := in.step(f)
		if err != nil {
			in.countFailure(in.memory.request()...)
			return err
		}
		if waits {
			return nil
		}
	}
	return errEndless
}

// step takes the form's present step, and reports whether the caller must now answer.
func (in *interpreter) step(f *form) (waits bool, err error) {
	switch step := f.instruction(); step.Op {
	case flow.Say:
		in.say(f, step)
	case flow.Ask:
		return in.ask(f, f.script.slot(step.Name)), nil
	case flow.Confirm:
		return in.confirm(f), nil
	case flow.Do:
		return false, in.do(f, step)
	case flow.Text:
		return false, in.text(f, step)
	case flow.Again:
		return in.again(f, f.script.slot(step.Name)), nil
	case flow.Set:
		return false, in.set(f, step)
	case flow.If:
		return false, in.branch(f, step)
	case flow.Run:
		in.call(f, step)
	case flow.Need:
		in.need(f, step)
	case flow.Leave:
		in.leave(f, step)
	case flow.Language:
		in.setLanguage(step.Name)
		in.memory.Chosen = true
		f.At++
	case flow.Jump:
		f.At = step.Target
	case flow.Stop, flow.End:
		return in.finish(f, step.Op == flow.End), nil
	}
	return false, nil
}

// settle opens the question that a value which has just been given needs before anything uses it, and reports whether there is one.
func (in *interpreter) settle(f *form) bool {
	for _, sl := range f.script.slots {
		_, unsure := f.Doubts[sl.name]
		_, readBack := sl.readBack()
		v := f.Values[sl.name]
		unconfirmed := readBack && f.filled(sl) && !v.Confirmed
		switch {
		case !unsure && !unconfirmed, f.instruction().Op == flow.Need, v.Locked, f.early(sl):
		case unsure:
			f.open(askWhich, sl.name)
			return true
		default:
			f.open(askReadBack, sl.name)
			return true
		}
	}
	return false
}

// putQuestion asks the form's open question, after the request's introduction if this is its first.
func (in *interpreter) putQuestion(f *form) {
	for _, waiting := range in.memory.request() {
		if !waiting.Introduced && len(waiting.script.Intro) > 0 {
			in.Speaker.Say(waiting.script.path+".intro", waiting.script.Intro, in.variables(waiting))
		}
		waiting.Introduced = true
	}
	in.prompter.prompt(f)
}

// prepare gives a slot whose turn has come its default, and checks what it was given early.
func (in *interpreter) prepare(f *form, sl *slot) {
	if !slices.Contains(f.Defaulted, sl.name) {
		in.applyDefault(f, sl)
	}
	in.reader.recheck(f, sl)
}

func (in *interpreter) ask(f *form, sl *slot) (waits bool) {
	applies := !f.Values[sl.name].Locked && (sl.When == nil || in.Speaker.Holds(sl.When, in.variables(f)))
	// This holds for a value that came before its question too, or each would be one more guess.
	if applies && in.wrongTries(f)[sl.key()] > sl.retries() {
		in.giveUp()
		return true
	}
	if !applies || f.filled(sl) || slices.Contains(f.Skipped, sl.name) {
		f.pass(passed{}, f.At+1)
		return false
	}
	if sl.listed() && len(in.reader.members(f, sl)) == 0 {
		in.giveUp()
		return true
	}
	f.open(askSlot, sl.name)
	in.putQuestion(f)
	return true
}

func (in *interpreter) confirm(f *form) (waits bool) {
	if f.Agreed {
		f.Agreed, f.Tries = false, 0
		f.pass(passed{}, f.At+1)
		return false
	}
	f.open(askConfirm, "")
	in.putQuestion(f)
	return true
}

// again forgets a slot's value and goes back to ask for it, if the slot has a retry left.
func (in *interpreter) again(f *form, sl *slot) (waits bool) {
	in.markSetback()
	counts := in.wrongTries(f)
	counts[sl.key()]++
	if counts[sl.key()] > sl.retries() || f.Values[sl.name].Locked {
		in.giveUp()
		return true
	}
	f.forget(sl)
	delete(in.memory.Kept, sl.name)
	f.repeats, f.Tries = nil, 0
	return false
}

// wrongTries returns the counts of a form's wrong values. Those of a flow that is shared or under needs last for
// the whole conversation, or a caller could guess at a PIN for ever by starting again.
func (in *interpreter) wrongTries(f *form) map[string]int {
	counts := &f.WrongTries
	if f.Needed || f.script.needed || f.script.Shared {
		counts = &in.memory.WrongTries
	}
	if *counts == nil {
		*counts = map[string]int{}
	}
	return *counts
}

// countFailure uses up a retry of each value that flows under needs were given, when they end without completing.
// A flow may turn down a wrong PIN with a stop, an exit or a failed action as well as with again.
func (in *interpreter) countFailure(forms ...*form) {
	for _, f := range forms {
		for _, sl := range f.script.allSlots() {
			if f.Needed && f.filled(sl) && !f.Values[sl.name].Locked {
				in.wrongTries(f)[sl.key()]++
			}
		}
	}
}

func (in *interpreter) set(f *form, step *flow.Instruction) error {
	for _, entry := range step.Values {
		variables := in.variables(f)
		result, err := entry.Value.Value(in.Speaker.Raw(variables))
		if err != nil {
			return fmt.Errorf("%s.set.%s: %w", step.Path, entry.Key, err)
		}
		v := resultValue(result)
		v.Secret = slices.ContainsFunc(entry.Value.Variables(), func(name string) bool { return variables[name].Secret })
		put(&in.memory.Variables, entry.Key, v)
		if v.Text == "" {
			delete(in.memory.Kept, entry.Key)
		}
		for _, waiting := range in.memory.request() {
			if _, own := waiting.Values[entry.Key]; own || waiting.script.slot(entry.Key) != nil {
				waiting.Values.adopt(values{entry.Key: v})
			}
		}
	}
	f.pass(passed{}, f.At+1)
	return nil
}

// branch fails if its condition cannot be worked out. To take either way could let a caller past a check.
func (in *interpreter) branch(f *form, step *flow.Instruction) error {
	holds, err := step.Condition.Value(in.Speaker.Raw(in.variables(f)))
	if err != nil {
		return fmt.Errorf("%s: %w", step.Path, err)
	}
	next := step.Target
	if holds == true {
		next = f.At + 1
	}
	f.pass(passed{}, next)
	return nil
}

// call opens a flow above the form, which waits at its step. The flow starts with the form's values.
func (in *interpreter) call(f *form, step *flow.Instruction) {
	callee := in.scripts[step.Name]
	given := maps.Clone(f.Values)
	// A flow that runs itself asks its questions afresh.
	if slices.ContainsFunc(in.memory.request(), func(waiting *form) bool { return waiting.script == callee }) {
		maps.DeleteFunc(given, func(name string, v value) bool { return callee.slot(name) != nil && !v.Locked })
	}
	in.openCalled(f, callee, given, f.Needed)
}

// need gives the form the values of a flow that has been completed, and otherwise runs it.
func (in *interpreter) need(f *form, step *flow.Instruction) {
	given, completed := in.memory.Completed[step.Name]
	if !completed {
		// A value that came with the request is offered to the flow, which has yet to check it.
		offered := maps.Clone(f.Values)
		maps.DeleteFunc(offered, func(name string, _ value) bool { return in.scripts[step.Name].slot(name) == nil })
		in.openCalled(f, in.scripts[step.Name], offered, true)
		return
	}
	for name, v := range given {
		v.Locked = true
		f.Values[name] = v
		delete(f.Doubts, name)
	}
	f.pass(passed{}, f.At+1)
}

func (in *interpreter) openCalled(caller *form, s *script, given values, needed bool) {
	f := in.newForm(s, given)
	f.Called, f.Needed = true, needed
	in.memory.Forms = append(in.memory.Forms, f)
	in.fill(f, in.reader.leftFor(f, caller, in.opening))
}

// newForm returns a form with the values that it inherits or is given, and with its slots' defaults.
func (in *interpreter) newForm(s *script, given values) *form {
	f := &form{Intent: s.name, Values: in.memory.inherited(s), Doubts: map[string]doubt{}, Layout: s.layout, script: s}
	maps.Copy(f.Values, given)
	for _, sl := range s.slots {
		if v := f.Values[sl.name]; v.Entity != sl.Entity && !v.Locked {
			delete(f.Values, sl.name)
		}
		if !f.early(sl) {
			in.applyDefault(f, sl)
		}
	}
	return f
}

func (in *interpreter) applyDefault(f *form, sl *slot) {
	if sl.Default == "" {
		return
	}
	f.Defaulted = append(f.Defaulted, sl.name)
	if f.filled(sl) {
		return
	}
	if text := in.Speaker.Phrase(dialog.Plain(sl.Default), in.rawVariables(f)); text != "" {
		f.Values[sl.name] = in.newValue(f, sl, text)
	}
}

// fill puts what was read into the form. A value that replaces another is said back, unless a confirmation will cover it.
func (in *interpreter) fill(f *form, fills []fill) {
	if len(fills) > 0 {
		f.Recent = nil
	}
	for _, found := range fills {
		sl := found.slot
		old, had := f.Values[sl.name]
		secret := in.Input.Secure || sl.secure()
		if secret {
			in.result.Heard = dialog.Hidden
		}
		f.Recent = append(f.Recent, sl.name)
		if had && old.Text == found.Value {
			continue
		}
		f.forget(sl)
		switch {
		case found.Value != "":
			v := in.newValue(f, sl, found.Value)
			v.Secret = secret
			if !secret {
				v.Said = in.nearMiss(f, found)
			}
			f.Values[sl.name] = v
		case !secret && in.words() == in.Input.Text: // to ask which would show and store the readings
			f.Doubts[sl.name] = doubt{found.Text, found.Readings, found.wordings}
		}
		if _, readBack := sl.readBack(); had && f.filled(sl) && !readBack && f.Question == askSlot && sl != f.asked() {
			in.Speaker.Standard("updated", in.about(f, sl))
		}
	}
}
