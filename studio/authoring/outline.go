package authoring

import (
	"cmp"
	"context"
	"crypto/sha256"
	"slices"

	"trunkline/agents"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
)

// outline is what lists need of a definition. Parsing every agent for each list would be slow, so outlines are kept.
type outline struct {
	sum   [sha256.Size]byte // of the source
	card  AgentCard         // only what the definition says
	bases []string          // of knowledge
}

// outlineKey names an agent's draft or its live version.
type outlineKey struct {
	agent string
	live  bool
}

func outlineOf(id string, def *agentfile.Definition) outline {
	o := outline{card: AgentCard{
		ID: id, Name: cmp.Or(def.DisplayName, id), Avatar: def.Avatar, Kind: dialog.Autonomous, Description: def.Description,
		Languages: def.AllLanguages(), Intents: []string{},
	}}
	if own := def.Scripted(); own != nil {
		o.card.Kind, o.card.Intents = dialog.Scripted, own.Intents.Keys()
	}
	for _, collection := range agents.Collections(def) {
		o.bases = append(o.bases, collection.Base)
	}
	return o
}

func (s *Service) outline(key outlineKey, source string) outline {
	data := []byte(source)
	sum := sha256.Sum256(data)
	if kept, ok := s.outlines.Load(key); ok && kept.(outline).sum == sum {
		return kept.(outline)
	}
	def, _ := agentfile.Inspect(key.agent, data, nil)
	o := outlineOf(key.agent, def)
	o.sum = sum
	s.outlines.Store(key, o)
	return o
}

// BaseUsers returns, for each knowledge base, the agents whose file, draft or live version searches it.
func (s *Service) BaseUsers(ctx context.Context) (map[string][]string, error) {
	users := map[string][]string{}
	note := func(o outline) {
		for _, base := range o.bases {
			users[base] = append(users[base], o.card.ID)
		}
	}
	for id, def := range s.gateway.AgentSet().Definitions {
		note(outlineOf(id, def))
	}
	stored, err := s.store.Agents.List(ctx)
	for _, agent := range stored {
		note(s.outline(outlineKey{agent: agent.ID}, agent.Draft))
		if agent.Live != agent.Draft {
			note(s.outline(outlineKey{agent: agent.ID, live: true}, agent.Live))
		}
	}
	for base, ids := range users {
		slices.Sort(ids)
		users[base] = slices.Compact(ids)
	}
	return users, err
}
