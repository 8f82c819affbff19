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
	var s0, s1, s2, s3 float32
	b = b[:len(a)]
	i := 0
	for ; i+4 <= len(a); i += 4 {
		x, y := a[i:i+4:i+4], b[i:i+4:i+4]
		s0 += x[0] * y[0]
		s1 += x[1] * y[1]
		s2 += x[2] * y[2]
		s3 += x[3] * y[3]
	}
	for ; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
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
