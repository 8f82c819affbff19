package openai

import (
	"bytes"
	"context"
	"net/url"
	"strings"

	"github.com/agnivade/levenshtein"
	api "github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
	"trunkline/media"
	"trunkline/stt"
)

// transcriber sends whole utterances to /audio/transcriptions.
type transcriber struct {
	model  model
	client openaiapi.Client
}

func newTranscriber(config stt.Config) transcriber {
	return transcriber{model: model(config.Model), client: openaiapi.New(config.URL, config.APIKey)}
}

func (t transcriber) KeepWarm(ctx context.Context) { t.client.KeepWarm(ctx) }

func (t transcriber) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	if holdsNoWord(options.Format, audio) {
		return "", nil
	}
	hints := t.model.hints(options, expect)
	text, err := t.request(ctx, audio, options, hints)
	if err != nil || !t.model.mayEcho(text, hints) {
		return text, err
	}
	return t.confirm(ctx, text, audio, options)
}

// confirm checks a transcript that repeats the hints, which a model can return for a noise. It stands only if much the same is heard without them.
func (t transcriber) confirm(ctx context.Context, text string, audio []byte, options stt.Options) (string, error) {
	unhinted, err := t.request(ctx, audio, options, nil)
	if err == nil && levenshtein.ComputeDistance(words(text), words(unhinted)) <= len([]rune(strings.TrimSpace(words(text))))/2 {
		return text, nil
	}
	return unhinted, err
}

func (t transcriber) request(ctx context.Context, audio []byte, options stt.Options, hints []string) (string, error) {
	wav := media.EncodeWAV(options.Format.Decode(nil, audio), options.Format.Rate(), 1)
	request := api.AudioRequest{Model: string(t.model), Reader: bytes.NewReader(wav), FilePath: "speech.wav"} // the server goes by the extension
	if t.model.takesKeywords() {
		ctx = openaiapi.WithFormFields(ctx, url.Values{"languages[]": strings.Fields(languageOf(options)), "keywords[]": hints})
	} else {
		request.Language, request.Prompt = languageOf(options), strings.Join(hints, ", ")
	}
	options.Bill(options.Format.Duration(len(audio)))
	response, err := t.client.CreateTranscription(ctx, request)
	return strings.TrimSpace(response.Text), err
}
