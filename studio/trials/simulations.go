package trials

import (
	"context"
	"fmt"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation/rehearsal"
	"trunkline/conversation/simulation"
	"trunkline/dialog"
	"trunkline/dialog/walk"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
)

const (
	maxConversations = 500 // of one run
	playedAtOnce     = 4
)

// SimulationRequest says what to simulate.
type SimulationRequest struct {
	Version   int32    `json:"version,omitempty" doc:"By default the draft."`
	Walk      bool     `json:"walk,omitempty" doc:"Walk every branch of the flows, in place of playing scenarios."`
	Scenarios []string `json:"scenarios,omitempty" doc:"Their names; by default all."`
	Runs      int      `json:"runs,omitempty" minimum:"0" maximum:"500" doc:"Of each scenario; by default its own count."`
}

func (s *Service) simulate(ctx context.Context, in *struct {
	api.ByID
	Body SimulationRequest
}) (*api.Out[store.TestRun], error) {
	stored, err := s.scenarios(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	trial, err := s.agents.Try(ctx, in.ID, in.Body.Version)
	if err != nil {
		return nil, err
	}
	file, source := simulation.Parse("scenarios", []byte(stored.Source), rehearsal.ActionNames(trial.Reachable))
	if problems := source.Problems(); len(problems) > 0 {
		return nil, huma.Error422UnprocessableEntity(fmt.Sprintf("Mend the scenarios first. Line %d, %s: %s", problems[0].Line, problems[0].Path, problems[0].Message))
	}
	if in.Body.Walk {
		return s.startWalk(ctx, trial, file)
	}
	file, err = file.Select(in.Body.Scenarios, in.Body.Runs)
	model := s.model()
	switch {
	case err != nil:
		return nil, api.Invalid("scenarios", err.Error())
	case model == nil:
		return nil, huma.Error422UnprocessableEntity("A language model must play the callers. Add an llm to the deployment file, or walk the flows.")
	case file.Total() == 0:
		return nil, api.Invalid("scenarios", "There are no scenarios to play.")
	case file.Total() > maxConversations:
		return nil, api.Invalid("runs", fmt.Sprintf("A run can have at most %d conversations here; play more with trunkline simulate.", maxConversations))
	}
	return s.begin(ctx, trial, store.TestRun{Kind: store.ScenarioRun, Total: file.Total()}, func(ctx context.Context, count counter) (any, bool) {
		played := simulation.Simulation{Agent: trial.Agents[in.ID], Others: trial.Agents, Model: model, AtOnce: playedAtOnce}
		played.Progress = func(result simulation.Result) { count(tally(result)) }
		report, err := played.Run(ctx, file.Scenarios)
		return append([]simulation.Result{}, report.Results...), err == nil
	})
}

func (s *Service) startWalk(ctx context.Context, trial authoring.Trial, file simulation.File) (*api.Out[store.TestRun], error) {
	if trial.Definition.Kind != dialog.Scripted {
		return nil, api.Invalid("walk", walk.ErrNoFlows.Error())
	}
	return s.begin(ctx, trial, store.TestRun{Kind: store.WalkRun}, func(ctx context.Context, count counter) (any, bool) {
		report, err := simulation.Walk(ctx, trial.Agents[trial.Definition.ID], file)
		count(tally(report.Results...))
		return append([]simulation.Result{}, report.Results...), err == nil
	})
}

func tally(results ...simulation.Result) store.RunCounts {
	totals := simulation.Count(results...)
	return store.RunCounts{Passed: totals.Passed, Failed: totals.Failed, Undecided: totals.Errored + totals.Unchecked}
}
