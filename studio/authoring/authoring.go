// Package authoring is the part of the studio that edits, previews, publishes and
// routes to agents. A preview runs on its request's goroutine, with one more that writes to its socket.
package authoring

import (
	"context"
	"net/http"
	"sync"

	"golang.org/x/sync/semaphore"

	"trunkline/agents"
	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/api"
)

// Gateway is what serves the agents.
type Gateway interface {
	// Refresh takes up on this node what has been saved. Other nodes follow within a second.
	Refresh(ctx context.Context) error
	// AgentSet returns the agents that answer.
	AgentSet() *agents.Set
	// Number returns a number in the form that calls arrive with.
	Number(written string) string
	// Rehearse calls try with a stage for conversations with other agents than the published ones.
	// They are stored as tests, and reach no person. Each turn also goes to watch, which must not block.
	Rehearse(ctx context.Context, agents map[string]*dialog.Agent, watch func(store.Turn), try func(context.Context, Stage))
}

// Stage holds rehearsals.
type Stage struct {
	Chat func(conversation.Opening) *rehearsal.Chat
	// Call serves the WebRTC endpoint.
	Call func(http.ResponseWriter, *http.Request, conversation.Opening)
}

// Service holds the operations on agents.
type Service struct {
	api     *api.Server
	store   *store.Store
	gateway Gateway

	training *semaphore.Weighted // one at a time, since calls need the processors
	previews *semaphore.Weighted
	calls    sync.Map // by its key, the http.HandlerFunc of each voice preview
	outlines sync.Map // an outline for each outlineKey
}

// New adds the routes for agents to the API.
func New(server *api.Server, gateway Gateway) *Service {
	s := &Service{api: server, store: server.Store, gateway: gateway, training: semaphore.NewWeighted(1), previews: semaphore.NewWeighted(maxPreviews)}
	s.registerCatalogue()
	s.registerDrafts()
	s.registerImports()
	s.registerEditor()
	s.registerCanvas()
	s.registerActionTrials()
	s.registerVersions()
	s.registerSharing()
	s.registerPreviews()
	s.registerSecrets()
	s.registerRoutes()
	return s
}

// deploy logs a change that affects callers, and returns once this node serves it.
func (s *Service) deploy(ctx context.Context, kind, subject, summary string) error {
	if err := s.api.Record(ctx, kind, subject, summary); err != nil {
		return err
	}
	return s.gateway.Refresh(context.WithoutCancel(ctx))
}
