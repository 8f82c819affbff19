package piper

import (
	"math"
	"slices"
)

const (
	// speechLevel is the RMS of speech without its pauses: -22 dB below full
	// scale, or about -16 dBm0 on a G.711 line.
	speechLevel = 0.08
	// peakLevel leaves room for the resampler's overshoot.
	peakLevel = 0.8
	// A frame with less than this share of the loudest one's power is a pause.
	pausePower = 0.003
)

// level returns a clause at the same loudness as every other.
func level(samples []float32, rate int) []int16 {
	var powers []float64
	var peak float64
	for frame := range slices.Chunk(samples, rate/50) {
		var energy float64
		for _, sample := range frame {
			energy += float64(sample * sample)
			peak = max(peak, math.Abs(float64(sample)))
		}
		powers = append(powers, energy/float64(len(frame)))
	}
	pcm := make([]int16, len(samples))
	if peak == 0 {
		return pcm
	}
	gain := 32767 * float32(min(speechLevel/activeLevel(powers), peakLevel/peak))
	for i, sample := range samples {
		pcm[i] = int16(sample * gain)
	}
	return pcm
}

func activeLevel(powers []float64) float64 {
	floor := slices.Max(powers) * pausePower
	var total, frames float64
	for _, power := range powers {
		if power >= floor {
			total += power
			frames++
		}
	}
	return math.Sqrt(total / frames)
}
