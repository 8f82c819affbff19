package authoring

import (
	"context"

	"trunkline/dialog/agentfile"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

// accessKeys say who can reach an agent. Going back to an earlier version must neither shut a site out nor let one in again.
var accessKeys = []string{"public", "allowed_origins"}

// RollBack is what going back to an earlier version would publish.
type RollBack struct {
	Source  string   `json:"source" doc:"That version's, with public and allowed_origins as they were last published."`
	Dropped []string `json:"dropped,omitempty" doc:"The values of the live version's end context that it lacks."`
}

func (s *Service) showRollBack(ctx context.Context, in *byVersion) (*api.Out[RollBack], error) {
	agent, err := s.editable(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	source, err := s.restored(ctx, agent, in.Number)
	if err != nil {
		return nil, err
	}
	live, _ := agentfile.Inspect(agent.ID, []byte(agent.Live), nil)
	earlier, _ := agentfile.Inspect(agent.ID, []byte(source), nil)
	return api.Reply(RollBack{source, agentfile.Dropped(live, earlier)}, nil)
}

// restored returns the source of a version, with the access keys of the latest one.
func (s *Service) restored(ctx context.Context, agent store.Agent, number int32) (string, error) {
	earlier, err := s.store.Versions.Get(ctx, agent.ID, int(number))
	if err != nil {
		return "", err
	}
	latest, err := s.store.Versions.Latest(ctx, agent.ID)
	if err != nil {
		return "", err
	}
	return draft.WithKeysOf(earlier.Source, latest.Source, accessKeys...)
}
