// Package builtin holds what every agent understands without being taught: the built-in intents, and whether a reply
// answers a question. It learns both from the examples in each language's folder, as an agent learns its own intents.
// Its goroutines end before its functions return.
package builtin

import (
	"context"
	"fmt"
	"sync"

	"trunkline/dialog/embed"
	"trunkline/dialog/intent"
	"trunkline/internal/phrase"
	"trunkline/language"
)

// Source says which language is learnt, and with what.
type Source struct {
	Language string // BCP 47
	// Others are the agent's other languages.
	Others []string
	// Catalog has the languages' words. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
	// Embedder is used for English. If it is nil, only wording is compared.
	Embedder *embed.MiniLM
	// CacheDir keeps models and vectors between runs. It may be empty.
	CacheDir string
}

// Lang returns the words of the language.
func (s Source) Lang() *language.Language { return s.Catalog.For(s.Language) }

// trained holds one language's models, which all agents of a process share.
type trained struct {
	mu     sync.Mutex
	models map[modelKey]*intent.Model
}

type modelKey struct {
	name     string
	embedded bool
}

var trainedFor = language.Derive(func(*language.Language) *trained { return &trained{models: map[modelKey]*intent.Model{}} })

// model returns one of a language's models, and trains it if nobody has.
func (s Source) model(ctx context.Context, l *language.Language, name string, examples func() []intent.Example) (*intent.Model, error) {
	key := modelKey{name, s.Embedder != nil && l.Code == "en"}
	t := trainedFor(l)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.models[key] == nil {
		training := intent.Training{Language: l.Tag, Catalog: l.Catalog(), Examples: examples(), Settings: intent.DefaultSettings(), CacheDir: s.CacheDir, Bare: true}
		// A corrected word would make the text differ from the one that the agent's own model has embedded.
		training.Settings.Spelling = !key.embedded
		if key.embedded {
			training.Embedder = s.Embedder
		}
		model, err := intent.Train(ctx, training)
		if err != nil {
			return nil, fmt.Errorf("learn the built-in %s: %w", name, err)
		}
		t.models[key] = model
	}
	if key.embedded {
		return t.models[key].WithEmbedder(s.Embedder), nil
	}
	return t.models[key], nil
}

// examplesOf returns enough of the phrases that some templates stand for to learn from.
func examplesOf(label string, templates []string) []intent.Example {
	var examples []intent.Example
	for _, text := range phrase.Sample(templates...) {
		examples = append(examples, intent.Example{Intent: label, Text: text})
	}
	return examples
}
