package intent

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"trunkline/internal/filecache"
)

// cacheVersion changes whenever training would give another result from the same words.
const cacheVersion = 4

// cacheFile is one model's place in the cache, which holds a gob of its machines.
type cacheFile struct {
	cache filecache.Cache
	key   string
}

func (t Training) cache() filecache.Cache {
	return filecache.Cache{Dir: t.CacheDir, Suffix: ".intents"}
}

func cacheFor(training Training, texts [][]string, labels []int) cacheFile {
	parts := []string{fmt.Sprintf("%d %q %#v %q %d", cacheVersion, training.Language, training.Settings, texts, labels)}
	parts = append(parts, training.lang().Digest("understanding.yaml"), training.lang().Digest("requests.yaml"))
	if training.Embedder != nil {
		parts = append(parts, training.Embedder.Name())
	}
	return cacheFile{training.cache(), filecache.Key(parts...)}
}

// load returns nil if the model is not there.
func (c cacheFile) load() (machines []machine) {
	body, ok := c.cache.Load(c.key)
	if !ok || gob.NewDecoder(bytes.NewReader(body)).Decode(&machines) != nil {
		return nil
	}
	return machines
}

func (c cacheFile) store(machines []machine) {
	var body bytes.Buffer
	if c.cache.Dir != "" && gob.NewEncoder(&body).Encode(machines) == nil {
		c.cache.Store(c.key, body.Bytes())
		c.cache.RemoveUnused()
	}
}
