// Package trials keeps agents' test cases and scenarios, runs them, and replays conversations against drafts. Each run has two
// goroutines, one for its work and one for its progress, and Service.Run waits for them.
package trials

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog/cases"
	"trunkline/dialog/llm"
	"trunkline/store"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
)

const maxCases = 20000 // as store.Suite's description says

// Service holds the operations on tests.
type Service struct {
	api    *api.Server
	store  *store.Store
	agents *authoring.Service
	model  func() *llm.Chain
	begun  chan *run
	slots  chan struct{} // one for each run under way
}

// New adds the routes for tests to the API. Run must follow. model returns the deployment's language models, or nil.
func New(server *api.Server, agents *authoring.Service, model func() *llm.Chain) *Service {
	s := &Service{api: server, store: server.Store, agents: agents, model: model, begun: make(chan *run, maxRuns), slots: make(chan struct{}, maxRuns)}
	api.Register(server, api.View, "GET /v1/agents/{id}/cases", "Get an agent's test cases", func(ctx context.Context, in *api.ByID) (*api.Out[store.Suite], error) {
		return api.Reply(s.suite(ctx, in.ID))
	})
	api.Register(server, api.Edit, "PUT /v1/agents/{id}/cases", "Replace the test cases", s.replace, server.LargeJSON(cases.MaxSize))
	api.Register(server, api.Edit, "POST /v1/agents/{id}/cases.csv", "Add the test cases of a CSV file", s.importCSV, server.LargeFile(cases.MaxSize))
	server.Handle(api.View, "GET /v1/agents/{id}/cases.csv", "Get the test cases as CSV", s.exportCSV)
	api.Register(server, api.Edit, "POST /v1/agents/{id}/cases", "Add test cases", s.addRows, server.LargeJSON(cases.MaxSize))
	api.Register(server, api.Edit, "POST /v1/agents/{id}/cases/renames", "Follow a rename in the test cases", s.rename)
	s.registerRuns()
	s.registerScenarios()
	return s
}

func (s *Service) suite(ctx context.Context, agent string) (store.Suite, error) {
	if _, err := s.agents.Find(ctx, agent); err != nil {
		return store.Suite{}, err
	}
	return s.store.Trials.Suite(ctx, agent)
}

func (s *Service) replace(ctx context.Context, in *struct {
	api.ByID
	Body store.Suite
}) (*api.Out[store.Suite], error) {
	if _, err := s.agents.Find(ctx, in.ID); err != nil {
		return nil, err
	}
	read, err := cases.FromRows(in.Body.Cases)
	if fault, ok := errors.AsType[*cases.RowError](err); ok {
		return nil, huma.Error422UnprocessableEntity(fault.Error(), &huma.ErrorDetail{Location: fmt.Sprintf("body.cases[%d].%s", fault.Row, fault.Column), Message: fault.Problem})
	}
	return api.Reply(s.save(ctx, in.ID, store.Suite{Revision: in.Body.Revision}, read, "Changed the test cases"))
}

// save stores a suite with more cases.
func (s *Service) save(ctx context.Context, agent string, suite store.Suite, more []cases.Case, summary string) (store.Suite, error) {
	suite.Cases = append([]cases.Row{}, suite.Cases...)
	for _, c := range more {
		suite.Cases = append(suite.Cases, c.Row())
	}
	if err := s.store.Trials.SaveSuite(ctx, agent, suite); errors.Is(err, store.ErrConflict) {
		return suite, huma.Error409Conflict("Someone has changed the test cases since you opened them. Load the page again.")
	} else if err != nil {
		return suite, err
	}
	suite.Revision++
	return suite, s.api.Record(ctx, "agent", agent, summary)
}

func (s *Service) exportCSV(w http.ResponseWriter, r *http.Request) {
	suite, err := s.suite(r.Context(), r.PathValue("id"))
	if err != nil {
		s.api.Refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	_ = cases.WriteRows(w, suite.Cases)
}
