// Package embed turns texts into vectors that are close when their meanings
// are: with the embedded MiniLM model, or at an OpenAI-compatible endpoint.
// Its goroutines end before Embed returns.
package embed

import (
	"context"
	"math"
)

// Embedder returns one vector of unit length for each text. It is safe for concurrent use.
type Embedder interface {
	Embed(ctx context.Context, texts []string) ([][]float32, error)
	// Name changes whenever the vectors would, so it can key a cache.
	Name() string
}

// Normalize scales a vector to unit length, in place. A zero vector stays zero.
func Normalize(vector []float32) {
	var squares float32
	for _, value := range vector {
		squares += value * value
	}
	length := float32(math.Sqrt(float64(squares)))
	if length == 0 {
		return
	}
	for i := range vector {
		vector[i] /= length
	}
}
