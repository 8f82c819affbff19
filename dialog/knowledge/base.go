// Package knowledge finds the passages of an owner's documents that answer a
// question, by keywords and by meaning. Only an Indexer starts goroutines. A
// Base is safe for concurrent use.
package knowledge

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"trunkline/dialog/embed"
	"trunkline/dialog/knowledge/extract"
	"trunkline/internal/filecache"
	"trunkline/language"
)

// Options say what a base holds.
type Options struct {
	// Paths are files or folders. A folder's sub-folders are categories.
	Paths     []string
	Documents []Document
	// Language is the BCP 47 tag of the documents' language. Empty means English.
	Language string
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
	// Embedder may be nil, for keywords alone. The embedded one is used only for English.
	Embedder embed.Embedder
	// CacheDir keeps texts and vectors, so that an unchanged file is not
	// extracted or embedded again. Empty means that nothing is kept.
	CacheDir string
}

// Document is a document that is written in place, in plain text or Markdown.
type Document struct {
	Title    string `yaml:"title" json:"title"`
	Category string `yaml:"category,omitempty" json:"category,omitempty"`
	Text     string `yaml:"text" json:"text"`
}

// Base is an index of documents.
type Base struct {
	documents []source
	passages  []passage
	keywords  *keywords
	unread    []error // one for each document that was left out

	meanings  atomic.Pointer[meanings] // nil for keywords alone; replaced as more passages are embedded
	indexed   chan struct{}            // closed when embedding has ended
	embedErr  error                    // may be read after that
	waitUntil time.Time                // how long searches wait for it
	stop      func()                   // ends it early
}

// source is a document, and the range of the base's passages that it gave.
type source struct {
	name, category string
	first, end     int
}

// Open reads and indexes the documents, which takes seconds or minutes for
// new ones. A file that cannot be read is left out; if the
// embedder fails, keywords alone are used. Failures reports both. It is an
// error if a path does not exist, or if ctx ends.
func Open(ctx context.Context, options Options) (*Base, error) {
	b, err := indexKeywords(ctx, options)
	if err != nil {
		return nil, err
	}
	_ = b.indexMeanings(ctx, options, func(int) {}) // Failures reports it
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return b, nil
}

func (o Options) cache() filecache.Cache {
	return filecache.Cache{Dir: o.CacheDir, Suffix: ".knowledge"}
}

func indexKeywords(ctx context.Context, options Options) (*Base, error) {
	b := &Base{keywords: newKeywords(options.Language, options.Catalog), indexed: make(chan struct{}), stop: func() {}}
	l := loader{Base: b, language: options.Language, cache: options.cache()}
	for _, root := range options.Paths {
		if err := l.addPath(ctx, root); err != nil {
			return nil, fmt.Errorf("open the knowledge base: %w", err)
		}
	}
	for _, d := range options.Documents {
		b.add(d.Title, d.Title, d.Category, d.Text)
	}
	b.keywords.index(b.passages)
	return b, ctx.Err()
}

// Failures says which files were left out and why, and whether the embedder has failed.
func (b *Base) Failures() []error {
	if b.EmbedderFailed() {
		return append(slices.Clip(b.unread), fmt.Errorf("search uses keywords alone: %w", b.embedErr))
	}
	return b.unread
}

// EmbedderFailed reports whether embedding has ended before every passage was done.
func (b *Base) EmbedderFailed() bool { return !b.Indexing() && b.embedErr != nil }

// Categories returns the categories that hold documents, sorted. A nested one is written "cards/fees".
func (b *Base) Categories() []string {
	var categories []string
	for _, d := range b.documents {
		for category := d.category; category != "" && category != "." && category != "/"; category = path.Dir(category) {
			categories = append(categories, category)
		}
	}
	slices.Sort(categories)
	return slices.Compact(categories)
}

func (b *Base) add(name, title, category, text string) {
	passages, err := cut(text)
	if err != nil {
		b.unread = append(b.unread, fmt.Errorf("%s: %w", name, err))
		return
	}
	d := source{name: name, category: category, first: len(b.passages)}
	for _, p := range passages {
		p.title, p.document = title, len(b.documents)
		b.passages = append(b.passages, p)
	}
	d.end = len(b.passages)
	b.documents = append(b.documents, d)
}

// loader is what a base needs only while it reads its files.
type loader struct {
	*Base
	language string
	cache    filecache.Cache
}

func (l *loader) addPath(ctx context.Context, root string) error {
	info, err := os.Stat(root)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		l.addFile(ctx, root, filepath.Base(root))
		return nil
	}
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			l.unread = append(l.unread, fmt.Errorf("%s: %w", root, err))
		case name != "." && isIncidental(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			l.addFile(ctx, filepath.Join(root, name), name)
		}
		return ctx.Err()
	})
}

// isIncidental spots what editors and file managers leave in a folder.
func isIncidental(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"Thumbs.db", "desktop.ini", "__MACOSX"}, name)
}

func (l *loader) addFile(ctx context.Context, file, name string) {
	text, err := l.extract(ctx, file)
	if err != nil {
		l.unread = append(l.unread, err)
		return
	}
	folder, base := path.Split(name)
	title := strings.NewReplacer("_", " ", "-", " ").Replace(strings.TrimSuffix(base, path.Ext(base)))
	l.add(name, title, strings.TrimSuffix(folder, "/"), text)
}

func (l *loader) extract(ctx context.Context, file string) (string, error) {
	data, err := extract.Load(file)
	if err != nil {
		return "", err
	}
	key := filecache.Key(fmt.Sprint("text", extract.Version, filepath.Ext(file), l.language, extract.ReadsScans()), string(data))
	if text, ok := l.cache.Load(key); ok {
		return string(text), nil
	}
	text, err := extract.Text(ctx, file, data, l.language)
	if err == nil {
		l.cache.Store(key, []byte(text))
	}
	return text, err
}
