package gateway

import (
	"context"
	"time"

	"trunkline/config"
	"trunkline/store"
)

// followEvery is how often a node looks for what was saved on another.
const followEvery = time.Second

// join returns d with what the studio has stored. The deployment file outranks it.
func (g *Gateway) join(ctx context.Context, d deployment) (_ *deployment, err error) {
	if d.generation, err = g.store.Generation(ctx); err != nil {
		return nil, err
	}
	saved, err := g.store.Routes(ctx)
	if err != nil {
		return nil, err
	}
	d.routes = map[string]config.Route{}
	for _, route := range saved {
		if d.host.Agents[route.Agent] != nil {
			d.routes[route.Number] = config.Route{Number: route.Number, Agent: route.Agent, Context: route.Context, Escalation: route.Escalation}
		}
	}
	for _, route := range d.config.Routes {
		d.routes[d.config.Number(route)] = route
	}
	return &d, nil
}

// Refresh takes up what the studio has stored, if that has changed. Running conversations keep what they have.
func (g *Gateway) Refresh(ctx context.Context) error {
	g.deploying.Lock()
	defer g.deploying.Unlock()
	old := g.current.Load()
	if generation, err := g.store.Generation(ctx); err != nil || generation == old.generation {
		return err
	}
	d, err := g.join(ctx, *old)
	if err != nil {
		return err
	}
	g.current.Store(d)
	select {
	case g.deployed <- struct{}{}:
	default:
	}
	return nil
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

// FileRoutes returns the routes of the deployment file.
func (g *Gateway) FileRoutes() []store.Route {
	c := g.current.Load().config
	var routes []store.Route
	for _, route := range c.Routes {
		routes = append(routes, store.Route{Number: c.Number(route), Agent: route.Agent, Context: route.Context, Escalation: route.Escalation})
	}
	return routes
}

// Number returns a number in the form that calls arrive with.
func (g *Gateway) Number(written string) string {
	return g.current.Load().config.Number(config.Route{Number: written})
}
