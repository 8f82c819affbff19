package gateway

import (
	"cmp"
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
	sttopenai "trunkline/stt/openai"
	"trunkline/tts"
	ttsopenai "trunkline/tts/openai"
	"trunkline/voice"
)

// examTime bounds a check that waits for another machine. Downloads of models have no bound.
const examTime = 30 * time.Second

// exam is one of the doctor's checks.
type exam struct {
	name string
	run  examiner
}

// examiner makes a check, and returns what it found.
type examiner func(context.Context) (string, error)

// warning is a finding that may be as intended.
type warning struct{ error }

func warn(format string, args ...any) error { return warning{fmt.Errorf(format, args...)} }

func isWarning(err error) bool {
	_, ok := errors.AsType[warning](err)
	return ok
}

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
		if isWarning(err) {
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
	embeddings := examiner(s.examineEmbedder)
	if c := s.Config.Embeddings; c.Model != "" {
		embeddings = hostedModel{c.URL, c.APIKey, c.Model}.examine(embeddings)
	}
	exams := []exam{{"agents", s.examineAgents}, {"model runtime", s.examineRuntime}, {"embeddings", embeddings}}
	add := func(service string, i int, provider string, model hostedModel, run examiner) {
		if provider == "openai" {
			run = model.examine(run)
		}
		exams = append(exams, exam{fmt.Sprintf("%s[%d] %s", service, i, provider), run})
	}
	for i, c := range s.Config.STT {
		model := hostedModel{c.URL, c.APIKey, cmp.Or(c.Model, sttopenai.DefaultModel)}
		add("stt", i, c.Provider, model, func(ctx context.Context) (string, error) { return s.examineRecognizer(ctx, c) })
	}
	for i, c := range s.Config.TTS {
		model := hostedModel{apiKey: c.APIKey}
		model.name, model.url = ttsopenai.Model(c)
		add("tts", i, c.Provider, model, func(ctx context.Context) (string, error) { return s.examineSynthesizer(ctx, c) })
	}
	for i, c := range s.Config.LLM {
		model := hostedModel{c.URL, c.APIKey, c.Model}
		add("llm", i, c.Provider, model, func(ctx context.Context) (string, error) { return s.examineModel(ctx, c) })
	}
	return append(exams, s.agentModelExams()...)
}

func (s *Services) examineAgents(context.Context) (string, error) {
	all, err := s.Config.ReadAgents()
	if err != nil {
		return "", err
	}
	return strings.Join(all.IDs(), ", "), s.Config.CheckAgents(all)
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
	if closer, ok := synthesizer.(io.Closer); ok {
		defer closer.Close()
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
		_, err := llm.NewChain(s.Log, c).Stream(ctx, request, discardedReply{})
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

// discardedReply drops a model's reply.
type discardedReply struct{}

func (discardedReply) Write(string)    {}
func (discardedReply) Restart() string { return "" }
