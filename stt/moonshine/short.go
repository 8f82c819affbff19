package moonshine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"trunkline/media"
	"trunkline/media/vad"
)

const (
	// A sound is short if all that is within soundRange dB of its peak fits in shortWindows.
	soundRange   = 20
	shortWindows = int(400 * time.Millisecond / vad.Window)
	// hiss is the deviation of the noise under a short sound, about 45 dB below its peak. The detector distrusts a sound that starts from digital silence.
	hiss = 100
	// vowelOdds is how many times likelier a sound is to be a word for having a vowel.
	vowelOdds = 6
	// A vowel has vowelWindows that repeat themselves with a correlation of periodic, at a speaking pitch in Hz.
	vowelWindows, periodic    = 3, 0.6
	lowestPitch, highestPitch = 70, 300
)

// shortSound returns the windows of the only sound in pcm, if that is short.
func shortSound(pcm []int16, window int) (span, bool) {
	var levels []float32
	for samples := range slices.Chunk(pcm[:len(pcm)/window*window], window) {
		levels = append(levels, media.Level(samples))
	}
	if len(levels) == 0 {
		return span{}, false
	}
	least := slices.Max(levels) - soundRange
	sound := span{from: slices.IndexFunc(levels, func(level float32) bool { return level > least }), to: len(levels)}
	for levels[sound.to-1] <= least {
		sound.to--
	}
	length := sound.to - sound.from
	return sound, length <= shortWindows && length < len(levels)
}

// hasVowel tells a word from a sneeze or a bark, which is toneless or pitched higher.
func hasVowel(pcm []int16, rate int) bool {
	voiced := 0
	for samples := range slices.Chunk(pcm, int(time.Duration(rate)*vad.Window/time.Second)) {
		best, period := 0.0, 0
		for lag := rate / (4 * highestPitch); lag <= rate/lowestPitch; lag++ {
			if c := correlation(samples, lag); c > best {
				best, period = c, lag
			}
		}
		if best >= periodic && period >= rate/highestPitch {
			voiced++
		}
	}
	return voiced >= vowelWindows
}

// correlation compares pcm with itself lag samples later. It favours short lags, so that a period beats its multiples.
func correlation(pcm []int16, lag int) float64 {
	var product, early, late float64
	for i := lag; i < len(pcm); i++ {
		a, b := float64(pcm[i-lag]), float64(pcm[i])
		product, early, late = product+a*b, early+a*a, late+b*b
	}
	return product / math.Sqrt(early*late+1) * (1 - float64(lag)/float64(4*len(pcm)))
}

// weighShortSound returns a short sound as speech, if it may be. The detector needs about half a
// second to be sure of a voice, and a lone digit can be a third of that, so it hears the sound twice.
func (m *model) weighShortSound(ctx context.Context, pcm, amplified []int16, sound span, rate int) ([]part, error) {
	window := int(time.Duration(rate) * vad.Window / time.Second)
	twice := slices.Concat(amplified[:sound.to*window], amplified[sound.from*window:])
	random := rand.New(rand.NewPCG(1, 1)) // the same audio always gets the same words
	for i, sample := range twice {
		twice[i] = int16(max(math.MinInt16, min(math.MaxInt16, float64(sample)+hiss*random.NormFloat64())))
	}
	probabilities, err := m.detector.Scan(ctx, twice, rate)
	if err != nil {
		return nil, err
	}
	voice := slices.Max(probabilities)
	voice = vowelOdds * voice / (vowelOdds*voice + 1 - voice)
	if voice < speechFrom {
		return nil, nil
	}
	from, to := max(0, sound.from-leadWindows)*window, min(len(pcm), (sound.to+trailWindows)*window)
	return []part{{pcm: pcm[from:to], voice: voice}}, nil
}
