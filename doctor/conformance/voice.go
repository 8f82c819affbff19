package conformance

import (
	"cmp"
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
	whole, err := v.say(ctx, tts.Request{Text: sentence, Language: language, Format: format})
	if err != nil {
		return err
	}
	audio := whole.Audio
	if length := format.Duration(len(audio)); length < time.Second || length > 3*time.Second {
		return fmt.Errorf("six words last %v", length)
	}
	if first := format.Decode(nil, audio[:format.FrameBytes()]); int(slices.Max(first))-int(slices.Min(first)) < 32 {
		return errors.New("the first frame is silent")
	}
	if err := checkMarks(whole.Marks, format.Duration(len(audio))); err != nil {
		return err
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

// checkMarks fails unless a voice's word timings, if it has any, run in order to the end of the sentence and of its sound.
func checkMarks(marks []tts.Mark, length time.Duration) error {
	if len(marks) == 0 {
		return nil
	}
	if !slices.IsSortedFunc(marks, func(a, b tts.Mark) int { return cmp.Compare(a.At, b.At) }) {
		return errors.New("the word timings are out of order")
	}
	last := marks[len(marks)-1]
	if last.Text != len(sentence) || (length-last.At).Abs() > 500*time.Millisecond {
		return fmt.Errorf("the word timings end at byte %d of %d, and at %v of %v", last.Text, len(sentence), last.At, length)
	}
	return nil
}

func (v *Voice) say(ctx context.Context, request tts.Request) (tts.Chunk, error) {
	v.Characters += utf8.RuneCountInString(request.Text)
	start := time.Now()
	return Say(ctx, v.Chain, request, func() { v.Delays = append(v.Delays, time.Since(start)) })
}

// Say returns the whole of a request's audio and marks, and calls began at its first chunk. It fails if a chunk splits a sample.
func Say(ctx context.Context, s tts.Synthesizer, request tts.Request, began func()) (whole tts.Chunk, err error) {
	var chunks []tts.Chunk // kept until the end, to show that the provider does not reuse them
	err = s.Synthesize(ctx, request, func(chunk tts.Chunk) {
		if chunks == nil {
			began()
		}
		chunks = append(chunks, chunk)
	})
	if err != nil {
		return tts.Chunk{}, err
	}
	for _, chunk := range chunks {
		if request.Format == media.Linear16k && len(chunk.Audio)%2 != 0 {
			return tts.Chunk{}, fmt.Errorf("a chunk of audio has %d bytes", len(chunk.Audio))
		}
		whole.Audio, whole.Marks = append(whole.Audio, chunk.Audio...), append(whole.Marks, chunk.Marks...)
	}
	return whole, nil
}
