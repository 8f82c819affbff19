// Package doctor tries all that a deployment depends on. It leaves no goroutines running.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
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
	"trunkline/voice/realtime"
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

func newDoctor(services *gateway.Services) doctor {
	d := doctor{new(*services)}
	d.Log = slog.New(slog.DiscardHandler) // each fault gets its own line
	return d
}

// Run prints a line for each check. It fails if any check does.
func Run(ctx context.Context, services *gateway.Services, out io.Writer) error {
	quiet := newDoctor(services)
	report := quiet.newReport(out)
	for _, e := range append(quiet.machineChecks(), quiet.providerChecks()...) {
		found, err := e.run(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		report.add(e.name, found, err)
	}
	return report.err()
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
		checks = append(checks, check{entryName(service, i, provider), run})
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
	if c := d.Config.Realtime; c != nil {
		model := hostedModel{c.BaseURL(), c.APIKey, c.WithDefaults().Model}
		checks = append(checks, check{"realtime " + c.Provider, model.withShutdownDate(d.checkRealtime)})
	}
	return slices.Concat(checks, d.lineChecks(), d.outboundChecks(), d.agentModelChecks(), d.languageChecks())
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
	chain, closeRecognizer, err := d.openRecognizer(ctx, c)
	if err != nil {
		return "", err
	}
	defer closeRecognizer()
	return timed(ctx, func(ctx context.Context) error {
		words, err := chain.Transcribe(ctx, voice.Sorry.Audio(media.ULaw), stt.Options{Format: media.ULaw, Language: "en-US"}, stt.Expect{})
		if err == nil && words == "" {
			return warn("it answers, but found no words in an English sentence")
		}
		return err
	})
}

func (d doctor) checkSynthesizer(ctx context.Context, c tts.Config) (string, error) {
	chain, closeVoice, err := d.openVoice(ctx, c)
	if err != nil {
		return "", err
	}
	defer closeVoice()
	return timed(ctx, func(ctx context.Context) error {
		return chain.Synthesize(ctx, tts.Request{Text: "Hello.", Language: d.languageToTry(c), Format: media.ULaw}, func(tts.Chunk) {})
	})
}

func (d doctor) checkModel(ctx context.Context, c llm.Config) (string, error) {
	return timed(ctx, func(ctx context.Context) error {
		request := llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "Reply with the one word OK."}}}
		_, err := llm.NewChain(d.Log, c).Stream(ctx, request, new(llm.Text))
		return err
	})
}

func (d doctor) checkRealtime(ctx context.Context) (string, error) {
	return timed(ctx, func(ctx context.Context) error {
		trial := realtime.NewTrial(ctx, *d.Config.Realtime, media.ULaw)
		defer trial.Close()
		words, err := trial.Say(ctx, voice.Sorry.Audio(media.ULaw))
		if err != nil {
			return err
		}
		if words == "" {
			return warn("it answers, but found no words in an English sentence")
		}
		_, err = trial.Ask(ctx, llm.Request{Messages: []llm.Message{{Role: llm.System, Text: "Reply with the one word OK."}, {Role: llm.User, Text: words}}})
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
