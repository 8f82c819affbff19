// Package moonshine is the embedded recogniser: the Moonshine model, which
// takes a whole stretch of English speech at once. It starts no goroutines.
package moonshine

import (
	"context"
	"fmt"
	"strings"

	"trunkline/internal/models"
	"trunkline/internal/onnx"
	"trunkline/media/vad"
	"trunkline/stt"
)

const modelName = "moonshine-base"

func hubFile(path, sum string) models.File {
	return models.File{
		Repo: "onnx-community/moonshine-base-ONNX", Revision: "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
		Path: path, SHA256: sum,
	}
}

// Speaks reports whether the model understands a BCP 47 language. No language means English.
func Speaks(language string) bool { return models.Language(language) == "en" }

// Recognizer is an stt.Transcriber. It is safe for concurrent use.
type Recognizer struct {
	lib              *models.Library
	detector         *vad.Detector
	encoder, decoder *onnx.Session
	vocabulary       vocabulary
	earlier          *earlierParts
}

// New loads the model, downloading it if need be.
func New(ctx context.Context, lib *models.Library, config stt.Config) (*Recognizer, error) {
	if config.Model != "" && config.Model != modelName {
		return nil, fmt.Errorf("the embedded recogniser has no model %q; leave model out to use %s", config.Model, modelName)
	}
	r := &Recognizer{lib: lib, earlier: newEarlierParts()}
	var err error
	if r.detector, err = vad.New(ctx, lib); err != nil {
		return nil, err
	}
	r.encoder, err = lib.Session(ctx, hubFile("onnx/encoder_model.onnx", "153e128e7abd64a74ee47f2c3f585c3171c4d46cbb368b032827934c4e01e779"))
	if err != nil {
		return nil, err
	}
	r.decoder, err = lib.Session(ctx, hubFile("onnx/decoder_model_merged_quantized.onnx", "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3"))
	if err != nil {
		return nil, err
	}
	tokenizer, err := lib.Read(ctx, hubFile("tokenizer.json", "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f"))
	if err != nil {
		return nil, err
	}
	if r.vocabulary, err = readVocabulary(tokenizer); err != nil {
		return nil, err
	}
	return r, nil
}

// Transcribe returns the words in audio of any length, or no text if it holds
// no speech. It stops within milliseconds of ctx ending.
func (r *Recognizer) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	if !Speaks(options.Language) {
		return "", fmt.Errorf("the embedded recogniser understands English, not %s; name a provider under stt", options.Language)
	}
	rate := options.Format.Rate()
	parts, err := r.findSpeech(ctx, options.Format.Decode(nil, audio), rate)
	if err != nil {
		return "", err
	}
	bias := newBias(options, expect)
	var words []string
	for i, part := range parts {
		recognise := func() (string, error) { return r.recognise(ctx, part, rate, bias) }
		var text string
		if i < len(parts)-1 {
			text, err = r.earlier.recall(part.pcm, bias, recognise)
		} else {
			text, err = recognise()
		}
		if err != nil {
			return "", fmt.Errorf("recognise speech: %w", err)
		}
		words = append(words, strings.Fields(text)...)
	}
	return strings.Join(words, " "), nil
}

func (r *Recognizer) recognise(ctx context.Context, speech part, rate int, bias *bias) (string, error) {
	worker, err := r.lib.Acquire(ctx, models.Recognition)
	if err != nil {
		return "", err
	}
	defer worker.Release()
	samples := modelInput(speech.pcm, rate)
	encoded, err := worker.Run(ctx, r.encoder, []onnx.Tensor{onnx.Floats("input_values", samples, 1, len(samples))}, "last_hidden_state")
	if err != nil {
		return "", err
	}
	defer encoded.Release()
	d := &decoder{worker: worker, session: r.decoder, audio: encoded.Tensors[0]}
	defer d.release()
	s := search{decoder: d, vocabulary: r.vocabulary, bias: bias}
	return s.run(ctx, speech.voice, tokenLimit(len(samples)))
}
