package intent

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

type counted struct {
	embed.Embedder
	name  string
	texts int
}

func (c *counted) Name() string { return c.name }

func (c *counted) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	c.texts += len(texts)
	return c.Embedder.Embed(ctx, texts)
}

func TestOnlyAChangedAgentOrADamagedCacheIsEmbeddedAgain(t *testing.T) {
	embedder := &counted{Embedder: embed.NewMiniLM(modelstest.Open(t))}
	folder := filepath.Join(t.TempDir(), "cache [1]")
	training := Training{Examples: bank(), Settings: DefaultSettings(), Embedder: embedder, CacheDir: folder}
	want := classify(t, train(t, training), "is there money on my card")
	wantEmbedded := func(when string, embedded bool) *Model {
		t.Helper()
		embedder.texts = 0
		m := train(t, training)
		if (embedder.texts > 0) != embedded {
			t.Errorf("%s: embedded %d texts", when, embedder.texts)
		}
		return m
	}
	if got := classify(t, wantEmbedded("unchanged", false), "is there money on my card"); !slices.Equal(got.Scores, want.Scores) {
		t.Errorf("got %v, want %v", got, want)
	}

	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var path string
	for _, entry := range entries {
		path = filepath.Join(folder, entry.Name())
		flipped, _ := os.ReadFile(path)
		flipped[len(flipped)/2] ^= 1
		if err := os.WriteFile(path, flipped, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := classify(t, wantEmbedded("damaged", true), "is there money on my card"); !slices.Equal(got.Scores, want.Scores) {
		t.Errorf("got %v, want %v", got, want)
	}
	wantEmbedded("mended", false)

	path = filepath.Join(folder, "old.intents")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-60*24*time.Hour)); err != nil {
		t.Fatal(err)
	}
	training.Examples[0].Intent = "goodbye"
	wantDecisions(t, train(t, training), training.Examples[:1])
	if _, err := os.Stat(path); err == nil {
		t.Error("a long unused file was kept")
	}
	training.Settings.WordForms = false
	if got := classify(t, wantEmbedded("another setting", false), "is there money on my card"); slices.Equal(got.Scores, want.Scores) {
		t.Error("the model of other settings was used")
	}
	embedder.name = "other"
	wantEmbedded("another embedder", true)
	training.CacheDir = filepath.Join(os.DevNull, "cache")
	wantEmbedded("an unusable folder", true)
}

// Fitting stops when its context is cancelled, so only a model from the cache can be had with such a context.
func TestAnUnchangedAgentIsNotFittedAgain(t *testing.T) {
	training := Training{Examples: bank(), Settings: DefaultSettings(), CacheDir: t.TempDir()}
	train(t, training)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(cancelled, training); err != nil {
		t.Errorf("the same agent was fitted again: %v", err)
	}
	training.Examples = training.Examples[1:]
	if _, err := Train(cancelled, training); err == nil {
		t.Error("a changed agent was not fitted again")
	}
}
