package authoring

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/draft"
)

// AgentCard is what a list shows of an agent.
type AgentCard struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Avatar      string    `json:"avatar,omitempty"`
	Kind        string    `json:"kind" enum:"scripted,autonomous"`
	Description string    `json:"description"`
	Languages   []string  `json:"languages"`
	Intents     []string  `json:"intents" doc:"Of the draft."`
	ReadOnly    bool      `json:"read_only" doc:"It comes from a file."`
	Live        bool      `json:"live" doc:"It answers."`
	Published   int       `json:"published" doc:"The number of the live version, or 0."`
	Changed     bool      `json:"changed" doc:"The draft differs from the live version."`
	Fault       string    `json:"fault,omitempty" doc:"Why the live version does not answer."`
	HasToken    bool      `json:"has_token"`
	Pinned      bool      `json:"pinned"`
	Revision    int       `json:"revision" doc:"Counts the saves of the draft."`
	EditedBy    string    `json:"edited_by,omitempty"`
	Edited      time.Time `json:"edited,omitzero"`
}

// AgentDetail is an agent with its draft.
type AgentDetail struct {
	AgentCard
	Source string `json:"source" doc:"The draft, as an agent file."`
}

func (s *Service) registerCatalogue() {
	api.Register(s.api, api.View, "GET /v1/agents", "List agents", s.list)
	api.Register(s.api, api.View, "GET /v1/agents/{id}", "Get an agent with its draft", func(ctx context.Context, in *api.ByID) (*api.Out[AgentDetail], error) {
		agent, err := s.Find(ctx, in.ID)
		if err != nil {
			return nil, err
		}
		return api.Reply(AgentDetail{s.card(agent), agent.Draft}, nil)
	})
	api.Register(s.api, api.View, "PUT /v1/agents/{id}/pin", "Pin an agent for oneself", s.pin(true))
	api.Register(s.api, api.View, "DELETE /v1/agents/{id}/pin", "Unpin an agent", s.pin(false))
	api.Register(s.api, api.Edit, "DELETE /v1/agents/{id}", "Delete an agent", s.delete)
}

// Find returns an agent of the studio, or one from a file as if it were one with revision 0.
func (s *Service) Find(ctx context.Context, id string) (store.Agent, error) {
	def := s.gateway.AgentSet().File(id)
	if def == nil {
		return s.store.Agents.Get(ctx, id)
	}
	d, err := draft.Parse(string(def.Source))
	if err != nil {
		return store.Agent{}, err
	}
	d.Set("access_token", "")
	source, err := d.Source()
	return store.Agent{ID: id, Draft: source, Live: source, Token: def.AccessToken}, err
}

// editable returns an agent of the studio.
func (s *Service) editable(ctx context.Context, id string) (store.Agent, error) {
	if s.gateway.AgentSet().File(id) != nil {
		return store.Agent{}, huma.Error409Conflict(fmt.Sprintf("The agent %q comes from a file. Edit that file, or make a copy in the studio.", id))
	}
	return s.store.Agents.Get(ctx, id)
}

func (s *Service) card(agent store.Agent) AgentCard {
	set := s.gateway.AgentSet()
	var card AgentCard
	if def := set.File(agent.ID); def != nil {
		card = outlineOf(agent.ID, def).card
	} else {
		card = s.outline(outlineKey{agent: agent.ID}, agent.Draft).card
	}
	card.ReadOnly, card.Live, card.HasToken = agent.Revision == 0, set.Agents[agent.ID] != nil, agent.Token != ""
	card.Published, card.Changed = agent.Published, agent.Draft != agent.Live
	card.Revision, card.EditedBy, card.Edited = agent.Revision, agent.EditedBy, agent.Edited
	if fault := set.Faults[agent.ID]; fault != nil {
		card.Fault = fault.Error()
	}
	return card
}

func (s *Service) list(ctx context.Context, _ *struct{}) (*api.Out[[]AgentCard], error) {
	stored, err := s.store.Agents.List(ctx)
	pins, pinsErr := s.store.Agents.Pins(ctx, api.UserOf(ctx).ID)
	if err := errors.Join(err, pinsErr); err != nil {
		return nil, err
	}
	all, set := map[string]store.Agent{}, s.gateway.AgentSet()
	for _, agent := range stored {
		all[agent.ID] = agent
	}
	for id := range set.Agents {
		if def := set.File(id); def != nil {
			all[id] = store.Agent{ID: id, Token: def.AccessToken}
		}
	}
	var cards []AgentCard
	for _, id := range slices.Sorted(maps.Keys(all)) {
		card := s.card(all[id])
		card.Pinned = slices.Contains(pins, id)
		cards = append(cards, card)
	}
	return api.List(cards, nil)
}

func (s *Service) pin(pinned bool) func(context.Context, *api.ByID) (*struct{}, error) {
	return func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		if _, err := s.Find(ctx, in.ID); err != nil {
			return nil, err
		}
		return nil, s.store.Agents.Pin(ctx, api.UserOf(ctx).ID, in.ID, pinned)
	}
}

func (s *Service) delete(ctx context.Context, in *api.ByID) (*struct{}, error) {
	if err := s.checkUnused(ctx, in.ID); err != nil {
		return nil, err
	}
	if err := s.store.Agents.Delete(ctx, in.ID); err != nil {
		return nil, err
	}
	s.outlines.Delete(outlineKey{agent: in.ID})
	s.outlines.Delete(outlineKey{agent: in.ID, live: true})
	return nil, s.deploy(ctx, "agent", in.ID, "Deleted the agent")
}

// checkUnused refuses to take away an agent that callers are led to.
func (s *Service) checkUnused(ctx context.Context, id string) error {
	_, err := s.editable(ctx, id)
	if err != nil {
		return err
	}
	routes, err := s.routes(ctx)
	var users []string
	for _, route := range routes {
		if route.Agent == id {
			users = append(users, "the route for "+route.Number)
		}
	}
	for _, other := range s.gateway.AgentSet().Users(id) {
		if other != id {
			users = append(users, "the agent "+other)
		}
	}
	if len(users) > 0 {
		return huma.Error409Conflict("Callers still reach this agent through " + strings.Join(users, " and ") + ". Change that first.")
	}
	return err
}
