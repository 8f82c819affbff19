package stretch

import (
	"context"
	"time"

	"trunkline/stt"
)

// Stretch is the audio between two flushes, and what a service has made of it.
type Stretch struct {
	Expect stt.Expect

	stream   *Stream
	ctx      context.Context
	drop     context.CancelFunc
	wake     chan struct{}
	previous <-chan struct{} // closed when the stretch before has been released
	release  func()

	audio    []byte // only ever appended to
	closed   bool   // no more audio is taken
	mends    bool   // it repeats the audio of the stretch before, whose words it replaces
	words    stt.Result
	interim  string
	flushes  int // of the utterance, that are answered when this has finished
	finished bool
}

func (s *Stretch) run() {
	defer s.release()
	defer s.drop()
	err := s.stream.recognise(s.stream.ctx, s)
	if err != nil && s.ctx.Err() == nil {
		s.stream.Fail(err)
	}
	s.update(func() { s.closed, s.finished = true, true })
}

// Context ends when the stretch's words are no longer wanted. An error after that is ignored.
func (s *Stretch) Context() context.Context { return s.ctx }

// Queue waits until the stretch before has ended or called release. It is for stretches that share a connection.
func (s *Stretch) Queue() (release func()) {
	<-s.previous
	return s.release
}

// Audio returns the audio so far.
func (s *Stretch) Audio() []byte {
	s.stream.mu.Lock()
	defer s.stream.mu.Unlock()
	return s.audio
}

// Feed gives send the audio from a byte on, as it comes. It returns nil after the last of it.
func (s *Stretch) Feed(ctx context.Context, from int, send func(audio []byte) error) error {
	idleTimer := time.NewTimer(s.stream.IdleAfter)
	defer idleTimer.Stop()
	for idle := false; ctx.Err() == nil; {
		s.stream.mu.Lock()
		s.closed = s.closed || idle
		fresh, closed := s.audio[min(from, len(s.audio)):], s.closed
		s.stream.mu.Unlock()
		from += len(fresh)
		var err error
		if len(fresh) > 0 {
			err = send(fresh)
		}
		if err != nil || closed {
			return err
		}
		idleTimer.Reset(s.stream.IdleAfter)
		select {
		case <-s.wake:
		case <-idleTimer.C:
			idle = true
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// Guess sets the words that follow the settled ones.
func (s *Stretch) Guess(text string) { s.update(func() { s.interim = text }) }

// Settle adds final words, in the place of the guess.
func (s *Stretch) Settle(text string, others stt.Alternatives) {
	s.update(func() {
		s.words.Append(text, others)
		s.interim = ""
	})
}

func (s *Stretch) update(change func()) {
	s.stream.mu.Lock()
	defer s.stream.mu.Unlock()
	if s.ctx.Err() == nil {
		change()
		s.stream.publish()
	}
}
