package stt_test

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"trunkline/dialog"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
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

func simulated(name string, recognizer stt.Recognizer, service *sim.Service) subject {
	return subject{stt.Provider{Name: name, Recognizer: recognizer, Timeout: time.Minute}, service, sim.Speak}
}

var clouds = map[string]func(*testing.T) subject{
	"deepgram": func(t *testing.T) subject { return newDeepgram(t, sim.DeepgramRules{}) },
	"deepgram without from_finalize": func(t *testing.T) subject {
		return newDeepgram(t, sim.DeepgramRules{NoFromFinalize: true})
	},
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

type call struct {
	*stt.Listener
	t       *testing.T
	speak   func(media.Format, string) []byte
	results chan stt.Result
}

func dial(t *testing.T, chain *stt.Chain, speak func(media.Format, string) []byte) *call {
	c := &call{t: t, speak: speak, results: make(chan stt.Result, 1000)}
	c.Listener = chain.Listen(t.Context(), stt.Options{Language: "en-US"}, func(r stt.Result) { c.results <- r })
	t.Cleanup(c.Close)
	return c
}

func (c *call) say(text string) {
	for chunk := range slices.Chunk(c.speak(media.ULaw, text), 800) {
		c.Write(chunk)
	}
}

func (c *call) await(matches func(stt.Result) bool) stt.Result {
	c.t.Helper()
	for {
		select {
		case r := <-c.results:
			if r.Err != nil || matches(r) {
				return r
			}
		case <-time.After(time.Minute):
			c.t.Fatal("no result came")
		}
	}
}

func (c *call) expect(utterance, flushes int, want string) {
	c.t.Helper()
	r := c.await(func(r stt.Result) bool { return r.Utterance == utterance && r.Flushes >= flushes })
	if plain(r.Text) != want || r.Flushes != flushes || r.Err != nil {
		c.t.Fatalf("got %+v, want %q after %d flushes", r, want, flushes)
	}
}

func plain(text string) string { return strings.Join(dialog.Words(text), " ") }

func TestConformance(t *testing.T) {
	for name, start := range clouds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			conform(t, start(t))
		})
	}
}

func conform(t *testing.T, s subject) {
	chain := chainOf(s)
	for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) {
			const want = "good morning"
			text, err := chain.Transcribe(t.Context(), s.speak(format, want), stt.Options{Format: format, Language: "en"}, stt.Expect{})
			if plain(text) != want || err != nil {
				t.Fatalf("got %q, %v", text, err)
			}
		})
	}
	t.Run("each flush answers for the whole utterance", func(t *testing.T) {
		c := dial(t, chain, s.speak)
		c.Begin(7, stt.Expect{})
		c.Flush(0)
		c.expect(7, 1, "")
		c.say("good morning")
		c.Flush(time.Second)
		c.expect(7, 2, "good morning")
		c.Flush(time.Second)
		c.expect(7, 3, "good morning")
		c.say("thank you")
		c.Flush(time.Second)
		c.Flush(time.Second)
		c.expect(7, 5, "good morning thank you")
	})
	t.Run("words stay in their utterance", func(t *testing.T) {
		c := dial(t, chain, s.speak)
		c.Begin(1, stt.Expect{})
		c.say("good morning")
		c.Flush(time.Second)
		c.expect(1, 1, "good morning")
		c.say("my card is lost")
		time.Sleep(10 * time.Millisecond) // lets the audio out; the outcome must be the same either way
		c.Begin(2, stt.Expect{})
		c.say("thank you")
		c.Flush(time.Second)
		c.expect(2, 1, "thank you")
	})
	t.Run("silence has no words", func(t *testing.T) {
		silence := make([]byte, 4000)
		media.ULaw.Silence(silence)
		for _, audio := range [][]byte{silence, silence[:80]} {
			if text, err := chain.Transcribe(t.Context(), audio, stt.Options{Language: "en-US"}, stt.Expect{}); text != "" || err != nil {
				t.Fatalf("got %q, %v", text, err)
			}
		}
	})
	t.Run("any number of hints is accepted", func(t *testing.T) {
		phrases := []string{"Harbour & Co", strings.Repeat("long ", 40)}
		for i := range 5000 {
			phrases = append(phrases, fmt.Sprint("branch ", i))
		}
		text, err := chain.Transcribe(t.Context(), s.speak(media.ULaw, "thank you"), stt.Options{Language: "en-US", Phrases: phrases}, stt.Expect{})
		if plain(text) != "thank you" || err != nil {
			t.Fatalf("got %q, %v", text, err)
		}
		if s.service != nil && !slices.Contains(s.service.Hints(), "Harbour & Co") {
			t.Errorf("the service got the hints %.200q", s.service.Hints())
		}
	})
}
