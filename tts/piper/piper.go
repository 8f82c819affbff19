// Package piper is the embedded synthesiser: espeak-ng, as a child process,
// turns text into phonemes, and a Piper voice speaks them. It starts no
// lasting goroutines.
package piper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"trunkline/internal/models"
	"trunkline/language"
	"trunkline/tts"
)

// provider is this synthesiser's key in a request's voices.
const provider = "embedded"

// Speaks reports whether the configured voice speaks a BCP 47 language. It
// downloads nothing. To ask about an agent's own voice, put that in config.Voice.
func Speaks(config tts.Config, tag string) bool {
	spoken, err := languageOf(cmp.Or(config.Voice, defaultVoice))
	return err == nil && (tag == "" || language.Code(spoken) == language.Code(tag))
}

// Check returns what is wrong with a configuration, without downloading anything.
func Check(config tts.Config) error {
	if config.Model != "" {
		return errors.New("the embedded synthesiser takes no model; name a voice instead")
	}
	_, err := languageOf(cmp.Or(config.Voice, defaultVoice))
	return err
}

// Synthesizer is a tts.Synthesizer. It is safe for concurrent use.
type Synthesizer struct {
	lib        *models.Library
	espeak     espeak
	configured string

	mu     sync.Mutex
	voices map[string]*models.Lazy[*voice]
}

// New checks the configured voice, downloading it if need be. A voice is a name on the hub, such as
// en_GB-cori-high, or the path of an .onnx file. It is loaded by Prepare, or else on first use.
func New(ctx context.Context, lib *models.Library, config tts.Config) (*Synthesizer, error) {
	if err := Check(config); err != nil {
		return nil, err
	}
	program, err := findEspeak()
	if err != nil {
		return nil, err
	}
	s := &Synthesizer{lib: lib, espeak: program, configured: cmp.Or(config.Voice, defaultVoice), voices: map[string]*models.Lazy[*voice]{}}
	if IsFile(s.configured) {
		return s, s.Prepare(ctx, tts.Request{}) // it has no checksum, so only loading shows it to be whole
	}
	model, description := hubFiles(s.configured)
	return s, lib.Provide(ctx, description, model)
}

// Prepare implements [tts.Preparer].
func (s *Synthesizer) Prepare(ctx context.Context, request tts.Request) error {
	_, err := s.voice(ctx, s.voiceName(request.Voices))
	return err
}

// Identity implements [tts.Identifier].
func (s *Synthesizer) Identity(request tts.Request) string { return s.voiceName(request.Voices) }

func (s *Synthesizer) voiceName(voices map[string]string) string {
	return cmp.Or(voices[provider], s.configured)
}

func (s *Synthesizer) voice(ctx context.Context, name string) (*voice, error) {
	s.mu.Lock()
	if s.voices[name] == nil {
		s.voices[name] = models.NewLazy(func(ctx context.Context) (*voice, error) {
			v, err := loadVoice(ctx, s.lib, name)
			if err == nil {
				_, err = s.espeak.phonemes(ctx, v.Espeak.Voice, "a") // it may lack the language
			}
			return v, err
		})
	}
	lazy := s.voices[name]
	s.mu.Unlock()
	v, err := lazy.Get(ctx)
	if err != nil {
		return nil, fmt.Errorf("load the voice %s: %w", name, err)
	}
	return v, nil
}

// Synthesize speaks a clause. Text with nothing to pronounce gives no audio and no error.
func (s *Synthesizer) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	name := s.voiceName(request.Voices)
	v, err := s.voice(ctx, name)
	if err != nil {
		return err
	}
	if request.Language != "" && language.Code(v.language()) != language.Code(request.Language) {
		return fmt.Errorf("the voice %s does not speak %s; name one that does", name, request.Language)
	}
	worker, err := s.lib.Acquire(ctx, models.Synthesis)
	if err != nil {
		return err
	}
	defer worker.Release()
	phonemes, err := s.espeak.phonemes(ctx, v.Espeak.Voice, request.Text)
	if err != nil {
		return err
	}
	for _, piece := range splitPhonemes(phonemes) {
		out, err := worker.Run(ctx, v.session, v.inputs(piece), "output")
		if err != nil {
			return fmt.Errorf("speak with the voice %s: %w", name, err)
		}
		pcm := level(out.Tensors[0].Floats(), v.Audio.Rate)
		out.Release()
		emit(tts.Chunk{Audio: request.Format.FromPCM(pcm, v.Audio.Rate)})
	}
	return nil
}
