package conformance

import (
	"context"
	"fmt"
	"strings"
	"time"

	"trunkline/media"
	"trunkline/stt"
)

// Hint is the first of the hints that the last case gives.
const Hint = "Harbour & Co"

// Recognizer is a speech recogniser under test.
type Recognizer struct {
	Chain *stt.Chain // of that provider alone
	// Speak returns speech that the provider can understand.
	Speak func(ctx context.Context, format media.Format, text string) ([]byte, error)
	// Paced sends calls' audio at the pace of speech, which makes Delays those of a real call.
	Paced bool

	// Delays holds, for each stretch of speech on a call, the time from its flush to its settled words.
	Delays []time.Duration
	// Heard is how much audio was sent.
	Heard time.Duration
}

// Cases returns the cases of package stt's contract.
func (r *Recognizer) Cases() []Case {
	return append(forEachFormat("hears", r.hearsFormat),
		Case{"each flush answers for the whole utterance", r.answersFlushes},
		Case{"words stay in their utterance", r.keepsUtterancesApart},
		Case{"silence has no words", r.ignoresSilence},
		Case{"any number of hints is accepted", r.takesHints},
	)
}

func (r *Recognizer) hearsFormat(ctx context.Context, format media.Format) error {
	return r.hears(ctx, "good morning", stt.Options{Format: format, Language: "en"})
}

func (r *Recognizer) takesHints(ctx context.Context) error {
	phrases := []string{Hint, strings.Repeat("long ", 40)}
	for i := range 5000 {
		phrases = append(phrases, fmt.Sprint("branch ", i))
	}
	return r.hears(ctx, "thank you", stt.Options{Language: language, Phrases: phrases})
}

func (r *Recognizer) ignoresSilence(ctx context.Context) error {
	silence := make([]byte, 4000)
	media.ULaw.Silence(silence)
	for _, audio := range [][]byte{silence, silence[:80]} {
		if err := r.transcribes(ctx, audio, stt.Options{Language: language}, ""); err != nil {
			return err
		}
	}
	return nil
}

func (r *Recognizer) hears(ctx context.Context, text string, options stt.Options) error {
	audio, err := r.Speak(ctx, options.Format, text)
	if err != nil {
		return err
	}
	return r.transcribes(ctx, audio, options, text)
}

func (r *Recognizer) transcribes(ctx context.Context, audio []byte, options stt.Options, want string) error {
	r.Heard += options.Format.Duration(len(audio))
	text, err := r.Chain.Transcribe(ctx, audio, options, stt.Expect{})
	return expectWords(text, err, want)
}

func (r *Recognizer) answersFlushes(ctx context.Context) error {
	s := r.dial(ctx)
	defer s.call.Close()
	s.begin(7)
	s.flush(ctx, 1, "")
	s.say(ctx, "good morning")
	s.flush(ctx, 1, "good morning")
	s.flush(ctx, 1, "good morning")
	s.say(ctx, "thank you")
	s.flush(ctx, 2, "good morning thank you")
	return s.err
}

func (r *Recognizer) keepsUtterancesApart(ctx context.Context) error {
	s := r.dial(ctx)
	defer s.call.Close()
	s.begin(1)
	s.say(ctx, "good morning")
	s.flush(ctx, 1, "good morning")
	s.say(ctx, "my card is lost")
	time.Sleep(10 * time.Millisecond) // lets the audio out; the outcome must be the same either way
	s.begin(2)
	s.say(ctx, "thank you")
	s.flush(ctx, 1, "thank you")
	return s.err
}

// script runs the steps of a call, and does nothing more once one has failed.
type script struct {
	recognizer *Recognizer
	call       *Call
	err        error

	utterance, flushes int
	voiced             time.Duration // of the utterance
	spoke              bool          // since the last flush
}

func (r *Recognizer) dial(ctx context.Context) *script {
	return &script{recognizer: r, call: Dial(ctx, r.Chain)}
}

func (s *script) begin(utterance int) {
	s.utterance, s.flushes, s.voiced = utterance, 0, 0
	s.call.Begin(utterance, stt.Expect{})
}

func (s *script) say(ctx context.Context, text string) {
	if s.err != nil {
		return
	}
	var audio []byte
	audio, s.err = s.recognizer.Speak(ctx, media.ULaw, text)
	s.call.Play(audio, s.recognizer.Paced)
	s.recognizer.Heard += media.ULaw.Duration(len(audio))
	s.voiced, s.spoke = s.voiced+time.Second, true
}

// flush flushes some times in a row, and expects the words of the whole utterance.
func (s *script) flush(ctx context.Context, times int, want string) {
	if s.err != nil {
		return
	}
	start := time.Now()
	for range times {
		s.call.Flush(s.voiced)
	}
	s.flushes += times
	s.err = s.call.Expect(ctx, s.utterance, s.flushes, want)
	if s.err == nil && s.spoke {
		s.recognizer.Delays = append(s.recognizer.Delays, time.Since(start))
	}
	s.spoke = false
}
