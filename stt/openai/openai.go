// Package openai recognises speech with OpenAI, or any server that copies its
// /audio/transcriptions. Its only goroutines are those of [stt.Batch].
package openai

import (
	"bytes"
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
	api "github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/stt"
)

// DefaultModel transcribes for a config that names no model.
const DefaultModel = api.GPTTranscribe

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
	return stt.Batch(transcriber{model: cmp.Or(config.Model, DefaultModel), client: openaiapi.New(config.URL, config.APIKey)}, pause)
}

// takesKeywords reports whether the model has fields for hints and languages. Earlier ones have a prompt and one language.
func (t transcriber) takesKeywords() bool { return strings.HasPrefix(t.model, api.GPTTranscribe) }

func (t transcriber) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	pcm := options.Format.Decode(nil, audio)
	if options.Format.Duration(len(audio)) < shortest || (slices.Max(pcm) < audible && slices.Min(pcm) > -audible) {
		return "", nil
	}
	wav := media.EncodeWAV(pcm, options.Format.Rate(), 1)
	language, _, _ := strings.Cut(options.Language, "-")
	hints := expect.Hints(50, 500, options) // Whisper reads 224 tokens
	text, err := t.request(ctx, wav, language, hints)
	if err != nil || !t.mayEcho(text, hints) {
		return text, err
	}
	// Given noise, a model can return its hints as the transcript. They stand only if it hears much the same without them.
	unhinted, err := t.request(ctx, wav, language, nil)
	if err == nil && levenshtein.ComputeDistance(words(text), words(unhinted)) <= len([]rune(strings.TrimSpace(words(text))))/2 {
		return text, nil
	}
	return unhinted, err
}

func (t transcriber) request(ctx context.Context, wav []byte, language string, hints []string) (string, error) {
	request := api.AudioRequest{Model: t.model, Reader: bytes.NewReader(wav), FilePath: "speech.wav"} // the server goes by the extension
	if t.takesKeywords() {
		fields := url.Values{"languages[]": strings.Fields(language)}
		for _, hint := range hints {
			fields.Add("keywords[]", refusedInKeywords.Replace(hint))
		}
		ctx = openaiapi.WithFormFields(ctx, fields)
	} else {
		request.Language, request.Prompt = language, strings.Join(hints, ", ")
	}
	response, err := t.client.CreateTranscription(ctx, request)
	return strings.TrimSpace(response.Text), err
}

var refusedInKeywords = strings.NewReplacer("<", " ", ">", " ", "\n", " ", "\r", " ")

// mayEcho reports whether a transcript is a stretch of the hints, or holds them all.
// One keyword alone is taken as heard: only a prompt is text that a model carries on from.
func (t transcriber) mayEcho(text string, hints []string) bool {
	heard, all := words(text), words(strings.Join(hints, " "))
	if strings.TrimSpace(heard) == "" || len(hints) == 0 {
		return false
	}
	if t.takesKeywords() && slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(words(hint), heard) }) {
		return false
	}
	return strings.Contains(all, heard) || strings.Contains(heard, all)
}

// words returns text in lower case, with one space on each side of every word.
func words(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return " " + strings.Join(fields, " ") + " "
}
