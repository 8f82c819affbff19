package voice

import (
	"time"

	"trunkline/internal/wake"
)

// The methods here are a Speech's side of the clock. The session's lock is held.

// drained reports whether all of the speech has been played.
func (s *Speech) drained() bool { return s.buffered == 0 && s.synthesised() }

// synthesised reports whether no more audio will be added.
func (s *Speech) synthesised() bool {
	return s.closed && (len(s.parts) == 0 || s.parts[len(s.parts)-1].done)
}

// playable reports whether there is audio for this tick.
func (s *Speech) playable() bool {
	if s.buffered == 0 {
		return false
	}
	arriving := false
	for _, p := range s.parts[s.at:] {
		arriving = arriving || p.begun && !p.done
	}
	format := s.session.format
	return !arriving || s.buffered >= format.FrameBytes() && (s.played > 0 || format.Duration(s.buffered) >= startAfter)
}

// peek fills out with the next frame, padded with silence, and returns the bytes of audio in it.
func (s *Speech) peek(out []byte) int {
	n := 0
	for _, chunk := range s.chunks {
		n += copy(out[n:], chunk)
		if n == len(out) {
			return n
		}
	}
	s.session.format.Silence(out[n:])
	return n
}

// upcoming fills out with the next frames, and returns their size. It leaves out a last one that more audio may yet fill.
func (s *Speech) upcoming(out []byte) int {
	n, frame := s.peek(out), s.session.format.FrameBytes()
	if s.synthesised() {
		n += frame - 1
	}
	return n / frame * frame
}

// read is peek, and moves on.
func (s *Speech) read(out []byte) {
	n := s.peek(out)
	if s.played == 0 {
		s.times.Played = time.Now()
	}
	s.played, s.buffered = s.played+n, s.buffered-n
	for n > 0 && n >= len(s.chunks[0]) {
		n -= len(s.chunks[0])
		s.chunks[0], s.chunks = nil, s.chunks[1:]
	}
	if n > 0 {
		s.chunks[0] = s.chunks[0][n:]
	}
	for s.at+1 < len(s.parts) && s.parts[s.at+1].begun && s.played > s.parts[s.at+1].start {
		s.at++
	}
	if s.starved && !s.ahead() {
		s.starved = false
		wake.Up(s.more)
	}
}
