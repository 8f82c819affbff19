package echo

import (
	"math"

	"trunkline/media"
)

const (
	// leadShare is the part of a frame that the filter models before the echo's strongest arrival: 5 ms.
	leadShare = 4
	// reverbFall is how fast a room's reverberation is taken to fade, in dB a frame.
	reverbFall = 2
	// margin is how far the remains of an echo may swing above their usual level, in dB.
	margin = 7
	// The leak follows the louder frames of the remains, by these steps in dB.
	leakRise, leakFall = 1, 0.5
	minLeak, maxLeak   = -50, -6
	// The leak is measured within tellingRange dB of the loudest source, where the room adds least. That level fades by loudestFall a frame.
	tellingRange, loudestFall = 8, 0.02
	// maxSlip is how many frames late packets may move an echo at once.
	maxSlip = 5
	// wrongFrames is how long the filter may make the audio louder before it starts afresh.
	wrongFrames = 4
)

// path is an echo that has been found.
type path struct {
	filter  *Filter // nil until the Canceller is given one
	at      int     // the sent sample that is entering the filter with the frame being heard
	source  float32 // the level of the sent audio that is echoing now, with its reverberation
	loudest float32 // of source, lately
	leak    float32 // the level of what the filter leaves, over source
	idle    int     // frames since source was audible
	stale   bool    // the filter does not hold the audio before at
	wrong   int     // frames in a row that the filter has made louder
}

// cancel takes the next frame, and returns it with less echo.
func (p *path) cancel(sent *history, pcm []int16, level float32) ([]int16, float32) {
	size := len(pcm)
	p.at += size
	var buffer [2 * maxSamples]int16
	source := buffer[:2*size]
	sent.read(source, p.at-size)
	newest := media.Level(source[size:])
	p.source = max(newest, p.source-reverbFall)
	p.loudest = max(p.source, p.loudest-loudestFall, audibleLevel+2*tellingRange)
	p.idle++
	if newest > audibleLevel {
		p.idle = 0
	}
	if p.filter == nil || p.idle > partitions {
		p.stale = true
		return pcm, level
	}
	if p.stale {
		p.refill(sent, size)
	}
	p.filter.feed(source)
	clean := p.filter.subtract(pcm)
	cleanLevel := media.Level(clean)
	if cleanLevel <= level+2 {
		p.wrong = 0
		return clean, cleanLevel
	}
	p.wrong++
	if p.wrong == wrongFrames {
		p.filter.forget()
	}
	return pcm, level
}

func (p *path) refill(sent *history, size int) {
	var buffer [2 * maxSamples]int16
	for age := partitions - 1; age > 0; age-- {
		sent.read(buffer[:2*size], p.at-(age+1)*size)
		p.filter.feed(buffer[:2*size])
	}
	p.stale = false
}

// ceiling returns the level up to which the frame may be the remains of the echo.
func (p *path) ceiling() float32 { return p.source + p.leak + margin }

// measure takes the level of a frame in which the caller is not speaking.
func (p *path) measure(level float32) {
	switch {
	case p.source < p.loudest-tellingRange:
	case level > p.source+p.leak:
		p.leak = min(p.leak+leakRise, maxLeak)
	default:
		p.leak = max(p.leak-leakFall, minLeak)
	}
}

// slipped reports whether a match is where late or lost packets would have moved the echo: a few whole frames away.
func (p *path) slipped(m match, size int) bool {
	moved := float64(m.at+size/leadShare-p.at) / float64(size)
	frames := math.Abs(math.Round(moved))
	return frames >= 1 && frames <= maxSlip && math.Abs(math.Abs(moved)-frames) < 0.02
}

// follow takes a match of audio that should have been cancelled. The filter keeps its weights,
// since a late packet moves an echo without changing its shape.
func (p *path) follow(sent *history, m match) {
	size := sent.format.FrameSamples()
	at := min(m.at+size/leadShare, (sent.frames-1)*size)
	later := p.at - at
	reflection := -size/leadShare/2 < later && later < size-size/leadShare
	if !reflection {
		p.at, p.stale = at, true
	}
	p.source = max(p.source, sent.levelAt(m.at/sent.step()-sent.oldest()*flatSamples))
	p.leak = min(max(p.leak, m.gain), maxLeak)
	if p.filter != nil {
		p.filter.reconsider()
	}
}
