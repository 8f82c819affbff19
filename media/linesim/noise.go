package linesim

import (
	"math"
	"math/rand/v2"
)

// Noise returns five seconds of a steady noise that is strongest at low pitches, as that of a car or a fan is. It is the same each time.
func Noise(rate int) []int16 {
	const corner = 500 // Hz, above which it falls by 6 dB an octave
	random, pcm := rand.New(rand.NewPCG(1, 1)), make([]int16, 5*rate)
	share, level := 2*math.Pi*corner/float64(rate), 0.0
	for i := range pcm {
		level += share * (4000*random.NormFloat64() - level)
		pcm[i] = int16(level)
	}
	return pcm
}
