package knowledge

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

const (
	cacheSuffix = ".knowledge"
	keepUnused  = 30 * 24 * time.Hour
)

// cache is a folder of files, each a SHA-256 sum and then its content. Nothing
// in it is needed, so a failure to read or write only costs time.
type cache string

func keyOf(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintln(hash, len(part))
		_, _ = io.WriteString(hash, part)
	}
	return fmt.Sprintf("%x%s", hash.Sum(nil)[:16], cacheSuffix)
}

func (c cache) load(key string) ([]byte, bool) {
	if c == "" {
		return nil, false
	}
	name := filepath.Join(string(c), key)
	data, err := os.ReadFile(name)
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return nil, false
	}
	_ = os.Chtimes(name, time.Time{}, time.Now()) // marks it as in use
	return data[sha256.Size:], true
}

// store need not be atomic, since the sum shows a file that is half written.
func (c cache) store(key string, content []byte) {
	if c != "" {
		sum := sha256.Sum256(content)
		_ = os.MkdirAll(string(c), 0o700)
		_ = os.WriteFile(filepath.Join(string(c), key), append(sum[:], content...), 0o600)
	}
}

// removeUnused clears away what is left of documents that were changed or removed.
func (c cache) removeUnused() {
	entries, _ := os.ReadDir(string(c))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(info.Name()) == cacheSuffix && time.Since(info.ModTime()) > keepUnused {
			os.Remove(filepath.Join(string(c), info.Name()))
		}
	}
}
