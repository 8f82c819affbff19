package authoring

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/studio/api"
)

func (s *Service) registerActionTrials() {
	api.Register(s.api, api.View, "POST /v1/editor/action", "List what an action needs to be tried", s.actionNeeds)
	api.Register(s.api, api.Edit, "POST /v1/agents/{id}/try", "Send an action's request once, and get the whole answer", s.tryAction)
}

// DraftAction is an action, or a tool's web request, that need not have been saved.
type DraftAction struct {
	Action map[string]any `json:"action" doc:"As a tree."`
}

// ActionNeeds is what an author must be asked before an action is tried.
type ActionNeeds struct {
	Variables []string `json:"variables"`
	Changes   bool     `json:"changes" doc:"Its request may change something."`
}

func needsOf(def action.Definition) ActionNeeds {
	return ActionNeeds{Variables: append([]string{}, def.Variables()...), Changes: def.Changes() && len(def.Canned) == 0}
}

// readAction refuses an action that has problems of its own.
func (s *Service) readAction(ctx context.Context, in DraftAction) (action.Definition, error) {
	const name = "tried"
	def, file, err := s.inspectEntry(ctx, "actions", name, in.Action)
	if err != nil {
		return action.Definition{}, err
	}
	for _, problem := range file.Problems() {
		if strings.HasPrefix(problem.Path, "actions") {
			return action.Definition{}, mendFirst(problem.Message)
		}
	}
	return def.Actions[name], nil
}

func mendFirst(problem string) error {
	return huma.Error422UnprocessableEntity("This cannot be tried yet: " + problem + ".")
}

func (s *Service) actionNeeds(ctx context.Context, in *struct{ Body DraftAction }) (*api.Out[ActionNeeds], error) {
	def, err := s.readAction(ctx, in.Body)
	return api.Reply(needsOf(def), err)
}

// ActionTrial is an action, and the values to send it with.
type ActionTrial struct {
	DraftAction
	Values    map[string]any `json:"values,omitempty" doc:"By the names of its variables."`
	Confirmed bool           `json:"confirmed,omitempty" doc:"Without it, a request that may change something is refused with 409."`
}

func (s *Service) tryAction(ctx context.Context, in *struct {
	api.ByID
	Body ActionTrial
}) (*api.Out[action.Tried], error) {
	if _, err := s.editable(ctx, in.ID); err != nil {
		return nil, err
	}
	def, err := s.readAction(ctx, in.Body.DraftAction)
	if err != nil {
		return nil, err
	}
	if err := s.gateway.Refresh(context.WithoutCancel(ctx)); err != nil { // another node may have just saved a secret
		return nil, err
	}
	ready, err := s.gateway.AgentSet().Action("tried", def)
	if err != nil {
		return nil, mendFirst(err.Error())
	}
	if needsOf(def).Changes && !in.Body.Confirmed {
		return nil, huma.Error409Conflict("This request may change something. Confirm it to send it.")
	}
	if !s.previews.TryAcquire(1) {
		return nil, huma.Error429TooManyRequests("Too many previews and tries are under way. Try again soon.")
	}
	defer s.previews.Release(1)
	turn := dialog.Turn{
		State: dialog.State{Conversation: rand.Text(), Channel: dialog.Web}, Input: dialog.Input{Now: time.Now()},
		Commit: func(ctx context.Context) error { return s.recordTrial(ctx, in.ID, def) },
	}
	return api.Reply(ready.Try(action.InTest(ctx), turn, func(name string) any { return in.Body.Values[name] }))
}

// recordTrial logs a request that may change something, before it is sent.
func (s *Service) recordTrial(ctx context.Context, agent string, def action.Definition) error {
	if !def.Changes() {
		return nil
	}
	return s.api.Record(ctx, "agent", agent, "Tried an action that may change something")
}
