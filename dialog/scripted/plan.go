package scripted

import (
	"encoding/json"
	"errors"

	"trunkline/dialog"
)

// This file makes an agent that is another's tool wait for approval in an email conversation, as all tools that change something do.

var errPlanGone = errors.New("the planned request is no longer complete")

func (t *turn) needsApproval(s *script) bool {
	return t.State.Channel == dialog.Email && t.State.Delegated() && t.Input.Kind != dialog.Approval && t.changes(s)
}

// plan sets a complete form aside, and says nothing.
func (t *turn) plan(f *form) {
	t.memory.Planned = f
	t.result.Explain.Plan = []dialog.PlanStep{t.planStep(f)}
}

func (t *turn) planStep(f *form) dialog.PlanStep {
	inputs, _ := json.Marshal(f.shown()) // strings cannot fail
	return dialog.PlanStep{Tool: f.script.Action, Inputs: t.Input.RedactJSON(inputs), Turn: t.State.Turn}
}

// runPlan finishes the form that was set aside.
func (t *turn) runPlan() error {
	f := t.memory.Planned
	if f == nil || t.next(f) {
		return errPlanGone
	}
	step := t.planStep(f)
	step.Ran = true
	t.result.Explain.Plan = []dialog.PlanStep{step}
	t.memory.Planned, t.memory.Forms = nil, []*form{f}
	return t.finish(f)
}
