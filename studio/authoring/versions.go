package authoring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/rogpeppe/go-internal/diff"

	"trunkline/agents"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/store"
	"trunkline/studio/api"
)

func (s *Service) registerVersions() {
	api.Register(s.api, api.View, "GET /v1/agents/{id}/versions", "List versions", func(ctx context.Context, in *api.ByID) (*api.Out[[]store.Version], error) {
		return api.List(s.store.Versions.List(ctx, in.ID))
	})
	api.Register(s.api, api.View, "GET /v1/agents/{id}/versions/{number}", "Get a version with its source", s.version)
	api.Register(s.api, api.View, "GET /v1/agents/{id}/versions/{number}/roll-back", "See what publishing a version again would do", s.showRollBack)
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/versions", "Publish the draft, or an earlier version again", s.publish)
	api.Register(s.api, api.Edit, "DELETE /v1/agents/{id}/live", "Stop an agent from answering", s.unpublish)
	api.Register(s.api, api.View, "POST /v1/comparisons", "Compare two sources", compare, s.wholeFile())
}

type byVersion struct {
	api.ByID
	Number int32 `path:"number"`
}

func (s *Service) version(ctx context.Context, in *byVersion) (*api.Out[store.Version], error) {
	return api.Reply(s.store.Versions.Get(ctx, in.ID, int(in.Number)))
}

// Trial is a draft or a version that has been built, but not published.
type Trial struct {
	Definition *agentfile.Definition
	Agents     map[string]*dialog.Agent // it, and the published ones that it may lead to
	// Reachable is those of Agents that it can lead to, and itself.
	Reachable map[string]*dialog.Agent
	Of        string // such as "version 3"
}

// Try builds an agent's version, or for 0 its draft, for the user of ctx. Its error is fit to be a handler's.
func (s *Service) Try(ctx context.Context, id string, version int32) (Trial, error) {
	agent, err := s.Find(ctx, id)
	if err != nil {
		return Trial{}, err
	}
	return s.try(ctx, agent, version)
}

// Published returns the agents that answer.
func (s *Service) Published() map[string]*dialog.Agent { return s.gateway.AgentSet().Agents }

func (s *Service) try(ctx context.Context, agent store.Agent, version int32) (Trial, error) {
	if err := s.gateway.Refresh(context.WithoutCancel(ctx)); err != nil {
		return Trial{}, err
	}
	set := s.gateway.AgentSet()
	trial := Trial{Definition: set.File(agent.ID), Agents: set.Agents, Of: "the file"}
	var err error
	if trial.Definition == nil {
		trial, err = s.train(ctx, agent, version)
	}
	if err != nil {
		return trial, err
	}
	trial.Reachable = map[string]*dialog.Agent{}
	for _, id := range agents.Reachable(trial.Definition, func(id string) *agentfile.Definition { return set.Definitions[id] }).IDs() {
		if reached := trial.Agents[id]; reached != nil {
			trial.Reachable[id] = reached
		}
	}
	if set.ReadsTranscripts(trial.Definition) && !api.Can(ctx, api.Transcripts) {
		err = huma.Error403Forbidden("This agent reads earlier conversations, so only someone who may read transcripts can try or publish it.")
	}
	return trial, err
}

func (s *Service) train(ctx context.Context, agent store.Agent, version int32) (Trial, error) {
	source, trial := agent.Draft, Trial{Of: fmt.Sprintf("draft %d", agent.Revision)}
	if version != 0 {
		earlier, err := s.restored(ctx, agent, version)
		if err != nil {
			return trial, err
		}
		source, trial.Of = earlier, fmt.Sprintf("version %d", version)
	}
	set := s.gateway.AgentSet()
	def, problems := set.Check(agent.ID, source)
	if len(problems) > 0 {
		var details []error
		for _, p := range problems {
			details = append(details, &huma.ErrorDetail{Location: p.Path, Message: p.Message})
		}
		return trial, huma.Error422UnprocessableEntity(fmt.Sprintf("Mend the problems first. %s: %s", cmp.Or(problems[0].Path, "YAML"), problems[0].Message), details...)
	}
	err := s.training.Acquire(ctx, 1)
	if err != nil {
		return trial, err
	}
	defer s.training.Release(1)
	trial.Definition = def
	trial.Agents, err = set.With(ctx, def)
	if err != nil {
		return trial, huma.Error422UnprocessableEntity(err.Error())
	}
	return trial, nil
}

// Publication says what to publish.
type Publication struct {
	Name     string `json:"name,omitempty" maxLength:"200" doc:"What is new in it."`
	Revision int    `json:"revision,omitempty" doc:"If it is given, and the draft has been saved since, the answer is 409."`
	Version  int32  `json:"version,omitempty" doc:"An earlier version, to publish in place of the draft. public and allowed_origins stay as they were last published."`
}

func (s *Service) publish(ctx context.Context, in *struct {
	api.ByID
	Body Publication
}) (*api.Out[store.Version], error) {
	agent, err := s.editable(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	if in.Body.Revision != 0 && in.Body.Revision != agent.Revision {
		return nil, overtaken(agent)
	}
	trial, err := s.try(ctx, agent, in.Body.Version)
	if err != nil {
		return nil, err
	}
	live, _ := agentfile.Inspect(agent.ID, []byte(agent.Live), nil)
	if err := agentfile.CheckReplacement(live, trial.Definition); err != nil && in.Body.Version == 0 { // going back must always work
		return nil, huma.Error422UnprocessableEntity(err.Error() + ". To go back to an earlier version, use Publish again under History.")
	}
	name := cmp.Or(strings.TrimSpace(in.Body.Name), "From "+trial.Of)
	version, err := s.store.Versions.Publish(ctx, agent.ID, agent.Published, store.Version{Name: name, Source: string(trial.Definition.Source), By: api.UserOf(ctx).Email})
	if errors.Is(err, store.ErrConflict) {
		return nil, huma.Error409Conflict("Someone else has just published this agent. Look at their version first.")
	} else if err != nil {
		return nil, err
	}
	return api.Reply(version, s.deploy(ctx, "agent", agent.ID, fmt.Sprintf("Published version %d: %s", version.Number, name)))
}

func (s *Service) unpublish(ctx context.Context, in *api.ByID) (*struct{}, error) {
	if err := s.checkUnused(ctx, in.ID); err != nil {
		return nil, err
	}
	if err := s.store.Versions.Unpublish(ctx, in.ID); err != nil {
		return nil, err
	}
	return nil, s.deploy(ctx, "agent", in.ID, "Took the agent offline")
}

// Comparison is two sources.
type Comparison struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

// compare returns the lines of a unified diff, without its heading.
func compare(_ context.Context, in *struct{ Body Comparison }) (*api.Out[[]string], error) {
	text := string(diff.Diff("before", []byte(in.Body.Before), "after", []byte(in.Body.After)))
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	return api.List(lines[min(3, len(lines)):], nil)
}
