// Package static serves the scripts and styles that are part of the program. It starts no goroutines.
//
// A page names its files under the folder {{version}}, which changes with any of them. Browsers
// keep those for good, and ask again for all else, so an upgrade is seen at once and as a whole.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// versionMark starts the name of a version's folder.
const versionMark = "_"

// Site is a set of files.
type Site struct {
	version string
	files   map[string]file
}

type file struct {
	plain      []byte
	compressed func() []byte
}

// New returns the files in one folder of an embedded file system.
func New(embedded fs.FS, folder string) *Site {
	contents, sum := map[string][]byte{}, sha256.New()
	_ = fs.WalkDir(embedded, folder, func(name string, _ fs.DirEntry, _ error) error {
		if content, err := fs.ReadFile(embedded, name); err == nil { // only folders fail
			contents[strings.TrimPrefix(name, folder+"/")] = content
			sum.Write(content)
		}
		return nil
	})
	s := &Site{version: fmt.Sprintf("%s%x", versionMark, sum.Sum(nil)[:8]), files: map[string]file{}}
	for name, content := range contents {
		plain := bytes.ReplaceAll(content, []byte("{{version}}"), []byte(s.version))
		s.files[name] = file{plain, sync.OnceValue(func() []byte { return compress(plain) })}
	}
	return s
}

func compress(plain []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(plain) // a buffer takes everything
	w.Close()
	return out.Bytes()
}

// mediaType also knows fonts, which Go does only on a system that has a table of types.
func mediaType(extension string) string {
	if extension == ".woff2" {
		return "font/woff2"
	}
	return mime.TypeByExtension(extension)
}

// Serve answers with the file that has a name, which may start with a version's folder.
func (s *Site) Serve(w http.ResponseWriter, r *http.Request, name string) {
	version := ""
	if strings.HasPrefix(name, versionMark) {
		version, name, _ = strings.Cut(name, "/")
	}
	f, ok := s.files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header, content := w.Header(), f.plain
	header.Set("Content-Type", mediaType(path.Ext(name)))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("ETag", `W/"`+s.version+`"`)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if version == s.version { // during an upgrade, another node's page may ask for another
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.compressed()
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
