package trials

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation/simulation"
	"trunkline/dialog/action"
	"trunkline/internal/yamlfile"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

const noScenarios = "scenarios: []\n"

var scenarioShape = yamlfile.Describe(new(simulation.File))

// ScenarioFile is an agent's scenarios, with what a page needs to edit them.
type ScenarioFile struct {
	store.Scenarios
	Tree     any                `json:"tree,omitempty" doc:"The source as values for a form, if it is YAML."`
	Problems []yamlfile.Problem `json:"problems" doc:"The names of actions are checked only when a run starts."`
	Model    bool               `json:"model" doc:"The deployment has a language model to play them."`
}

// ScenarioChange is a new source, or a tree to merge into that source.
type ScenarioChange struct {
	store.Scenarios
	Tree any `json:"tree,omitempty"`
}

func (s *Service) registerScenarios() {
	api.Register(s.api, api.View, "GET /v1/agents/{id}/scenarios", "Get an agent's simulated callers", func(ctx context.Context, in *api.ByID) (*api.Out[ScenarioFile], error) {
		stored, err := s.scenarios(ctx, in.ID)
		return api.Reply(s.describe(stored), err)
	})
	api.Register(s.api, api.Edit, "PUT /v1/agents/{id}/scenarios", "Replace the simulated callers, even with a file that has problems", s.replaceScenarios)
}

func (s *Service) scenarios(ctx context.Context, agent string) (store.Scenarios, error) {
	if _, err := s.agents.Find(ctx, agent); err != nil {
		return store.Scenarios{}, err
	}
	stored, err := s.store.Trials.Scenarios(ctx, agent)
	stored.Source = cmp.Or(stored.Source, noScenarios)
	return stored, err
}

// sharedMocks returns those at the top of an agent's scenarios. They are empty, and not nil, if the file has problems.
func (s *Service) sharedMocks(ctx context.Context, agent string) (action.Mocks, error) {
	stored, err := s.scenarios(ctx, agent)
	file, source := simulation.Parse("scenarios", []byte(stored.Source), nil)
	if source.Err() != nil || file.Mocks == nil {
		return action.Mocks{}, err
	}
	return file.Mocks, err
}

func (s *Service) describe(stored store.Scenarios) ScenarioFile {
	_, source := simulation.Parse("scenarios", []byte(stored.Source), nil)
	file := ScenarioFile{Scenarios: stored, Problems: append([]yamlfile.Problem{}, source.Problems()...), Model: s.model() != nil}
	if parsed, err := draft.Parse(stored.Source); err == nil {
		file.Tree = parsed.Tree(scenarioShape)
	}
	return file
}

func (s *Service) replaceScenarios(ctx context.Context, in *struct {
	api.ByID
	Body ScenarioChange
}) (*api.Out[ScenarioFile], error) {
	if _, err := s.agents.Find(ctx, in.ID); err != nil {
		return nil, err
	}
	next := in.Body.Scenarios
	var err error
	next.Source, err = in.Body.merged()
	if err != nil {
		return nil, huma.Error422UnprocessableEntity(err.Error())
	}
	if err := s.store.Trials.SaveScenarios(ctx, in.ID, next); errors.Is(err, store.ErrConflict) {
		return nil, huma.Error409Conflict("Someone has changed the scenarios since you opened them. Copy your change, and load the page again.")
	} else if err != nil {
		return nil, err
	}
	next.Revision++
	return api.Reply(s.describe(next), s.api.Record(ctx, "agent", in.ID, "Changed the scenarios"))
}

// merged returns the source with the tree's changes, and with its comments kept.
func (c ScenarioChange) merged() (string, error) {
	if strings.TrimSpace(c.Source) == "" {
		c.Source = noScenarios
	}
	if c.Tree == nil {
		return c.Source, nil
	}
	parsed, err := draft.Parse(c.Source)
	if err == nil {
		err = parsed.Merge(scenarioShape, c.Tree)
	}
	if err != nil {
		return "", err
	}
	return parsed.Source()
}
