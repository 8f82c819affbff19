package gateway

import (
	"maps"
	"slices"

	"trunkline/agents"
	"trunkline/web/widget"
)

// PublicAgents returns those that the front page may show, the demo bank first.
func (g *Gateway) PublicAgents() []widget.Agent {
	all := g.AgentSet().Agents
	var public []widget.Agent
	for _, id := range slices.Sorted(maps.Keys(all)) {
		profile := all[id].Profile()
		if !profile.Public {
			continue
		}
		place := len(public)
		if id == agents.FirstDemo {
			place = 0
		}
		public = slices.Insert(public, place, widget.Agent{ID: id, Description: profile.Description, Language: profile.Language})
	}
	return public
}
