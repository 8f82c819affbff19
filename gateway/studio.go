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
)

// workshop is the studio as this gateway runs it.
type workshop struct {
	api     *api.Server
	insight *insight.Service
	agents  *agents.Service
	setup   string // the first-start link's secret, if there is no user yet
}

// openStudio builds the API. Each part of the studio has one line here.
func (g *Gateway) openStudio(ctx context.Context) (err error) {
	g.studio.api = api.New(g.store, g.services.Config.Studio.Settings, g.services.Log)
	g.studio.agents = agents.New(g.studio.api, g)
	desk.Register(g.studio.api, g.Desk())
	g.studio.insight = insight.New(g.studio.api, g.studio.agents, g, g.services.Embedder())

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
