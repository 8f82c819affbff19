package tts

import (
	"errors"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// About two hours of telephone audio.
const cacheBytes = 64 << 20

const promptSuffix = ".prompt"

// cache holds the most recently used prompts up to a size, in memory and perhaps in a folder too.
type cache struct {
	log   *slog.Logger
	limit int
	dir   string // empty if nothing is kept on disk

	mu     sync.Mutex
	size   int
	recent *simplelru.LRU[string, prompt] // by key
}

type prompt struct {
	size  int
	audio []byte // nil until a prompt from an earlier run is first used
}

func newCache(log *slog.Logger, limit int) *cache {
	recent, _ := simplelru.NewLRU[string, prompt](math.MaxInt, nil) // it fails only for a size under one; the limit is in bytes
	return &cache{log: log, limit: limit, recent: recent}
}

func (c *cache) persist(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Size() > 0 && strings.HasSuffix(info.Name(), promptSuffix) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	c.dir = dir
	for _, file := range files {
		c.add(strings.TrimSuffix(file.Name(), promptSuffix), prompt{size: int(file.Size())})
	}
	return nil
}

func (c *cache) empty() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.size == 0
}

func (c *cache) get(key string) ([]byte, bool) {
	c.mu.Lock()
	cached, known := c.recent.Get(key)
	c.mu.Unlock()
	if !known || cached.audio != nil {
		return cached.audio, known
	}
	audio, err := os.ReadFile(c.path(key))
	if err != nil {
		c.log.Warn("cannot read a cached prompt", "error", err)
		return nil, false
	}
	audio = slices.Clip(audio)
	c.add(key, prompt{size: len(audio), audio: audio})
	return audio, true
}

func (c *cache) put(key string, audio []byte) {
	if c.dir != "" {
		if err := c.write(key, audio); err != nil {
			c.log.Warn("cannot keep a prompt on disk", "error", err)
		}
	}
	c.add(key, prompt{size: len(audio), audio: slices.Clip(audio)})
}

// write makes the file appear whole or not at all, even after a power cut.
func (c *cache) write(key string, audio []byte) error {
	file, err := os.CreateTemp(c.dir, "*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(audio)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), c.path(key))
}

func (c *cache) add(key string, p prompt) {
	var evicted []string
	c.mu.Lock()
	replaced, _ := c.recent.Peek(key)
	c.recent.Add(key, p)
	c.size += p.size - replaced.size
	for c.size > c.limit {
		oldestKey, oldest, _ := c.recent.RemoveOldest()
		c.size -= oldest.size
		evicted = append(evicted, oldestKey)
	}
	c.mu.Unlock()

	if c.dir == "" {
		return
	}
	for _, key := range evicted {
		if err := os.Remove(c.path(key)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			c.log.Warn("cannot remove an old prompt", "error", err)
		}
	}
}

func (c *cache) path(key string) string { return filepath.Join(c.dir, key+promptSuffix) }
