package embed

import (
	"math/rand/v2"
	"testing"
)

func TestDotAtEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var a, b []float32
	var want float32
	for range 200 {
		if got := Dot(a, b); got != want {
			t.Fatalf("%d elements give %v, want %v", len(a), got, want)
		}
		x, y := float32(random.IntN(99)-49), float32(random.IntN(99)-49)
		a, b, want = append(a, x), append(b, y), want+x*y
	}
}
