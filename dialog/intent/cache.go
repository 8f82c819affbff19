package intent

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"trunkline/internal/filecache"
)

// cacheVersion changes whenever training would give another result from the same words.
const cacheVersion = 3

// cacheFile is one model's place in the cache, which holds a gob of what was learnt.
type cacheFile struct {
	cache filecache.Cache
	key   string
}

func cacheFor(training Training, texts [][]string, labels []int) cacheFile {
	parts := []string{fmt.Sprintf("%d %q %#v %q %d", cacheVersion, training.Language, training.Settings, texts, labels)}
	if training.Embedder != nil {
		parts = append(parts, training.Embedder.Name())
	}
	return cacheFile{filecache.Cache{Dir: training.CacheDir, Suffix: ".intents"}, filecache.Key(parts...)}
}

func (c cacheFile) load() (learnt, bool) {
	var l learnt
	body, ok := c.cache.Load(c.key)
	if !ok || gob.NewDecoder(bytes.NewReader(body)).Decode(&l) != nil {
		return learnt{}, false
	}
	return l, true
}

func (c cacheFile) store(l learnt) {
	var body bytes.Buffer
	if c.cache.Dir != "" && gob.NewEncoder(&body).Encode(l) == nil {
		c.cache.Store(c.key, body.Bytes())
		c.cache.RemoveUnused()
	}
}
