package tts_test

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
)

// slow speaks a word a second.
type slow struct {
	runs atomic.Int32
	down bool
}

func (s *slow) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	s.runs.Add(1)
	if s.down {
		return errors.New("down")
	}
	for word := range bytes.FieldsSeq([]byte(request.Text)) {
		time.Sleep(time.Second)
		emit(tts.Chunk{Audio: sim.Speak(request.Format, string(word))})
	}
	return ctx.Err()
}

func TestAskersShareOneSynthesisWhichOutlivesTheFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		voice := new(slow)
		chain := tts.NewChain(quiet, tts.Provider{Name: "slow", Synthesizer: voice})
		request := tts.Request{Text: "good morning people", Fixed: true}
		start := time.Now()
		ctx, hangUp := context.WithCancel(t.Context())
		var calls sync.WaitGroup
		calls.Go(func() {
			if err := chain.Synthesize(ctx, request, func(tts.Chunk) { hangUp() }); err == nil || time.Since(start) != time.Second {
				t.Errorf("the first asker got %v after %v", err, time.Since(start))
			}
		})
		for i := range 5 {
			calls.Go(func() {
				time.Sleep(time.Duration(i+1) * 700 * time.Millisecond)
				if heard := sim.Hear(media.ULaw, say(t, chain, request)); heard != request.Text {
					t.Errorf("heard %q", heard)
				}
			})
		}
		calls.Wait()
		if voice.runs.Load() != 1 {
			t.Errorf("it was made %d times", voice.runs.Load())
		}
	})
}

func TestPromptsSurviveARestartWithEveryProviderDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		start := func(first, second *slow) *tts.Chain {
			chain := tts.NewChain(quiet, tts.Provider{Name: "a", Synthesizer: first}, tts.Provider{Name: "b", Synthesizer: second})
			if err := chain.Persist(dir); err != nil {
				t.Fatal(err)
			}
			return chain
		}
		byFirst, bySecond := tts.Request{Text: "hello", Fixed: true}, tts.Request{Text: "thank you", Fixed: true}
		say(t, start(&slow{}, &slow{}), byFirst)
		say(t, start(&slow{}, &slow{}), tts.Request{Text: "my card"})
		say(t, start(&slow{down: true}, &slow{}), bySecond)

		down := start(&slow{down: true}, &slow{down: true})
		for _, request := range []tts.Request{byFirst, bySecond} {
			if heard := sim.Hear(media.ULaw, say(t, down, request)); heard != request.Text {
				t.Errorf("heard %q for %q", heard, request.Text)
			}
		}
		for name, request := range map[string]tts.Request{
			"a caller's text":  {Text: "my card", Fixed: true},
			"another format":   {Text: "hello", Fixed: true, Format: media.ALaw},
			"another language": {Text: "hello", Fixed: true, Language: "fr"},
			"another voice":    {Text: "hello", Fixed: true, Voices: map[string]string{"a": "nova"}},
		} {
			if down.Synthesize(t.Context(), request, func(tts.Chunk) {}) == nil {
				t.Errorf("%s came from the cache", name)
			}
		}

		recovered := &slow{}
		say(t, start(recovered, &slow{}), bySecond)
		if recovered.runs.Load() != 1 {
			t.Error("the second provider's voice was used though the first had recovered")
		}
	})
}

func TestTextWithNothingToSayAsksNoProvider(t *testing.T) {
	voice := &slow{down: true}
	if audio := say(t, tts.NewChain(quiet, tts.Provider{Synthesizer: voice}), tts.Request{Text: " ... "}); len(audio) > 0 || voice.runs.Load() > 0 {
		t.Errorf("got %d bytes", len(audio))
	}
}
