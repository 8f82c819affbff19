package gateway

import (
	"fmt"
	"net/http"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/store"
	"trunkline/web/rtc"
	"trunkline/web/widget"
)

func (g *Gateway) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", g.ready)
	g.mountTelemetry(mux)
	mux.Handle("GET /v1/call.js", rtc.Script())
	mux.Handle("GET /{$}", widget.Front(g.publicAgents))
	widget.Mount(mux)
	g.mountChat(mux)
	mux.Handle("GET /v1/agents/{id}/twilio", g.guard(func(w http.ResponseWriter, r *http.Request, v visit) {
		v.twilio.Serve(w, r, v.agent, g.admitVisit(v, conversation.Visitor{}))
	}))
	mux.Handle("/v1/agents/{id}/rtc", g.guard(func(w http.ResponseWriter, r *http.Request, v visit) {
		g.rtc.Serve(w, r, v.agent, g.admitVisit(v, v.visitor(r, "")))
	}))
	g.mountStudio(mux)
	return mux
}

func (g *Gateway) ready(w http.ResponseWriter, _ *http.Request) {
	if g.calls.closed() {
		http.Error(w, "draining", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ready")
}

// admitVisit answers a call from the web. What a stranger says about who is calling is not believed.
func (g *Gateway) admitVisit(v visit, visitor conversation.Visitor) phone.Admit {
	return func(offer phone.Offer) (phone.Serve, error) {
		if !v.vouched {
			offer.From, offer.Context = "", nil
		}
		return g.answer(v.deployment, store.Route{Agent: v.agent, Escalation: true}, offer, visitor)
	}
}
