package stt

import (
	"context"
	"sync"
	"time"

	"trunkline/internal/failover"
)

// Once this much of an utterance has been transcribed, its words are kept and
// its audio is not run again, so that a monologue's cost stays linear.
const rerunLimit = 15 * time.Second

// Batch makes a Recognizer of a provider that takes whole utterances. It runs
// on the utterance so far at each flush, and cancels a run that a later flush
// or End makes stale.
func Batch(t Transcriber, pause time.Duration) Recognizer {
	return batch{transcriber: t, pause: pause}
}

type batch struct {
	transcriber Transcriber
	pause       time.Duration
}

func (b batch) Pause() time.Duration { return b.pause }

func (b batch) Prepare(ctx context.Context) error { return prepare(ctx, b.transcriber) }

func (b batch) KeepWarm(ctx context.Context) { failover.KeepWarm(ctx, b.transcriber) }

func (b batch) Open(_ context.Context, options Options, report func(Result)) (Stream, error) {
	return &batchStream{transcriber: b.transcriber, options: options, report: report}, nil
}

type batchStream struct {
	transcriber Transcriber
	options     Options
	report      func(Result)
	runs        sync.WaitGroup

	mu sync.Mutex
	batchUtterance
}

type batchUtterance struct {
	result  Result // the last answer, with the count of flushes asked for
	expect  Expect
	kept    string // the words before audio
	audio   []byte
	covered int                // bytes of audio that the last run was given
	cancel  context.CancelFunc // of the run in progress, or nil
}

func (s *batchStream) Begin(utterance int, expect Expect) {
	s.reset(batchUtterance{result: Result{Utterance: utterance}, expect: expect})
}

func (s *batchStream) End() { s.reset(batchUtterance{}) }

func (s *batchStream) Close() {
	s.End()
	s.runs.Wait()
}

func (s *batchStream) reset(next batchUtterance) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cancel != nil {
		s.cancel()
	}
	s.batchUtterance = next
}

func (s *batchStream) Write(audio []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.audio = append(s.audio, audio...)
}

func (s *batchStream) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.result.Flushes++
	if s.covered == len(s.audio) {
		if s.cancel == nil {
			s.report(s.result)
		}
		return
	}
	if s.cancel != nil {
		s.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel, s.covered = cancel, len(s.audio)
	audio, expect := s.audio, s.expect
	s.runs.Go(func() {
		defer cancel()
		text, err := s.transcriber.Transcribe(ctx, audio, s.options, expect)
		s.finish(ctx, text, err)
	})
}

func (s *batchStream) finish(run context.Context, text string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if run.Err() != nil {
		return
	}
	s.cancel = nil
	s.result.Text, s.result.Err = Join(s.kept, text), err
	if s.options.Format.Duration(s.covered) > rerunLimit {
		s.kept, s.audio, s.covered = s.result.Text, s.audio[s.covered:], 0
	}
	s.report(s.result)
}
