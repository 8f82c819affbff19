package autonomous

import (
	"cmp"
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
	known := r.planned(step)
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
	return resultText("planned", map[string]any{"status": awaitsApproval, "expected": r.hide(calculated.Fields)})
}

const awaitsApproval = "not run: it runs once a member of staff approves it"

// planned returns the place in the plan of a step with the same tool and inputs, or -1.
func (r *run) planned(step dialog.PlanStep) int {
	return slices.IndexFunc(r.memory.Plan, func(s dialog.PlanStep) bool { return s.Tool == step.Tool && string(s.Inputs) == string(step.Inputs) })
}

func isOpen(step dialog.PlanStep) bool { return step.Refusal == "" && !step.Ran }

// heldPlan is an agent that was used as a tool, and whose own plan is a stretch of this agent's.
type heldPlan struct {
	delegation
	First int `json:"first"`
	Steps int `json:"steps"`
}

// adoptPlan takes the conversation back from another agent that has planned a change, and returns the result for the model.
func (r *run) adoptPlan(steps []dialog.PlanStep) string {
	if slices.ContainsFunc(steps, func(step dialog.PlanStep) bool { return r.planned(step) < 0 }) {
		r.memory.Held = append(r.memory.Held, heldPlan{*r.memory.Delegate, len(r.memory.Plan), len(steps)})
		r.memory.Plan = append(r.memory.Plan, steps...)
	}
	r.memory.Delegate = nil
	return resultText("planned", map[string]any{"status": awaitsApproval, "steps": steps})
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
	err = r.runPlan(ctx)
	return r.finish(), err
}

func (r *run) runPlan(ctx context.Context) (err error) {
	for i := 0; i < len(r.memory.Plan) && err == nil; i++ {
		held := slices.IndexFunc(r.memory.Held, func(h heldPlan) bool { return h.First <= i && i < h.First+h.Steps })
		switch {
		case !isOpen(r.memory.Plan[i]):
		case held >= 0:
			err = r.runHeld(ctx, &r.memory.Held[held])
		default:
			err = r.carryOut(ctx, &r.memory.Plan[i])
		}
	}
	return err
}

// runHeld lets another agent run its steps. What it would have said to the caller becomes their result.
func (r *run) runHeld(ctx context.Context, held *heldPlan) error {
	agent := r.agentOf(&held.delegation)
	if agent == nil {
		return errAgentGone
	}
	var said []dialog.Reply
	approval := dialog.Input{Kind: dialog.Approval, Now: r.turn.Input.Now}
	result, err := r.turnOf(context.WithoutCancel(ctx), agent, &held.delegation, approval, func(reply dialog.Reply) { said = append(said, reply.Record()) })
	outcome := resultText("finished", r.hide(dialog.Transcript(said)))
	for i, step := range result.Explain.Plan[:min(held.Steps, len(result.Explain.Plan))] {
		step.Result = cmp.Or(step.Result, outcome)
		r.memory.Plan[held.First+i] = step
	}
	r.memory.History.addResult(held.Tool, "{}", outcome)
	r.result.Explain.Tools = append(r.result.Explain.Tools, result.Explain.Tools...)
	for _, run := range result.Explain.Tools {
		if run.Error != "" {
			err = errors.Join(err, errors.New(run.Name+": "+run.Error))
		}
	}
	return err
}

func (r *run) carryOut(ctx context.Context, step *dialog.PlanStep) error {
	o, inputs, err := r.reread(ctx, step.Tool, step.Inputs)
	err = errors.Join(err, ctx.Err())
	if err != nil {
		return err
	}
	call := r.callOf(o.tool, inputs)
	call.Turn.State.Turn = step.Turn // for an idempotency key that does not depend on when it is approved
	done := attempt(context.WithoutCancel(ctx), o.tool, call)
	step.Ran, step.Result = true, r.recordRun(o.tool, done)
	r.memory.History.addResult(step.Tool, string(step.Inputs), step.Result)
	return done.err
}
