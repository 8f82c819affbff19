package telemetry

import (
	"crypto/subtle"
	"net/http"
	"net/http/pprof"
	"net/netip"
	"net/url"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Mount adds /metrics and /debug/pprof to a mux. token returns the present Config.Token.
func (m *Metrics) Mount(mux *http.ServeMux, token func() string) {
	for path, handler := range map[string]http.Handler{
		"/metrics":             promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
		"/debug/pprof/":        http.HandlerFunc(pprof.Index),
		"/debug/pprof/profile": http.HandlerFunc(pprof.Profile),
		"/debug/pprof/trace":   http.HandlerFunc(pprof.Trace),
	} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			if !permitted(r, token()) {
				http.Error(w, "send telemetry.token as Authorization: Bearer TOKEN; without one, this is for the gateway's own machine", http.StatusForbidden)
				return
			}
			handler.ServeHTTP(w, r)
		})
	}
}

func permitted(r *http.Request, token string) bool {
	if token != "" {
		return subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+token)) == 1
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	name := (&url.URL{Host: r.Host}).Hostname()
	host, _ := netip.ParseAddr(name)
	return peer.Addr().IsLoopback() && (name == "localhost" || host.IsLoopback()) && !forwarded(r)
}

// forwarded reports whether a request came through a proxy on this machine, and so may be a stranger's.
// By default nginx adds none of these headers, but it then uses HTTP/1.0.
func forwarded(r *http.Request) bool {
	for _, name := range []string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip", "Via"} {
		if r.Header.Get(name) != "" {
			return true
		}
	}
	return !r.ProtoAtLeast(1, 1)
}
