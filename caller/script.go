package caller

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"trunkline/media"
	"trunkline/voice"
)

// maxKeys is how many keys a line can hold for sending.
const maxKeys = 64

// Kind is what a step does.
type Kind string

// The kinds of step. Interrupt speaks over the agent; the others wait for it to stop.
const (
	Say       Kind = "say"
	Play      Kind = "play"
	Press     Kind = "press"
	Interrupt Kind = "interrupt"
)

// Step is one thing that the caller does: Value is text, the path of a WAV file, or keys.
type Step struct {
	Kind  Kind
	Value string
}

// step is a Step with its audio ready in every format, so that the clock need not convert it.
type step struct {
	Step
	formats [media.Linear16k + 1][]byte
}

func newStep(given Step, pcm []int16, rate int) step {
	s := step{Step: given}
	for format := range s.formats {
		s.formats[format] = media.Format(format).FromPCM(pcm, rate)
	}
	return s
}

func (s *step) audio(format media.Format) []byte { return s.formats[format] }

func (c *Caller) prepare(ctx context.Context) ([]step, error) {
	steps := make([]step, len(c.Steps))
	for i, given := range c.Steps {
		pcm, rate, err := c.sound(ctx, given)
		if err == nil && len(pcm) == 0 && given.Kind != Press {
			err = errors.New("it makes no sound")
		}
		if err != nil {
			return nil, fmt.Errorf("--%s %q: %w", given.Kind, given.Value, err)
		}
		steps[i] = newStep(given, pcm, rate)
	}
	return steps, nil
}

func (c *Caller) sound(ctx context.Context, s Step) (pcm []int16, rate int, err error) {
	switch {
	case s.Kind == Press:
		if s.Value == "" || strings.Trim(s.Value, "0123456789*#ABCD") != "" {
			err = errors.New("keys are 0 to 9, *, # and A to D")
		} else if len(s.Value) > maxKeys {
			err = fmt.Errorf("a step can press at most %d keys", maxKeys)
		}
		return nil, 8000, err
	case s.Kind == Play, s.Kind == Interrupt && strings.EqualFold(filepath.Ext(s.Value), ".wav"):
		return readWAV(s.Value)
	}
	return c.speech(ctx, s.Value)
}

func (c *Caller) speech(ctx context.Context, text string) (pcm []int16, rate int, err error) {
	synthesizer, err := c.Synthesizer()
	if err != nil {
		return nil, 0, err
	}
	audio, err := (&voice.Engine{Synthesizer: synthesizer}).Render(ctx, text, voice.Request{Language: c.Language, Format: media.Linear16k})
	return media.Linear16k.Decode(nil, audio), media.Linear16k.Rate(), err
}
