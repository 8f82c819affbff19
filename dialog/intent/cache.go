package intent

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const (
	// cacheVersion changes whenever training would give another result from the same words.
	cacheVersion = 3
	cacheSuffix  = ".intents"
	keepUnused   = 30 * 24 * time.Hour
)

// cacheFile is the path of one model's file, which holds a SHA-256 sum and
// then a gob of what was learnt. It is empty when nothing is cached.
type cacheFile string

func cacheFor(training Training, texts [][]string, labels []int) cacheFile {
	if training.CacheDir == "" {
		return ""
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%d %q %#v %q %d", cacheVersion, training.Language, training.Settings, texts, labels)
	if training.Embedder != nil {
		fmt.Fprintf(hash, " %q", training.Embedder.Name())
	}
	return cacheFile(filepath.Join(training.CacheDir, fmt.Sprintf("%x%s", hash.Sum(nil)[:16], cacheSuffix)))
}

func (c cacheFile) load() (learnt, bool) {
	data, err := os.ReadFile(string(c))
	if err != nil || len(data) < sha256.Size {
		return learnt{}, false
	}
	var l learnt
	sum, body := [sha256.Size]byte(data), data[sha256.Size:]
	if sha256.Sum256(body) != sum || gob.NewDecoder(bytes.NewReader(body)).Decode(&l) != nil {
		return learnt{}, false
	}
	_ = os.Chtimes(string(c), time.Time{}, time.Now()) // marks it as in use
	return l, true
}

// store ignores failure: the model is then trained again next time.
func (c cacheFile) store(l learnt) {
	if c != "" && c.write(l) == nil {
		c.removeUnused()
	}
}

func (c cacheFile) write(l learnt) error {
	folder := filepath.Dir(string(c))
	var body bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&body).Encode(l), os.MkdirAll(folder, 0o700)); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, "new-*"+cacheSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	sum := sha256.Sum256(body.Bytes())
	_, err = file.Write(append(sum[:], body.Bytes()...))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), string(c))
}

// removeUnused clears away the models of agents that have since been edited.
func (c cacheFile) removeUnused() {
	folder := filepath.Dir(string(c))
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && filepath.Ext(entry.Name()) == cacheSuffix && time.Since(info.ModTime()) > keepUnused {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
