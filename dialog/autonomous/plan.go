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

// planner keeps the changes that an email asks for until a member of staff approves them.
type planner struct{ *exchange }

// plan notes a change that an email asks for, with its calculated result or its refusal, and changes nothing.
func (pl *planner) plan(ctx context.Context, o offer, inputs tool.Inputs, refusal error) string {
	step := dialog.PlanStep{Tool: o.name, Inputs: json.RawMessage(inputs.Key()), Turn: pl.turn.State.Turn}
	var calculated tool.Outcome
	if code := o.tool.Calculation(); refusal == nil && code != nil {
		calculated, refusal = tool.RunCode(ctx, code, pl.variables.callOf(o.tool, inputs))
	}
	if refusal != nil {
		step.Refusal = pl.variables.hide(tool.Explain(refusal)).(string)
	} else {
		step.Result = resultText("data", pl.variables.hide(calculated.Fields))
	}
	known := pl.planned(step)
	switch {
	case known >= 0 && pl.memory.Plan[known].Ran:
		return resultText("status", "already approved and run; its result is above")
	case known >= 0:
		pl.memory.Plan[known] = step
	default:
		pl.memory.Plan = append(pl.memory.Plan, step)
	}
	if refusal != nil {
		return failed(step.Refusal)
	}
	return resultText("planned", map[string]any{"status": awaitsApproval, "expected": pl.variables.hide(calculated.Fields)})
}

const awaitsApproval = "not run: it runs once a member of staff approves it"

// planned returns the place in the plan of a step with the same tool and inputs, or -1.
func (pl *planner) planned(step dialog.PlanStep) int {
	return slices.IndexFunc(pl.memory.Plan, func(s dialog.PlanStep) bool { return s.Tool == step.Tool && string(s.Inputs) == string(step.Inputs) })
}

func isOpen(step dialog.PlanStep) bool { return step.Refusal == "" && !step.Ran }

// heldPlan is an agent that was used as a tool, and whose own plan is a stretch of this agent's.
type heldPlan struct {
	delegation
	First int `json:"first"`
	Steps int `json:"steps"`
}

// adoptPlan takes the conversation back from another agent that has planned a change, and returns the result for the model.
func (pl *planner) adoptPlan(steps []dialog.PlanStep) string {
	if slices.ContainsFunc(steps, func(step dialog.PlanStep) bool { return pl.planned(step) < 0 }) {
		pl.memory.Held = append(pl.memory.Held, heldPlan{*pl.memory.Delegate, len(pl.memory.Plan), len(steps)})
		pl.memory.Plan = append(pl.memory.Plan, steps...)
	}
	pl.memory.Delegate = nil
	return resultText("planned", map[string]any{"status": awaitsApproval, "steps": steps})
}

// Approve runs the steps of an email conversation's plan that were neither
// refused nor run before, in order, and stops at one that fails. The caller
// keeps the result's State, so that no step runs twice; its Explain.Plan shows what happened.
func (e *Engine) Approve(ctx context.Context, state dialog.State, now time.Time) (dialog.Result, error) {
	certain := func(ctx context.Context) error { return ctx.Err() }
	x, err := e.begin(dialog.Turn{State: state, Input: dialog.Input{Now: now}, Commit: certain})
	if err != nil {
		return dialog.Result{State: state}, err
	}
	err = x.planner.runPlan(ctx)
	return x.finish(), err
}

func (pl *planner) runPlan(ctx context.Context) (err error) {
	for i := 0; i < len(pl.memory.Plan) && err == nil; i++ {
		held := slices.IndexFunc(pl.memory.Held, func(h heldPlan) bool { return h.First <= i && i < h.First+h.Steps })
		switch {
		case !isOpen(pl.memory.Plan[i]):
		case held >= 0:
			err = pl.runHeld(ctx, &pl.memory.Held[held])
		default:
			err = pl.carryOut(ctx, &pl.memory.Plan[i])
		}
	}
	return err
}

// runHeld lets another agent run its steps. What it would have said to the caller becomes their result.
func (pl *planner) runHeld(ctx context.Context, held *heldPlan) error {
	agent := pl.agentOf(&held.delegation)
	if agent == nil {
		return errAgentGone
	}
	var said []dialog.Reply
	approval := dialog.Input{Kind: dialog.Approval, Now: pl.turn.Input.Now}
	result, err := pl.delegator.turnOf(context.WithoutCancel(ctx), agent, &held.delegation, approval, func(reply dialog.Reply) { said = append(said, reply.Record()) })
	outcome := resultText("finished", pl.variables.hide(dialog.Transcript(said)))
	for i, step := range result.Explain.Plan[:min(held.Steps, len(result.Explain.Plan))] {
		step.Result = cmp.Or(step.Result, outcome)
		pl.memory.Plan[held.First+i] = step
	}
	pl.memory.History.addResult(held.Tool, "{}", outcome)
	pl.result.Explain.Tools = append(pl.result.Explain.Tools, result.Explain.Tools...)
	for _, run := range result.Explain.Tools {
		if run.Error != "" {
			err = errors.Join(err, errors.New(run.Name+": "+run.Error))
		}
	}
	return err
}

func (pl *planner) carryOut(ctx context.Context, step *dialog.PlanStep) error {
	o, inputs, err := pl.confirmer.reread(ctx, step.Tool, step.Inputs)
	err = errors.Join(err, ctx.Err())
	if err != nil {
		return err
	}
	call := pl.variables.callOf(o.tool, inputs)
	call.Turn.State.Turn = step.Turn // for an idempotency key that does not depend on when it is approved
	done := attempt(context.WithoutCancel(ctx), o.tool, call)
	step.Ran, step.Result = true, pl.recordRun(o.tool, done)
	pl.memory.History.addResult(step.Tool, string(step.Inputs), step.Result)
	return done.err
}
