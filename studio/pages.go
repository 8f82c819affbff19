// Package studio holds the studio's pages, and the deployment's settings for it.
// Its folders hold the API behind the pages. It starts no goroutines.
//
// The pages are plain modules in the folder pages; pages/sections.js says how to add one.
package studio

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

//go:embed pages
var pages embed.FS

const contentPolicy = "default-src 'self'; img-src 'self' data: https:; media-src 'self' blob: https:; object-src 'none'; base-uri 'none'; " +
	"form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// Pages serves /studio/.
func Pages() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Join("pages", strings.TrimPrefix(r.URL.Path, "/studio/"))
		if name == "pages" {
			name = "pages/index.html"
		}
		data, err := fs.ReadFile(pages, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
		http.ServeFileFS(w, r, pages, name)
	})
}
