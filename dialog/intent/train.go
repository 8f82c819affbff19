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
	"trunkline/internal/filecache"
	"trunkline/language"
)

// Example is one utterance of an intent.
type Example struct {
	Intent, Text string
}

// Training is everything that decides a model.
type Training struct {
	// Name stays the same when the examples are edited, so that the model before can be revised.
	Name     string
	Language string // BCP 47; English if empty
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog  *language.Catalog
	Examples []Example
	Settings Settings
	// Embedder must know the language. If it is nil, the engine is lexical whatever Settings say.
	Embedder embed.Embedder
	// CacheDir keeps models and vectors, so that an unchanged agent is not trained again. It may be empty.
	CacheDir string
	// Bare learns the examples alone: not the intents' names, nor small talk, nor neighbouring requests.
	Bare bool
}

func (t Training) lang() *language.Language { return t.Catalog.For(t.Language) }

// Train returns the model for an agent. The same training gives the same model, or for a large agent that was edited, very nearly.
// A cache that cannot be read or written costs only time.
func Train(ctx context.Context, training Training) (*Model, error) {
	if training.Settings.Engine == Lexical {
		training.Embedder = nil
	}
	training.Embedder = forIntents(training.Embedder)
	m, texts := newModel(training)
	if len(m.known) == 0 {
		return m, nil
	}
	meanings, err := m.embedExamples(ctx, training.cache(), texts)
	if err != nil {
		return nil, err
	}
	m.place(texts, meanings)
	m.claimSubjects()
	if err := m.findMachines(ctx, training, texts); err != nil {
		return nil, err
	}
	m.neighbours, err = m.findNeighbours(ctx, training)
	if err != nil {
		return nil, err
	}
	return m, nil
}

func forIntents(embedder embed.Embedder) embed.Embedder {
	if general, ok := embedder.(*embed.MiniLM); ok {
		return general.ForIntents()
	}
	return embedder
}

// embedExamples returns nothing for the lexical engine.
func (m *Model) embedExamples(ctx context.Context, cache filecache.Cache, texts [][]string) ([]embed.Packed, error) {
	if m.embedder == nil {
		return nil, nil
	}
	if _, err := m.embedder.Embed(ctx, nil); err != nil { // so that the first caller does not wait for it
		return nil, fmt.Errorf("load the embeddings model: %w", err)
	}
	var sentences []string
	for _, words := range texts {
		sentences = append(sentences, strings.Join(words, " "))
	}
	// The background is embedded apart, so that all agents share its place in the cache.
	var meanings []embed.Packed
	for _, part := range [][]string{sentences[:m.authored], slices.Concat(sentences[m.authored:], unrelatedSentences())} {
		vectors, err := embed.All(ctx, m.embedder, cache, part)
		if err != nil {
			return nil, fmt.Errorf("embed the utterances: %w", err)
		}
		meanings = append(meanings, vectors...)
	}
	meanings, m.centre = meanings[:len(texts)], centreOf(meanings[len(texts):])
	if len(meanings[0].Values) != len(m.centre) {
		return nil, embed.ErrWidth
	}
	for i, meaning := range meanings {
		meanings[i] = recentre(meaning, m.centre)
	}
	return meanings, nil
}

func (m *Model) place(texts [][]string, meanings []embed.Packed) {
	points := make([]point, len(texts))
	for i, wording := range m.wording.learn(texts) {
		points[i].wording = wording
	}
	for i, meaning := range meanings {
		points[i].meaning = meaning
	}
	m.examples = newSpace(kernelFor(m.embedder != nil), points)
}

// findMachines takes the machines from the cache, or revises an earlier fit, or fits them all.
func (m *Model) findMachines(ctx context.Context, training Training, texts [][]string) error {
	prints := m.fingerprints(texts)
	same := cacheFor[[]machine](training, fmt.Sprint(prints, m.labels))
	if machines, ok := same.load(); ok {
		m.machines = machines
		return nil
	}
	last := cacheFor[wholeFit](training, training.Name)
	var kept map[int][]machine
	if earlier, ok := last.load(); ok && len(texts) >= revisable {
		kept = m.revise(earlier, prints)
	}
	if err := m.fitMachines(ctx, kept); err != nil {
		return err
	}
	same.store(m.machines)
	if kept == nil && len(texts) >= revisable {
		last.store(wholeFit{prints, m.machines})
	}
	return nil
}

// fitMachines fits those of each intent that has none kept.
func (m *Model) fitMachines(ctx context.Context, kept map[int][]machine) error {
	// An intent that has more examples than one machine takes shares them evenly among several.
	groups := make([][][]int, len(m.intents))
	placed := make([]int, len(m.intents))
	for label, size := range m.sizes {
		groups[label] = make([][]int, (size+maxMembers-1)/maxMembers)
	}
	for example, label := range m.labels[:m.authored] {
		members := &groups[label][placed[label]%len(groups[label])]
		*members = append(*members, example)
		placed[label]++
	}
	machines := make([][]machine, len(m.intents))
	var workers errgroup.Group
	workers.SetLimit(max(1, runtime.GOMAXPROCS(0)/2)) // leave processors for the calls in progress
	for label := range machines {
		if kept[label] != nil {
			machines[label] = kept[label]
			continue
		}
		machines[label] = make([]machine, len(groups[label]))
		for i, members := range groups[label] {
			workers.Go(func() error {
				if ctx.Err() == nil {
					machines[label][i] = fit(m.examples, m.labels, members)
				}
				return ctx.Err()
			})
		}
	}
	err := workers.Wait()
	m.machines = slices.Concat(machines...)
	return err
}
