package media

import (
	"math"
	"slices"
	"testing"
)

func TestStretchingKeepsThePitch(t *testing.T) {
	const rate, pitch, speed = 8000, 137, 0.8
	pcm := make([]int16, 2*rate)
	for i := range pcm {
		pcm[i] = int16(8000 * math.Sin(2*math.Pi*pitch*float64(i)/rate))
	}
	s := NewStretcher(rate, speed)
	var out []int16
	for chunk := range slices.Chunk(pcm, 333) {
		out = s.Stretch(out, chunk)
	}
	out = s.Flush(out)
	if want := float64(len(pcm)) / speed; math.Abs(float64(len(out))-want) > 0.02*want {
		t.Errorf("%d samples, want about %.0f", len(out), want)
	}
	cycles, jump := 0, 0.0
	for i := 1; i < len(out); i++ {
		if out[i-1] < 0 && out[i] >= 0 {
			cycles++
		}
		jump = max(jump, math.Abs(float64(out[i])-float64(out[i-1])))
	}
	if got := float64(cycles) * rate / float64(len(out)); math.Abs(got-pitch) > 1.5 || jump > 1.1*8000*2*math.Pi*pitch/rate {
		t.Errorf("the pitch is %.1f Hz, and the largest step between samples %.0f", got, jump)
	}
}
