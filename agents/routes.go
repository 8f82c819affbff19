package agents

import (
	"slices"

	"trunkline/store"
)

// AnyNumber is the number of the route that takes what no other does.
const AnyNumber = "*"

// setRoutes lets a route of the deployment file outrank one of the studio.
func (s *Set) setRoutes() {
	s.routes = map[string]store.Route{}
	for _, route := range slices.Concat(s.stored.Routes, s.deployment.Routes) {
		if s.Agents[route.Agent] != nil {
			s.routes[route.Number] = route
		}
	}
}

// Route finds the agent for what was dialled: a route's number, an agent's id, or else the route for any number.
func (s *Set) Route(dialled string) (store.Route, bool) {
	if route, ok := s.routes[dialled]; ok {
		return route, true
	}
	if s.Agents[dialled] != nil {
		return store.Route{Agent: dialled, Escalation: true}, true
	}
	route, ok := s.routes[AnyNumber]
	return route, ok
}

// FileRoutes returns the routes of the deployment file.
func (s *Set) FileRoutes() []store.Route { return s.deployment.Routes }
