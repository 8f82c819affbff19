package tts_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"trunkline/doctor/conformance"
	"trunkline/internal/failover"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/azure"
	"trunkline/tts/cartesia"
	"trunkline/tts/elevenlabs"
	"trunkline/tts/streamed"
)

// vendor is a voice with word timings.
type vendor struct {
	simulate func(testing.TB, sim.VoiceRules) *sim.TimedVoice
	connect  func(tts.Config) *streamed.Synthesizer
	speaks   func(tts.Config, string) bool
}

var vendors = map[string]vendor{
	"azure":      {sim.NewAzureVoice, azure.New, azure.Speaks},
	"cartesia":   {sim.NewCartesia, cartesia.New, cartesia.Speaks},
	"elevenlabs": {sim.NewElevenLabs, elevenlabs.New, elevenlabs.Speaks},
}

type timedSubject struct {
	subject
	voice *sim.TimedVoice
}

func newTimed(t *testing.T, name string, rules sim.VoiceRules) timedSubject {
	server := vendors[name].simulate(t, rules)
	synthesizer := vendors[name].connect(tts.Config{URL: server.URL, APIKey: sim.Key})
	t.Cleanup(func() { synthesizer.Close() })
	return timedSubject{subject{tts.Provider{Name: name, Synthesizer: synthesizer, Timeout: time.Minute}, &server.Service}, server}
}

func forEachVendor(t *testing.T, rules sim.VoiceRules, test func(t *testing.T, s timedSubject)) {
	for name := range vendors {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newTimed(t, name, rules))
		})
	}
}

// expectExactMarks checks that the audio up to each word's mark holds just the words up to there.
func expectExactMarks(t *testing.T, s tts.Synthesizer, request tts.Request) {
	t.Helper()
	whole, err := conformance.Say(t.Context(), s, request, func() {})
	if err != nil {
		t.Fatal(err)
	}
	hear := func(at time.Duration) string {
		size := min(len(whole.Audio), 2*int(at*time.Duration(request.Format.FrameBytes())/media.FrameTime/2))
		return sim.Hear(request.Format, whole.Audio[:size])
	}
	// The simulated ear needs only four fifths of a word's usual length.
	tooEarly := time.Duration(float64(sim.WordTime)/cmp.Or(request.Rate, 1)) - sim.WordTime*4/5 + 30*time.Millisecond
	marked := 0
	for _, mark := range whole.Marks {
		if mark.Text < len(request.Text) && !strings.ContainsAny(request.Text[mark.Text:][:1], " ,.") {
			continue // a part of a word
		}
		marked++
		want := strings.NewReplacer(",", "", ".", "").Replace(request.Text[:mark.Text])
		if heard := hear(mark.At); heard != want || hear(mark.At-tooEarly) == want {
			t.Errorf("%q is marked at %v, by when %q is heard", want, mark.At, heard)
		}
	}
	if marked != len(strings.Fields(request.Text)) {
		t.Errorf("the marks are %v", whole.Marks)
	}
}

func TestMarksFallAtTheEndsOfWords(t *testing.T) {
	forEachVendor(t, sim.VoiceRules{}, func(t *testing.T, s timedSubject) {
		chain := tts.NewChain(quiet, s.Provider)
		for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
			for _, rate := range []float64{0, 0.7, 1.1} {
				expectExactMarks(t, chain, tts.Request{Text: "good morning, my card is lost.", Format: format, Rate: rate})
			}
		}
		dots := strings.Repeat(".", 600) // so that the text goes in several requests
		expectExactMarks(t, chain, tts.Request{Text: "hello" + dots + " my card" + dots + " is lost" + dots + " today"})
	})
}

