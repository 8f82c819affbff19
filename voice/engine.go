// Package voice is turn-taking on a call: audio in and turns out, text in and
// playback out.
//
// A Session has two sides. The media clock calls Hear, Key and Speak, which run
// the state machine in package turn and never block or allocate. The
// conversation's goroutine calls everything else, and so does all that is slow
// or allocates. One short-held lock joins them. Each Speech has a goroutine
// that synthesises it, and Session.Close waits for those.
package voice

import (
	"context"

	"trunkline/dialog"
	"trunkline/internal/clause"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/tts"
)

// Engine holds what all calls share.
type Engine struct {
	Recognizer  *stt.Chain
	Synthesizer tts.Synthesizer
	Detector    *vad.Detector
}

// Warm puts an agent's fixed prompts into the synthesiser's cache, the most
// important first, and stops at the first failure.
func (e *Engine) Warm(ctx context.Context, agent *dialog.Agent, format media.Format) error {
	for _, language := range agent.Languages() {
		request := tts.Request{Language: language, Voices: agent.Voices(language), Format: format, Fixed: true}
		for _, prompt := range agent.Prompts(language) {
			if _, err := e.Render(ctx, prompt, request); err != nil {
				return err
			}
		}
	}
	return nil
}

// Request says how to speak. Its Text is not used.
type Request = tts.Request

// Render synthesises text as a call would: clause by clause, written out as a person reads it.
func (e *Engine) Render(ctx context.Context, text string, request Request) ([]byte, error) {
	var audio []byte
	for _, piece := range clause.Split(text) {
		if err := say(ctx, e.Synthesizer, piece, request, func(chunk []byte) { audio = append(audio, chunk...) }); err != nil {
			return nil, err
		}
	}
	return audio, nil
}
