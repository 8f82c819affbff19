// Package doctor tries all that a deployment depends on. It leaves no goroutines running.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"trunkline/dialog/llm"
	"trunkline/gateway"
	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/stt"
	sttopenai "trunkline/stt/openai"
	"trunkline/tts"
	ttsopenai "trunkline/tts/openai"
	"trunkline/voice"
)

// checkTime bounds a check that waits for another machine. Downloads of models have no bound.
const checkTime = 30 * time.Second

// check is one of the doctor's checks.
type check struct {
	name string
	run  probe
}

// probe makes a check, and returns what it found.
type probe func(context.Context) (string, error)

// warning is a finding that may be as intended.
type warning struct{ error }

func warn(format string, args ...any) error { return warning{fmt.Errorf(format, args...)} }

func isWarning(err error) bool {
	_, ok := errors.AsType[warning](err)
	return ok
}

type doctor struct{ *gateway.Services }

// Run prints a line for each check. It fails if any check does.
func Run(ctx context.Context, services *gateway.Services, out io.Writer) error {
	quiet := doctor{new(*services)}
	quiet.Log = slog.New(slog.DiscardHandler) // each fault gets its own line
	failed := 0
	for _, e := range append(quiet.machineChecks(), quiet.providerChecks()...) {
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

func (d doctor) providerChecks() []check {
	embeddings := probe(d.checkEmbedder)
	if c := d.Config.Embeddings; c.Model != "" {
		embeddings = hostedModel{c.URL, c.APIKey, c.Model}.withShutdownDate(embeddings)
	}
	checks := []check{{"agents", d.checkAgents}, {"model runtime", d.checkRuntime}, {"embeddings", embeddings}}
	add := func(service string, i int, provider string, model hostedModel, run probe) {
		if provider == "openai" {
			run = model.withShutdownDate(run)
		}
		checks = append(checks, check{fmt.Sprintf("%s[%d] %s", service, i, provider), run})
	}
	for i, c := range d.Config.STT {
		model := hostedModel{apiKey: c.APIKey}
		model.name, model.url = sttopenai.Model(c)
		add("stt", i, c.Provider, model, func(ctx context.Context) (string, error) { return d.checkRecognizer(ctx, c) })
	}
	for i, c := range d.Config.TTS {
		model := hostedModel{apiKey: c.APIKey}
		model.name, model.url = ttsopenai.Model(c)
		add("tts", i, c.Provider, model, func(ctx context.Context) (string, error) { return d.checkSynthesizer(ctx, c) })
	}
	for i, c := range d.Config.LLM {
		model := hostedModel{c.URL, c.APIKey, c.Model}
		add("llm", i, c.Provider, model, func(ctx context.Context) (string, error) { return d.checkModel(ctx, c) })
	}
	return append(checks, d.agentModelChecks()...)
}

func (d doctor) checkAgents(context.Context) (string, error) {
	all, err := d.Config.ReadAgents()
	if err != nil {
		return "", err
	}
	return strings.Join(all.IDs(), ", "), d.Config.CheckAgents(all)
}

func (d doctor) checkRuntime(ctx context.Context) (string, error) {
	_, err := vad.New(ctx, d.Models)
	return "loaded, with the voice detector", err
}

func (d doctor) checkEmbedder(ctx context.Context) (string, error) {
	_, err := d.Embedder().Embed(ctx, []string{"hello"})
	return "answered", err
}

func (d doctor) checkRecognizer(ctx context.Context, c stt.Config) (string, error) {
	recognizer, err := d.NewRecognizer(ctx, c)
	if err != nil {
		return "", err
	}
	chain := stt.NewChain(d.Log, stt.Provider{Name: c.Provider, Recognizer: recognizer, Timeout: c.Timeout})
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

func (d doctor) checkSynthesizer(ctx context.Context, c tts.Config) (string, error) {
	synthesizer, err := d.NewSynthesizer(ctx, c)
	if err != nil {
		return "", err
	}
	if closer, ok := synthesizer.(io.Closer); ok {
		defer closer.Close()
	}
	chain := tts.NewChain(d.Log, tts.Provider{Name: c.Provider, Synthesizer: synthesizer, Timeout: c.Timeout})
	if err := chain.Prepare(ctx, tts.Request{}); err != nil {
		return "", err
	}
	return timed(ctx, func(ctx context.Context) error {
		return chain.Synthesize(ctx, tts.Request{Text: "Hello.", Language: "en-US", Format: media.ULaw}, func(tts.Chunk) {})
	})
}

func (d doctor) checkModel(ctx context.Context, c llm.Config) (string, error) {
	return timed(ctx, func(ctx context.Context) error {
		request := llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "Reply with the one word OK."}}}
		_, err := llm.NewChain(d.Log, c).Stream(ctx, request, discardedReply{})
		return err
	})
}

func timed(ctx context.Context, ask func(context.Context) error) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	start := time.Now()
	err := ask(ctx)
	return fmt.Sprintf("answered in %d ms", time.Since(start).Milliseconds()), err
}

// discardedReply drops a model's reply.
type discardedReply struct{}

func (discardedReply) Write(string)    {}
func (discardedReply) Restart() string { return "" }
