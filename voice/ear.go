package voice

import (
	"trunkline/media"
	"trunkline/media/echo"
	"trunkline/voice/turn"
)

// Levels are in dB relative to full scale, as [media.Level] gives them.
const (
	fullScale   = 0
	gateLevel   = -50 // nothing below this is speech, however quiet the line,
	belowCaller = 16  // unless it is within this of a quiet caller's level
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
	// unsureFrames is how much of a sound that may not be the caller's counts as an onset over the agent. It is
	// too little to stop the agent, and saves that much time if the sound does turn out to be theirs.
	unsureFrames = 3
	// Amid echo or talk, the recogniser gets this many frames before and after the caller's vowels.
	beforeVowel, afterVowel = 8, 10
)

// voiceDetector is the neural model's side of one call. Its answers lag its input.
type voiceDetector interface {
	Write(pcm []int16)
	Next() (probability float32, ok bool)
	Reset()
}

// Acoustics is what has been learnt about a caller's line and room. A call keeps
// one for all of its sessions, which use it in turn. The zero value knows nothing.
type Acoustics struct {
	echo *echo.Canceller
	room room
}

// ear sorts frames into quiet, noise and the caller's speech. The agent's echo
// is taken out first. Then a cheap energy gate gives exact edges, the model,
// which sees only what the gate lets through, says whether the sound between
// them is a voice, and the voice's level says whether it is the caller's.
type ear struct {
	*Acoustics
	detector voiceDetector
	floor    float32
	peak     float32
	speech   bool
	doubted  int // loud frames in a row that the detector has not called speech
	unsure   int // loud frames in a row that may not be the caller's
	still    int // frames since the last loud one
	scratch  []int16
}

func newEar(detector voiceDetector, format media.Format, acoustics *Acoustics) ear {
	if acoustics.echo == nil {
		*acoustics = Acoustics{echo: echo.New(format), room: newRoom()}
	}
	return ear{
		Acoustics: acoustics, detector: detector, floor: gateLevel - aboveFloor, peak: media.SilentLevel, still: hangFrames,
		scratch: make([]int16, 0, format.FrameSamples()),
	}
}

// hear classifies a frame, and adds to history what the recogniser should hear of it.
func (e *ear) hear(frame *media.Frame, history *ring) turn.Sound {
	e.room.echoExpected, e.room.echoPossible = e.echo.Expected(), e.echo.Possible()
	gate, threshold := max(e.floor+aboveFloor, e.peak-belowPeak), e.room.threshold()
	if frame.Tone {
		gate = fullScale
	}
	matters := gate
	if e.room.talkative() {
		matters = max(gate, threshold)
	}
	heard := e.echo.Hear(frame.PCM, gate, matters)
	history.add(frame)
	if !frame.Tone {
		e.follow(heard.Level)
		if heard.Changed {
			history.replace(heard.PCM)
		}
	}
	loud := heard.Level > gate && heard.Verdict != echo.Echo
	e.detect(heard.PCM, loud, history)

	far, level := loud && heard.Verdict == echo.Far, float32(media.SilentLevel)
	if loud {
		level = heard.Level
	} else if heard.Level > gate {
		level = masked
	}
	if heard.Earlier > 0 {
		e.room.retract()
	}
	own := e.room.hear(level, far && e.speech)
	switch {
	case heard.Earlier > 0:
		history.mute(heard.Earlier + beforeVowel + 1)
	case e.room.since == 0:
		history.unmute(beforeVowel + 1)
	case !own && e.room.since > afterVowel && (heard.Verdict == echo.Echo || e.room.talkative()):
		history.mute(1)
	}
	if !loud {
		return turn.Quiet
	}
	return e.classify(far && own)
}

// classify says what a loud frame is.
func (e *ear) classify(own bool) turn.Sound {
	if !own {
		e.unsure++
		if e.unsure <= unsureFrames && !e.room.listening && !e.room.talkative() {
			return turn.Onset
		}
		return turn.Quiet
	}
	e.unsure = unsureFrames
	switch {
	case e.speech:
		e.doubted = 0
		return turn.Speech
	case e.doubted < onsetFrames:
		e.doubted++
		return turn.Onset
	}
	return turn.Noise
}

// follow moves the gate with the line's noise and the peaks of speech.
func (e *ear) follow(level float32) {
	least := float32(gateLevel)
	if e.room.caller.known() {
		least = min(least, e.room.caller.level-belowCaller)
	}
	e.floor = min(e.floor+floorRise, max(level, least-aboveFloor))
	e.peak = max(e.peak-peakFall, media.SilentLevel)
	if e.speech {
		e.peak = max(e.peak, level)
	}
}

// detect runs the voice detector from a loud frame until a while after the last.
func (e *ear) detect(pcm []int16, loud bool, history *ring) {
	if loud && e.still >= hangFrames {
		e.wake(history)
	}
	e.still++
	if loud {
		e.still = 0
	}
	if e.still >= hangFrames {
		return
	}
	e.detector.Write(pcm)
	for p, ok := e.detector.Next(); ok; p, ok = e.detector.Next() {
		e.speech = p >= speechOn || e.speech && p >= speechOff
	}
}

// wake starts the detector afresh, on the audio that led up to this frame.
func (e *ear) wake(history *ring) {
	e.detector.Reset()
	e.speech, e.doubted, e.unsure = false, 0, 0
	for n := max(0, history.frames-1-leadFrames); n < history.frames-1; n++ {
		e.detector.Write(history.format.Decode(e.scratch[:0], history.frame(n)))
	}
}
