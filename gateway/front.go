package gateway

import (
	"maps"
	"slices"

	"trunkline/web/widget"
)

// publicAgents returns those that the front page may show, the demo bank first.
func (g *Gateway) publicAgents() []widget.Agent {
	agents := g.current.Load().host.Agents
	var public []widget.Agent
	for _, id := range slices.Sorted(maps.Keys(agents)) {
		profile := agents[id].Profile()
		if !profile.Public {
			continue
		}
		place := len(public)
		if id == demoAgent {
			place = 0
		}
		public = slices.Insert(public, place, widget.Agent{ID: id, Description: profile.Description, Language: profile.Language})
	}
	return public
}
