package openai

import (
	"context"
	"slices"
	"strings"
	"time"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/internal/stretch"
)

const (
	pingInterval = 20 * time.Second
	maxAppend    = 32_000 // bytes of a call's audio in one event
)

var wireFormats = [...]object{
	media.ULaw:      {"type": "audio/pcmu"},
	media.ALaw:      {"type": "audio/pcma"},
	media.Linear16k: {"type": "audio/pcm", "rate": openaiapi.PCMRate},
}

// stream commits each stretch as an item of one session.
type stream struct {
	*stretch.Stream
	live    *live
	session *session
	options stt.Options
	unwatch func() bool
	hints   []string // that the session has; the stretch whose turn it is owns them
}

func newStream(l *live, session *session, options stt.Options, report func(stt.Result)) *stream {
	s := &stream{live: l, session: session, options: options}
	s.Stream = stretch.NewStream(s.recognise, report)
	s.unwatch = context.AfterFunc(session.ctx, func() { s.Fail(context.Cause(session.ctx)) })
	session.KeepAlive(pingInterval, nil)
	s.configure(l.model.hints(options, stt.Expect{}))
	return s
}

// Expires implements [stt.Expirer].
func (s *stream) Expires() time.Time { return s.session.opened.Add(maxAge) }

func (s *stream) Close() {
	s.unwatch()
	s.session.Close()
	s.Stream.Close()
}

func (s *stream) configure(hints []string) {
	s.hints = hints
	m, language := s.live.model, languageOf(s.options)
	transcription := object{"model": m}
	switch {
	case m.takesKeywords():
		transcription["keywords"] = append([]string{}, hints...) // only an empty list removes the last ones
	case m.takesPrompt():
		transcription["prompt"] = strings.Join(hints, ", ")
	}
	switch {
	case language == "":
	case m.takesKeywords():
		transcription["languages"] = []string{language}
	default:
		transcription["language"] = language
	}
	s.session.update(object{"format": wireFormats[s.options.Format], "transcription": transcription})
}

func (s *stream) recognise(_ context.Context, stretch *stretch.Stretch) error {
	release := stretch.Queue()
	ctx, hints := stretch.Context(), s.live.model.hints(s.options, stretch.Expect)
	if ctx.Err() != nil {
		return nil
	}
	if !slices.Equal(hints, s.hints) {
		s.configure(hints)
	}
	item := s.session.startItem(stretch.Guess)
	dropped := s.feed(ctx, stretch) != nil
	audio := stretch.Audio()
	if dropped || holdsNoWord(s.options.Format, audio) {
		s.session.send(object{"type": "input_audio_buffer.clear"})
		stretch.Settle("", stt.Alternatives{})
		return nil
	}
	s.session.send(object{"type": "input_audio_buffer.commit"})
	release()
	s.options.Bill((s.options.Format.Duration(len(audio)) + time.Second - 1).Truncate(time.Second)) // a commit is rounded up

	select {
	case <-ctx.Done():
		return ctx.Err()
	case text := <-item.transcript:
		var err error
		if s.live.model.mayEcho(text, hints) {
			text, err = s.live.batch.confirm(ctx, text, audio, s.options)
		}
		stretch.Settle(text, stt.Alternatives{})
		return err
	}
}

// feed appends a stretch to the server's buffer. G.711 goes as it is.
func (s *stream) feed(ctx context.Context, stretch *stretch.Stretch) error {
	format := s.options.Format
	convert := func(audio []byte) []byte { return audio }
	if format == media.Linear16k {
		resampler := media.NewResampler(format.Rate(), openaiapi.PCMRate)
		convert = func(audio []byte) []byte {
			return format.Encode(nil, resampler.Resample(nil, format.Decode(nil, audio)))
		}
	}
	return stretch.Feed(ctx, 0, func(audio []byte) error {
		for chunk := range slices.Chunk(audio, maxAppend) {
			_ = s.session.SendText(openaiapi.AppendEvent(convert(chunk))) // a fault ends the session's ctx
		}
		return nil
	})
}
