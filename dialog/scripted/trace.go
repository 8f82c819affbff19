package scripted

import (
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// This file tells a preview which steps a turn takes, and what the variables hold.

func (t *turn) beginTrace() {
	if !dialog.Traced(t.ctx) {
		return
	}
	t.result.Explain.Trace = &dialog.Trace{Agent: t.profile.ID, Steps: []string{}, Waiting: []string{}}
	t.traceVariables()
}

// traceStep notes that a form has reached its present step.
func (t *turn) traceStep(f *form) {
	trace := t.result.Explain.Trace
	if trace == nil {
		return
	}
	path := f.script.stepPath(f.instruction())
	if f.instruction().Op == flow.End {
		path = f.script.path + ".end"
	}
	if path != "" {
		trace.Steps = append(trace.Steps, path)
	}
	t.traceVariables()
}

// endTrace notes where the request waits. If none does, the variables stay as the last step had them.
func (t *turn) endTrace() {
	trace := t.result.Explain.Trace
	if trace == nil || t.memory.open() == nil {
		return
	}
	for _, f := range t.memory.request() {
		trace.Waiting = append(trace.Waiting, f.script.stepPath(f.instruction()))
	}
	t.traceVariables()
}

func (t *turn) traceVariables() {
	shown := map[string]string{}
	add := func(all values) {
		for name, v := range all {
			shown[name] = v.Text
			if v.Secret {
				shown[name] = dialog.Hidden
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.memory.Completed)) {
		add(t.memory.Completed[name])
	}
	add(t.memory.Variables)
	for _, f := range t.memory.request() {
		add(f.Values)
	}
	t.result.Explain.Trace.Variables = shown
}
