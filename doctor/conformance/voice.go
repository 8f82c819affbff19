package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"trunkline/media"
	"trunkline/tts"
)

const sentence = "good morning my card is lost"

// Voice is a speech synthesiser under test.
type Voice struct {
	Chain *tts.Chain // of that provider alone
	// Hear fails unless audio says text. It is nil if nothing can listen.
	Hear func(ctx context.Context, format media.Format, audio []byte, text string) error

	// Delays holds each request's time to its first sound.
	Delays []time.Duration
	// Characters counts the text that was sent.
	Characters int
}

// Cases returns the cases of package tts's contract.
func (v *Voice) Cases() []Case {
	return append(forEachFormat("speaks", v.speaksFormat), Case{"a cancelled request stops", v.stops})
}

func (v *Voice) speaksFormat(ctx context.Context, format media.Format) error {
	audio, err := v.say(ctx, tts.Request{Text: sentence, Language: language, Format: format})
	if err != nil {
		return err
	}
	if length := format.Duration(len(audio)); length < time.Second || length > 3*time.Second {
		return fmt.Errorf("six words last %v", length)
	}
	if first := format.Decode(nil, audio[:format.FrameBytes()]); int(slices.Max(first))-int(slices.Min(first)) < 32 {
		return errors.New("the first frame is silent")
	}
	if v.Hear == nil {
		return nil
	}
	return v.Hear(ctx, format, audio, sentence)
}

func (v *Voice) stops(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	cancel()
	_, err := Say(ctx, v.Chain, tts.Request{Text: sentence, Language: language}, func() {})
	return expectCancelled(err)
}

func (v *Voice) say(ctx context.Context, request tts.Request) ([]byte, error) {
	v.Characters += utf8.RuneCountInString(request.Text)
	start := time.Now()
	return Say(ctx, v.Chain, request, func() { v.Delays = append(v.Delays, time.Since(start)) })
}

// Say returns the whole of a request's audio, and calls began at its first piece.
// It fails if a piece is empty or splits a sample.
func Say(ctx context.Context, s tts.Synthesizer, request tts.Request, began func()) ([]byte, error) {
	var pieces [][]byte // kept until the end, to show that the provider does not reuse them
	err := s.Synthesize(ctx, request, func(audio []byte) {
		if pieces == nil {
			began()
		}
		pieces = append(pieces, audio)
	})
	if err != nil {
		return nil, err
	}
	for _, piece := range pieces {
		if len(piece) == 0 || (request.Format == media.Linear16k && len(piece)%2 != 0) {
			return nil, fmt.Errorf("a piece of audio has %d bytes", len(piece))
		}
	}
	return slices.Concat(pieces...), nil
}
