package gateway

import (
	"fmt"
	"net/http"

	"trunkline/conversation/limits"
	"trunkline/conversation/phone"
	"trunkline/store"
	"trunkline/web/access"
	"trunkline/web/chat"
	"trunkline/web/rtc"
	"trunkline/web/sms"
	"trunkline/web/whatsapp"
	"trunkline/web/widget"
)

func (g *Gateway) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", g.ready)
	g.mountTelemetry(mux)
	g.mountChannels(mux)
	g.mountStudio(mux)
	return mux
}

func (g *Gateway) ready(w http.ResponseWriter, _ *http.Request) {
	if g.calls.Draining() {
		http.Error(w, "draining", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ready")
}

// mountChannels adds each channel under web. A voice channel takes a phone.Admit, and a chat channel the node.
func (g *Gateway) mountChannels(mux *http.ServeMux) {
	widget.Mount(mux, g.catalog)
	mux.Handle("GET /v1/agents/{id}/introduction", g.guard(widget.Introduce))
	mux.Handle("GET /{$}", widget.Front(g.PublicAgents))

	mux.Handle("GET /v1/agents/{id}/chat", g.guard(g.chats.ServeSocket))
	mux.Handle("POST "+chat.TurnsPath, g.guard(g.chats.ServeTurn))
	mux.Handle("OPTIONS "+chat.TurnsPath, g.guard(g.chats.ServeTurn))
	for _, method := range []string{"OPTIONS ", "POST "} {
		mux.Handle(method+chat.UploadPath, g.guard(g.chats.ServeUpload))
	}
	for _, method := range []string{"OPTIONS ", "GET "} {
		mux.Handle(method+chat.DownloadPath, g.guard(g.chats.ServeDownload))
	}
	chat.Describe(g.studio.api.OpenAPI())

	sms.Mount(mux, g.messages)
	whatsapp.Mount(mux, g.messages)

	mux.Handle("GET /v1/call.js", rtc.Script())
	mux.Handle("/v1/agents/{id}/rtc", g.guard(func(w http.ResponseWriter, v access.Visit) {
		g.rtc.Serve(w, v.Request, v.Agent, g.admitVisit(v, v.Visitor("")))
	}))

	mux.HandleFunc("GET /v1/agents/{id}/twilio", func(w http.ResponseWriter, r *http.Request) {
		d := g.current.Load()
		access.Guard(w, r, d.host, d.twilio.Signed(r), func(w http.ResponseWriter, v access.Visit) {
			defer g.socketCalls.Enter()()
			d.twilio.Serve(w, r, v.Agent, g.admitVisit(v, v.Visitor("")))
		})
	})
	mux.HandleFunc("GET /v1/agents/{id}/audiohook", g.serveAudioHook)
	mux.HandleFunc("GET /v1/agents/{id}/audiohook/{connector...}", g.serveAudioHook)
}

// serveAudioHook takes only signed requests, also for a public agent.
func (g *Gateway) serveAudioHook(w http.ResponseWriter, r *http.Request) {
	d := g.current.Load()
	if !g.genesys.Authorise(w, r, d.config.AudioHook) {
		return
	}
	access.Guard(w, r, d.host, true, func(w http.ResponseWriter, v access.Visit) {
		defer g.socketCalls.Enter()()
		g.genesys.Serve(w, r, v.Agent, r.PathValue("connector"), g.admitVisit(v, limits.Visitor{}))
	})
}

// guard serves the requests that may reach an agent of the current deployment.
func (g *Gateway) guard(serve func(http.ResponseWriter, access.Visit)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { access.Guard(w, r, g.current.Load().host, false, serve) })
}

// admitVisit answers a call from the web.
func (g *Gateway) admitVisit(v access.Visit, visitor limits.Visitor) phone.Admit {
	return func(offer phone.Offer) (phone.Serve, error) {
		offer, err := v.Identify(offer)
		if err != nil {
			return nil, err
		}
		return g.answer(v.Host, store.Route{Agent: v.Agent, Escalation: true}, offer, visitor)
	}
}
