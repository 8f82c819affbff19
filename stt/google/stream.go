package google

import (
	"context"
	"sync"

	speech "cloud.google.com/go/speech/apiv2"

	"trunkline/internal/wake"
	"trunkline/stt"
)

// stream puts the words of an utterance's segments together.
type stream struct {
	recognizer *Recognizer
	client     *speech.Client
	options    stt.Options
	report     func(stt.Result)
	running    sync.WaitGroup

	mu       sync.Mutex // also guards the segments' fields
	expect   stt.Expect
	settled  stt.Result // of the segments that have finished and been dropped
	asked    int
	segments []*segment
}

func (s *stream) Begin(utterance int, expect stt.Expect) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.segments {
		g.cancel()
	}
	s.expect, s.settled, s.asked, s.segments = expect, stt.Result{Utterance: utterance}, 0, nil
}

func (s *stream) End() { s.Begin(0, stt.Expect{}) }

func (s *stream) Close() {
	s.End()
	s.running.Wait()
}

func (s *stream) Write(audio []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.segments) == 0 || s.segments[len(s.segments)-1].closed {
		ctx, cancel := context.WithCancel(context.Background())
		g := &segment{stream: s, hints: s.recognizer.hints(s.options, s.expect), alternatives: s.expect.Alternatives, cancel: cancel, wake: make(chan struct{}, 1)}
		s.segments = append(s.segments, g)
		s.running.Go(func() { g.run(ctx) })
	}
	g := s.segments[len(s.segments)-1]
	g.audio = append(g.audio, audio...)
	wake.Up(g.wake)
}

func (s *stream) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked++
	if len(s.segments) == 0 {
		s.settled.Flushes = s.asked
		s.publish()
		return
	}
	g := s.segments[len(s.segments)-1]
	g.closed, g.flushes = true, s.asked
	wake.Up(g.wake)
}

// update changes a segment and reports the outcome, unless ctx says that its utterance is over.
func (s *stream) update(ctx context.Context, change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() == nil && s.settled.Err == nil {
		change()
		s.publish()
	}
}

func (s *stream) publish() {
	for len(s.segments) > 0 && s.segments[0].finished {
		s.segments[0].appendTo(&s.settled)
		s.settled.Flushes = max(s.settled.Flushes, s.segments[0].flushes)
		s.segments = s.segments[1:]
	}
	result := s.settled
	for _, g := range s.segments {
		g.appendTo(&result)
	}
	s.report(result)
}
