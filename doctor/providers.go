package doctor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"trunkline/dialog/llm"
	"trunkline/doctor/conformance"
	"trunkline/gateway"
	"trunkline/stt"
	"trunkline/tts"
	"trunkline/voice/realtime"
)

// These are in dollars, and at the dear end of what services ask. They give a rough cost where an entry has no prices.
const (
	perMinuteHeard = 0.02
	perCharacter   = 0.10 / 1000
	perInputToken  = 5.0 / 1e6
	perOutputToken = 25.0 / 1e6
)

var roughRealtimePrices = realtime.Prices{
	Text: realtime.Price{Input: perInputToken * 1e6, Output: perOutputToken * 1e6}, Audio: realtime.Price{Input: 32, Output: 64}, TranscriptionMinute: perMinuteHeard,
}

// examination runs the conformance cases on a deployment's providers.
type examination struct {
	doctor
	report  *report
	partner *partner
	cost    float64
}

// RunProviders runs the conformance cases on each provider alone, and prints a line for each case,
// the provider's delays and a rough cost. It fails if any case does.
func RunProviders(ctx context.Context, services *gateway.Services, out io.Writer) error {
	d := newDoctor(services)
	e := &examination{doctor: d, report: d.newReport(out), partner: &partner{doctor: d, said: map[phrase][]byte{}}}
	for i, c := range d.Config.TTS {
		e.examineVoice(ctx, entryName("tts", i, c.Provider), c)
	}
	for i, c := range d.Config.STT {
		e.examineRecognizer(ctx, entryName("stt", i, c.Provider), c)
	}
	for i, c := range d.Config.LLM {
		e.examineModel(ctx, entryName("llm", i, c.Provider), c)
	}
	if c := d.Config.Realtime; c != nil {
		e.examineSpeechModel(ctx, "realtime "+c.Provider, *c)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	fmt.Fprintf(out, "\nThis cost about $%.3f in all.\n", e.cost+e.partner.cost)
	return e.report.err()
}

func (e *examination) examineVoice(ctx context.Context, name string, c tts.Config) {
	chain, closeVoice, err := e.openVoice(ctx, c)
	if err != nil {
		e.report.add(name, "", err)
		return
	}
	defer closeVoice()
	voice := conformance.Voice{Chain: chain, Hear: e.partner.hear}
	e.run(ctx, name, voice.Cases())
	e.sumUp(name, "first sound", voice.Delays, fmt.Sprint(voice.Characters, " characters"), speakingCost(c, voice.Characters))
}

func (e *examination) examineRecognizer(ctx context.Context, name string, c stt.Config) {
	chain, closeRecognizer, err := e.openRecognizer(ctx, c)
	if err != nil {
		e.report.add(name, "", err)
		return
	}
	defer closeRecognizer()
	recognizer := conformance.Recognizer{Chain: chain, Speak: e.partner.speak, Paced: true}
	e.run(ctx, name, recognizer.Cases())
	e.sumUp(name, "settled words", recognizer.Delays, fmt.Sprintf("%.0f s of audio", recognizer.Heard.Seconds()), hearingCost(c, recognizer.Heard))
}

func (e *examination) examineModel(ctx context.Context, name string, c llm.Config) {
	model := conformance.Model{Chain: llm.NewChain(e.Log, c), Caches: c.Provider == "anthropic"}
	model.Chain.Warm(ctx)
	e.run(ctx, name, model.Cases())
	usage := model.Usage
	_, priced := c.Prices[c.Model]
	if !priced && !slices.Contains([]string{"llama.cpp", "ollama", "vllm"}, c.Provider) {
		usage.Cost = float64(usage.Input-usage.Cached)*perInputToken + float64(usage.Output)*perOutputToken
	}
	e.sumUp(name, "first words", model.Delays, fmt.Sprintf("%d tokens in (%d cached) and %d out", usage.Input, usage.Cached, usage.Output), usage.Cost)
}

func (e *examination) examineSpeechModel(ctx context.Context, name string, c realtime.Config) {
	if c.Prices == (realtime.Prices{}) {
		c.Prices = roughRealtimePrices
	}
	model := conformance.SpeechModel{Config: c, Speak: e.partner.speak, Hear: e.partner.hear}
	e.run(ctx, name, model.Cases())
	e.sumUp(name, "first sound", model.Delays, fmt.Sprintf("%d tokens in and %d out", model.Usage.Input, model.Usage.Output), model.Usage.Cost)
}

// run stops when two cases in a row fail alike, as they do with a wrong key.
func (e *examination) run(ctx context.Context, name string, cases []conformance.Case) {
	previous := ""
	for i, c := range cases {
		bounded, cancel := context.WithTimeout(ctx, checkTime)
		err := c.Run(bounded)
		cancel()
		if ctx.Err() != nil {
			return
		}
		if err == nil {
			e.report.add(name, c.Name, nil)
			previous = ""
			continue
		}
		e.report.add(name, "", fmt.Errorf("%s: %w", c.Name, err))
		if left := len(cases) - 1 - i; err.Error() == previous && !isWarning(err) && left > 0 {
			e.report.print("", name, fmt.Sprint("cases that were not run: ", left))
			return
		}
		previous = err.Error()
	}
}

func (e *examination) sumUp(name, event string, delays []time.Duration, used string, cost float64) {
	if len(delays) == 0 {
		return
	}
	e.cost += cost
	slices.Sort(delays)
	median, slowest := delays[len(delays)/2].Milliseconds(), delays[len(delays)-1].Milliseconds()
	e.report.print("", name, fmt.Sprintf("%s after %d ms (median of %d, slowest %d ms); %s, about $%.3f", event, median, len(delays), slowest, used, cost))
}

func speakingCost(c tts.Config, characters int) float64 {
	if c.Provider == embedded {
		return 0
	}
	return float64(characters) * cmp.Or(c.Price/1e6, perCharacter)
}

func hearingCost(c stt.Config, heard time.Duration) float64 {
	if c.Provider == embedded {
		return 0
	}
	return heard.Minutes() * cmp.Or(c.Price, perMinuteHeard)
}
