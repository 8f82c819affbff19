// Package intent finds which of an agent's intents a message means, from a few
// example utterances of each. Its goroutines end before Train returns.
package intent

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"trunkline/dialog/embed"
)

// Example is one utterance of an intent.
type Example struct {
	Intent, Text string
}

// Training is everything that decides a model.
type Training struct {
	Language string // BCP 47; English if empty
	Examples []Example
	Settings Settings
	// Embedder must know the language. If it is nil, the engine is lexical whatever Settings say.
	Embedder embed.Embedder
	// CacheDir keeps trained models, so that an unchanged agent is not trained again. It may be empty.
	CacheDir string
}

// learnt is the part of a model that is slow to make, and is cached.
type learnt struct {
	Meanings [][]float32 // of each example; none for the lexical engine
	Centre   []float32   // see centreOf
	Machines []machine
}

// Train returns the model for an agent. The same training gives the same model.
// A cache that cannot be read or written costs only time.
func Train(ctx context.Context, training Training) (*Model, error) {
	if training.Settings.Engine == Lexical {
		training.Embedder = nil
	}
	if general, ok := training.Embedder.(interface{ ForIntents() embed.Embedder }); ok {
		training.Embedder = general.ForIntents()
	}
	m, texts := newModel(training)
	if len(m.known) == 0 {
		return m, nil
	}
	if m.embedder != nil {
		if _, err := m.embedder.Embed(ctx, nil); err != nil { // so that the first caller does not wait for it
			return nil, fmt.Errorf("load the embeddings model: %w", err)
		}
	}
	cache := cacheFor(training, texts, m.labels)
	var cached bool
	if m.learnt, cached = cache.load(); !cached && m.embedder != nil {
		if err := m.embedExamples(ctx, texts); err != nil {
			return nil, fmt.Errorf("embed the utterances: %w", err)
		}
	}
	m.place(texts)
	if !cached {
		if err := m.fitMachines(ctx); err != nil {
			return nil, err
		}
		cache.store(m.learnt)
	}
	return m, nil
}

func (m *Model) embedExamples(ctx context.Context, texts [][]string) error {
	var sentences []string
	for _, words := range texts {
		sentences = append(sentences, strings.Join(words, " "))
	}
	vectors, err := m.embedder.Embed(ctx, append(sentences, unrelatedSentences()...))
	if err != nil {
		return err
	}
	m.Meanings, m.Centre = vectors[:len(texts)], centreOf(vectors[len(texts):])
	for i, vector := range m.Meanings {
		m.Meanings[i] = recentre(vector, m.Centre)
	}
	return nil
}

func (m *Model) place(texts [][]string) {
	points := make([]point, len(texts))
	for i, wording := range m.wording.learn(texts) {
		points[i].wording = wording
	}
	for i, meaning := range m.Meanings {
		points[i].meaning = meaning
	}
	m.examples = newSpace(kernelFor(m.embedder != nil), points)
}

func (m *Model) fitMachines(ctx context.Context) error {
	// An intent's examples are dealt in turn to its machines.
	teams := make([][][]int, len(m.intents))
	dealt := make([]int, len(m.intents))
	for label, size := range m.sizes {
		teams[label] = make([][]int, (size+maxMembers-1)/maxMembers)
	}
	for example, label := range m.labels {
		if label == nowhere {
			continue
		}
		team := &teams[label][dealt[label]%len(teams[label])]
		*team = append(*team, example)
		dealt[label]++
	}
	all := slices.Concat(teams...)
	m.Machines = make([]machine, len(all))
	var group errgroup.Group
	group.SetLimit(max(1, runtime.GOMAXPROCS(0)/2)) // calls may be in progress
	for i, members := range all {
		group.Go(func() error {
			if ctx.Err() == nil {
				m.Machines[i] = fit(m.examples, m.labels, members)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
