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

// Dot returns the inner product of two vectors of one length, which for unit
// vectors is their cosine.
func Dot(a, b []float32) float32 {
	b = b[:len(a)]
	sum, done := dotBlocks(a, b)
	a, b = a[done:], b[done:]
	var s0, s1, s2, s3 float32
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0 += a[0] * b[0]
		s1 += a[1] * b[1]
		s2 += a[2] * b[2]
		s3 += a[3] * b[3]
	}
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum + s0 + s1 + s2 + s3
}

// Normalize scales a vector to unit length, in place. A zero vector stays zero.
func Normalize(vector []float32) {
	length := float32(math.Sqrt(float64(Dot(vector, vector))))
	if length == 0 {
		return
	}
	for i := range vector {
		vector[i] /= length
	}
}
