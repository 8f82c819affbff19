// Package widget serves the chat and call widget that sites embed, and the front page that shows it.
// It starts no goroutines.
package widget

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
)

//go:embed assets
var assets embed.FS

// Assets serves the file that the last part of a request's path names, to any origin.
// It belongs at /v1/widget.js and at /v1/widget/{file}, where that script finds its modules.
func Assets() http.Handler {
	version := digest()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Cross-Origin-Resource-Policy", "cross-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		// Browsers ask each time, so that an upgrade never leaves them with modules of two versions.
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", version)
		http.ServeFileFS(w, r, assets, path.Join("assets", path.Base(r.URL.Path)))
	})
}

// digest returns an entity tag that changes with any asset.
func digest() string {
	sum := sha256.New()
	names, _ := fs.Glob(assets, "assets/*") // the pattern is well formed
	for _, name := range names {
		content, _ := assets.ReadFile(name) // embedded files can be read
		sum.Write(content)
	}
	return fmt.Sprintf(`"%x"`, sum.Sum(nil)[:12])
}
