package pickup

import (
	"math"
	"math/cmplx"

	"trunkline/media"
)

const (
	// A beep is one tone in this range, in Hz,
	lowestBeep, highestBeep = 380, 2200
	// above this level, in dB,
	softestBeep = -45
	// that holds this share of each frame's power. Two tones, as in ringback, reach 0.8 at most.
	purity = 0.88
	// drift is how far its pitch may move, as a share. A held vowel or a baby's cry moves further.
	drift = 0.005
	// beepFrames is the least number of whole frames that it fills.
	beepFrames = 6
	// afterFrames must pass without a tone, which rules out the three rising tones of a failed call.
	afterFrames = 8
)

// Beeps finds a mailbox's beep. The zero value is ready, and Hear does not allocate.
type Beeps struct {
	pitch  float64 // of the tone that is sounding, or 0
	frames int     // that it has filled
	tones  int     // long enough for a beep, since the last gap
	last   float64 // the pitch of the last of those
	gap    int     // frames since it ended
}

// Hear takes the next frame, and reports whether a beep has just ended.
func (b *Beeps) Hear(pcm []int16, rate int) bool {
	pitch := pitchOf(pcm, rate)
	if pitch == 0 || !near(pitch, b.pitch) {
		b.pitch, b.frames = pitch, 0
	}
	if pitch != 0 {
		b.frames++
	}
	b.gap++
	if b.frames >= beepFrames {
		if !near(b.pitch, b.last) { // a lost packet may split one tone
			b.tones++
		}
		b.last, b.gap = b.pitch, 0
	}
	if b.gap < afterFrames || b.frames > 1 && b.gap < afterFrames+beepFrames {
		return false
	}
	single := b.tones == 1
	b.tones, b.last = 0, 0
	return single
}

// Sounding reports whether what may be a beep has begun, and has not been reported.
func (b *Beeps) Sounding() bool { return b.tones > 0 || b.frames >= beepFrames/2 }

func near(pitch, other float64) bool { return math.Abs(pitch-other) <= drift*other }

// pitchOf returns the frequency of a frame that holds one tone in the range of beeps, or else 0.
func pitchOf(pcm []int16, rate int) float64 {
	if media.Level(pcm) < softestBeep {
		return 0
	}
	cycles := cyclesPerSample(pcm)
	pitch := cycles * float64(rate)
	if pitch < lowestBeep || pitch > highestBeep {
		return 0
	}
	var sum complex128
	var power float64
	phase, step := complex(1, 0), cmplx.Rect(1, 2*math.Pi*cycles)
	for _, sample := range pcm {
		sum += complex(float64(sample), 0) * phase
		power += float64(sample) * float64(sample)
		phase *= step
	}
	if share := 2 * real(sum*cmplx.Conj(sum)) / float64(len(pcm)) / power; share < purity {
		return 0
	}
	return pitch
}

// cyclesPerSample measures from the first rise through zero to the last.
func cyclesPerSample(pcm []int16) float64 {
	var first, last float64
	rises := 0
	for i := 1; i < len(pcm); i++ {
		before, after := float64(pcm[i-1]), float64(pcm[i])
		if before >= 0 || after < 0 {
			continue
		}
		last = float64(i) - after/(after-before)
		if rises == 0 {
			first = last
		}
		rises++
	}
	if rises < 2 {
		return 0
	}
	return float64(rises-1) / (last - first)
}
