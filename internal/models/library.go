// Package models finds, downloads, checks and loads the embedded models, and
// shares the processor between their users. It starts no lasting goroutines.
package models

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"trunkline/internal/onnx"
)

// Config is the deployment's models block.
type Config struct {
	// Folder holds the models on a machine with no network, laid out as the
	// download cache is. When it is set, nothing is downloaded.
	Folder string `yaml:"folder"`
	// Workers is how many inferences of each kind run at once; 0 is one for each processor.
	Workers int `yaml:"workers"`
	// Runtime is the folder that scripts/runtime.sh filled. When it is empty, that is
	// TRUNKLINE_RUNTIME, or else lib or ../lib/trunkline from the executable.
	Runtime string `yaml:"-"`
}

// Library hands out models, each loaded once. It is safe for concurrent use and needs no closing.
type Library struct {
	config   Config
	progress io.Writer
	hub      string
	cache    string // empty when the user has no cache folder
	lanes    [laneCount]lane
	runtime  func() (*onnx.Runtime, error)

	downloading sync.Mutex // one file at a time, since they share a line for their progress

	mu       sync.Mutex
	sessions map[string]*Lazy[*onnx.Session] // by path
}

// Open returns a library. It does no work until a model is needed. Downloads
// report to progress, which may be nil.
func Open(config Config, progress io.Writer) *Library {
	l := &Library{
		config:   config,
		progress: cmp.Or(progress, io.Discard),
		hub:      strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/"),
		sessions: map[string]*Lazy[*onnx.Session]{},
	}
	if cache, err := os.UserCacheDir(); err == nil {
		l.cache = filepath.Join(cache, "trunkline")
	}
	if config.Workers <= 0 {
		config.Workers = runtime.GOMAXPROCS(0)
	}
	l.lanes = newLanes(config.Workers)
	l.runtime = sync.OnceValues(l.loadRuntime)
	return l
}

// Provide makes sure of the runtime and of some hub files, downloading them if need be. It loads no model.
func (l *Library) Provide(ctx context.Context, files ...File) error {
	_, err := l.runtime() // before a long download, not after it
	for _, file := range files {
		if err == nil {
			_, err = l.Fetch(ctx, file)
		}
	}
	return err
}

// Session returns the model in a hub file, downloading it if need be.
func (l *Library) Session(ctx context.Context, file File) (*onnx.Session, error) {
	if err := l.Provide(ctx); err != nil {
		return nil, err
	}
	path, err := l.Fetch(ctx, file)
	if err != nil {
		return nil, err
	}
	return l.SessionAt(ctx, path)
}

// Parse loads a model that its caller has built or changed, and keeps no copy.
func (l *Library) Parse(model []byte) (*onnx.Session, error) {
	engine, err := l.runtime()
	if err != nil {
		return nil, err
	}
	return engine.Parse(model)
}

// SessionAt returns the model in a file on this machine.
func (l *Library) SessionAt(ctx context.Context, path string) (*onnx.Session, error) {
	engine, err := l.runtime()
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	if l.sessions[path] == nil {
		l.sessions[path] = NewLazy(func(context.Context) (*onnx.Session, error) { return engine.Open(path) })
	}
	lazy := l.sessions[path]
	l.mu.Unlock()
	session, err := lazy.Get(ctx)
	if err != nil && ctx.Err() == nil {
		return nil, fmt.Errorf("%s is not a usable ONNX model; replace it with a whole copy: %w", path, err)
	}
	return session, err
}
