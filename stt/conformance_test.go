package stt_test

import (
	"context"
	"io"
	"log/slog"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"

	"trunkline/doctor/conformance"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/azure"
	"trunkline/stt/deepgram"
	"trunkline/stt/google"
	"trunkline/stt/openai"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// subject is a provider and, unless it is embedded, its simulated service.
type subject struct {
	stt.Provider
	service *sim.Service
	speak   func(format media.Format, text string) []byte
}

func newDeepgram(t *testing.T, rules sim.DeepgramRules) subject {
	server := sim.NewDeepgram(t, rules)
	return simulated("deepgram", deepgram.New(stt.Config{URL: server.URL, APIKey: sim.Key}), &server.Service)
}

func newFlux(t *testing.T, rules sim.DeepgramRules) subject {
	server := sim.NewDeepgram(t, rules)
	return simulated("deepgram", deepgram.New(stt.Config{URL: server.URL, APIKey: sim.Key, Model: "flux"}), &server.Service)
}

func newAzure(t *testing.T, rules sim.AzureSpeechRules) subject {
	server := sim.NewAzureSpeech(t, rules)
	return simulated("azure", azure.New(stt.Config{URL: server.URL, APIKey: sim.Key}), &server.Service)
}

func newLiveOpenAI(t *testing.T, model string, rules sim.TranscriptionRules) subject {
	server := sim.NewOpenAI(t)
	server.SetTranscription(rules)
	recognizer := openai.New(stt.Config{URL: server.SocketURL(), APIKey: sim.Key, Model: model})
	t.Cleanup(func() { recognizer.(io.Closer).Close() })
	return simulated("openai", recognizer, &server.Service)
}

func simulated(name string, recognizer stt.Recognizer, service *sim.Service) subject {
	return subject{stt.Provider{Name: name, Recognizer: recognizer, Timeout: time.Minute}, service, sim.Speak}
}

var clouds = map[string]func(*testing.T) subject{
	"deepgram": func(t *testing.T) subject { return newDeepgram(t, sim.DeepgramRules{}) },
	"deepgram without from_finalize": func(t *testing.T) subject {
		return newDeepgram(t, sim.DeepgramRules{NoFromFinalize: true})
	},
	"flux":        func(t *testing.T) subject { return newFlux(t, sim.DeepgramRules{}) },
	"azure":       func(t *testing.T) subject { return newAzure(t, sim.AzureSpeechRules{}) },
	"openai live": func(t *testing.T) subject { return newLiveOpenAI(t, "", sim.TranscriptionRules{}) },
	"google": func(t *testing.T) subject {
		server := sim.NewGoogleSpeech(t, sim.GoogleRules{})
		recognizer := google.New(stt.Config{URL: server.URL, Project: "test", Model: "chirp_3"})
		t.Cleanup(func() { recognizer.Close() })
		return simulated("google", recognizer, &server.Service)
	},
	"openai": func(t *testing.T) subject {
		server := sim.NewOpenAI(t)
		return simulated("openai", openai.New(stt.Config{URL: server.URL, APIKey: sim.Key}), &server.Service)
	},
}

func chainOf(subjects ...subject) *stt.Chain {
	var providers []stt.Provider
	for _, s := range subjects {
		providers = append(providers, s.Provider)
	}
	return stt.NewChain(slog.New(slog.DiscardHandler), providers...)
}

// call is a conformance.Call that ends its test at the first fault.
type call struct {
	*conformance.Call
	t     *testing.T
	speak func(media.Format, string) []byte
}

func dial(t *testing.T, chain *stt.Chain, speak func(media.Format, string) []byte) *call {
	c := &call{Call: conformance.Dial(t.Context(), chain), t: t, speak: speak}
	t.Cleanup(c.Close)
	return c
}

func (c *call) say(text string) { c.Play(c.speak(media.ULaw, text), false) }

func (c *call) await(matches func(stt.Result) bool) stt.Result {
	c.t.Helper()
	ctx := patience(c.t)
	r := c.Await(ctx, matches)
	if ctx.Err() != nil {
		c.t.Fatal(r.Err)
	}
	return r
}

func (c *call) expect(utterance, flushes int, want string) {
	c.t.Helper()
	if err := c.Expect(patience(c.t), utterance, flushes, want); err != nil {
		c.t.Fatal(err)
	}
}

// patience returns a context that ends only when something hangs.
func patience(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

var plain = conformance.Plain

func TestConformance(t *testing.T) {
	for name, start := range clouds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			conform(t, start(t))
		})
	}
}

func conform(t *testing.T, s subject) {
	speak := func(_ context.Context, format media.Format, text string) ([]byte, error) {
		return s.speak(format, text), nil
	}
	recognizer := conformance.Recognizer{Chain: chainOf(s), Speak: speak}
	for _, c := range recognizer.Cases() {
		t.Run(c.Name, func(t *testing.T) {
			if err := c.Run(patience(t)); err != nil {
				t.Error(err)
			}
		})
	}
	if s.service != nil && !slices.Contains(s.service.Hints(), conformance.Hint) {
		t.Errorf("the service got the hints %.200q", s.service.Hints())
	}
}
