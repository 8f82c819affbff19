// Package desk is the API behind the operator's desk, and behind the pages for queues, operators and leads.
// Each open stream has two goroutines besides its request's, which waits for them.
package desk

import (
	"context"
	"net/http"
	"strings"

	"trunkline/conversation/command"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/store"
	"trunkline/studio/api"
)

// Signal serves a browser's requests to join a call, as /v1/call.js makes them: GET for the ICE servers, and POST with the offer that answer takes.
type Signal func(w http.ResponseWriter, r *http.Request, answer func(offer phone.Description) (phone.Description, error))

type service struct {
	api    *api.Server
	desk   *desk.Desk
	signal Signal
}

// Register adds the desk's routes to the API, and has operators follow their accounts.
func Register(ctx context.Context, server *api.Server, d *desk.Desk, signal Signal) error {
	s := &service{api: server, desk: d, signal: signal}
	s.registerWork()
	s.registerWatching()
	s.registerCoaching()
	s.registerQueues()
	s.registerOperators()
	s.registerLeads()
	s.registerCasework()
	s.registerPresets()
	server.UserChanged = s.followUser
	return s.followUsers(ctx)
}

// person returns who made a request.
func person(ctx context.Context) command.Person {
	user := api.UserOf(ctx)
	return command.Person{ID: user.ID, Name: publicName(user), Supervisor: api.Can(ctx, api.Supervise)}
}

// publicName is what callers see. An account with no name has its email address for one, which they must not.
func publicName(user store.User) string {
	name, _, _ := strings.Cut(user.Name, "@")
	return name
}

// logged notes a change in the change log, unless err says that it was not made.
func (s *service) logged(ctx context.Context, err error, kind, subject, summary string) error {
	if err != nil {
		return err
	}
	return s.api.Record(ctx, kind, subject, summary)
}
