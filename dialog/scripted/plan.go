package scripted

import (
	"encoding/json"
	"errors"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// This file makes an agent that is another's tool wait for approval in an email conversation, as all tools that change something do.

var errPlanGone = errors.New("the planned request is no longer complete")

func (in *interpreter) needsApproval() bool {
	return in.State.Channel.Correspondence() && in.State.Delegated() && in.Input.Kind != dialog.Approval
}

// plan sets the open request aside at its action, and says nothing.
func (in *interpreter) plan(f *form, step *flow.Instruction) {
	in.result.Explain.Plan = []dialog.PlanStep{in.planStep(f, step)}
	in.memory.Planned, in.memory.Forms = in.memory.request(), nil
}

func (in *interpreter) planStep(f *form, step *flow.Instruction) dialog.PlanStep {
	inputs, _ := json.Marshal(f.shown()) // strings cannot fail
	return dialog.PlanStep{Tool: step.Name, Inputs: in.Input.RedactJSON(inputs), Turn: in.State.Turn}
}

// runPlan goes on with the request that was set aside.
type runPlan struct{}

func (runPlan) run(in *interpreter) error {
	in.memory.Forms, in.memory.Planned = in.memory.Planned, nil
	f := in.memory.open()
	if f == nil || f.instruction().Op != flow.Do {
		return errPlanGone
	}
	step := in.planStep(f, f.instruction())
	step.Ran = true
	in.result.Explain.Plan = []dialog.PlanStep{step}
	return in.run()
}
