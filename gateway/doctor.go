package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"trunkline/dialog/llm"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice"
)

// examTime bounds a check that waits for another machine. Downloads of models have no bound.
const examTime = 30 * time.Second

// exam is one of the doctor's checks. It returns what it found.
type exam struct {
	name string
	run  func(context.Context) (string, error)
}

// warning is a finding that may be as intended.
type warning struct{ error }

func warn(format string, args ...any) error { return warning{fmt.Errorf(format, args...)} }

// Doctor tries all that the deployment depends on, and prints a line for each. It fails if any check does.
func (s *Services) Doctor(ctx context.Context, out io.Writer) error {
	quiet := *s
	quiet.Log = slog.New(slog.DiscardHandler) // each fault gets its own line
	failed := 0
	for _, e := range append(quiet.machineExams(), quiet.providerExams()...) {
		found, err := e.run(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		verdict := "ok"
		if _, mild := errors.AsType[warning](err); mild {
			verdict, found = "warn", err.Error()
		} else if err != nil {
			verdict, found, failed = "FAIL", err.Error(), failed+1
		}
		fmt.Fprintf(out, "%-4s  %-18s  %s\n", verdict, e.name, strings.ReplaceAll(found, "\n", "\n      "))
	}
	if failed > 0 {
		return fmt.Errorf("checks that failed: %d", failed)
	}
	return nil
}

func (s *Services) providerExams() []exam {
	exams := []exam{{"agents", s.examineAgents}, {"model runtime", s.examineRuntime}, {"embeddings", s.examineEmbedder}}
	add := func(service string, i int, provider string, run func(context.Context) (string, error)) {
		exams = append(exams, exam{fmt.Sprintf("%s[%d] %s", service, i, provider), run})
	}
	for i, c := range s.Config.STT {
		add("stt", i, c.Provider, func(ctx context.Context) (string, error) { return s.examineRecognizer(ctx, c) })
	}
	for i, c := range s.Config.TTS {
		add("tts", i, c.Provider, func(ctx context.Context) (string, error) { return s.examineSynthesizer(ctx, c) })
	}
	for i, c := range s.Config.LLM {
		add("llm", i, c.Provider, func(ctx context.Context) (string, error) { return s.examineModel(ctx, c) })
	}
	return exams
}

func (s *Services) examineAgents(context.Context) (string, error) {
	all, err := loadDefinitions(s.Config)
	if err != nil {
		return "", err
	}
	return strings.Join(all.ids(), ", "), verify(s.Config, all)
}

func (s *Services) examineRuntime(ctx context.Context) (string, error) {
	_, err := vad.New(ctx, s.models)
	return "loaded, with the voice detector", err
}

func (s *Services) examineEmbedder(ctx context.Context) (string, error) {
	_, err := s.Embedder().Embed(ctx, []string{"hello"})
	return "answered", err
}

func (s *Services) examineRecognizer(ctx context.Context, c stt.Config) (string, error) {
	recognizer, err := s.recognizer(ctx, c)
	if err != nil {
		return "", err
	}
	chain := stt.NewChain(s.Log, stt.Provider{Name: c.Provider, Recognizer: recognizer, Timeout: c.Timeout})
	if err := chain.Prepare(ctx); err != nil {
		return "", err
	}
	return timed(ctx, func(ctx context.Context) error {
		words, err := chain.Transcribe(ctx, voice.Sorry.Audio(media.ULaw), stt.Options{Format: media.ULaw, Language: "en-US"}, stt.Expect{})
		if err == nil && words == "" {
			return warn("it answers, but found no words in an English sentence")
		}
		return err
	})
}

func (s *Services) examineSynthesizer(ctx context.Context, c tts.Config) (string, error) {
	synthesizer, err := s.synthesizer(ctx, c)
	if err != nil {
		return "", err
	}
	chain := tts.NewChain(s.Log, tts.Provider{Name: c.Provider, Synthesizer: synthesizer, Timeout: c.Timeout})
	if err := chain.Prepare(ctx, nil); err != nil {
		return "", err
	}
	return timed(ctx, func(ctx context.Context) error {
		return chain.Synthesize(ctx, tts.Request{Text: "Hello.", Language: "en-US", Format: media.ULaw}, func([]byte) {})
	})
}

func (s *Services) examineModel(ctx context.Context, c llm.Config) (string, error) {
	return timed(ctx, func(ctx context.Context) error {
		request := llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "Reply with the one word OK."}}}
		_, err := llm.NewChain(s.Log, c).Stream(ctx, request, unheard{})
		return err
	})
}

func timed(ctx context.Context, ask func(context.Context) error) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, examTime)
	defer cancel()
	start := time.Now()
	err := ask(ctx)
	return fmt.Sprintf("answered in %d ms", time.Since(start).Milliseconds()), err
}

// unheard drops a model's reply.
type unheard struct{}

func (unheard) Write(string)    {}
func (unheard) Restart() string { return "" }
