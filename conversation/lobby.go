package conversation

import (
	"math"
	"sync"

	"trunkline/media"
)

// lobby is the handler of a waiting caller's line: music, with prompts in its place.
type lobby struct {
	format media.Format
	keys   chan byte

	mu     sync.Mutex
	music  []byte // nil once hushed
	at     int
	prompt []byte
}

func newLobby(format media.Format, music []byte) *lobby {
	return &lobby{format: format, music: music, keys: make(chan byte, 2*maxNumber)}
}

// pressed carries the caller's keys. l may be nil.
func (l *lobby) pressed() <-chan byte {
	if l == nil {
		return nil
	}
	return l.keys
}

// play replaces the prompt.
func (l *lobby) play(prompt []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.prompt = prompt
}

// hush stops the music for good.
func (l *lobby) hush() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.music = nil
}

func (l *lobby) hushed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.music == nil
}

func (l *lobby) Hear(*media.Frame) {}

func (l *lobby) Key(key byte) {
	select {
	case l.keys <- key:
	default:
	}
}

func (l *lobby) Speak(out []byte) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case len(l.prompt) > 0:
		n := copy(out, l.prompt)
		l.format.Silence(out[n:])
		l.prompt = l.prompt[n:]
	case l.music != nil:
		l.at = (l.at + copy(out, l.music[l.at:])) % len(l.music)
	default:
		return false
	}
	return true
}

// musicBox makes the waiting music once for each format, and all callers share it.
type musicBox struct {
	mu    sync.Mutex
	loops map[media.Format][]byte
}

func (m *musicBox) in(format media.Format) []byte {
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
