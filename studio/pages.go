// Package studio holds the studio's pages, and the deployment's settings for it.
// Its folders hold the API behind the pages. It starts no goroutines.
//
// The pages are plain modules in the folder pages; pages/sections.js says how to add one.
package studio

import (
	"cmp"
	"embed"
	"net/http"
	"strings"

	"trunkline/internal/static"
)

//go:embed pages
var pages embed.FS

const contentPolicy = "default-src 'self'; img-src 'self' data: https:; media-src 'self' blob: https:; object-src 'none'; base-uri 'none'; " +
	"form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Pages serves /studio/.
func Pages() http.Handler {
	site := static.New(pages, "pages")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("Referrer-Policy", "same-origin")
		site.Serve(w, r, cmp.Or(strings.TrimPrefix(r.URL.Path, "/studio/"), "index.html"))
	})
}