func TestMarksAreCachedForEachRateAndOutlastARestart(t *testing.T) {
	s, dir := newTimed(t, "cartesia", sim.VoiceRules{}), t.TempDir()
	for range 2 {
		chain := tts.NewChain(quiet, s.Provider)
		if err := chain.Persist(dir); err != nil {
			t.Fatal(err)
		}
		for _, rate := range []float64{0, 0.8, 1, 0.8} {
			expectExactMarks(t, chain, tts.Request{Text: "my card is lost", Fixed: true, Rate: rate})
		}
	}
	if s.service.Requests() != 2 {
		t.Errorf("%d requests were made", s.service.Requests())
	}
}

func TestMarkupInTextIsSaidAndNotObeyed(t *testing.T) {
	forEachVendor(t, sim.VoiceRules{}, func(t *testing.T, s timedSubject) {
		say(t, s, tts.Request{Text: `Tom & "Jo" <break time="9s"/> [laughter] </voice></speak> 1 < 2` + "\x00\x1b\r\n\r\nPath: x"})
		for _, part := range []string{`Tom & "Jo"`, `break time="9s"`, "laughter", "/voice", "1 < 2", "Path: x"} {
			if said := s.voice.Last().Text; !strings.Contains(said, part) {
				t.Errorf("%q lacks %q", said, part)
			}
		}
	})
}

func TestEachLanguageHasAVoice(t *testing.T) {
	forEachVendor(t, sim.VoiceRules{}, func(t *testing.T, s timedSubject) {
		used := map[sim.Said]bool{}
		languages := []string{"en", "es", "fr", "de", "it", "pt-BR", "pt-PT", "nl", "pl"}
		for _, language := range languages {
			heard := sim.Hear(media.ULaw, say(t, s, tts.Request{Text: "yes", Language: language}))
			if said := s.voice.Last(); heard != "yes" || !strings.HasPrefix(said.Language, language[:2]) || !vendors[s.Name].speaks(tts.Config{}, language) {
				t.Errorf("%s gives %q, from %+v", language, heard, said)
			}
			used[s.voice.Last()] = true
		}
		if s.Name != "elevenlabs" && len(used) != len(languages) || vendors[s.Name].speaks(tts.Config{}, "tlh") {
			t.Errorf("the voices are %v", used)
		}
	})
}

func TestAnAzureVoiceIsUsedOnlyForLanguagesThatItSpeaks(t *testing.T) {
	s := newTimed(t, "azure", sim.VoiceRules{})
	for _, test := range []struct{ chosen, language, want string }{
		{"en-GB-SoniaNeural", "en-US", "en-GB-SoniaNeural"},
		{"en-GB-SoniaNeural", "fr-CA", "fr-CA-SylvieNeural"},
		{"en-US-EmmaMultilingualNeural", "de", "en-US-EmmaMultilingualNeural"},
		{"", "de-LU", "de-DE-KatjaNeural"},
	} {
		audio := say(t, s, tts.Request{Text: "yes", Language: test.language, Voices: map[string]string{"azure": test.chosen}})
		if got := s.voice.Last().Voice; got != test.want || sim.Hear(media.ULaw, audio) != "yes" {
			t.Errorf("%+v is said by %s", test, got)
		}
	}
}

func TestSocketsAreWarmAndOutlastInterruptions(t *testing.T) {
	forEachVendor(t, sim.VoiceRules{Pace: 5 * time.Millisecond}, func(t *testing.T, s timedSubject) {
		request := tts.Request{Text: "my card is lost", Language: "de-DE", Format: media.ALaw}
		if err := tts.NewChain(quiet, s.Provider).Prepare(t.Context(), tts.Request{Language: request.Language}); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); s.voice.Sockets() < 2; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("no sockets were opened")
			}
		}
		const rounds = 20 // more than the contexts that a socket may have
		for range rounds {
			ctx, interrupt := context.WithCancel(t.Context())
			if err := s.Synthesize(ctx, request, func(tts.Chunk) { interrupt() }); !errors.Is(err, context.Canceled) {
				t.Fatalf("got %v", err)
			}
			if heard := sim.Hear(request.Format, say(t, s, tts.Request{Text: "thank you", Language: request.Language, Format: request.Format})); heard != "thank you" {
				t.Fatalf("heard %q", heard)
			}
		}
		if s.voice.Sockets() >= rounds {
			t.Errorf("%d sockets were opened", s.voice.Sockets())
		}
	})
}

