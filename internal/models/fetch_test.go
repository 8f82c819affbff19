package models

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// hub serves one file as Hugging Face does: by a redirect that states its checksum.
type hub struct {
	file    File
	content []byte

	mu     sync.Mutex
	ranges []string
	serve  http.HandlerFunc // replaces the usual answer
}

func newHub(t *testing.T) *hub {
	h := &hub{content: bytes.Repeat([]byte("weights "), 50_000)}
	sum := fmt.Sprintf("%x", sha256.Sum256(h.content))
	h.file = File{Repo: "maker/model", Revision: "abc", Path: "onnx/model.onnx", SHA256: sum}
	mux := http.NewServeMux()
	mux.HandleFunc("/maker/model/resolve/abc/onnx/model.onnx", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Linked-Etag", `"`+sum+`"`)
		http.Redirect(w, r, "/blob", http.StatusFound)
	})
	mux.HandleFunc("/blob", func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.ranges = append(h.ranges, r.Header.Get("Range"))
		serve := h.serve
		h.mu.Unlock()
		if serve != nil {
			serve(w, r)
			return
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(h.content))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL+"/")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return h
}

func (h *hub) answer(serve http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.serve, h.ranges = serve, nil
}

func (h *hub) wantRanges(t *testing.T, want ...string) {
	t.Helper()
	h.mu.Lock()
	defer h.mu.Unlock()
	if !slices.Equal(h.ranges, want) {
		t.Errorf("the hub was asked for %q, want %q", h.ranges, want)
	}
}

func (h *hub) wantContent(t *testing.T, l *Library) {
	t.Helper()
	if got, err := l.Read(t.Context(), h.file); err != nil || !bytes.Equal(got, h.content) {
		t.Errorf("read %d bytes, %v", len(got), err)
	}
}

func (h *hub) cached(l *Library) string {
	return filepath.Join(l.cache, "models", h.file.Repo, h.file.Path)
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestAFileDownloadsOnceWithProgress(t *testing.T) {
	h := newHub(t)
	var progress strings.Builder
	h.wantContent(t, Open(Config{}, &progress))
	h.wantContent(t, Open(Config{}, &progress))
	h.wantRanges(t, "")
	if progress.String() != "Downloading model.onnx: 0.4 MB\n" {
		t.Errorf("progress was %q", progress.String())
	}
}

func TestABrokenConnectionResumes(t *testing.T) {
	h := newHub(t)
	h.answer(func(w http.ResponseWriter, _ *http.Request) {
		h.answer(nil)
		w.Header().Set("Content-Length", fmt.Sprint(len(h.content)))
		_, _ = w.Write(h.content[:1000])
	})
	h.wantContent(t, Open(Config{}, nil))
	h.wantRanges(t, "bytes=1000-")
}

func TestWhatAnInterruptedRunLeftIsUsedIfItIsRight(t *testing.T) {
	for name, c := range map[string]struct {
		part   string
		ranges []string
	}{
		"a start":  {"weights we", []string{"bytes=10-"}},
		"all":      {strings.Repeat("weights ", 50_000), []string{"bytes=400000-"}},
		"rubbish":  {"rubbish", []string{"bytes=7-", ""}},
		"too much": {strings.Repeat("weights ", 50_001), []string{"bytes=400008-", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHub(t)
			l := Open(Config{}, nil)
			write(t, h.cached(l)+".part", []byte(c.part))
			h.wantContent(t, l)
			h.wantRanges(t, c.ranges...)
		})
	}
}

func TestAMirrorWithoutRangesStartsAgain(t *testing.T) {
	h := newHub(t)
	h.answer(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(h.content) })
	l := Open(Config{}, nil)
	write(t, h.cached(l)+".part", h.content[:10])
	h.wantContent(t, l)
	h.wantRanges(t, "bytes=10-")
}

func TestWrongContentIsNeverKept(t *testing.T) {
	h := newHub(t)
	h.answer(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in to this network</html>") })
	l := Open(Config{}, nil)
	unpinned := h.file
	unpinned.SHA256 = ""
	for _, file := range []File{h.file, unpinned} {
		_, err := l.Fetch(t.Context(), file)
		wantError(t, err, "wrong checksum", "HF_ENDPOINT", "models.folder")
		wantError(t, l.verify(h.cached(l), ""), "is missing")
	}
}

func TestAnUnknownFileIsAClearError(t *testing.T) {
	h := newHub(t)
	h.file.Path = "other.onnx"
	_, err := Open(Config{}, nil).Fetch(t.Context(), h.file)
	wantError(t, err, "other.onnx", "404")
}

func TestLibrariesThatFetchAtOnceShareOneDownload(t *testing.T) {
	h := newHub(t)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { h.wantContent(t, Open(Config{}, nil)) })
	}
	group.Wait()
	h.wantRanges(t, "")
}

func TestADownloadCanBeCancelled(t *testing.T) {
	h := newHub(t)
	ctx, cancel := context.WithCancel(t.Context())
	h.answer(func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if _, err := Open(Config{}, nil).Fetch(ctx, h.file); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDamageIsFoundEvenAfterAFileWasVerified(t *testing.T) {
	h := newHub(t)
	l := Open(Config{}, nil)
	h.wantContent(t, l)
	time.Sleep(settled)
	h.wantContent(t, l)
	if stamps, _ := os.ReadDir(filepath.Join(l.cache, "verified")); len(stamps) != 1 {
		t.Errorf("%d stamps, want 1", len(stamps))
	}
	write(t, h.cached(l), bytes.ToUpper(h.content))
	h.wantContent(t, l)
	h.wantRanges(t, "", "")
}

func TestAFolderIsUsedWithoutTheNetwork(t *testing.T) {
	h := newHub(t)
	folder := t.TempDir()
	l := Open(Config{Folder: folder}, nil)
	path := filepath.Join(folder, "maker/model/onnx/model.onnx")
	_, err := l.Fetch(t.Context(), h.file)
	wantError(t, err, path+" is missing", "/maker/model/resolve/abc/onnx/model.onnx")
	write(t, path, h.content[1:])
	_, err = l.Fetch(t.Context(), h.file)
	wantError(t, err, path+" is damaged")
	write(t, path, h.content)
	h.wantContent(t, l)
	h.wantRanges(t)
}
