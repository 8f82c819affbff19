package gateway

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"trunkline/dialog"
)

// visit is a web request that may reach an agent.
type visit struct {
	*deployment
	agent string
	// vouched says that the request carries the agent's token or Twilio's signature.
	vouched bool
}

// guard lets a request through if it is vouched for, or if its agent is public and allows the site that it comes from.
func (g *Gateway) guard(serve func(http.ResponseWriter, *http.Request, visit)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := visit{deployment: g.current.Load(), agent: r.PathValue("id")}
		agent := v.host.Agents[v.agent]
		if agent == nil {
			http.Error(w, "there is no such agent", http.StatusNotFound)
			return
		}
		profile := agent.Profile()
		allowed := fromAllowedOrigin(r, profile)
		if allowed {
			share(w, r)
		}
		v.vouched = hasToken(r, profile) || strings.HasSuffix(r.Pattern, "/twilio") && v.twilio.Signed(r)
		switch {
		case r.Method == http.MethodOptions:
			w.WriteHeader(http.StatusNoContent)
		case v.vouched, profile.Public && allowed:
			serve(w, r, v)
		case profile.Public:
			http.Error(w, "this site is not among the agent's allowed_origins", http.StatusForbidden)
		default:
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "this agent needs its access token, as Authorization: Bearer TOKEN", http.StatusUnauthorized)
		}
	})
}

func hasToken(r *http.Request, agent *dialog.Profile) bool {
	token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && agent.AccessToken != "" && subtle.ConstantTimeCompare([]byte(token), []byte(agent.AccessToken)) == 1
}

// fromAllowedOrigin passes programs, which send no origin, the gateway's own pages, and the sites that the agent lists.
func fromAllowedOrigin(r *http.Request, agent *dialog.Profile) bool {
	origin := r.Header.Get("Origin")
	if site, err := url.Parse(origin); origin == "" || err == nil && strings.EqualFold(site.Host, r.Host) {
		return true
	}
	return slices.ContainsFunc(agent.AllowedOrigins, func(allowed string) bool {
		return allowed == "*" || strings.EqualFold(strings.TrimSuffix(allowed, "/"), origin)
	})
}

// share lets the page that made a request read the answer.
func share(w http.ResponseWriter, r *http.Request) {
	if origin := r.Header.Get("Origin"); origin != "" {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
		w.Header().Add("Vary", "Origin")
	}
}
