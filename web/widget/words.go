package widget

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"trunkline/language"
)

// moduleOf returns a language's labels as a JavaScript module, which a site's content security policy allows as it does the widget's others.
var moduleOf = language.Derive(func(l *language.Language) string {
	direction := "ltr"
	if l.Widget().RightToLeft {
		direction = "rtl"
	}
	words, _ := json.Marshal(map[string]any{"lang": l.Tag, "dir": direction, "words": l.Labels()}) // it holds only strings
	return "export default " + string(words) + ";\n"
})

// serveWords answers with the labels in the language of the query. A reload may change them, so browsers ask each time.
func serveWords(w http.ResponseWriter, r *http.Request, catalog *language.Catalog) {
	l := catalog.For(r.URL.Query().Get("language"))
	if !l.Has("widget.yaml") {
		l = catalog.For(language.Default)
	}
	module, header := moduleOf(l), w.Header()
	header.Set("Content-Type", "text/javascript; charset=utf-8")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(module))))
	http.ServeContent(w, r, "", time.Time{}, strings.NewReader(module))
}
