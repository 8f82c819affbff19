package linesim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func noise(n int) []int16 {
	random, pcm := rand.New(rand.NewPCG(1, 2)), make([]int16, n)
	for i := range pcm {
		pcm[i] = int16(3000 * random.NormFloat64())
	}
	return pcm
}

func TestTheEchoIsAsLateAndAsWeakAsAsked(t *testing.T) {
	line, sent := New(8000), noise(40000)
	line.SetEcho(Echo{Loss: 15, Delay: 250 * time.Millisecond})
	var back []int16
	for frame := range slices.Chunk(sent, 160) {
		mixed := make([]int16, 160)
		line.Hear(frame)
		line.Mix(mixed)
		back = append(back, mixed...)
	}
	first := slices.IndexFunc(back, func(sample int16) bool { return sample != 0 })
	if loss := Level(sent, 8000) - Level(back, 8000); first != 2000 || loss < 15 || loss > 17 { // the band's edges take 1 dB
		t.Errorf("the echo starts at sample %d, %.1f dB down", first, loss)
	}
}

func TestTheBackgroundLoopsAtItsLevelWhateverItsPauses(t *testing.T) {
	line, mixed := New(8000), make([]int16, 16000)
	line.SetBackground(AtLevel(append(noise(1600), make([]int16, 6400)...), 8000, -40))
	line.Mix(mixed)
	if level := Level(mixed[8000:9600], 8000); math.Abs(level+40) > 0.1 {
		t.Errorf("the second round is at %.1f dBFS", level)
	}
}
