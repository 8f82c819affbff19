package voice

import (
	"math"

	"trunkline/media"
	"trunkline/voice/turn"
)

// Levels are in dB relative to full scale. Telephone speech is near -26, and a quiet line near -60.
const (
	silentLevel = -90
	gateLevel   = -50 // nothing below this is speech, however quiet the line
	aboveFloor  = 9   // speech stands at least this far above the line's noise
	belowPeak   = 30  // and at most this far below its own recent peak, which cuts off reverberation
	floorRise   = 0.06
	peakFall    = 0.1 // both in dB a frame
)

const (
	// The voice detector's probability turns speech on above one value and off below the other.
	speechOn, speechOff = 0.4, 0.2
	// onsetFrames is how long a new sound has the benefit of the doubt.
	onsetFrames = 10
	// hangFrames is how long the detector keeps running after the gate has closed.
	hangFrames = 10
	// leadFrames is the audio before the gate opened that the detector gets.
	leadFrames = 3
)

// voiceDetector is the neural model's side of one call. Its answers lag its input.
type voiceDetector interface {
	Write(pcm []int16)
	Next() (probability float32, ok bool)
	Reset()
}

// ear sorts frames into quiet, noise and speech. A cheap energy gate gives
// exact edges, and the model, which sees only what the gate lets through, says
// whether the sound between them is a voice.
type ear struct {
	detector voiceDetector
	echo     echoGuard
	floor    float32
	peak     float32
	speech   bool
	doubted  int // loud frames in a row that the detector has not called speech
	still    int // frames since the last loud one
	scratch  []int16
}

func newEar(detector voiceDetector, format media.Format) ear {
	return ear{
		detector: detector, echo: newEchoGuard(), floor: gateLevel - aboveFloor, peak: silentLevel, still: hangFrames,
		scratch: make([]int16, 0, format.FrameSamples()),
	}
}

// hear classifies the frame that was last added to history.
func (e *ear) hear(frame *media.Frame, history *ring) turn.Sound {
	loud := !frame.Tone && e.gate(level(frame.PCM))
	if loud && e.still >= hangFrames {
		e.wake(history)
	}
	e.still++
	if loud {
		e.still = 0
	}
	if e.still >= hangFrames {
		return turn.Quiet
	}
	e.detector.Write(frame.PCM)
	for p, ok := e.detector.Next(); ok; p, ok = e.detector.Next() {
		e.speech = p >= speechOn || e.speech && p >= speechOff
	}
	switch {
	case !loud:
		return turn.Quiet
	case e.speech:
		e.doubted = 0
		return turn.Speech
	case e.doubted < onsetFrames:
		e.doubted++
		return turn.Onset
	}
	return turn.Noise
}

func (e *ear) gate(level float32) bool {
	e.floor = min(e.floor+floorRise, max(level, gateLevel-aboveFloor))
	e.peak = max(e.peak-peakFall, silentLevel)
	if e.speech {
		e.peak = max(e.peak, level)
	}
	echo := e.echo.heard(level)
	return level > max(e.floor+aboveFloor, e.peak-belowPeak, echo)
}

// wake starts the detector afresh, on the audio that led up to this frame.
func (e *ear) wake(history *ring) {
	e.detector.Reset()
	e.speech, e.doubted = false, 0
	for n := max(0, history.frames-1-leadFrames); n < history.frames-1; n++ {
		e.detector.Write(history.format.Decode(e.scratch[:0], history.frame(n)))
	}
}

// level returns a frame's power, without any constant offset.
func level(pcm []int16) float32 {
	var sum, squares int64
	for _, s := range pcm {
		sum += int64(s)
		squares += int64(s) * int64(s)
	}
	n := int64(len(pcm))
	power := float64(squares-sum*sum/n) / float64(n)
	return float32(10*math.Log10(power+1)) + silentLevel
}
