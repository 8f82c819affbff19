package gateway

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"trunkline/config"
	"trunkline/dialog/agentfile"
	"trunkline/store"
	"trunkline/studio/roster"
)

const (
	// followEvery is how often a node looks for what was saved on another.
	followEvery = time.Second
	// rebuildAfter is how soon a published agent that could not be built is tried again.
	rebuildAfter = 30 * time.Second
)

// buildBase builds the deployment's own agents.
func (g *Gateway) buildBase(ctx context.Context, s *Services, all definitions) (_ *roster.Base, err error) {
	base := &roster.Base{Services: s.agentServices(), Allow: s.Config.Studio.Allow}
	base.Services.History, base.Services.Bases = g.store.Records, g.studio.library.Open
	base.Speech = func(def *agentfile.Definition, report func(path, problem string)) {
		checkLanguages(s.Config, def, report)
	}
	if len(s.Config.Agents) > 0 {
		base.Files = all
		base.Agents, err = build(ctx, all, all.find, base.Services)
	}
	return base, err
}

// settleDemos keeps the demo agents in the database, where they can be edited, until the deployment lists its own.
func (g *Gateway) settleDemos(ctx context.Context, c *config.Config, all definitions) error {
	if len(c.Agents) > 0 {
		return g.store.Versions.RetireDemos(ctx)
	}
	sources := map[string]string{}
	for _, def := range all {
		sources[def.ID] = string(def.Source)
	}
	return g.store.Versions.KeepDemos(ctx, sources)
}

// join returns d with what the studio has stored. The deployment file outranks it.
func (g *Gateway) join(ctx context.Context, d deployment) (_ *deployment, err error) {
	if d.generation, err = g.store.Generation(ctx); err != nil {
		return nil, err
	}
	routes, err := g.store.Routes.List(ctx)
	if err != nil {
		return nil, err
	}
	if d.roster, err = roster.Load(ctx, g.store, d.base, d.roster); err != nil {
		return nil, fmt.Errorf("load the studio's agents: %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(d.roster.Faults)) {
		d.host.Log.Error("an agent's published version cannot answer", "agent", id, "error", d.roster.Faults[id])
	}
	d.host = new(*d.host)
	d.host.Agents, d.routes, d.joined = d.roster.Agents, map[string]config.Route{}, time.Now()
	for _, route := range append(routes, fileRoutes(d.config)...) {
		if d.host.Agents[route.Agent] != nil {
			d.routes[route.Number] = config.Route{Number: route.Number, Agent: route.Agent, Context: route.Context, Escalation: route.Escalation}
		}
	}
	return &d, nil
}

// keepsAnswering refuses a reload after which one of the studio's agents could no longer be built.
// One that the new file forbids something does stop, since that is what was asked for.
func (d *deployment) keepsAnswering(old *deployment) error {
	for id, fault := range d.roster.Faults {
		if d.roster.Definitions[id] != nil && old.roster.Faults[id] == nil {
			return fmt.Errorf("%w; or take the agent offline in the studio first", fault)
		}
	}
	return nil
}

// Refresh takes up what the studio has stored, if that has changed. Running conversations keep what they have.
func (g *Gateway) Refresh(ctx context.Context) error {
	g.deploying.Lock()
	defer g.deploying.Unlock()
	old := g.current.Load()
	overdue := old.roster.Unfinished && time.Since(old.joined) > rebuildAfter
	if generation, err := g.store.Generation(ctx); err != nil || generation == old.generation && !overdue {
		return err
	}
	d, err := g.join(ctx, *old)
	if err == nil {
		g.swap(d)
	}
	return err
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
		select {
		case <-time.After(followEvery):
		case <-ctx.Done():
			return nil
		}
		err := g.Refresh(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			g.services.Log.Warn("what the studio has published cannot be read; serving what was read before", "error", err)
		}
		failing = err != nil
	}
}

// Roster returns the agents that answer.
func (g *Gateway) Roster() *roster.Roster { return g.current.Load().roster }

// FileRoutes returns the routes of the deployment file.
func (g *Gateway) FileRoutes() []store.Route { return fileRoutes(g.current.Load().config) }

func fileRoutes(c *config.Config) (routes []store.Route) {
	for _, route := range c.Routes {
		routes = append(routes, store.Route{Number: c.Number(route), Agent: route.Agent, Context: route.Context, Escalation: route.Escalation})
	}
	return routes
}

// Number returns a number in the form that calls arrive with.
func (g *Gateway) Number(written string) string {
	return g.current.Load().config.Number(config.Route{Number: written})
}
