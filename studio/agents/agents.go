// Package agents is the part of the studio that edits, publishes and routes to agents.
package agents

import (
	"context"

	"trunkline/store"
	"trunkline/studio/api"
)

// Gateway is what serves the agents.
type Gateway interface {
	// Refresh takes up on this node what has been saved. Other nodes follow within a second.
	Refresh(ctx context.Context) error
	// Agents returns the ids of the agents that answer.
	Agents() []string
	// FileRoutes returns the routes of the deployment file, with numbers as Number gives them.
	FileRoutes() []store.Route
	// Number returns a number in the form that calls arrive with.
	Number(written string) string
}

// Service holds the operations on agents.
type Service struct {
	api     *api.Server
	store   *store.Store
	gateway Gateway
}

// New adds the routes for agents to the API.
func New(server *api.Server, gateway Gateway) *Service {
	s := &Service{api: server, store: server.Store, gateway: gateway}
	s.registerRoutes()
	return s
}
