// Package filecache keeps results that are slow to make in files. Nothing in a
// cache is needed, so a failure to read or write only costs time. It starts no goroutines.
package filecache

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

const keepUnused = 30 * 24 * time.Hour

// Cache is the files of a folder that end in Suffix, such as ".intents". Each
// holds a SHA-256 sum and then its content. With no Dir it keeps nothing.
type Cache struct{ Dir, Suffix string }

// Key names a result by all that it depends on.
func Key(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintln(hash, len(part))
		_, _ = io.WriteString(hash, part)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

func (c Cache) path(key string) string { return filepath.Join(c.Dir, key+c.Suffix) }

// Load returns what was stored under a key, if it is whole.
func (c Cache) Load(key string) ([]byte, bool) {
	if c.Dir == "" {
		return nil, false
	}
	data, err := os.ReadFile(c.path(key))
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return nil, false
	}
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now()) // marks it as in use
	return data[sha256.Size:], true
}

// Store need not be atomic, since the sum shows a file that is half written.
func (c Cache) Store(key string, content []byte) {
	if c.Dir != "" {
		sum := sha256.Sum256(content)
		_ = os.MkdirAll(c.Dir, 0o700)
		_ = os.WriteFile(c.path(key), append(sum[:], content...), 0o600)
	}
}

// RemoveUnused clears away what has not been loaded or stored for thirty days.
func (c Cache) RemoveUnused() {
	entries, _ := os.ReadDir(c.Dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(info.Name()) == c.Suffix && time.Since(info.ModTime()) > keepUnused {
			os.Remove(filepath.Join(c.Dir, info.Name()))
		}
	}
}
