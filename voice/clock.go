package voice

import (
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/voice/turn"
)

// Hear takes a frame of the caller's audio, on the media clock.
func (s *Session) Hear(frame *media.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held {
		return
	}
	s.ear.room.turn(s.taker.Listening(), s.taker.Expecting().Consent)
	s.taker.Hear(s.ear.hear(frame, &s.ring))
	if s.taker.Recognising() {
		s.ring.want()
		s.ring.unhurried = s.taker.MidTurn()
	}
}

// Key takes a key press, on the media clock.
func (s *Session) Key(key byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.held {
		s.taker.Key(key)
	}
}

// Speak gives the next frame of the agent's audio and moves time on, on the media clock.
// While the call is on hold, time stands still.
func (s *Session) Speak(out []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held {
		return false
	}
	s.now += media.FrameTime
	s.taker.Tick(s.now)
	playback, filled := s.player.play(out, s.taker.Hushed())
	s.taker.Played(playback)
	if clearer, ok := s.line.(media.Clearer); ok && filled && playback == turn.Waiting { // just hushed
		clearer.Clear()
	}
	s.ear.echo.Sent(out, filled)
	if s.taker.Pending() || s.ring.ready() || s.ear.echo.NeedsFilter() {
		wake.Up(s.wake)
	}
	return filled
}

// Reciting implements [media.Reciter].
func (s *Session) Reciting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.player.fixed
}

// Upcoming implements [media.Forecaster].
func (s *Session) Upcoming(out []byte) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held || s.player.sounding == nil {
		return 0
	}
	return s.player.sounding.upcoming(out)
}
