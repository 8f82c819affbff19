package gateway

import (
	"context"
	"fmt"
	"io"
	"net/http"

	"trunkline/studio"
	"trunkline/studio/agents"
	"trunkline/studio/api"
	"trunkline/studio/desk"
	"trunkline/studio/insight"
	"trunkline/studio/library"
	"trunkline/studio/trials"
)

// workshop is the studio as this gateway runs it.
type workshop struct {
	api     *api.Server
	insight *insight.Service
	agents  *agents.Service
	library *library.Library
	trials  *trials.Service
	setup   string // the first-start link's secret, if there is no user yet
}

// openLibrary comes before the agents, which search it.
func (g *Gateway) openLibrary() {
	g.studio.library = library.New(g.store, g.services.Embedder(), g.services.cacheDir("knowledge"), g.services.Log)
}

// openStudio builds the API. Each part of the studio has one line here.
func (g *Gateway) openStudio(ctx context.Context) (err error) {
	client := func(r *http.Request) string { return clientNetwork(r, g.current.Load().host.Limits.Trusts) }
	g.studio.api = api.New(g.store, g.services.Config.Studio.Settings, client, g.services.Log)
	g.studio.agents = agents.New(g.studio.api, g)
	desk.Register(g.studio.api, g.Desk())
	g.studio.insight = insight.New(g.studio.api, g.studio.agents, g, g.services.Embedder())
	g.studio.trials = trials.New(g.studio.api, g.studio.agents)
	g.studio.library.Register(g.studio.api, g.Roster)

	g.studio.setup, err = g.studio.api.SetupToken(ctx)
	return err
}

func (g *Gateway) mountStudio(mux *http.ServeMux) {
	mux.Handle("GET /studio/", studio.Pages())
	mux.Handle("GET /openapi.json", g.studio.api)
	mux.Handle("/v1/", g.studio.api)
}

func (g *Gateway) introduceStudio(out io.Writer) {
	address := g.services.Config.Studio.Address(reachable(g.HTTPAddr())) + "/studio/"
	if g.studio.setup == "" {
		fmt.Fprintf(out, "  Open the studio:        %s\n", address)
		return
	}
	fmt.Fprintf(out, "  Set up the studio:      %s#/setup/%s (this link works once)\n", address, g.studio.setup)
}
