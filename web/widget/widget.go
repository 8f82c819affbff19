// Package widget serves the chat and call widget that sites embed, and the front page that shows it.
// It starts no goroutines.
package widget

import (
	"cmp"
	"embed"
	"net/http"

	"trunkline/internal/static"
)

//go:embed assets
var assets embed.FS

// Mount adds the script that sites embed, and its modules, for any origin.
func Mount(mux *http.ServeMux) {
	site := static.New(assets, "assets")
	serve := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
		site.Serve(w, r, cmp.Or(r.PathValue("file"), "widget.js"))
	}
	mux.HandleFunc("GET /v1/widget.js", serve)
	mux.HandleFunc("GET /v1/widget/{file...}", serve)
}
