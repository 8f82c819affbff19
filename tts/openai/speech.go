package openai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"slices"
	"sync"

	api "github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/tts"
)

const maxSpeechInput = 4096 // characters

// speech speaks through /audio/speech.
type speech struct {
	config  tts.Config
	client  openaiapi.Client
	buffers sync.Pool
}

// speechBuffers hold up to 200 ms, so that the first audio never waits for much to be converted.
type speechBuffers struct {
	raw            [2 * openaiapi.PCMRate / 5]byte
	pcm, resampled []int16
}

func newSpeech(config tts.Config) *speech {
	s := &speech{config: config, client: openaiapi.New(config.URL, config.APIKey)}
	s.buffers.New = func() any { return new(speechBuffers) }
	return s
}

func (s *speech) voice(request tts.Request) string {
	return cmp.Or(request.Voices["openai"], s.config.Voice)
}

// KeepWarm keeps a connection open until ctx ends.
func (s *speech) KeepWarm(ctx context.Context) { s.client.KeepWarm(ctx) }

// Identity implements [tts.Identifier].
func (s *speech) Identity(request tts.Request) string {
	return s.config.URL + " " + s.config.Model + " " + s.voice(request)
}

// Synthesize implements [tts.Synthesizer].
func (s *speech) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	for text := range tts.Pieces(request.Text, maxSpeechInput) {
		if err := s.say(ctx, text, request, emit); err != nil {
			return err
		}
	}
	return nil
}

func (s *speech) say(ctx context.Context, text string, request tts.Request, emit func(tts.Chunk)) error {
	response, err := s.client.CreateSpeech(ctx, api.CreateSpeechRequest{
		Model:          api.SpeechModel(s.config.Model),
		Input:          text,
		Voice:          api.SpeechVoice(s.voice(request)),
		ResponseFormat: api.SpeechResponseFormatPcm,
	})
	if err != nil {
		return err
	}
	defer response.Close()
	// Any of these, played as samples, would be a blast of noise.
	notSamples := []string{"audio/mpeg", "audio/mp3", "audio/ogg", "audio/opus", "audio/aac", "audio/flac", "application/json", "text/html"}
	if kind, _, _ := mime.ParseMediaType(response.Header().Get("Content-Type")); slices.Contains(notSamples, kind) {
		return fmt.Errorf("asked for pcm and got %s", kind)
	}
	return s.read(response, request.Format, emit)
}

func (s *speech) read(body io.Reader, format media.Format, emit func(tts.Chunk)) error {
	buffers := s.buffers.Get().(*speechBuffers)
	c := newConverter(format)
	c.pcm, c.resampled = buffers.pcm, buffers.resampled
	defer func() {
		buffers.pcm, buffers.resampled = c.pcm, c.resampled
		s.buffers.Put(buffers)
	}()
	for {
		n, err := body.Read(buffers.raw[:])
		ended := errors.Is(err, io.EOF)
		if audio := c.convert(buffers.raw[:n], ended); len(audio) > 0 {
			emit(tts.Chunk{Audio: audio})
		}
		if ended {
			return nil
		}
		if err != nil {
			return fmt.Errorf("read audio: %w", err)
		}
	}
}
