package gateway

import (
	"context"
	"net/http"

	"trunkline/dialog/embed"
	"trunkline/dialog/llm"
	"trunkline/studio"
	"trunkline/studio/api"
	"trunkline/studio/authoring"
	"trunkline/studio/calls"
	"trunkline/studio/desk"
	"trunkline/studio/insight"
	"trunkline/studio/library"
	"trunkline/studio/trials"
	"trunkline/web/access"
)

// studioParts are the services behind the studio's API.
type studioParts struct {
	api     *api.Server
	insight *insight.Service
	agents  *authoring.Service
	library *library.Library
	trials  *trials.Service
	setup   string // the first-start link's secret, if there is no user yet
}

// openLibrary comes before the agents, which search it.
func (g *Gateway) openLibrary() {
	g.studio.library = library.New(g.store, g.indexer, g.embedder, g.services.cacheDir("knowledge"), g.services.Log)
	g.studio.library.Catalog = g.catalog
}

// embedder returns that of the last reload.
func (g *Gateway) embedder() embed.Embedder { return g.ops.services.Load().Embedder() }

// openStudio builds the API. Each part of the studio has one line here.
func (g *Gateway) openStudio(ctx context.Context) (err error) {
	client := func(r *http.Request) string { return access.ClientNetwork(r, g.current.Load().host.Limits.Trusts) }
	g.studio.api = api.New(g.store, g.services.Config.Studio.Settings, client, g.services.Log)
	g.studio.agents = authoring.New(g.studio.api, g)
	if err := desk.Register(ctx, g.studio.api, g.desk, g.rtc.Signal); err != nil {
		return err
	}
	calls.Register(g.studio.api, g.outbound)
	g.studio.insight = insight.New(g.studio.api, g.studio.agents, g, g.embedder)
	g.studio.trials = trials.New(g.studio.api, g.studio.agents, func() *llm.Chain { return g.current.Load().host.Model })
	g.studio.library.Register(g.studio.api, g.studio.agents.BaseUsers)

	g.studio.setup, err = g.studio.api.SetupToken(ctx)
	return err
}

func (g *Gateway) mountStudio(mux *http.ServeMux) {
	mux.Handle("GET /studio/", studio.Pages())
	mux.Handle("GET /openapi.json", g.studio.api)
	mux.Handle("/v1/", g.studio.api)
}

// SetupToken returns the secret of the link that creates the first user, or "" if there was a user at the start.
func (g *Gateway) SetupToken() string { return g.studio.setup }
