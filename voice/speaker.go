package voice

import (
	"context"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/clause"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/pronounce"
	"trunkline/tts/spoken"
)

// slowSpeed is the speed of speech for a caller who has asked for it to be slower.
const slowSpeed = 0.8

// Request says how to speak.
type Request struct {
	// Agent gives the voice, the rate, the pauses and the respellings. It may be nil.
	Agent    *dialog.Agent
	Language string
	Format   media.Format
	// Fixed says that the text is an author's own and holds no caller's data, so it may be cached.
	Fixed bool
	// Charge is told what synthesis costs. It may be nil.
	Charge func(cost float64)
}

// Render synthesises text as a call would: clause by clause, written out as a person reads it.
func (e *Engine) Render(ctx context.Context, text string, request Request) ([]byte, error) {
	var audio []byte
	speaker, previous := e.speaker(request), ""
	for _, written := range (clause.Splitter{Catalog: speaker.request.Catalog}).Split(text) {
		err := speaker.say(ctx, previous, speaker.rules.Read(written), func(_ *pronounce.Piece, chunk tts.Chunk) { audio = append(audio, chunk.Audio...) })
		if err != nil {
			return nil, err
		}
		previous = written
	}
	return audio, nil
}

// speaker says clauses in an agent's manner.
type speaker struct {
	synthesizer   tts.Synthesizer
	request       tts.Request // without its text
	rules         *pronounce.Rules
	sentencePause time.Duration
	// speed applies to what the synthesiser gives, so that cached prompts serve a caller who asks for slower speech.
	speed float64
}

func (e *Engine) speaker(request Request) speaker {
	s := speaker{synthesizer: e.Synthesizer, speed: 1}
	s.request = tts.Request{Language: request.Language, Format: request.Format, Fixed: request.Fixed, Charge: request.Charge}
	if request.Agent == nil {
		s.rules = pronounce.New(spoken.Locale{Language: request.Language}, nil, nil)
		return s
	}
	s.request.Catalog = request.Agent.Catalog()
	settings := request.Agent.Profile().Speaking
	s.request.Voices, s.request.Rate = request.Agent.Voices(request.Language), settings.Rate
	s.rules, s.sentencePause = e.shared().pronunciations.of(request.Agent, request.Language), settings.SentencePause
	return s
}

// say synthesises a clause that follows straight on from previous, which may be empty. A pause is a chunk of no piece.
func (s speaker) say(ctx context.Context, previous string, c *pronounce.Clause, emit func(*pronounce.Piece, tts.Chunk)) error {
	pause := func(length time.Duration) {
		if frames := int(length.Round(media.FrameTime) / media.FrameTime); frames > 0 {
			silence := make([]byte, frames*s.request.Format.FrameBytes())
			s.request.Format.Silence(silence)
			emit(nil, tts.Chunk{Audio: silence})
		}
	}
	if len(c.Pieces) > 0 && previous != "" && clause.EndsSentence(previous, c.Written) {
		pause(s.sentencePause)
	}
	for i := range c.Pieces {
		piece, request := &c.Pieces[i], s.request
		request.Text = piece.Text
		pace := tts.NewPacer(request.Format, s.speed, func(chunk tts.Chunk) { emit(piece, chunk) })
		if err := s.synthesizer.Synthesize(ctx, request, pace.Write); err != nil {
			return err
		}
		pace.Flush()
		pause(piece.Pause)
	}
	return nil
}
