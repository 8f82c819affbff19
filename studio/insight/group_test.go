package insight

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"trunkline/dialog/embed"
)

// compass embeds each text as the direction that it names, and counts the texts.
type compass struct{ asked int }

func (*compass) Name() string { return "compass" }

func (c *compass) Embed(_ context.Context, texts []string) (made [][]float32, _ error) {
	for _, text := range texts {
		vector := map[string][]float32{"north": {0, 1}, "northish": {0.6, 0.8}, "eastish": {0.9, 0.44}, "east": {1, 0}}[text]
		c.asked++
		if vector == nil {
			return nil, errors.New("lost")
		}
		made = append(made, vector)
	}
	return made, nil
}

func TestNeighboursDoNotChainTwoSubjectsTogether(t *testing.T) {
	embedder := &compass{}
	cache := &embeddingCache{embedder: func() embed.Embedder { return embedder }}
	texts := byFrequency([]string{normalizeMessage("northish"), normalizeMessage("North!"), normalizeMessage(" north"), "east", "eastish"})
	for range 2 {
		found, err := cache.of(t.Context(), texts)
		if got := fmt.Sprint(group(texts, found)); err != nil || got != "[[north northish] [east eastish]]" || embedder.asked != 4 {
			t.Errorf("got %s and %v, after %d texts", got, err, embedder.asked)
		}
	}
	texts = append(texts, "up", "down")
	found, err := cache.of(t.Context(), texts)
	if got := fmt.Sprint(group(texts, found)); err == nil || got != "[[north northish] [east eastish] [up] [down]]" {
		t.Errorf("with a failing embedder: %s and %v", got, err)
	}
}

func TestTheEnglishModelComparesOnlyEnglishMessages(t *testing.T) {
	texts := []string{"my bill", "mój rachunek", "agent"}
	byWording := map[string][]CuratedMessage{
		"my bill": {{language: "en-GB"}}, "mój rachunek": {{language: "pl"}}, "agent": {{language: "de"}, {}},
	}
	for embedder, want := range map[embed.Embedder]string{&embed.MiniLM{}: "[my bill agent]", &compass{}: "[my bill mój rachunek agent]"} {
		cache := &embeddingCache{embedder: func() embed.Embedder { return embedder }}
		if got := fmt.Sprint(cache.readable(texts, byWording)); got != want {
			t.Errorf("%T compares %s, not %s", embedder, got, want)
		}
	}
}
