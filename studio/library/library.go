// Package library keeps the studio's knowledge bases. Their texts are in the
// database, and each node indexes them on the goroutine that calls Library.Run.
package library

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/dialog/knowledge"
	"trunkline/store"
)

const (
	followEvery = time.Second
	// retryAfter is how long a base that the embedder failed on is searched by keywords alone.
	retryAfter = time.Minute
)

// Library holds an index of each base. While a changed base is indexed, searches use the index before.
type Library struct {
	store    *store.Store
	log      *slog.Logger
	embedder embed.Embedder
	cacheDir string
	indexing *semaphore.Weighted

	mu      sync.Mutex
	indexes map[string]index
}

type index struct {
	*knowledge.Base
	stamp string
	built time.Time
}

// New returns a library. The cache folder may be empty.
func New(db *store.Store, embedder embed.Embedder, cacheDir string, log *slog.Logger) *Library {
	return &Library{
		store: db, log: log, embedder: embedder, cacheDir: cacheDir, indexes: map[string]index{},
		indexing: semaphore.NewWeighted(1),
	}
}

// Run keeps the indexes up to date until ctx ends.
func (l *Library) Run(ctx context.Context) error {
	for {
		select {
		case <-time.After(followEvery):
		case <-ctx.Done():
			return nil
		}
		bases, err := l.store.Knowledge.Bases(ctx)
		if err != nil {
			continue // the store's writer reports an outage
		}
		l.mu.Lock()
		maps.DeleteFunc(l.indexes, func(name string, _ index) bool {
			return !slices.ContainsFunc(bases, func(b store.KnowledgeBase) bool { return b.Name == name })
		})
		l.mu.Unlock()
		for _, base := range bases {
			if _, err := l.fresh(ctx, base); err != nil && ctx.Err() == nil {
				l.log.Warn("a knowledge base cannot be indexed", "base", base.Name, "error", err)
			}
		}
	}
}

// held returns the index that there is of a base, and whether it is up to date.
func (l *Library) held(base store.KnowledgeBase) (index, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := l.indexes[base.Name]
	return i, i.Base != nil && i.stamp == base.Stamp && (len(i.Failures()) == 0 || time.Since(i.built) < retryAfter)
}

// fresh returns an index that is up to date.
func (l *Library) fresh(ctx context.Context, base store.KnowledgeBase) (index, error) {
	if i, ok := l.held(base); ok {
		return i, nil
	}
	if err := l.indexing.Acquire(ctx, 1); err != nil {
		return index{}, err
	}
	defer l.indexing.Release(1)
	if i, ok := l.held(base); ok {
		return i, nil
	}
	documents, err := l.store.Knowledge.Documents(ctx, base.Name, true)
	if err != nil {
		return index{}, err
	}
	options := knowledge.Options{Language: base.Language, Embedder: l.embedder, CacheDir: l.cacheDir}
	if _, english := l.embedder.(*embed.MiniLM); english && dialog.Base(base.Language) != "en" {
		options.Embedder = nil
	}
	for _, d := range documents {
		if d.Problem == "" {
			options.Documents = append(options.Documents, knowledge.Document{Title: d.Title, Category: d.Category, Text: d.Text})
		}
	}
	i := index{stamp: base.Stamp}
	if i.Base, err = knowledge.Open(ctx, options); err != nil {
		return i, err
	}
	if failure := errors.Join(i.Failures()...); failure != nil {
		l.log.Warn("a knowledge base is incomplete", "base", base.Name, "error", failure)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	i.built = time.Now()
	l.indexes[base.Name] = i
	return i, nil
}

// Open returns the search of a base for an agent. It follows the base's changes, and is counted.
func (l *Library) Open(ctx context.Context, name string) (knowledge.Search, error) {
	base, err := l.store.Knowledge.Base(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errors.New("the studio has no knowledge base " + name)
	}
	if i, _ := l.held(base); err == nil && i.Base == nil {
		_, err = l.fresh(ctx, base)
	}
	return func(ctx context.Context, question string, query knowledge.Query) ([]knowledge.Result, error) {
		i, _ := l.held(base)
		if i.Base == nil {
			return nil, errors.New("the knowledge base has been deleted")
		}
		results, err := i.Search(ctx, question, query)
		if err == nil {
			l.store.Knowledge.CountSearch(name, time.Now(), slices.ContainsFunc(results, func(r knowledge.Result) bool { return r.Relevant }))
		}
		return results, err
	}, err
}