func TestASocketThatTheVendorClosedIsReplacedUnnoticed(t *testing.T) {
	const idle = 1500 * time.Millisecond // long enough that no request is cut on a starved machine
	forEachVendor(t, sim.VoiceRules{IdleLimit: idle}, func(t *testing.T, s timedSubject) {
		for _, wait := range []time.Duration{0, idle} {
			time.Sleep(wait)
			if heard := sim.Hear(media.ULaw, say(t, s, tts.Request{Text: "yes"})); heard != "yes" {
				t.Errorf("heard %q", heard)
			}
		}
	})
}

func TestRefusalsSayWhetherToAskAgain(t *testing.T) {
	ask := func(s tts.Synthesizer, voice string) error {
		voices := map[string]string{"azure": voice, "cartesia": voice, "elevenlabs": voice}
		return s.Synthesize(t.Context(), tts.Request{Text: "my card", Voices: voices}, func(tts.Chunk) {})
	}
	forEachVendor(t, sim.VoiceRules{}, func(t *testing.T, s timedSubject) {
		stranger := vendors[s.Name].connect(tts.Config{URL: s.voice.URL, APIKey: "wrong"})
		defer stranger.Close()
		for what, err := range map[string]error{"key": ask(stranger, ""), "voice": ask(s, "nobody")} {
			if !failover.AdviceOf(err).Final || strings.Contains(err.Error(), "card") {
				t.Errorf("a wrong %s gives %v", what, err)
			}
		}
		s.service.Fail(sim.RateLimit)
		if err := ask(s, ""); err == nil || failover.AdviceOf(err).Final {
			t.Errorf("a rate limit gives %v", err)
		}
		s.service.Fail(sim.NoCredit)
		if err := ask(s, ""); s.Name != "azure" && !failover.AdviceOf(err).Down {
			t.Errorf("an empty account gives %v", err)
		}
	})
}

func TestARequestOverThePlansConcurrencyGoesToTheNextProvider(t *testing.T) {
	forEachVendor(t, sim.VoiceRules{Concurrency: 1, Pace: 200 * time.Millisecond}, func(t *testing.T, s timedSubject) {
		second := clouds["openai"](t)
		chain := tts.NewChain(quiet, s.Provider, second.Provider)
		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		heard := ""
		_ = chain.Synthesize(ctx, tts.Request{Text: strings.Repeat("music ", 40)}, func(tts.Chunk) {
			heard = sim.Hear(media.ULaw, say(t, chain, tts.Request{Text: "yes"}))
			hangUp()
		})
		if heard != "yes" || second.service.Requests() == 0 {
			t.Errorf("heard %q after %d requests to the second voice", heard, second.service.Requests())
		}
	})
}

func TestOnlyWhatAProviderSaysIsChargedFor(t *testing.T) {
	first, second := newTimed(t, "azure", sim.VoiceRules{}), newTimed(t, "cartesia", sim.VoiceRules{})
	first.Price, second.Price = 15, 40
	chain := tts.NewChain(quiet, first.Provider, second.Provider)
	charged := 0.0
	request := tts.Request{Text: "déjà hello", Fixed: true, Charge: func(cost float64) { charged += cost }}
	say(t, chain, request)
	say(t, chain, request) // from the cache
	first.service.Fail(sim.Refuse)
	request.Fixed = false
	say(t, chain, request)
	used := chain.Usage()
	if math.Abs(charged-10*55e-6) > 1e-12 || used[0].Characters != 10 || used[1].Characters != 10 || used[0].Cost+used[1].Cost != charged {
		t.Errorf("charged %v, with %+v", charged, used)
	}
}
