// Package widget serves the chat and call widget that sites embed, and the front page that shows it.
// It starts no goroutines.
package widget

import (
	"cmp"
	"embed"
	"net/http"

	"trunkline/internal/static"
	"trunkline/language"
)

//go:embed assets
var assets embed.FS

// Mount adds the script that sites embed, and its modules, for any origin. catalog returns the running deployment's languages.
func Mount(mux *http.ServeMux, catalog func() *language.Catalog) {
	site := static.New(assets, "assets")
	serve := func(w http.ResponseWriter, r *http.Request) {
		allowAnyOrigin(w)
		site.Serve(w, r, cmp.Or(r.PathValue("file"), "widget.js"))
	}
	mux.HandleFunc("GET /v1/widget.js", serve)
	mux.HandleFunc("GET /v1/widget/{file...}", serve)
	mux.HandleFunc("GET /v1/widget/words", func(w http.ResponseWriter, r *http.Request) {
		allowAnyOrigin(w)
		serveWords(w, r, catalog())
	})
}

func allowAnyOrigin(w http.ResponseWriter) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
}
