package trials

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/cases"
	"trunkline/store"
	"trunkline/studio/api"
)

// RunRequest says what to test.
type RunRequest struct {
	Version int32  `json:"version,omitempty" doc:"By default the draft."`
	Cases   []int  `json:"cases,omitempty" doc:"Counted from 0; by default all. A case brings the rest of its conversation."`
	Actions string `json:"actions,omitempty" enum:"send,ask,mock" doc:"For cases that have no mocks. send is the default. ask answers 409 if an action or tool could change something, and mock sends nothing."`
}

func (s *Service) start(ctx context.Context, in *struct {
	api.ByID
	Body RunRequest
}) (*api.Out[store.TestRun], error) {
	suite, err := s.suite(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	all, err := cases.FromRows(suite.Cases)
	if err != nil {
		return nil, huma.Error422UnprocessableEntity(err.Error())
	}
	conversations := selected(all, in.Body.Cases)
	if len(conversations) == 0 {
		return nil, api.Invalid("cases", "There are no cases to run.")
	}
	trial, err := s.agents.Try(ctx, in.ID, in.Body.Version)
	if err != nil {
		return nil, err
	}
	unmocked := slices.ContainsFunc(conversations, func(steps []cases.Case) bool { return steps[0].Mocks == "" })
	if names := changing(trial.Reachable); in.Body.Actions == "ask" && unmocked && len(names) > 0 {
		return nil, huma.Error409Conflict(fmt.Sprintf("This run may send real requests that change something: %s.", strings.Join(names, ", ")))
	}
	var mocks action.Mocks
	if in.Body.Actions == "mock" {
		mocks, err = s.sharedMocks(ctx, in.ID)
		if err != nil {
			return nil, err
		}
	}
	record := store.TestRun{Total: len(slices.Concat(conversations...))}
	return s.begin(ctx, trial, record, func(ctx context.Context, count counter) (any, bool) {
		outcomes := converse(ctx, trial.Agents[in.ID], trial.Agents, conversations, mocks, count)
		return outcomes, len(outcomes) == record.Total
	})
}

// changing returns the names of some agents' actions and tools that may change something.
func changing(agents map[string]*dialog.Agent) (names []string) {
	for _, agent := range agents {
		for _, info := range agent.Actions() {
			if info.Changes {
				names = append(names, info.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// selected returns the conversations that hold any of the wanted cases.
func selected(all []cases.Case, wanted []int) [][]cases.Case {
	slices.Sort(wanted)
	return slices.DeleteFunc(conversationsOf(all), func(steps []cases.Case) bool {
		first, _ := slices.BinarySearch(wanted, steps[0].Line-1)
		return len(wanted) > 0 && (first == len(wanted) || wanted[first] >= steps[len(steps)-1].Line)
	})
}

// converse returns the outcomes of the conversations that ended before ctx did. Unless mocks is nil, nothing is sent.
func converse(ctx context.Context, agent *dialog.Agent, others map[string]*dialog.Agent, conversations [][]cases.Case, mocks action.Mocks, count counter) []cases.Outcome {
	outcomes, open := []cases.Outcome{}, rehearsal.ForCases(agent, others)
	for _, steps := range conversations {
		own := ctx
		if mocks != nil {
			own = action.WithMock(ctx, mocks.Start())
		}
		report := cases.Run(own, agent, open, steps)
		if ctx.Err() != nil {
			break
		}
		outcomes = append(outcomes, report.Cases...)
		count(store.RunCounts{Passed: report.Passed, Partial: report.Partial, Failed: report.Failed})
	}
	return outcomes
}
