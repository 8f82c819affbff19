// Package voice is turn-taking on a call: audio in and turns out, text in and
// playback out.
//
// A Session has two sides. The media clock calls Hear, Key and Speak, which run
// the state machine in package turn and never block or allocate. The
// conversation's goroutine calls everything else, and so does all that is slow
// or allocates. One short-held lock joins them. Each Speech has a goroutine
// that synthesises it, and Session.Close waits for those.
//
// A Transcriber has the same two sides, for a call between people. It takes no turns, and only writes down what is said.
package voice

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice/wording"
)

// Engine holds what all calls share.
type Engine struct {
	Recognizer  *stt.Chain
	Synthesizer tts.Synthesizer
	Detector    *vad.Detector

	reactions      wording.Reactions
	pronunciations pronunciations
	origin         *Engine // holds those two for an engine that With made
}

// With returns an engine that differs only in its providers. Texts that hold a secure value still go to the synthesiser of e.
func (e *Engine) With(recognizer *stt.Chain, synthesizer tts.Synthesizer) *Engine {
	return &Engine{Recognizer: recognizer, Synthesizer: synthesizer, Detector: e.Detector, origin: e}
}

func (e *Engine) shared() *Engine { return cmp.Or(e.origin, e) }

// Prepare loads the embedded recogniser and the voices that agents name, downloading those if need be.
func (e *Engine) Prepare(ctx context.Context, agents []*dialog.Agent) error {
	err := e.Recognizer.Prepare(ctx)
	if preparer, ok := e.Synthesizer.(tts.Preparer); ok {
		for _, agent := range agents {
			for _, language := range agent.Languages() {
				err = errors.Join(err, preparer.Prepare(ctx, tts.Request{Language: language, Voices: agent.Voices(language)}))
			}
		}
	}
	return err
}

// LearnReactions learns what listeners say in the agents' languages. Until then, only listed backchannels let a reply go on.
func (e *Engine) LearnReactions(ctx context.Context, agents []*dialog.Agent, source builtin.Source) error {
	learnt := map[string]error{}
	for _, agent := range agents {
		for _, language := range agent.Languages() {
			if _, tried := learnt[language]; !tried {
				source.Language = language
				learnt[language] = e.reactions.Learn(ctx, source)
			}
		}
	}
	return errors.Join(slices.Collect(maps.Values(learnt))...)
}

// Warm puts agents' fixed prompts into the synthesiser's cache. It stops at the first failure.
func (e *Engine) Warm(ctx context.Context, agents []*dialog.Agent, format media.Format) error {
	for _, agent := range agents {
		if err := e.warm(ctx, agent, format); err != nil {
			return err
		}
	}
	return nil
}

// warm takes the most important prompts first.
func (e *Engine) warm(ctx context.Context, agent *dialog.Agent, format media.Format) error {
	if !agent.Profile().Serves(dialog.Voice) { // there may be no voice for its languages
		return nil
	}
	for _, language := range agent.Languages() {
		request := Request{Agent: agent, Language: language, Format: format, Fixed: true}
		for _, prompt := range agent.Prompts(language) {
			if _, err := e.Render(ctx, prompt, request); err != nil {
				return err
			}
		}
	}
	return nil
}
