package static

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func site(script string) *Site {
	return New(fstest.MapFS{"pages/index.html": {Data: []byte("{{version}}/ui/main.js")}, "pages/ui/main.js": {Data: []byte(script)}}, "pages")
}

func get(s *Site, name string, header http.Header) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest("GET", "/", nil)
	r.Header = header
	s.Serve(w, r, name)
	return w
}

func TestOnlyTheCurrentVersionIsKeptForGood(t *testing.T) {
	old, current := site("one"), site("two")
	page := get(old, "index.html", nil)
	if kept := get(old, page.Body.String(), nil); kept.Body.String() != "one" || !strings.Contains(kept.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("got %v", kept)
	}
	if other := get(current, page.Body.String(), nil); other.Body.String() != "two" || other.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %v", other)
	}
	again := http.Header{"If-None-Match": {page.Header().Get("ETag")}}
	if same, changed := get(old, "index.html", again).Code, get(current, "index.html", again).Code; same != 304 || changed != 200 {
		t.Errorf("got %d before an upgrade and %d after it", same, changed)
	}
	if code := get(old, "ui", nil).Code; code != 404 {
		t.Errorf("a folder got %d", code)
	}
}

func TestFilesAreCompressedForThoseWhoAsk(t *testing.T) {
	w := get(site("one"), "ui/main.js", http.Header{"Accept-Encoding": {"gzip, br"}})
	r, err := gzip.NewReader(w.Body)
	if err != nil {
		t.Fatal(err)
	}
	if script, _ := io.ReadAll(r); string(script) != "one" || w.Header().Get("Content-Encoding") != "gzip" || !strings.Contains(w.Header().Get("Content-Type"), "javascript") {
		t.Errorf("got %q with %v", script, w.Header())
	}
}
