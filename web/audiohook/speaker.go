package audiohook

import (
	"context"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
	"trunkline/media"
)

// completeTimeout is how long a hang-up waits for "playback_completed", once the audio should have played.
const completeTimeout = time.Second

// bargeIn is the event that makes Genesys drop the audio that it has queued.
var bargeIn = map[string]any{"entities": []any{map[string]any{"type": "barge_in", "data": none{}}}}

// A speaker sends a pipe's audio to Genesys. It is a socketcall.Sender.
type speaker struct {
	session *session
	pipe    *media.Pipe
	pacer   *pacer
	playing atomic.Bool   // audio has been sent or has started since Genesys last reported its queue empty
	changed chan struct{} // Genesys has reported
}

func newSpeaker(session *session, pipe *media.Pipe) *speaker {
	return &speaker{session: session, pipe: pipe, pacer: newPacer(), changed: make(chan struct{}, 1)}
}

// Send takes a frame, and sends a message if one is due.
func (s *speaker) Send(frame *media.Outgoing) error {
	if stale := s.pacer.take(frame.Payload(), frame.Spoken, frame.Cleared); stale {
		s.playing.Store(false)
		if err := s.session.send("event", bargeIn); err != nil {
			return err
		}
	}
	s.pipe.KeepSilence(!s.pacer.idle())
	return s.play(s.pacer.next(time.Now(), func(out []byte) int { return s.pipe.Upcoming(frame, out) }))
}

func (s *speaker) play(audio []byte) error {
	if len(audio) == 0 {
		return nil
	}
	s.playing.Store(true)
	return s.session.sendAudio(audio)
}

// reported takes Genesys's word on whether it is playing.
func (s *speaker) reported(playing bool) {
	s.playing.Store(playing)
	wake.Up(s.changed)
}

// PlayOut waits by the clock and then for Genesys's word. That word alone would not do: it does not say which audio has ended.
func (s *speaker) PlayOut(ctx context.Context) error {
	audio, left := s.pacer.rest()
	if err := s.play(audio); err != nil {
		return err
	}
	wake.Sleep(ctx, left)
	wake.Await(ctx, s.changed, completeTimeout, func() bool { return !s.playing.Load() })
	return nil
}
