// Package api is the base of the studio's REST API: who may do what, the change
// log, and the OpenAPI description. It starts no goroutines.
//
// A part of the studio adds its routes with Register, or with Server.Handle if
// they are not JSON. Both need a permission, and gateway/studio.go calls each part:
//
//	api.Register(s, api.Supervise, "PUT /v1/queues/{name}", "Save a queue", q.save)
//
//	func (q *queues) save(ctx context.Context, in *struct {
//		Name string `path:"name"`
//		Body Queue
//	}) (*api.Out[Queue], error) {
//		if in.Body.Limit < 0 {
//			return nil, api.Invalid("limit", "must not be negative") // shown beside that field
//		}
//		if err := q.desk.SaveQueue(ctx, in.Body); err != nil {
//			return nil, err // store.ErrNotFound is 404, store.ErrConflict 409, any other is logged and 500
//		}
//		return api.Reply(in.Body, s.Record(ctx, "queue", in.Name, "Saved the queue"))
//	}
//
// Inputs and outputs are huma's. The names of the types in bodies must differ across the whole API.
package api

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/sync/semaphore"

	"trunkline/store"
)

// Server serves everything under /v1/ that needs a user, and /openapi.json.
type Server struct {
	Store *store.Store
	Log   *slog.Logger
	// UserChanged, if it is set, is told of each change to a user. after is the zero value for one who has been deleted.
	UserChanged func(ctx context.Context, before, after store.User)

	settings  Settings
	mux       *http.ServeMux
	huma      huma.API
	passwords *passwords
	large     *semaphore.Weighted // bytes of large requests
}

// New returns a server with the routes for signing in, users and the change log.
// client gives the network that a request comes from, to limit wrong passwords by.
func New(db *store.Store, settings Settings, client func(*http.Request) string, log *slog.Logger) *Server {
	s := &Server{Store: db, Log: log, settings: settings, mux: http.NewServeMux(), passwords: newPasswords(client), large: semaphore.NewWeighted(largeBodies)}
	config := huma.DefaultConfig("Trunkline", "1")
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Transformers = append(config.Transformers, withoutValues)
	s.huma = humago.New(s.mux, config)
	description := sync.OnceValues(func() ([]byte, error) { return json.Marshal(s.huma.OpenAPI()) })
	s.mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, r *http.Request) {
		data, err := description()
		if err != nil {
			s.Refuse(w, r, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(data)
	})
	s.registerSessions()
	s.registerOIDC()
	s.registerUsers()
	Register(s, View, "GET /v1/changes", "Search the change log", s.changes)
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	s.mux.ServeHTTP(w, r)
}

// OpenAPI returns the description, so that routes served elsewhere can be added to it before the server runs.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.huma.OpenAPI() }

// Register adds an operation at a route such as "GET /v1/users/{id}". The
// permission is checked before the input is read. A handler whose output is
// *struct{} answers 204. Options may set such things as MaxBodyBytes.
func Register[I, O any](s *Server, needs Permission, route, summary string, handler func(context.Context, *I) (*O, error), options ...func(*huma.Operation)) {
	op := operation(needs, route, summary)
	op.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		if authorized, ok := s.authorize(w, r, needs); ok {
			next(huma.WithContext(ctx, authorized))
		}
	}}
	for _, option := range options {
		option(&op)
	}
	huma.Register(s.huma, op, func(ctx context.Context, in *I) (*O, error) {
		out, err := handler(ctx, in)
		if err != nil {
			return nil, s.httpError(ctx, route, err)
		}
		return out, nil
	})
}

// Handle adds a plain handler, such as a WebSocket or a download, behind the
// same check as Register. UserOf(r.Context()) is who asks.
func (s *Server) Handle(needs Permission, route, summary string, handler http.HandlerFunc) {
	op := operation(needs, route, summary)
	op.Responses = map[string]*huma.Response{"default": {Description: summary}}
	for _, name := range regexp.MustCompile(`\{(\w+)\}`).FindAllStringSubmatch(op.Path, -1) {
		op.Parameters = append(op.Parameters, &huma.Param{Name: name[1], In: "path", Required: true, Schema: &huma.Schema{Type: "string"}})
	}
	s.huma.OpenAPI().AddOperation(&op)
	s.mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) {
		if authorized, ok := s.authorize(w, r, needs); ok {
			handler(w, r.WithContext(authorized))
		}
	})
}

// operation describes a route. Its x-permissions let a test try it with every role.
func operation(needs Permission, route, summary string) huma.Operation {
	method, path, _ := strings.Cut(route, " ")
	rest, ok := strings.CutPrefix(path, "/v1/")
	if needs == 0 || !ok {
		panic("api: " + route + " needs a permission, a method and a path under /v1/")
	}
	tag, _, _ := strings.Cut(rest, "/")
	op := huma.Operation{
		Method: method, Path: path, Summary: summary, Tags: []string{tag},
		OperationID: strings.ToLower(method) + "-" + strings.NewReplacer("/", "-", "{", "by-", "}", "").Replace(rest),
		Extensions:  map[string]any{"x-permissions": needs.Names()},
	}
	if needs != Anyone {
		op.Security = []map[string][]string{{"token": {}}}
	}
	return op
}

// Out is an answer that is only a JSON body.
type Out[T any] struct{ Body T }

// Reply wraps a value and an error as a handler's results: return api.Reply(s.Store.Users.Get(ctx, id)).
func Reply[T any](body T, err error) (*Out[T], error) { return &Out[T]{body}, err }

// List is Reply for a list, which is never null.
func List[T any](items []T, err error) (*Out[[]T], error) { return Reply(append([]T{}, items...), err) }

// Record adds to the change log that the user of ctx did something to a
// subject: Record(ctx, "agent", "bank", "Published version 3"). It must hold no secret and nothing that a caller said.
func (s *Server) Record(ctx context.Context, kind, subject, summary string) error {
	return s.Store.Changes.Add(context.WithoutCancel(ctx), store.Change{Who: UserOf(ctx).Email, Kind: kind, Subject: subject, Summary: summary})
}

func (s *Server) changes(ctx context.Context, in *store.ChangeFilter) (*Out[[]store.Change], error) {
	return List(s.Store.Changes.List(ctx, *in))
}
