// Package linesim adds to a test caller's audio what a real telephone adds: the
// agent's own voice coming back, and the sound of the room.
package linesim

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"trunkline/media"
)

// MaxDelay is the longest delay of an echo.
const MaxDelay = 2 * time.Second

const (
	// The loudspeaker passes the telephone band, in Hz.
	lowCut, highCut = 300, 3400
	// The room's reflections arrive within reverbTime of the direct sound, and fade by reverbFade dB in that time.
	reflections = 48
	reverbTime  = 150 * time.Millisecond
	reverbFade  = 36
	// activeRange is how far under the speech level a frame still counts as speech, in dB. It is ITU-T P.56's margin.
	activeRange = 15.9
)

// Echo is a path by which the agent's voice comes back. The zero value is no echo.
type Echo struct {
	Loss   float64       // how much weaker it comes back, in dB
	Delay  time.Duration // on top of the network's round trip; at most MaxDelay
	Direct float64       // the direct sound over the reflections, in dB; 0 means 10, a slightly reverberant room
	Room   uint64        // chooses the reflections
}

// Line is one caller's telephone and room. Hear and Mix do not allocate, so they can run on the media clock.
type Line struct {
	rate         int
	highs, lows  biquad
	played       []float32 // a ring of the loudspeaker's samples
	heard, mixed int       // samples so far
	taps         []tap
	background   []int16
	backgroundAt int
}

// tap is one way from the loudspeaker to the microphone.
type tap struct {
	delay int // samples
	gain  float32
}

// New returns a clean line for audio at rate.
func New(rate int) *Line {
	l := &Line{rate: rate, highs: newBiquad(lowCut, rate, true), lows: newBiquad(highCut, rate, false)}
	l.played = make([]float32, l.samples(MaxDelay+time.Second))
	return l
}

func (l *Line) samples(d time.Duration) int { return int(d * time.Duration(l.rate) / time.Second) }

// SetEcho changes the echo at once, as switching to the loudspeaker does.
func (l *Line) SetEcho(echo Echo) {
	l.taps = nil
	if echo == (Echo{}) {
		return
	}
	if echo.Direct == 0 {
		echo.Direct = 10
	}
	random, delay, power := rand.New(rand.NewPCG(echo.Room, 1)), l.samples(echo.Delay), 0.0
	for range reflections {
		late := 0.02 + 0.98*random.Float64()
		gain := random.NormFloat64() * amplitude(-reverbFade*late)
		l.taps = append(l.taps, tap{delay + int(late*float64(l.samples(reverbTime))), float32(gain)})
		power += gain * gain
	}
	reflected := amplitude(-echo.Direct)
	direct := amplitude(-echo.Loss) / math.Hypot(1, reflected)
	for i := range l.taps {
		l.taps[i].gain *= float32(direct * reflected / math.Sqrt(power))
	}
	l.taps = append(l.taps, tap{delay, float32(direct)})
}

// SetBackground loops a recording, at the line's rate, under the caller. AtLevel sets how loud it is.
func (l *Line) SetBackground(pcm []int16) { l.background, l.backgroundAt = pcm, 0 }

// Hear takes the agent's audio as it arrives, silence included.
func (l *Line) Hear(pcm []int16) {
	for _, sample := range pcm {
		l.play(float64(sample))
	}
}

func (l *Line) play(sample float64) {
	l.played[l.heard%len(l.played)] = float32(l.lows.filter(l.highs.filter(sample)))
	l.heard++
}

// Mix adds the echo and the background to the caller's next frame. Call it on every tick, also for silence.
// If the agent's audio is late, the loudspeaker plays silence, and the echo is that much later from then on.
func (l *Line) Mix(pcm []int16) {
	for l.heard < l.mixed+len(pcm) {
		l.play(0)
	}
	l.mixed = max(l.mixed, l.heard-len(pcm)-l.samples(maxQueue))
	for i, sample := range pcm {
		sum := float32(sample)
		for _, t := range l.taps {
			if at := l.mixed - t.delay; at >= 0 {
				sum += t.gain * l.played[at%len(l.played)]
			}
		}
		if len(l.background) > 0 {
			sum += float32(l.background[l.backgroundAt])
			l.backgroundAt = (l.backgroundAt + 1) % len(l.background)
		}
		pcm[i] = clip(float64(sum))
		l.mixed++
	}
}

// maxQueue is how much audio may wait for the loudspeaker before the oldest is dropped.
const maxQueue = 100 * time.Millisecond

// Level returns the level of a recording's speech, without its pauses, in dBFS.
func Level(pcm []int16, rate int) float64 {
	var powers []float64
	for frame := range slices.Chunk(pcm, rate/int(time.Second/media.FrameTime)) {
		sum := 0.0
		for _, sample := range frame {
			sum += float64(sample) * float64(sample)
		}
		powers = append(powers, sum/float64(len(frame)))
	}
	slices.Sort(powers)
	sum, count := 0.0, 0.0
	for _, power := range slices.Backward(powers) {
		if power*count < sum*math.Pow(10, -activeRange/10) {
			break
		}
		sum, count = sum+power, count+1
	}
	return 10 * math.Log10(max(sum/max(count, 1), 1)/(1<<30))
}

// AtLevel returns a copy of a recording whose Level is level.
func AtLevel(pcm []int16, rate int, level float64) []int16 {
	gain, scaled := amplitude(level-Level(pcm, rate)), make([]int16, len(pcm))
	for i, sample := range pcm {
		scaled[i] = clip(gain * float64(sample))
	}
	return scaled
}

func amplitude(dB float64) float64 { return math.Pow(10, dB/20) }

func clip(sample float64) int16 {
	return int16(max(math.MinInt16, min(math.Round(sample), math.MaxInt16)))
}

// biquad is a second-order Butterworth filter.
type biquad struct{ b0, b1, a1, a2, z1, z2 float64 }

func newBiquad(cut float64, rate int, highPass bool) biquad {
	k := math.Tan(math.Pi * cut / float64(rate))
	scale := 1 / (1 + math.Sqrt2*k + k*k)
	f := biquad{b0: k * k * scale, b1: 2 * k * k * scale, a1: 2 * (k*k - 1) * scale, a2: (1 - math.Sqrt2*k + k*k) * scale}
	if highPass {
		f.b0, f.b1 = scale, -2*scale
	}
	return f
}

func (f *biquad) filter(x float64) float64 {
	x += 1e-9 // keeps the state out of the denormal numbers, which are slow
	y := f.b0*x + f.z1
	f.z1, f.z2 = f.b1*x-f.a1*y+f.z2, f.b0*x-f.a2*y
	return y
}
