package embed

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"trunkline/internal/filecache"
)

func cosine(a, b []float32) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func TestPackedVectorsKeepTheirCosineAtEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for length := range 400 {
		a, b, extreme := make([]float32, length), make([]float32, length), make([]float32, length)
		for i := range length {
			a[i], b[i], extreme[i] = float32(random.NormFloat64()), float32(random.NormFloat64()), -1
		}
		for _, pair := range [][2][]float32{{a, b}, {extreme, extreme}, {a, make([]float32, length)}} {
			Normalize(pair[0])
			Normalize(pair[1])
			x, y := Pack(pair[0]), Pack(pair[1])
			if got, want := x.Dot(y), cosine(pair[0], pair[1]); !near(got, want, 0.01) || dot(x.Values, y.Values) != plainDot(x.Values, y.Values) {
				t.Fatalf("%d elements give %v, want %v", length, got, want)
			}
		}
	}
}

// lengths embeds a text as its length and last byte, and counts the texts.
type lengths struct{ texts int }

func (*lengths) Name() string { return "lengths" }

func (l *lengths) Embed(_ context.Context, texts []string) (vectors [][]float32, err error) {
	l.texts += len(texts)
	for _, text := range texts {
		vectors = append(vectors, []float32{float32(len(text)), float32(text[len(text)-1])})
	}
	return vectors, nil
}

func TestAnEditEmbedsOnlyTheTextsNearIt(t *testing.T) {
	var texts []string
	for i := range 5000 {
		texts = append(texts, fmt.Sprint("this is an utterance of a usual length, number ", i))
	}
	embedder, cache := &lengths{}, filecache.Cache{Dir: t.TempDir()}
	for _, most := range []int{len(texts), 500} {
		embedder.texts = 0
		vectors, err := All(t.Context(), embedder, cache, texts)
		if err != nil || embedder.texts == 0 || embedder.texts > most {
			t.Fatalf("embedded %d texts, %v", embedder.texts, err)
		}
		want, _ := embedder.Embed(t.Context(), texts)
		for i, vector := range vectors {
			if !reflect.DeepEqual(vector, Pack(want[i])) {
				t.Fatalf("text %d has %v", i, vector)
			}
		}
		texts = slices.Insert(texts, 10, "a new one")
	}
}
