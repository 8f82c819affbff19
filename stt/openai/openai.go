// Package openai recognises speech with OpenAI, or any server that copies its
// /audio/transcriptions. Its only goroutines are those of [stt.Batch].
package openai

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	api "github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/stt"
)

const (
	pause    = 250 * time.Millisecond // each flush is a paid request
	shortest = 100 * time.Millisecond // the server refuses less
	audible  = 64                     // -54 dBFS; for audio that stays below it the model invents words
)

type transcriber struct {
	model  string
	client *api.Client
}

// New returns a recogniser. config.URL is a base such as https://api.openai.com/v1, which is the default.
func New(config stt.Config) stt.Recognizer {
	model := cmp.Or(config.Model, "gpt-4o-mini-transcribe")
	return stt.Batch(transcriber{model: model, client: openaiapi.New(config.URL, config.APIKey)}, pause)
}

func (t transcriber) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	pcm := options.Format.Decode(nil, audio)
	if options.Format.Duration(len(audio)) < shortest || (slices.Max(pcm) < audible && slices.Min(pcm) > -audible) {
		return "", nil
	}
	language, _, _ := strings.Cut(options.Language, "-")
	response, err := t.client.CreateTranscription(ctx, api.AudioRequest{
		Model:    t.model,
		Reader:   bytes.NewReader(media.EncodeWAV(pcm, options.Format.Rate(), 1)),
		FilePath: "speech.wav", // the server goes by the extension
		Language: language,
		Prompt:   strings.Join(stt.Hints(50, 500, expect.Phrases, options.Phrases), ", "), // Whisper reads 224 tokens
	})
	return strings.TrimSpace(response.Text), openaiapi.Loggable(err)
}
