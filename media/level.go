package media

import "math"

// SilentLevel is the Level of digital silence.
const SilentLevel = -90

// Level returns a frame's power in dB relative to full scale, without any
// constant offset. Telephone speech is near -26, and a quiet line near -60.
func Level(pcm []int16) float32 {
	var sum, squares int64
	for _, s := range pcm {
		sum += int64(s)
		squares += int64(s) * int64(s)
	}
	n := int64(len(pcm))
	power := float64(squares-sum*sum/n) / float64(n)
	return float32(10*math.Log10(power+1)) + SilentLevel
}
