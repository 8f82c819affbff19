// Package moonshine is the embedded recogniser: the Moonshine model, which
// takes a whole stretch of English speech at once. It starts no goroutines.
package moonshine

import (
	"context"
	"fmt"
	"strings"

	"trunkline/internal/models"
	"trunkline/language"
	"trunkline/stt"
)

const modelName = "moonshine-base"

// Speaks reports whether the model understands a BCP 47 language. No language means English.
func Speaks(tag string) bool { return language.Code(tag) == "en" }

// Check returns what is wrong with a configuration.
func Check(config stt.Config) error {
	if config.Model != "" && config.Model != modelName {
		return fmt.Errorf("the embedded recogniser has no model %q; leave model out to use %s", config.Model, modelName)
	}
	return nil
}

// Recognizer is an stt.Transcriber. It is safe for concurrent use.
type Recognizer struct {
	lib     *models.Library
	model   *models.Lazy[*model]
	earlier *partCache
}

// New checks the model's files, downloading them if need be. They are loaded by Prepare, or else on first use.
func New(ctx context.Context, lib *models.Library) (*Recognizer, error) {
	encoder, decoder, tokenizer := hubFiles()
	if err := lib.Provide(ctx, encoder, decoder, tokenizer); err != nil {
		return nil, err
	}
	load := func(ctx context.Context) (*model, error) { return loadModel(context.WithoutCancel(ctx), lib) }
	return &Recognizer{lib: lib, model: models.NewLazy(load), earlier: newPartCache()}, nil
}

// Prepare implements [stt.Preparer].
func (r *Recognizer) Prepare(ctx context.Context) error {
	_, err := r.model.Get(ctx)
	return err
}

// modernSpelling corrects the old spellings that the model learnt from its training texts.
var modernSpelling = strings.NewReplacer(
	"to-morrow", "tomorrow", "To-morrow", "Tomorrow", " to-day", " today", "To-day", "Today", " to-night", " tonight", "To-night", "Tonight",
)

// Transcribe returns the words in audio of any length, or no text if it holds
// no speech. It stops within milliseconds of ctx ending.
func (r *Recognizer) Transcribe(ctx context.Context, audio []byte, options stt.Options, expect stt.Expect) (string, error) {
	if !Speaks(options.Language) {
		return "", fmt.Errorf("the embedded recogniser understands English, not %s; name a provider under stt", options.Language)
	}
	m, err := r.model.Get(ctx)
	if err != nil {
		return "", err
	}
	rate := options.Format.Rate()
	parts, err := m.findSpeech(ctx, options.Format.Decode(nil, audio), rate)
	if err != nil {
		return "", err
	}
	steering := newSteering(options, expect)
	var words []string
	for i, part := range parts {
		recognise := func() (string, error) { return r.recognise(ctx, m, part, rate, steering) }
		var text string
		if i < len(parts)-1 {
			text, err = r.earlier.recall(part.pcm, steering, recognise)
		} else {
			text, err = recognise()
		}
		if err != nil {
			return "", fmt.Errorf("recognise speech: %w", err)
		}
		words = append(words, strings.Fields(modernSpelling.Replace(text))...)
	}
	return strings.Join(words, " "), nil
}

func (r *Recognizer) recognise(ctx context.Context, m *model, speech part, rate int, steering steering) (string, error) {
	worker, err := r.lib.Acquire(ctx, models.Recognition)
	if err != nil {
		return "", err
	}
	defer worker.Release()
	samples := modelInput(speech.pcm, rate)
	d, err := m.encode(ctx, worker, samples)
	if err != nil {
		return "", err
	}
	defer d.release()
	p := newPredictor(d, m.vocabulary, len(samples))
	spoken, err := p.holdsWords(ctx, speech.voice)
	if err != nil || !spoken {
		return "", err
	}
	return steering.transcribe(ctx, p)
}
