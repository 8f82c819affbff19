package widget

import (
	_ "embed"
	"html/template"
	"net/http"
	"slices"
)

//go:embed front.html
var frontPage string

// frontPolicy lets replies show pictures, sound and video from anywhere, and nothing else.
const frontPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src * data:; media-src *; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Agent is one that anybody may see.
type Agent struct{ ID, Description, Language string }

// Front serves the page that shows the widget with one of the public agents:
// the one that the query's agent names, or else the first.
func Front(public func() []Agent) http.Handler {
	page := template.Must(template.New("front").Parse(frontPage))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		view := struct {
			Agents []Agent
			Shown  *Agent
			Origin string
		}{Agents: public(), Origin: "http://" + r.Host}
		if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
			view.Origin = "https://" + r.Host
		}
		if len(view.Agents) > 0 {
			wanted := r.URL.Query().Get("agent")
			view.Shown = &view.Agents[max(0, slices.IndexFunc(view.Agents, func(a Agent) bool { return a.ID == wanted }))]
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", frontPolicy)
		_ = page.Execute(w, view) // it fails only if the visitor has gone
	})
}
