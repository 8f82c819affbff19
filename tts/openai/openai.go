// Package openai synthesises speech with OpenAI, or any server that copies its
// /audio/speech. It starts no goroutines.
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

const (
	pcmRate  = 24000 // the only rate of the "pcm" format
	maxInput = 4096  // characters
)

// Synthesizer is safe for concurrent use.
type Synthesizer struct {
	config  tts.Config
	client  *api.Client
	buffers sync.Pool
}

// buffers hold up to 200 ms, so that the first audio never waits for much to be converted.
type buffers struct {
	raw            [2 * pcmRate / 5]byte
	pcm, resampled []int16
}

// New returns a synthesiser. config.URL is a base such as https://api.openai.com/v1, which is the default.
func New(config tts.Config) *Synthesizer {
	config.Model = cmp.Or(config.Model, "tts-1")
	config.Voice = cmp.Or(config.Voice, "alloy")
	s := &Synthesizer{config: config, client: openaiapi.New(config.URL, config.APIKey)}
	s.buffers.New = func() any { return new(buffers) }
	return s
}

func (s *Synthesizer) voice(request tts.Request) string {
	return cmp.Or(request.Voices["openai"], s.config.Voice)
}

// Identity implements [tts.Identifier].
func (s *Synthesizer) Identity(request tts.Request) string {
	return s.config.URL + " " + s.config.Model + " " + s.voice(request)
}

// Synthesize implements [tts.Synthesizer].
func (s *Synthesizer) Synthesize(ctx context.Context, request tts.Request, emit func([]byte)) error {
	for text := range tts.Pieces(request.Text, maxInput) {
		if err := s.say(ctx, text, request, emit); err != nil {
			return err
		}
	}
	return nil
}

func (s *Synthesizer) say(ctx context.Context, text string, request tts.Request, emit func([]byte)) error {
	response, err := s.client.CreateSpeech(ctx, api.CreateSpeechRequest{
		Model:          api.SpeechModel(s.config.Model),
		Input:          text,
		Voice:          api.SpeechVoice(s.voice(request)),
		ResponseFormat: api.SpeechResponseFormatPcm,
	})
	if err != nil {
		return openaiapi.Loggable(err)
	}
	defer response.Close()
	// Any of these, played as samples, would be a blast of noise.
	notSamples := []string{"audio/mpeg", "audio/mp3", "audio/ogg", "audio/opus", "audio/aac", "audio/flac", "application/json", "text/html"}
	if kind, _, _ := mime.ParseMediaType(response.Header().Get("Content-Type")); slices.Contains(notSamples, kind) {
		return fmt.Errorf("asked for pcm and got %s", kind)
	}
	return s.convert(response, request.Format, emit)
}

func (s *Synthesizer) convert(body io.Reader, format media.Format, emit func([]byte)) error {
	b := s.buffers.Get().(*buffers)
	defer s.buffers.Put(b)
	resampler := media.NewResampler(pcmRate, format.Rate())
	for odd := 0; ; { // a read may end in the middle of a sample
		n, err := body.Read(b.raw[odd:])
		n += odd
		b.pcm = media.Linear16k.Decode(b.pcm[:0], b.raw[:n]) // the same samples at another rate
		odd = copy(b.raw[:], b.raw[n&^1:n])
		b.resampled = resampler.Resample(b.resampled[:0], b.pcm)
		ended := errors.Is(err, io.EOF)
		if ended {
			b.resampled = resampler.Flush(b.resampled)
		}
		if len(b.resampled) > 0 {
			emit(format.Encode(nil, b.resampled))
		}
		if ended {
			return nil
		}
		if err != nil {
			return fmt.Errorf("read audio: %w", err)
		}
	}
}
