package autonomous

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
)

// plan notes a change that an email asks for, with its calculated result or its refusal, and changes nothing.
func (r *run) plan(ctx context.Context, o offer, inputs tool.Inputs, refusal error) string {
	step := dialog.PlanStep{Tool: o.name, Inputs: json.RawMessage(inputs.Key()), Turn: r.turn.State.Turn}
	var calculated tool.Outcome
	if code := o.tool.Calculation(); refusal == nil && code != nil {
		calculated, refusal = tool.RunCode(ctx, code, r.callOf(o.tool, inputs))
	}
	if refusal != nil {
		step.Refusal = r.hide(tool.Explain(refusal)).(string)
	} else {
		step.Result = resultText("data", r.hide(calculated.Fields))
	}
	known := slices.IndexFunc(r.memory.Plan, func(s dialog.PlanStep) bool { return s.Tool == step.Tool && string(s.Inputs) == string(step.Inputs) })
	switch {
	case known >= 0 && r.memory.Plan[known].Ran:
		return resultText("status", "already approved and run; its result is above")
	case known >= 0:
		r.memory.Plan[known] = step
	default:
		r.memory.Plan = append(r.memory.Plan, step)
	}
	if refusal != nil {
		return failed(step.Refusal)
	}
	return resultText("planned", map[string]any{"status": "not run: it runs once a member of staff approves it", "expected": r.hide(calculated.Fields)})
}

// Approve runs the steps of an email conversation's plan that were neither
// refused nor run before, in order, and stops at one that fails. The caller
// keeps the result's State, so that no step runs twice; its Explain.Plan shows what happened.
func (e *Engine) Approve(ctx context.Context, state dialog.State, now time.Time) (dialog.Result, error) {
	certain := func(ctx context.Context) error { return ctx.Err() }
	r, err := e.begin(dialog.Turn{State: state, Input: dialog.Input{Now: now}, Commit: certain})
	if err != nil {
		return dialog.Result{State: state}, err
	}
	for i := 0; i < len(r.memory.Plan) && err == nil; i++ {
		if step := &r.memory.Plan[i]; step.Refusal == "" && !step.Ran {
			err = r.carryOut(ctx, step)
		}
	}
	return r.finish(), err
}

func (r *run) carryOut(ctx context.Context, step *dialog.PlanStep) error {
	o, inputs, err := r.reread(ctx, step.Tool, step.Inputs)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	call := r.callOf(o.tool, inputs)
	call.Turn.State.Turn = step.Turn // for an idempotency key that does not depend on when it is approved
	done := attempt(context.WithoutCancel(ctx), o.tool, call)
	step.Ran, step.Result = true, r.absorb(o.tool, done)
	r.memory.History.addResult(step.Tool, string(step.Inputs), step.Result)
	return done.err
}
