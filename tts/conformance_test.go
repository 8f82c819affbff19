package tts_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/doctor/conformance"
	"trunkline/internal/models/modelstest"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/google"
	"trunkline/tts/openai"
	"trunkline/tts/piper"
)

// subject is a provider and, unless it is embedded, its simulated service.
type subject struct {
	tts.Provider
	service *sim.Service
}

func newGoogle(t *testing.T, voice string) subject {
	server := sim.NewGoogleVoice(t)
	synthesizer := google.New(tts.Config{URL: server.URL, Voice: voice})
	t.Cleanup(func() { synthesizer.Close() })
	return subject{tts.Provider{Name: "google", Synthesizer: synthesizer, Timeout: time.Minute}, &server.Service}
}

func newOpenAI(server *sim.OpenAI) subject {
	synthesizer := openai.New(tts.Config{URL: server.URL, APIKey: sim.Key})
	return subject{tts.Provider{Name: "openai", Synthesizer: synthesizer, Timeout: time.Minute}, &server.Service}
}

var clouds = map[string]func(*testing.T) subject{
	"google streamed": func(t *testing.T) subject { return newGoogle(t, "") },
	"google whole":    func(t *testing.T) subject { return newGoogle(t, "en-GB-Neural2-A") },
	"azure":           func(t *testing.T) subject { return newTimed(t, "azure", sim.VoiceRules{}).subject },
	"cartesia":        func(t *testing.T) subject { return newTimed(t, "cartesia", sim.VoiceRules{}).subject },
	"elevenlabs":      func(t *testing.T) subject { return newTimed(t, "elevenlabs", sim.VoiceRules{}).subject },
	"openai":          func(t *testing.T) subject { return newOpenAI(sim.NewOpenAI(t)) },
	"openai realtime": func(t *testing.T) subject { return newRealtime(t, sim.NewOpenAI(t)) },
}

var quiet = slog.New(slog.DiscardHandler)

func say(t testing.TB, s tts.Synthesizer, request tts.Request) []byte {
	t.Helper()
	whole, err := conformance.Say(t.Context(), s, request, func() {})
	if err != nil {
		t.Fatal(err)
	}
	return whole.Audio
}

func TestConformance(t *testing.T) {
	for name, start := range clouds {
		t.Run(name, func(t *testing.T) { conform(t, start(t)) })
	}
}

func TestEmbeddedConformance(t *testing.T) {
	voice, err := piper.New(t.Context(), modelstest.Open(t), tts.Config{})
	if err != nil {
		t.Fatal(err)
	}
	conform(t, subject{Provider: tts.Provider{Name: "embedded", Synthesizer: voice, Timeout: time.Minute}})
}

// hearSimulated fails unless audio is text's simulated speech, at its own level.
func hearSimulated(_ context.Context, format media.Format, audio []byte, text string) error {
	heard, peak := sim.Hear(format, audio), slices.Max(format.Decode(nil, audio))
	if heard != text || peak < sim.Level*0.95 || peak > sim.Level*1.15 {
		return fmt.Errorf("heard %q with a peak of %d", heard, peak)
	}
	return nil
}

func conform(t *testing.T, s subject) {
	voice := conformance.Voice{Chain: tts.NewChain(quiet, s.Provider)}
	if s.service != nil {
		voice.Hear = hearSimulated
	}
	for _, c := range voice.Cases() {
		t.Run(c.Name, func(t *testing.T) {
			if err := c.Run(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	if s.service == nil {
		return
	}
	t.Run("text over the limit is said whole", func(t *testing.T) {
		long := strings.TrimSpace(strings.Repeat("morning"+strings.Repeat(".", 90)+" ", 60))
		if heard := sim.Hear(media.ULaw, say(t, s, tts.Request{Text: long, Language: "en-US"})); heard != strings.TrimSpace(strings.Repeat("morning ", 60)) {
			t.Errorf("heard %q", heard)
		}
	})
	t.Run("the voice follows the language", func(t *testing.T) {
		if heard := sim.Hear(media.ULaw, say(t, s, tts.Request{Text: "yes", Language: "de"})); heard != "yes" {
			t.Errorf("heard %q", heard)
		}
	})
}

func TestEveryFaultGoesToTheNextProvider(t *testing.T) {
	for name, start := range clouds {
		for faultName, fault := range map[string]sim.Fault{"refuse": sim.Refuse, "stall": sim.Stall, "empty": sim.Empty, "cut": sim.Cut} {
			t.Run(name+"/"+faultName, func(t *testing.T) {
				t.Parallel()
				first, second := start(t), clouds["openai"](t)
				first.Timeout = 200 * time.Millisecond
				first.service.Fail(fault)
				var log bytes.Buffer
				chain := tts.NewChain(slog.New(slog.NewTextHandler(&log, nil)), first.Provider, second.Provider)
				if heard := sim.Hear(media.ULaw, say(t, chain, tts.Request{Text: "my card is lost"})); heard != "my card is lost" {
					t.Errorf("heard %q", heard)
				}
				if !strings.Contains(log.String(), "provider failed") || strings.Contains(log.String(), "card") {
					t.Errorf("the log is %q", &log)
				}
			})
		}
	}
}

func TestAVoiceThatDripsOrFloodsIsLeft(t *testing.T) {
	for _, name := range []string{"openai", "openai realtime", "azure", "cartesia", "elevenlabs"} {
		for _, fault := range []sim.Fault{sim.Drip, sim.Flood} {
			t.Run(fmt.Sprint(name, fault), func(t *testing.T) {
				t.Parallel()
				first, second := clouds[name](t), clouds["openai"](t)
				if fault == sim.Drip {
					first.Timeout = 500 * time.Millisecond
				}
				first.service.Fail(fault)
				start := time.Now()
				heard := sim.Hear(media.ULaw, say(t, tts.NewChain(quiet, first.Provider, second.Provider), tts.Request{Text: "my card is lost"}))
				if !strings.HasSuffix(heard, "card is lost") || time.Since(start) > 30*time.Second || first.service.Flooded() > sim.FloodBytes/5 {
					t.Errorf("heard %q after %v and %d bytes", heard, time.Since(start), first.service.Flooded())
				}
			})
		}
	}
}

func TestAHugeMessageFromGoogleIsRefused(t *testing.T) {
	s := clouds["google whole"](t)
	s.service.Fail(sim.Flood)
	if err := s.Synthesize(t.Context(), tts.Request{Text: "hello"}, func(tts.Chunk) {}); err == nil || !strings.Contains(err.Error(), "ResourceExhausted") {
		t.Errorf("got %v", err)
	}
}

func TestOpenAIConnectionsAreReused(t *testing.T) {
	server := sim.NewOpenAI(t)
	s := newOpenAI(server)
	for range 10 {
		say(t, s, tts.Request{Text: "hello"})
	}
	if server.Connections() != 1 {
		t.Errorf("%d connections were made", server.Connections())
	}
}
