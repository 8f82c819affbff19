package gateway

import (
	"context"
	"maps"
	"slices"
	"time"

	"trunkline/agents"
	"trunkline/config"
	"trunkline/dialog"
	"trunkline/internal/wake"
	"trunkline/language"
	"trunkline/studio/insight"
)

// followEvery is how often a node looks for what was saved on another.
const followEvery = time.Second

// withAgents returns a copy of the deployment in which another set of agents answers.
func (d deployment) withAgents(set *agents.Set) *deployment {
	d.agents, d.host = set, new(*d.host)
	d.host.Agents = set.Agents
	return &d
}

// Refresh takes up what the studio has stored, if that has changed. Running conversations keep what they have.
func (g *Gateway) Refresh(ctx context.Context) error {
	g.deploying.Lock()
	defer g.deploying.Unlock()
	return g.refresh(ctx)
}

func (g *Gateway) refresh(ctx context.Context) error {
	d := g.current.Load()
	set, err := d.agents.Refresh(ctx, g.store)
	if err != nil || set == d.agents {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(set.Faults)) {
		g.services.Log.Error("an agent's published version cannot answer", "agent", id, "error", set.Faults[id])
	}
	g.swap(d.withAgents(set))
	return nil
}

// swap makes new conversations use a deployment.
func (g *Gateway) swap(d *deployment) {
	g.current.Store(d)
	select {
	case g.deployed <- struct{}{}:
	default:
	}
}

// follow keeps this node up with the others.
func (g *Gateway) follow(ctx context.Context) error {
	for failing := false; ; {
		if !wake.Sleep(ctx, followEvery) {
			return nil
		}
		err := g.Refresh(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			g.services.Log.Warn("what the studio has published cannot be read; serving what was read before", "error", err)
		}
		failing = err != nil
	}
}

// AgentSet returns the agents that answer.
func (g *Gateway) AgentSet() *agents.Set { return g.current.Load().agents }

// Agents returns their ids.
func (g *Gateway) Agents() []string { return slices.Sorted(maps.Keys(g.AgentSet().Agents)) }

// Published returns the agent that answers under an id, or nil.
func (g *Gateway) Published(id string) *dialog.Agent { return g.AgentSet().Agents[id] }

// Number returns a number in the form that calls arrive with.
func (g *Gateway) Number(written string) string {
	return g.current.Load().config.Number(config.Route{Number: written})
}

// InsightSettings returns the deployment's retention and analytics settings.
func (g *Gateway) InsightSettings() insight.Settings { return g.current.Load().config.Insight }

// catalog returns the running deployment's languages.
func (g *Gateway) catalog() *language.Catalog { return g.ops.services.Load().Config.Catalog }
