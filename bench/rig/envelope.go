package rig

import (
	"math"
	"slices"
)

const (
	hop = 40 // samples in each value of an envelope: 5 ms
	// An envelope is compared over at least leastHops and at most mostHops.
	leastHops, mostHops = 16, 60
	// mostMismatch is the share of the sound by which audio may differ from its place in the clip.
	mostMismatch = 0.25
)

// An envelope locates audio in one clip by the rise and fall of its loudness, which survives any codec.
type envelope struct {
	clip   *clip
	levels []int
	loud   int
}

// newEnvelope has a second of silence before the clip, since a recogniser is sent some audio from before the speech.
func newEnvelope(c *clip) envelope {
	levels := levelsOf(slices.Concat(make([]int16, 8000), widen(c.ulaw, 8000), make([]int16, mostHops*hop)))
	return envelope{clip: c, levels: levels, loud: slices.Max(levels) / 8}
}

func levelsOf(pcm []int16) []int {
	levels := make([]int, len(pcm)/hop)
	for i, sample := range pcm[:len(levels)*hop] {
		levels[i/hop] += max(int(sample), -int(sample))
	}
	return levels
}

// find searches only if the audio may have jumped, to spare the callers' core.
func (e envelope) find(pcm []int16, mayJump bool) (position, bool) {
	if !mayJump {
		return position{}, false
	}
	levels := levelsOf(pcm)
	first := slices.IndexFunc(levels, func(level int) bool { return level > e.loud })
	if first < 0 || len(levels) < leastHops {
		return position{}, false
	}
	first = max(0, min(first, len(levels)-mostHops))
	levels = levels[first:min(first+mostHops, len(levels))]
	sound := 0
	for _, level := range levels {
		sound += level
	}
	best, least := -1, int(math.Ceil(mostMismatch*float64(sound)))
	for at := range len(e.levels) - len(levels) {
		mismatch := 0
		for i := 0; i < len(levels) && mismatch < least; i++ {
			difference := levels[i] - e.levels[at+i]
			mismatch += max(difference, -difference)
		}
		if mismatch < least {
			best, least = at, mismatch
		}
	}
	return position{e.clip, (best-first)*hop - 8000}, best >= 0
}
