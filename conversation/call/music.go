package call

import (
	"math"
	"sync"

	"trunkline/media"
)

// holdPlayer is the handler of a waiting caller's line: music, with prompts in its place.
type holdPlayer struct {
	format media.Format
	keys   chan byte

	mu     sync.Mutex
	music  []byte // nil once stopped
	at     int
	prompt []byte
}

func newHoldPlayer(format media.Format, music []byte) *holdPlayer {
	return &holdPlayer{format: format, music: music, keys: make(chan byte, 2*maxNumber)}
}

// pressed carries the caller's keys. p may be nil.
func (p *holdPlayer) pressed() <-chan byte {
	if p == nil {
		return nil
	}
	return p.keys
}

// play replaces the prompt.
func (p *holdPlayer) play(prompt []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.prompt = prompt
}

// stopMusic stops the music for good.
func (p *holdPlayer) stopMusic() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.music = nil
}

func (p *holdPlayer) musicStopped() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.music == nil
}

func (p *holdPlayer) Hear(*media.Frame) {}

func (p *holdPlayer) Key(key byte) {
	select {
	case p.keys <- key:
	default:
	}
}

func (p *holdPlayer) Speak(out []byte) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.prompt) > 0:
		n := copy(out, p.prompt)
		p.format.Silence(out[n:])
		p.prompt = p.prompt[n:]
	case p.music != nil:
		p.at = (p.at + copy(out, p.music[p.at:])) % len(p.music)
	default:
		return false
	}
	return true
}

// musicCache makes the waiting music once for each format, and all callers share it.
type musicCache struct {
	mu    sync.Mutex
	loops map[media.Format][]byte
}

func (m *musicCache) in(format media.Format) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.loops == nil {
		m.loops = map[media.Format][]byte{}
	}
	if m.loops[format] == nil {
		m.loops[format] = format.Encode(nil, compose(format.Rate()))
	}
	return m.loops[format]
}

// compose returns a loop of broken chords, a whole number of frames long. All of it lies within the telephone's band.
func compose(rate int) []int16 {
	const (
		beat, ring = 0.4, 1.6 // seconds between notes, and for which one sounds
		level      = 2200
	)
	// MIDI notes: C, A minor, F and G.
	chords, pattern := [][4]int{{67, 72, 76, 79}, {64, 69, 72, 76}, {65, 69, 72, 77}, {67, 71, 74, 79}}, []int{0, 1, 2, 3, 1, 2, 3, 2}
	step := int(math.Round(beat * float64(rate)))
	pcm := make([]int16, step*len(chords)*len(pattern))
	for n := range len(chords) * len(pattern) {
		note := chords[n/len(pattern)][pattern[n%len(pattern)]]
		turn := 2 * math.Pi * 440 * math.Exp2(float64(note-69)/12)
		for i := range int(ring * float64(rate)) {
			t := float64(i) / float64(rate)
			left := 1 - t/ring
			envelope := min(t/0.01, 1) * left * left * left
			pcm[(n*step+i)%len(pcm)] += int16(level * envelope * (math.Sin(turn*t) + 0.25*envelope*math.Sin(2*turn*t)))
		}
	}
	return pcm
}
