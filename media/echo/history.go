package echo

import (
	"slices"

	"trunkline/media"
)

const (
	// maxDelay is the longest round trip of an echo, in frames: a second, and 300 ms for the network.
	maxDelay = 65
	// historyFrames is how much of the sent audio is kept.
	historyFrames = maxDelay + soundFrames
	// maxSamples is the size of a wide-band frame.
	maxSamples = 320
	// audibleLevel is the least that can come back as an audible echo, in dBFS.
	audibleLevel = -50
	// minLoss is how much weaker than the original any echo is, in dB.
	minLoss = 2
)

// history is the audio that was sent lately. Keeping a frame costs one copy;
// it is studied only if a search needs it.
type history struct {
	format  media.Format
	data    []byte // a ring of frames
	frames  int    // sent so far
	silent  int    // frames since the last that was not silence
	studied int    // the value of frames when levels, flat and signs were brought up to date
	// These run from the oldest frame to the newest.
	levels [historyFrames]float32
	flat   [historyFrames * flatSamples]int8
	signs  [historyFrames*signBytes + 2]byte
}

func newHistory(format media.Format) history {
	h := history{format: format, data: make([]byte, historyFrames*format.FrameBytes()), frames: historyFrames, silent: historyFrames}
	format.Silence(h.data)
	return h
}

func (h *history) frame(n int) []byte {
	size := h.format.FrameBytes()
	return h.data[n%historyFrames*size:][:size]
}

// add keeps a frame, or silence if it is not filled.
func (h *history) add(frame []byte, filled bool) {
	switch {
	case filled:
		copy(h.frame(h.frames), frame)
		h.silent = 0
	case !h.empty():
		h.format.Silence(h.frame(h.frames))
		h.silent++
	}
	h.frames++
}

func (h *history) empty() bool { return h.silent >= historyFrames }

// oldest returns the number of the oldest frame.
func (h *history) oldest() int { return h.frames - historyFrames }

// read fills pcm with the samples from number at on. Those that are not held are silence.
func (h *history) read(pcm []int16, at int) {
	size, width := h.format.FrameSamples(), h.format.FrameBytes()/h.format.FrameSamples()
	clear(pcm)
	for i := max(0, h.oldest()*size-at); i < len(pcm) && at+i < h.frames*size; {
		offset := (at + i) % size
		n := min(size-offset, len(pcm)-i)
		h.format.Decode(pcm[i:i], h.frame((at + i) / size)[offset*width:][:n*width])
		i += n
	}
}

// study brings levels, flat and signs up to date.
func (h *history) study() {
	fresh := min(h.frames-h.studied, historyFrames)
	h.studied = h.frames
	copy(h.levels[:], h.levels[fresh:])
	copy(h.flat[:], h.flat[fresh*flatSamples:])
	copy(h.signs[:], h.signs[fresh*signBytes:])
	var buffer [maxSamples]int16
	for i := historyFrames - fresh; i < historyFrames; i++ {
		pcm := h.format.Decode(buffer[:0], h.frame(h.oldest()+i))
		h.levels[i] = media.Level(pcm)
		f := (*flat)(h.flat[i*flatSamples:])
		*f = flat{}
		if h.levels[i] > audibleLevel {
			*f = flatten(pcm)
		}
		f.putSigns(h.signs[i*signBytes:])
	}
}

// step returns how many of the line's samples make one of a flat frame.
func (h *history) step() int { return h.format.FrameSamples() / flatSamples }

// levelAt returns the level of the louder of the studied frames that a frame starting at place lies across.
func (h *history) levelAt(place int) float32 {
	frame := place / flatSamples
	return max(h.levels[frame], h.levels[min(frame+1, historyFrames-1)])
}

// couldEcho reports whether anything in the studied history was loud enough to come back at level.
func (h *history) couldEcho(level float32) bool { return slices.Max(h.levels[:]) >= level+minLoss }
