package scripted

import (
	"fmt"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// This file tells analytics how far a caller gets in each flow, and whether a turn was a request at all.

// Outline is a flow, or an intent that has steps or questions.
type Outline struct {
	Name, Path string
	// Key is the Flow of its StepMarks. It changes when steps are added, removed or moved.
	Key   string
	Steps []OutlineStep
}

// OutlineStep is a step, with the name of its slot, action or flow.
type OutlineStep struct{ Path, Kind, Name string }

// Outlines returns the intents and then the flows, in the order of the file.
func (e *Engine) Outlines() (outlines []Outline) {
	for _, s := range e.order {
		if s.funnel == "" {
			continue
		}
		outline := Outline{Name: s.name, Path: s.path, Key: s.funnel}
		for i := range s.program {
			if step := &s.program[i]; step.Path != "" {
				outline.Steps = append(outline.Steps, OutlineStep{s.stepPath(step), stepKind(step.Op), step.Name})
			}
		}
		outlines = append(outlines, outline)
	}
	return outlines
}

func stepKind(op flow.Op) string {
	return [...]string{
		flow.Say: "say", flow.Ask: "ask", flow.Confirm: "confirm", flow.Do: "do", flow.Again: "again", flow.Set: "set",
		flow.If: "if", flow.Run: "run", flow.Leave: "exit", flow.Stop: "stop", flow.Need: "need", flow.Text: "text",
	}[op]
}

// funnelKey returns the Key of a compiled script's Outline, or nothing if the script is a mere answer.
func (s *script) funnelKey() string {
	waits := func(step flow.Instruction) bool {
		return step.Op == flow.Ask || step.Op == flow.Confirm || step.Op == flow.Need
	}
	if len(s.Steps) == 0 && !s.program.Has(waits) {
		return ""
	}
	return fmt.Sprintf("%s@%x", s.path, s.layout)
}

// stepPath returns a path that no other step of the script has. It is empty for an instruction that the compiler added.
func (s *script) stepPath(step *flow.Instruction) string {
	switch {
	case step.Op == flow.Need:
		return fmt.Sprintf("%s[%d]", step.Path, slices.Index(s.Needs, step.Name))
	case step.Path == s.path:
		return s.path + ".action"
	}
	return step.Path
}

// markOf returns an event at a form's present step.
func markOf(event string, f *form) dialog.StepMark {
	return dialog.StepMark{Event: event, Flow: f.script.funnel, Step: f.script.stepPath(f.instruction())}
}

func (t *turn) mark(m dialog.StepMark) {
	marks := &t.result.Explain.Steps
	if m.Flow != "" && (m.Step != "" || m.Event != dialog.StepReached) && (len(*marks) == 0 || (*marks)[len(*marks)-1] != m) {
		*marks = append(*marks, m)
	}
}

// markEnd notes that a form has been completed, or has ended itself early.
func (t *turn) markEnd(f *form, completed bool) {
	if completed {
		t.mark(dialog.StepMark{Event: dialog.StepsCompleted, Flow: f.script.funnel})
	} else {
		t.mark(markOf(dialog.StepsStopped, f))
	}
}

// markExit ends the request's forms at an exit step. One that has nothing left to do is complete.
func (t *turn) markExit() {
	for _, f := range t.memory.request() {
		program := f.script.program
		t.markEnd(f, program[program.After(f.At)].Op == flow.End)
	}
}

// markSetback notes that the caller must answer a form's question again, which holds up the forms that called it too.
func (t *turn) markSetback() {
	for _, f := range t.memory.request() {
		t.mark(markOf(dialog.StepRepeated, f))
	}
}

// waitingSteps returns where the open request waits, as the marks of a caller who asks for a person there.
func (t *turn) waitingSteps() (marks []dialog.StepMark) {
	for _, f := range t.memory.request() {
		marks = append(marks, markOf(dialog.StepPerson, f))
	}
	return marks
}

// markPerson makes those marks, if the turn has gone to a person other than by the agent's giving up.
func (t *turn) markPerson(waiting []dialog.StepMark) {
	exit := t.result.Exit
	if exit == nil || exit.Kind != dialog.Handover && exit.Kind != dialog.Transfer || t.result.Explain.Rule == dialog.GaveUpRule {
		return
	}
	for _, m := range waiting {
		t.mark(m)
	}
}

// isFarewell reports whether an intent only ends the conversation: it says nothing of its own, or its utterances include a goodbye.
func (t *turn) isFarewell(s *script) bool {
	if s.program.Has(func(step flow.Instruction) bool {
		return step.Op == flow.Do || step.Op == flow.Text || step.Op == flow.Ask || step.Op == flow.Run
	}) {
		return false
	}
	if !s.program.Has(func(step flow.Instruction) bool { return step.Op == flow.Say }) {
		return true
	}
	return slices.ContainsFunc(s.utterances(), func(utterance string) bool {
		words := dialog.Words(utterance)
		return slices.ContainsFunc(t.lang().Responses().Farewells, func(farewell string) bool {
			closing := dialog.Words(farewell)
			return slices.Equal(words[max(0, len(words)-len(closing)):], closing)
		})
	})
}
