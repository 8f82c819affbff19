package authoring

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"trunkline/store"
	"trunkline/studio/api"
)

// ListedRoute is a route that is in force.
type ListedRoute struct {
	store.Route
	ReadOnly bool `json:"read_only" doc:"It comes from the deployment file."`
}

func (s *Service) registerRoutes() {
	api.Register(s.api, api.View, "GET /v1/routes", "List routes", func(ctx context.Context, _ *struct{}) (*api.Out[[]ListedRoute], error) {
		return api.List(s.routes(ctx))
	})
	api.Register(s.api, api.Supervise, "POST /v1/routes", "Add a route for a number that has none", s.addRoute)
	api.Register(s.api, api.Supervise, "PUT /v1/routes", "Add a route, or replace the one with its number", s.saveRoute)
	api.Register(s.api, api.Supervise, "DELETE /v1/routes/{number}", "Delete a route", s.deleteRoute)
}

func (s *Service) routes(ctx context.Context) ([]ListedRoute, error) {
	var all []ListedRoute
	inFile := map[string]bool{}
	for _, route := range s.gateway.AgentSet().FileRoutes() {
		all, inFile[route.Number] = append(all, ListedRoute{route, true}), true
	}
	saved, err := s.store.Routes.List(ctx)
	for _, route := range saved {
		if !inFile[route.Number] {
			all = append(all, ListedRoute{Route: route})
		}
	}
	return all, err
}

var (
	keyedNumber = regexp.MustCompile(`^\+?[0-9*#]+$`)
	sipUser     = regexp.MustCompile(`^sip:([\w.!~*'()&=+$-]+)$`)
)

// dialled returns a route's number as calls will have it, and whether a call could.
func (s *Service) dialled(written string) (number string, ok bool) {
	written = strings.TrimSpace(written)
	if user := sipUser.FindStringSubmatch(written); user != nil {
		return s.gateway.Number(user[1]), true
	}
	number = s.gateway.Number(written)
	return number, keyedNumber.MatchString(number)
}

func (s *Service) addRoute(ctx context.Context, in *struct{ Body store.Route }) (*api.Out[store.Route], error) {
	all, err := s.routes(ctx)
	if err != nil {
		return nil, err
	}
	number, _ := s.dialled(in.Body.Number)
	if slices.ContainsFunc(all, func(r ListedRoute) bool { return r.Number == number }) {
		return nil, api.Invalid("number", "This number has a route already.")
	}
	return s.saveRoute(ctx, in)
}

func (s *Service) saveRoute(ctx context.Context, in *struct{ Body store.Route }) (*api.Out[store.Route], error) {
	all, err := s.routes(ctx)
	if err != nil {
		return nil, err
	}
	route := in.Body
	number, dialable := s.dialled(route.Number)
	route.Number = number
	switch {
	case !dialable && !slices.ContainsFunc(all, func(r ListedRoute) bool { return r.Number == number }):
		return nil, api.Invalid("number", "Give the number that is dialled, a SIP user name as sip:NAME, or * for any other.")
	case slices.ContainsFunc(s.gateway.AgentSet().FileRoutes(), func(r store.Route) bool { return r.Number == route.Number }):
		return nil, api.Invalid("number", "The deployment file has a route for this number; change it there.")
	case s.gateway.AgentSet().Agents[route.Agent] == nil:
		return nil, api.Invalid("agent", "There is no published agent with this id.")
	}
	if err := s.store.Routes.Save(ctx, route); err != nil {
		return nil, err
	}
	return api.Reply(route, s.deploy(ctx, "route", route.Number, "Routed the number to "+route.Agent))
}

func (s *Service) deleteRoute(ctx context.Context, in *struct {
	Number string `path:"number"`
}) (*struct{}, error) {
	number := in.Number
	err := s.store.Routes.Delete(ctx, number)
	if errors.Is(err, store.ErrNotFound) { // it may be written in another way
		number = s.gateway.Number(number)
		err = s.store.Routes.Delete(ctx, number)
	}
	if err != nil {
		return nil, err
	}
	return nil, s.deploy(ctx, "route", number, "Deleted the route")
}
