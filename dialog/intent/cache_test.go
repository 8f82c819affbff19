package intent

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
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

// manyIntents returns a large agent of made-up words, in which each intent has words of its own and shares some with the next.
func manyIntents() (all []Example) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(n int) string {
		return string([]rune{'b' + rune(n%20), 'a', 'b' + rune(n/20%20), 'o', 'b' + rune(n/400)})
	}
	for label := range revisable / 50 {
		for range 50 {
			text := ""
			for range 4 {
				text += word(10*label+random.IntN(12)) + " "
			}
			all = append(all, Example{fmt.Sprint("intent", label), text})
		}
	}
	return all
}

func TestAnEditOfALargeAgentRefitsOnlyWhatItTouches(t *testing.T) {
	if testing.Short() {
		t.Skip("it fits thousands of examples twice")
	}
	training := Training{Name: "large", Examples: manyIntents(), Settings: DefaultSettings(), CacheDir: t.TempDir()}
	before := train(t, training)
	// The first intent goes, so that every number moves. Another loses an utterance, and one gains what is nearly a rival's.
	removed, rival := training.Examples[0], training.Examples[1000]
	gained := Example{"intent40", rival.Text + " instead"}
	training.Examples = append(slices.Delete(training.Examples[50:], 500, 501), gained)
	revised := train(t, training)
	training.CacheDir = ""
	whole := train(t, training)

	kept := 0
	for i, machine := range revised.machines {
		if slices.Equal(machine.Weights, before.machines[i+1].Weights) {
			kept++
		}
	}
	if kept < len(revised.machines)/2 || len(revised.machines) != len(whole.machines) {
		t.Errorf("%d of %d machines were kept, and a whole fit has %d", kept, len(revised.machines), len(whole.machines))
	}
	for _, example := range append(slices.Clone(training.Examples[480:520]), removed, rival, gained) {
		got, want := classify(t, revised, example.Text+" now").Scores[0], classify(t, whole, example.Text+" now").Scores[0]
		if math.Abs(got.Confidence-want.Confidence) > 0.03 || got.Intent != want.Intent && want.Confidence > 0.1 {
			t.Errorf("%q: got %v, and %v from a whole fit", example.Text, got, want)
		}
	}
}
