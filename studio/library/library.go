// Package library keeps the studio's knowledge bases. Their texts are in the
// database. Each node indexes their keywords on the goroutine that calls
// Library.Run, and leaves their meanings to a knowledge.Indexer.
package library

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"trunkline/dialog/embed"
	"trunkline/dialog/knowledge"
	"trunkline/internal/wake"
	"trunkline/language"
	"trunkline/store"
)

const (
	followEvery = time.Second
	// retryAfter is how long a base that the embedder failed on is searched by keywords alone.
	retryAfter = time.Minute
)

// Library holds an index of each base. Until a changed base's keywords are indexed, searches use the index before.
type Library struct {
	store    *store.Store
	log      *slog.Logger
	indexer  *knowledge.Indexer
	embedder func() embed.Embedder
	// Catalog returns the running deployment's languages. It may be replaced before Run.
	Catalog  func() *language.Catalog
	cacheDir string
	indexing *semaphore.Weighted

	mu      sync.Mutex
	indexes map[string]index
}

type index struct {
	*knowledge.Base
	stamp    string
	embedder embed.Embedder
	catalog  *language.Catalog
	built    time.Time
}

// New returns a library. Its bases are indexed again whenever embedder returns another one. The cache folder may be empty.
func New(db *store.Store, indexer *knowledge.Indexer, embedder func() embed.Embedder, cacheDir string, log *slog.Logger) *Library {
	return &Library{
		store: db, log: log, indexer: indexer, embedder: embedder, cacheDir: cacheDir, Catalog: func() *language.Catalog { return nil },
		indexes: map[string]index{}, indexing: semaphore.NewWeighted(1),
	}
}

// Run keeps the indexes up to date until ctx ends.
func (l *Library) Run(ctx context.Context) error {
	for {
		l.update(ctx)
		if !wake.Sleep(ctx, followEvery) {
			return nil
		}
	}
}

func (l *Library) update(ctx context.Context) {
	bases, err := l.store.Knowledge.Bases(ctx)
	if err != nil {
		return // the store's writer reports an outage
	}
	l.dropDeleted(bases)
	for _, base := range bases {
		if _, err := l.upToDate(ctx, base); err != nil && ctx.Err() == nil {
			l.log.Warn("a knowledge base cannot be indexed", "base", base.Name, "error", err)
		}
	}
}

func (l *Library) dropDeleted(bases []store.KnowledgeBase) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for name, i := range l.indexes {
		if !slices.ContainsFunc(bases, func(b store.KnowledgeBase) bool { return b.Name == name }) {
			i.StopIndexing()
			delete(l.indexes, name)
		}
	}
}

// current returns the index that there is of a base, if any, and whether it is up to date.
func (l *Library) current(base store.KnowledgeBase) (index, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i, ok := l.indexes[base.Name]
	return i, ok && i.stamp == base.Stamp && i.embedder == l.embedder() && i.catalog == l.Catalog() && (!i.EmbedderFailed() || time.Since(i.built) < retryAfter)
}

// upToDate returns an index that has all of a base's keywords.
func (l *Library) upToDate(ctx context.Context, base store.KnowledgeBase) (index, error) {
	if i, ok := l.current(base); ok {
		return i, nil
	}
	if err := l.indexing.Acquire(ctx, 1); err != nil {
		return index{}, err
	}
	defer l.indexing.Release(1)
	old, ok := l.current(base)
	if ok {
		return old, nil
	}
	next, err := l.build(ctx, base)
	if err != nil {
		return index{}, err
	}
	if old.Base != nil {
		old.StopIndexing()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.indexes[base.Name] = next
	return next, nil
}

func (l *Library) build(ctx context.Context, base store.KnowledgeBase) (index, error) {
	documents, err := l.store.Knowledge.Documents(ctx, base.Name, true)
	if err != nil {
		return index{}, err
	}
	options := knowledge.Options{Language: base.Language, Catalog: l.Catalog(), Embedder: l.embedder(), CacheDir: l.cacheDir}
	for _, d := range documents {
		if d.Problem == "" {
			options.Documents = append(options.Documents, knowledge.Document{Title: d.Title, Category: d.Category, Text: d.Text})
		}
	}
	opened, err := l.indexer.Open(ctx, base.Name, options)
	return index{Base: opened, stamp: base.Stamp, embedder: options.Embedder, catalog: options.Catalog, built: time.Now()}, err
}

// Open returns the search of a base for an agent, without waiting for its index. The search follows the base's changes, and is counted.
func (l *Library) Open(ctx context.Context, name string) (knowledge.Search, error) {
	_, err := l.store.Knowledge.Base(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errors.New("the studio has no knowledge base " + name)
	}
	var searched atomic.Bool
	return func(ctx context.Context, question string, query knowledge.Query) ([]knowledge.Result, error) {
		// The first search must find what was saved before the agent was built, which Run may not have seen yet.
		i, _ := l.current(store.KnowledgeBase{Name: name})
		if i.Base == nil || !searched.Swap(true) {
			latest, err := l.latest(ctx, name)
			if err == nil {
				i = latest
			} else if i.Base == nil {
				return nil, err
			}
		}
		results, err := i.Search(ctx, question, query)
		if err == nil {
			l.store.Knowledge.CountSearch(name, time.Now(), slices.ContainsFunc(results, func(r knowledge.Result) bool { return r.Relevant }))
		}
		return results, err
	}, err
}

func (l *Library) latest(ctx context.Context, name string) (index, error) {
	base, err := l.store.Knowledge.Base(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return index{}, errors.New("the knowledge base has been deleted")
	} else if err != nil {
		return index{}, err
	}
	return l.upToDate(ctx, base)
}
