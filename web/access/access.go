// Package access decides which web requests may reach an agent, and what is believed of who sent them.
// Every channel under web is mounted behind Guard. The package starts no goroutines.
package access

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"trunkline/conversation"
	"trunkline/conversation/limits"
)

// ResumeHeader carries the key to a chat.
const ResumeHeader = "Trunkline-Resume"

// Visit is a web request that may reach an agent.
type Visit struct {
	Request *http.Request
	Host    *conversation.Host
	Agent   string
	// Vouched says that the request carries the agent's token, or its channel's own proof.
	Vouched bool
}

// Guard serves a request for the agent in its path's {id} if it is vouched for, or if the agent is public and allows the site that it comes from.
// proven says that the channel has checked the request itself, as Twilio's does by its signature.
func Guard(w http.ResponseWriter, r *http.Request, host *conversation.Host, proven bool, serve func(http.ResponseWriter, Visit)) {
	v := Visit{Request: r, Host: host, Agent: r.PathValue("id")}
	agent := host.Agents[v.Agent]
	if agent == nil {
		http.Error(w, "there is no such agent", http.StatusNotFound)
		return
	}
	profile := agent.Profile()
	allowed := fromAllowedOrigin(r, profile.AllowedOrigins)
	if allowed {
		allowOrigin(w, r)
	}
	v.Vouched = proven || hasToken(r, profile.AccessToken)
	switch {
	case r.Method == http.MethodOptions:
		w.WriteHeader(http.StatusNoContent)
	case v.Vouched, profile.Public && allowed:
		serve(w, v)
	case profile.Public:
		http.Error(w, "this site is not among the agent's allowed_origins", http.StatusForbidden)
	default:
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "this agent needs its access token, as Authorization: Bearer TOKEN", http.StatusUnauthorized)
	}
}

// Visitor returns whom limits are counted for: a stranger's address, or the name that a connector gives, if it gives one.
func (v Visit) Visitor(name string) limits.Visitor {
	switch {
	case !v.Vouched:
		return limits.Visitor{Pool: limits.AnonymousPool, Name: ClientNetwork(v.Request, v.Host.Limits.Trusts)}
	case name != "":
		return limits.Visitor{Pool: "connector " + v.Agent, Name: name}
	default:
		return limits.Visitor{}
	}
}

func hasToken(r *http.Request, want string) bool {
	token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && want != "" && subtle.ConstantTimeCompare([]byte(token), []byte(want)) == 1
}

// fromAllowedOrigin passes programs, which send no origin, the gateway's own pages, and the listed sites.
func fromAllowedOrigin(r *http.Request, listed []string) bool {
	origin := r.Header.Get("Origin")
	if site, err := url.Parse(origin); origin == "" || err == nil && strings.EqualFold(site.Host, r.Host) {
		return true
	}
	return slices.ContainsFunc(listed, func(allowed string) bool {
		return allowed == "*" || strings.EqualFold(strings.TrimSuffix(allowed, "/"), origin)
	})
}

// allowOrigin lets the page that made a request read the answer.
func allowOrigin(w http.ResponseWriter, r *http.Request) {
	if origin := r.Header.Get("Origin"); origin != "" {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type, "+ResumeHeader)
		w.Header().Add("Vary", "Origin")
	}
}
