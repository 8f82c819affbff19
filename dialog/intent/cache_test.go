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

func TestOnlyAChangedAgentOrADamagedCacheIsTrainedAgain(t *testing.T) {
	embedder := &counted{Embedder: embed.NewMiniLM(modelstest.Open(t))}
	folder := filepath.Join(t.TempDir(), "cache [1]")
	training := Training{Examples: bank(), Settings: DefaultSettings(), Embedder: embedder, CacheDir: folder}
	want := classify(t, train(t, training), "is there money on my card")
	wantTrained := func(when string, trained bool) *Model {
		t.Helper()
		embedder.texts = 0
		m := train(t, training)
		if (embedder.texts > 0) != trained {
			t.Errorf("%s: embedded %d texts", when, embedder.texts)
		}
		return m
	}
	if got := classify(t, wantTrained("unchanged", false), "is there money on my card"); !slices.Equal(got.Scores, want.Scores) {
		t.Errorf("got %v, want %v", got, want)
	}

	entries, err := os.ReadDir(folder)
	if err != nil || len(entries) != 1 {
		t.Fatal(entries, err)
	}
	path := filepath.Join(folder, entries[0].Name())
	flipped, _ := os.ReadFile(path)
	flipped[len(flipped)/2] ^= 1
	for _, damaged := range [][]byte{nil, flipped[:100], flipped} {
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		wantTrained("damaged", true)
		wantTrained("mended", false)
	}

	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-60*24*time.Hour)); err != nil {
		t.Fatal(err)
	}
	training.Examples[0].Intent = "goodbye"
	wantTrained("an utterance moved", true)
	if _, err := os.Stat(path); err == nil {
		t.Error("a long unused file was kept")
	}
	training.Settings.WordForms = false
	wantTrained("another setting", true)
	embedder.name = "other"
	wantTrained("another embedder", true)
	training.CacheDir = filepath.Join(os.DevNull, "cache")
	wantTrained("an unusable folder", true)
}
