// Package stretch is the [stt.Stream] of services that settle words only when a
// request ends. Each flush ends a stretch of audio, which the provider recognises
// as one request, and the stream puts their words together. Each stretch has a goroutine.
package stretch

import (
	"context"
	"slices"
	"sync"
	"time"

	"trunkline/internal/wake"
	"trunkline/stt"
)

// Recognise runs one stretch's request until its words are settled. ctx ends with the stream.
type Recognise func(ctx context.Context, stretch *Stretch) error

// Stream implements [stt.Stream] and [stt.Mender].
type Stream struct {
	// IdleAfter is how long a stretch waits for more audio, before a service gives up on it.
	IdleAfter time.Duration

	recognise Recognise
	report    func(stt.Result)
	ctx       context.Context
	cancel    context.CancelFunc
	running   sync.WaitGroup
	released  chan struct{} // of the newest stretch, whatever its utterance

	mu sync.Mutex // also guards the stretches' fields
	utterance
}

type utterance struct {
	id        int
	expect    stt.Expect
	stretches []*Stretch
	asked     int // flushes
	answered  int // flushes that came before any audio
	flushed   int // stretches before the last flush
}

// NewStream returns a stream that has no utterance yet.
func NewStream(recognise Recognise, report func(stt.Result)) *Stream {
	s := &Stream{IdleAfter: 3 * time.Second, recognise: recognise, report: report, released: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	close(s.released)
	return s
}

// Begin implements [stt.Stream].
func (s *Stream) Begin(id int, expect stt.Expect) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, stretch := range s.stretches {
		stretch.drop()
	}
	s.utterance = utterance{id: id, expect: expect}
}

// End implements [stt.Stream].
func (s *Stream) End() { s.Begin(0, stt.Expect{}) }

// Close implements [stt.Stream].
func (s *Stream) Close() {
	s.mu.Lock()
	s.cancel()
	s.mu.Unlock()
	s.running.Wait()
}

// Write implements [stt.Stream].
func (s *Stream) Write(audio []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.stretches) == 0 || s.newest().closed {
		s.start()
	}
	stretch := s.newest()
	stretch.audio = append(stretch.audio, audio...)
	wake.Up(stretch.wake)
}

// Flush implements [stt.Stream].
func (s *Stream) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked++
	s.flushed = len(s.stretches)
	if s.flushed == 0 {
		s.answered = s.asked
	} else {
		stretch := s.newest()
		stretch.closed, stretch.flushes = true, s.asked
		wake.Up(stretch.wake)
	}
	s.publish()
}

// Mend implements [stt.Mender] with a stretch that repeats the audio of the one before the last flush.
func (s *Stream) Mend() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.flushed == 0 {
		return
	}
	audio := slices.Clone(s.stretches[s.flushed-1].audio)
	for _, later := range s.stretches[s.flushed:] {
		audio = append(audio, later.audio...)
		later.drop()
	}
	s.stretches = s.stretches[:s.flushed]
	s.start()
	s.newest().audio, s.newest().mends = audio, true
}

// Fail reports that the stream is broken.
func (s *Stream) Fail(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() == nil {
		s.cancel()
		s.report(stt.Result{Err: err})
	}
}

// The caller holds the lock for each method below.

func (s *Stream) newest() *Stretch { return s.stretches[len(s.stretches)-1] }

func (s *Stream) start() {
	released := make(chan struct{})
	stretch := &Stretch{
		Expect: s.expect, stream: s, wake: make(chan struct{}, 1),
		previous: s.released, release: sync.OnceFunc(func() { close(released) }),
	}
	stretch.ctx, stretch.drop = context.WithCancel(s.ctx)
	s.stretches, s.released = append(s.stretches, stretch), released
	s.running.Go(stretch.run)
}

func (s *Stream) publish() {
	if s.ctx.Err() != nil {
		return
	}
	result := stt.Result{Utterance: s.id, Flushes: s.answered}
	var latest stt.Result // the words of the latest audio, which a later stretch may mend
	settled := true
	for _, stretch := range s.stretches {
		words := stretch.words
		words.Append(stretch.interim, stt.Alternatives{})
		switch {
		case !stretch.mends:
			result.Append(latest.Text, latest.Alternatives)
			latest = words
		case len(words.Text) >= len(latest.Text), stretch.finished && words.Text != "":
			latest = words
		}
		settled = settled && stretch.finished
		if settled {
			result.Flushes = max(result.Flushes, stretch.flushes)
		}
	}
	result.Append(latest.Text, latest.Alternatives)
	s.report(result)
}
