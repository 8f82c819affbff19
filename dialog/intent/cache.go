package intent

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"trunkline/internal/filecache"
)

// cacheVersion changes whenever training would give another result from the same words.
const cacheVersion = 5

// cacheFile is one place in the cache, which holds a gob of a T.
type cacheFile[T any] struct {
	cache filecache.Cache
	key   string
}

func (t Training) cache() filecache.Cache {
	return filecache.Cache{Dir: t.CacheDir, Suffix: ".intents"}
}

// cacheFor returns a place for what depends on a training's settings, and on one thing more.
func cacheFor[T any](training Training, more string) cacheFile[T] {
	parts := []string{fmt.Sprintf("%d %q %#v %T", cacheVersion, training.Language, training.Settings, *new(T)), more}
	parts = append(parts, training.lang().Digest("understanding.yaml"), training.lang().Digest("requests.yaml"))
	if training.Embedder != nil {
		parts = append(parts, training.Embedder.Name())
	}
	return cacheFile[T]{training.cache(), filecache.Key(parts...)}
}

func (c cacheFile[T]) load() (value T, ok bool) {
	body, ok := c.cache.Load(c.key)
	ok = ok && gob.NewDecoder(bytes.NewReader(body)).Decode(&value) == nil
	return value, ok
}

func (c cacheFile[T]) store(value T) {
	var body bytes.Buffer
	if c.cache.Dir != "" && gob.NewEncoder(&body).Encode(value) == nil {
		c.cache.Store(c.key, body.Bytes())
		c.cache.RemoveUnused()
	}
}
