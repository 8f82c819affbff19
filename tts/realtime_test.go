package tts_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/openai"
)

func newRealtime(t *testing.T, server *sim.OpenAI) subject {
	synthesizer := openai.New(tts.Config{URL: server.SocketURL(), APIKey: sim.Key})
	t.Cleanup(func() { synthesizer.(io.Closer).Close() })
	return subject{tts.Provider{Name: "openai", Synthesizer: synthesizer, Timeout: time.Minute}, &server.Service}
}

func expectHeard(t *testing.T, s tts.Synthesizer, request tts.Request) {
	t.Helper()
	if heard := sim.Hear(request.Format, say(t, s, request)); heard != request.Text {
		t.Fatalf("heard %q, want %q", heard, request.Text)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: " + what)
		}
	}
}

func sent(server *sim.OpenAI, text string) int {
	return strings.Count(strings.Join(server.RealtimeEvents(), ""), text)
}

// Nothing here connects.
func TestWhichOpenAIVoiceSpeaks(t *testing.T) {
	const hosted, mini = "https://api.openai.com/v1", "gpt-realtime-2.1-mini"
	for _, test := range []struct {
		url, model, wantURL, wantModel string
		realtime                       bool
	}{
		{"", "", hosted, mini, true},
		{hosted + "/", "", hosted, mini, true},
		{"", "gpt-realtime-2.1", hosted, "gpt-realtime-2.1", true},
		{"", "tts-1-hd", hosted, "tts-1-hd", false},
		{"http://voice.invalid/v1", "", "http://voice.invalid/v1", "tts-1", false},
		{"http://voice.invalid/v1", mini, "http://voice.invalid/v1", mini, true},
		{"wss://voice.invalid/v1/realtime?model=mine", "", "https://voice.invalid/v1", "mine", true},
	} {
		config := tts.Config{URL: test.url, Model: test.model}
		_, realtime := openai.New(config).(tts.Connector)
		if model, url := openai.Model(config); model != test.wantModel || url != test.wantURL || realtime != test.realtime {
			t.Errorf("%+v: got %s at %s, realtime %v", test, model, url, realtime)
		}
	}
}

func TestRealtimeSessionsAreWarmAndReused(t *testing.T) {
	server := sim.NewOpenAI(t)
	chain := tts.NewChain(quiet, newRealtime(t, server).Provider)
	if err := chain.Prepare(t.Context(), tts.Request{}); err != nil {
		t.Fatal(err)
	}
	eventually(t, "two sessions are set up", func() bool { return sent(server, "session.update") == 2 })
	for i := range 12 {
		expectHeard(t, chain, tts.Request{Text: "good morning", Format: media.Format(i % 3)})
	}
	if server.Connections() != 2 || sent(server, "audio/pcma") == 0 {
		t.Errorf("%d connections sent %v", server.Connections(), server.RealtimeEvents())
	}
}

func TestEveryVoiceOfTheSpeechEndpointSpeaks(t *testing.T) {
	server := sim.NewOpenAI(t)
	s := newRealtime(t, server)
	for _, voice := range []string{"nova", "onyx", "fable", "ash", ""} {
		expectHeard(t, s, tts.Request{Text: "hello", Voices: map[string]string{"openai": voice}})
	}
	err := s.Synthesize(t.Context(), tts.Request{Text: "hello", Voices: map[string]string{"openai": "nobody"}}, func(tts.Chunk) {})
	if sent(server, "cedar") == 0 || err == nil || !strings.Contains(err.Error(), "invalid_value") {
		t.Errorf("an unknown voice gave %v", err)
	}
}

func TestACancelledResponseFreesItsSessionAndIsNotHeardLater(t *testing.T) {
	server := sim.NewOpenAI(t)
	s := newRealtime(t, server)
	const cancels = 8
	for i := range cancels {
		server.SetRealtime(sim.RealtimeRules{Pace: time.Hour})
		ctx, cancel := context.WithCancel(t.Context())
		if err := s.Synthesize(ctx, tts.Request{Text: "my card is lost"}, func(tts.Chunk) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
		eventually(t, "the response is cancelled", func() bool { return sent(server, "response.cancel") == i+1 })
		server.SetRealtime(sim.RealtimeRules{})
		expectHeard(t, s, tts.Request{Text: "thank you"})
	}
	if server.Connections() >= cancels {
		t.Errorf("%d connections were made", server.Connections())
	}
}

func TestAnExpiredSessionCostsNoClause(t *testing.T) {
	server := sim.NewOpenAI(t)
	server.SetRealtime(sim.RealtimeRules{Responses: 2})
	s := newRealtime(t, server)
	for range 9 {
		expectHeard(t, s, tts.Request{Text: "hello"})
	}
}

func TestOnlyTheTextIsHeardOrCached(t *testing.T) {
	const text = "good morning my card is lost"
	replace := func(old, replacement string) func(string) string {
		return func(text string) string { return strings.Replace(text, old, replacement, 1) }
	}
	for name, rules := range map[string]sim.RealtimeRules{
		"a preamble":   {Reword: replace("good", "music good")},
		"another word": {Reword: replace("card", "music")},
		"an addition":  {Reword: replace("lost", "lost music")},
		"an omission":  {Reword: replace(" is lost", "")},
		"failed":       {Status: "failed"},
		"incomplete":   {Status: "incomplete"},
	} {
		t.Run(name, func(t *testing.T) {
			server := sim.NewOpenAI(t)
			server.SetRealtime(rules)
			chain := tts.NewChain(quiet, newRealtime(t, server).Provider)
			var audio []byte
			err := chain.Synthesize(t.Context(), tts.Request{Text: text, Fixed: true}, func(chunk tts.Chunk) { audio = append(audio, chunk.Audio...) })
			if heard := sim.Hear(media.ULaw, audio); err == nil || strings.Contains(heard, "music") || !chain.Empty() || strings.Contains(err.Error(), "card") {
				t.Errorf("heard %q, with the error %v", heard, err)
			}
		})
	}
}

func TestATranscriptMaySpellTheTextDifferently(t *testing.T) {
	server := sim.NewOpenAI(t)
	s := newRealtime(t, server)
	for _, test := range []struct {
		text, transcript string
		same             bool
	}{
		{"Twenty five dollars, please.", "$25 please", true}, {"It's e-mail!", "its email", true},
		{"Twenty five dollars", "$35", false}, {"1.5 kg", "15 kg", false},
	} {
		server.SetRealtime(sim.RealtimeRules{Reword: func(string) string { return test.transcript }})
		if err := s.Synthesize(t.Context(), tts.Request{Text: test.text, Language: "en-US"}, func(tts.Chunk) {}); (err == nil) != test.same {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
