package gateway

import (
	"fmt"
	"net/http"

	"trunkline/config"
	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/web/chat"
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
	mux.Handle("GET /v1/widget.js", widget.Assets())
	mux.Handle("GET /v1/widget/{file}", widget.Assets())
	mux.Handle("GET /v1/agents/{id}/chat", g.guard(g.chat(chat.NewServer())))
	mux.Handle("GET /v1/agents/{id}/twilio", g.guard(func(w http.ResponseWriter, r *http.Request, v visit) {
		v.twilio.Serve(w, r, v.agent, g.admitVisit(v))
	}))
	mux.Handle("/v1/agents/{id}/rtc", g.guard(func(w http.ResponseWriter, r *http.Request, v visit) {
		g.rtc.Serve(w, r, v.agent, g.admitVisit(v))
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

func (g *Gateway) chat(server *chat.Server) func(http.ResponseWriter, *http.Request, visit) {
	return func(w http.ResponseWriter, r *http.Request, v visit) {
		if g.chats.closed() {
			http.Error(w, "the gateway is draining", http.StatusServiceUnavailable)
			return
		}
		defer g.chats.enter()()
		ctx, release := g.bound(r.Context())
		defer release()
		opening := conversation.Opening{Agent: v.agent, Channel: string(dialog.Web), Language: r.URL.Query().Get("language")}
		server.Serve(w, r.WithContext(ctx), func() *conversation.Chat { return v.host.Chat(opening) })
	}
}

// admitVisit answers a call from the web. What a stranger says about who is calling is not believed.
func (g *Gateway) admitVisit(v visit) phone.Admit {
	return func(offer phone.Offer) (phone.Serve, error) {
		if !v.vouched {
			offer.From, offer.Context = "", nil
		}
		return g.answer(v.deployment, config.Route{Agent: v.agent, Escalation: true}, offer)
	}
}
