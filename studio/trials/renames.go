package trials

import (
	"context"
	"fmt"

	"trunkline/dialog/cases"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/rename"
)

// RenamedCases says how many test cases have followed a rename.
type RenamedCases struct {
	Changed   int  `json:"changed"`
	Scenarios bool `json:"scenarios" doc:"The simulated callers have changed too."`
}

func (s *Service) rename(ctx context.Context, in *struct {
	api.ByID
	Body rename.Rename
}) (*api.Out[RenamedCases], error) {
	if in.Body.From == "" || in.Body.To == "" {
		return nil, api.Invalid("to", "Give the old name and the new one.")
	}
	suite, err := s.suite(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	all, err := cases.FromRows(suite.Cases)
	if err != nil {
		return nil, err
	}
	scenarios, err := s.scenarios(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	summary := fmt.Sprintf("Renamed %s to %s in the ", in.Body.From, in.Body.To)
	renamed := RenamedCases{Changed: in.Body.Cases(all)}
	if renamed.Changed > 0 {
		if _, err := s.save(ctx, in.ID, store.Suite{Revision: suite.Revision}, all, summary+"test cases"); err != nil {
			return nil, err
		}
	}
	scenarios.Source, renamed.Scenarios = in.Body.Scenarios(scenarios.Source)
	if !renamed.Scenarios {
		return api.Reply(renamed, nil)
	}
	if err := s.store.Trials.SaveScenarios(ctx, in.ID, scenarios); err != nil {
		return nil, err
	}
	return api.Reply(renamed, s.api.Record(ctx, "agent", in.ID, summary+"scenarios"))
}
