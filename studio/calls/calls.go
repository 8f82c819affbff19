// Package calls is the API of outbound calls and of the do-not-call list. It starts no goroutines.
package calls

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/outbound"
	"trunkline/store"
	"trunkline/studio/api"
)

// maxRequestBytes bounds a request for a call, with its context.
const maxRequestBytes = 64 << 10

// CallRequest asks for a call.
type CallRequest struct{ outbound.Request }

// OutboundCall is a call and what has come of it.
type OutboundCall struct{ outbound.Call }

// DoNotCallNumbers is a body, so that the numbers stay out of the logs of proxies.
type DoNotCallNumbers struct {
	Numbers []string `json:"numbers" minItems:"1" maxItems:"10000" doc:"Telephone numbers in any usual form."`
}

// DoNotCallRemoval is for the few who have asked to be called again.
type DoNotCallRemoval struct {
	Numbers []string `json:"numbers" minItems:"1" maxItems:"100" doc:"Telephone numbers in any usual form."`
}

// DoNotCallListing says whether a number is on the list.
type DoNotCallListing struct{ outbound.Listing }

type service struct {
	api   *api.Server
	calls *outbound.Service
}

// Register adds the routes.
func Register(server *api.Server, calls *outbound.Service) {
	s := service{server, calls}
	api.Register(server, api.Calls, "POST /v1/calls", "Have an agent call a number", s.create, func(op *huma.Operation) {
		op.DefaultStatus, op.MaxBodyBytes = http.StatusCreated, maxRequestBytes
	})
	api.Register(server, api.Calls, "GET /v1/calls", "List outbound calls, newest first", s.list)
	api.Register(server, api.Calls, "GET /v1/calls/{id}", "Read an outbound call", s.get)
	api.Register(server, api.Calls, "DELETE /v1/calls/{id}", "Cancel an outbound call", s.cancel)
	api.Register(server, api.Operate, "POST /v1/do-not-call", "Put numbers on the do-not-call list", s.block)
	api.Register(server, api.Operate, "POST /v1/do-not-call/check", "Look numbers up in the do-not-call list", s.check)
	api.Register(server, api.Supervise, "POST /v1/do-not-call/removals", "Take numbers off the do-not-call list", s.unblock)
}

type creation struct {
	Status int
	Body   OutboundCall
}

func (s service) create(ctx context.Context, in *struct {
	Key  string `header:"Idempotency-Key" maxLength:"255" doc:"A request that is sent again with the same key places no second call, and gets 200."`
	Body CallRequest
}) (*creation, error) {
	call, created, err := s.calls.Create(ctx, in.Key, in.Body.Request)
	if errors.Is(err, outbound.ErrKeyReused) {
		return nil, huma.Error409Conflict("This Idempotency-Key has been used for a different request.")
	}
	if !created {
		return &creation{http.StatusOK, OutboundCall{call}}, err
	}
	// The call will be placed, so an error here would only make the client ask for a second.
	if err := s.api.Record(ctx, "call", call.ID, "Asked for a call by the agent "+call.Agent); err != nil {
		s.api.Log.Error("an outbound call is missing from the change log", "call", call.ID, "error", err)
	}
	return &creation{http.StatusCreated, OutboundCall{call}}, nil
}

func (s service) list(ctx context.Context, in *struct {
	State  string `query:"state" enum:"scheduled,calling,done,cancelled"`
	Before string `query:"before" doc:"For the next page, the id of the last call."`
	Limit  int    `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}) (*api.Out[[]OutboundCall], error) {
	calls, err := s.calls.List(ctx, store.CallState(in.State), in.Before, in.Limit)
	var shown []OutboundCall
	for _, call := range calls {
		shown = append(shown, OutboundCall{call})
	}
	return api.List(shown, err)
}

func (s service) get(ctx context.Context, in *api.ByID) (*api.Out[OutboundCall], error) {
	call, err := s.calls.Get(ctx, in.ID)
	return api.Reply(OutboundCall{call}, err)
}

func (s service) cancel(ctx context.Context, in *api.ByID) (*api.Out[OutboundCall], error) {
	call, err := s.calls.Cancel(ctx, in.ID)
	switch {
	case err != nil:
		return nil, err
	case call.State == store.CallDone:
		return nil, huma.Error409Conflict("This call is over.")
	}
	return api.Reply(OutboundCall{call}, s.api.Record(ctx, "call", call.ID, "Cancelled the call"))
}

func (s service) check(ctx context.Context, in *struct{ Body DoNotCallNumbers }) (*api.Out[[]DoNotCallListing], error) {
	listings, err := s.calls.Listings(ctx, in.Body.Numbers)
	var shown []DoNotCallListing
	for _, listing := range listings {
		shown = append(shown, DoNotCallListing{listing})
	}
	return api.List(shown, err)
}

func (s service) block(ctx context.Context, in *struct{ Body DoNotCallNumbers }) (*struct{}, error) {
	if err := s.calls.Block(ctx, in.Body.Numbers); err != nil {
		return nil, err
	}
	return nil, s.api.Record(ctx, "call", "do-not-call", fmt.Sprintf("Put numbers on the do-not-call list: %d", len(in.Body.Numbers)))
}

func (s service) unblock(ctx context.Context, in *struct{ Body DoNotCallRemoval }) (*struct{}, error) {
	removed, err := s.calls.Unblock(ctx, in.Body.Numbers)
	if removed > 0 {
		err = errors.Join(err, s.api.Record(ctx, "call", "do-not-call", fmt.Sprintf("Took numbers off the do-not-call list: %d", removed)))
	}
	return nil, err
}
