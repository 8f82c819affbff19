package rig

import "sync"

// A line carries one call's audio. exchange sends 20 ms and returns the 20 ms that the caller hears.
type line interface {
	exchange(frame []byte) []byte
	hangUp()
}

// playout is the caller's receive buffer.
type playout struct {
	sync.Mutex
	audio []byte
}

// offer adds a frame, unless it is silent and others wait, so that a stall leaves no lasting delay.
func (p *playout) offer(frame []byte) {
	p.Lock()
	defer p.Unlock()
	if len(p.audio) < 2*frameBytes || pitchOf(frame) != 0 {
		p.audio = append(p.audio, frame...)
	}
}

func (p *playout) pop() []byte {
	p.Lock()
	defer p.Unlock()
	n := min(len(p.audio), frameBytes)
	frame := p.audio[:n]
	p.audio = p.audio[n:]
	return frame
}
