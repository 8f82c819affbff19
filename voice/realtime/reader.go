package realtime

import (
	"context"
	"errors"

	"trunkline/dialog"
	"trunkline/internal/failover"
	"trunkline/tts"
)

// reader says the words that are the agent's own and not the model's: the welcome, confirmations and comfort statements.
// They are read outside the call's session, so that fixed ones are cached and the reading is checked against the text.
type reader struct {
	chain  *tts.Chain
	voices map[string]string
}

func (s *Service) readerOf(profile *dialog.Profile) reader {
	return reader{chain: s.reader, voices: map[string]string{"openai": s.voiceOf(profile)}}
}

// Synthesize implements [tts.Synthesizer].
func (r reader) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	request.Voices = r.voices
	return r.chain.Synthesize(ctx, request, emit)
}

// callVoice is the model's voice while a call's session lasts, with the deployment's own voices behind it.
type callVoice struct {
	session  *Session
	reader   reader
	fallback tts.Synthesizer
}

// Synthesize implements [tts.Synthesizer].
func (v callVoice) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	if v.session.Err() == nil {
		err := v.reader.Synthesize(ctx, request, emit)
		if err == nil || ctx.Err() != nil {
			return err
		}
		if errors.Is(err, failover.ErrStalled) { // or each clause would wait as long
			v.session.fail(err)
		}
	}
	return v.fallback.Synthesize(ctx, request, emit)
}
