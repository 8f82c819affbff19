package authoring

import (
	"context"
	"fmt"
	"slices"

	"trunkline/dialog/autonomous"
	"trunkline/internal/yamlfile"
	"trunkline/studio/api"
	"trunkline/studio/rename"
)

// DraftRename is a draft, and a part of it that is to have another name.
type DraftRename struct {
	DraftEdit
	Rename rename.Rename `json:"rename"`
}

// RenamedDraft is a draft in which all uses of a name have followed it.
type RenamedDraft struct {
	CheckedDraft
	Rename   rename.Rename `json:"rename" doc:"As it was done. Send it to POST /v1/agents/{id}/cases/renames, and the test cases follow."`
	Followed int           `json:"followed" doc:"How many uses of the name were changed."`
	Notes    []string      `json:"notes,omitempty" doc:"Uses that the author has to change."`
}

func (s *Service) rename(ctx context.Context, in *struct {
	api.ByID
	Body DraftRename
}) (*api.Out[RenamedDraft], error) {
	before, err := s.examine(ctx, in.ID, in.Body.DraftEdit)
	if err != nil {
		return nil, err
	}
	asked := in.Body.Rename
	result, err := asked.Apply(before.Source)
	if err != nil {
		return nil, api.Invalid("rename", err.Error())
	}
	after, err := s.examine(ctx, in.ID, DraftEdit{Source: result.Source})
	if err != nil {
		return nil, err
	}
	if len(after.Problems) > len(before.Problems) {
		fresh := slices.IndexFunc(after.Problems, func(p yamlfile.Problem) bool { return !slices.Contains(before.Problems, p) })
		problem := after.Problems[max(fresh, 0)]
		return nil, api.Invalid("rename", fmt.Sprintf("that name would break %s: %s", problem.Path, problem.Message))
	}
	renamed := RenamedDraft{CheckedDraft: after, Rename: result.Done, Followed: result.Followed}
	if result.InCode {
		renamed.Notes = append(renamed.Notes, fmt.Sprintf("The agent's code still says %s.", asked.From))
	}
	for _, other := range s.gateway.AgentSet().Definitions {
		leadsIn := func(path yamlfile.Entry[autonomous.Path]) bool {
			return path.Value.Agent == in.ID && path.Value.Flow == asked.From
		}
		if own := other.Autonomous(); asked.Kind == rename.Intent && own != nil && slices.ContainsFunc(own.Paths, leadsIn) {
			renamed.Notes = append(renamed.Notes, fmt.Sprintf("The agent %s still leads into %s.", other.ID, asked.From))
		}
	}
	return api.Reply(renamed, nil)
}
