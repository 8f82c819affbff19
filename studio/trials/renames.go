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
	Changed int `json:"changed"`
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
	changed := in.Body.Cases(all)
	if changed > 0 {
		summary := fmt.Sprintf("Renamed %s to %s in the test cases", in.Body.From, in.Body.To)
		_, err = s.save(ctx, in.ID, store.Suite{Revision: suite.Revision}, all, summary)
	}
	return api.Reply(RenamedCases{changed}, err)
}
