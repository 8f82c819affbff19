package knowledge

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// quickIndexing is how long after indexing has begun a search waits for it to end, so that a small base is never searched in part.
const quickIndexing = 2 * time.Second

// Indexer embeds bases in the background, so that nothing waits for a large one. It has a goroutine for each, until Close.
type Indexer struct {
	log     *slog.Logger
	running context.Context
	stop    context.CancelFunc
	jobs    sync.WaitGroup
}

// NewIndexer returns an indexer that logs its progress. Close must follow.
func NewIndexer(log *slog.Logger) *Indexer {
	running, stop := context.WithCancel(context.Background())
	return &Indexer{log: log, running: running, stop: stop}
}

// Close stops all embedding, and waits for it to end. What is done so far stays in the cache.
func (x *Indexer) Close() {
	x.stop()
	x.jobs.Wait()
}

// Open is like the function Open, but returns as soon as the base can be searched by keywords.
// Each passage is found by its meaning too once it has been embedded. The name is for the log.
func (x *Indexer) Open(ctx context.Context, name string, options Options) (*Base, error) {
	log, start := x.log.With("base", name), time.Now()
	log.Info("indexing a knowledge base")
	b, err := indexKeywords(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, failure := range b.unread {
		log.Warn("a knowledge base is incomplete", "error", failure)
	}
	embedding, stop := context.WithCancel(x.running)
	b.stop, b.waitUntil = stop, time.Now().Add(quickIndexing)
	x.jobs.Go(func() {
		defer stop()
		logged := time.Now()
		err := b.indexMeanings(embedding, options, func(done int) {
			if time.Since(logged) > 10*time.Second {
				log.Info("still indexing a knowledge base; the rest of it is searched by keywords", "done", done, "passages", len(b.passages))
				logged = time.Now()
			}
		})
		switch {
		case embedding.Err() != nil:
		case err != nil:
			log.Warn("a knowledge base is searched by keywords alone", "error", err)
		default:
			log.Info("indexed a knowledge base", "passages", len(b.passages), "took", time.Since(start).Round(time.Millisecond))
		}
	})
	return b, nil
}

// StopIndexing gives up what an Indexer has yet to embed of a base that is no longer wanted.
func (b *Base) StopIndexing() { b.stop() }

// Indexing reports whether passages are still being embedded.
func (b *Base) Indexing() bool {
	select {
	case <-b.indexed:
		return false
	default:
		return true
	}
}

func (b *Base) awaitQuickIndexing(ctx context.Context) {
	if b.Indexing() {
		select {
		case <-b.indexed:
		case <-time.After(time.Until(b.waitUntil)):
		case <-ctx.Done():
		}
	}
}
