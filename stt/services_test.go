package stt_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/internal/failover"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/google"
	"trunkline/stt/openai"
)

func expectTranscript(t *testing.T, chain *stt.Chain, audio []byte, phrases []string, want string) {
	t.Helper()
	text, err := chain.Transcribe(t.Context(), audio, stt.Options{Language: "en-US", Phrases: phrases}, stt.Expect{})
	if plain(text) != want || err != nil {
		t.Errorf("with the hints %.60q, got %q, %v", phrases, text, err)
	}
}

func TestGoogleIsAskedWithoutHintsThatItsModelRefuses(t *testing.T) {
	server := sim.NewGoogleSpeech(t, sim.GoogleRules{})
	recognizer := google.New(stt.Config{URL: server.URL, Project: "test"})
	defer recognizer.Close()
	chain := chainOf(simulated("google", recognizer, &server.Service))
	for range 3 {
		expectTranscript(t, chain, sim.Speak(media.ULaw, "good morning"), []string{"Harbour"}, "good morning")
	}
	if server.Requests() != 4 || chain.Health()[0].Failed != 0 {
		t.Errorf("%d requests gave %+v", server.Requests(), chain.Health())
	}
}

func TestGoogleRecognitionTakesNoAPIKey(t *testing.T) {
	var paths []string
	stt.Config{Provider: "google", Project: "test", APIKey: "key"}.Check(func(path, _ string) { paths = append(paths, path) })
	if !slices.Equal(paths, []string{"api_key"}) {
		t.Errorf("got %q", paths)
	}
}

func TestDeepgramKeepsFillers(t *testing.T) {
	expectTranscript(t, chainOf(newDeepgram(t, sim.DeepgramRules{})), sim.Speak(media.ULaw, "my card um"), nil, "my card um")
}

func TestDeepgramIsGivenFewerKeyTermsUntilTheyFit(t *testing.T) {
	var phrases []string
	for i := range 100 {
		phrases = append(phrases, fmt.Sprint("Xq", i, "-zzyq"))
	}
	s := newDeepgram(t, sim.DeepgramRules{BytesPerToken: 0.5})
	expectTranscript(t, chainOf(s), sim.Speak(media.ULaw, "hello"), phrases, "hello")
	if hints := s.service.Hints(); len(hints) < 10 || hints[0] != phrases[0] {
		t.Errorf("it got the hints %q", hints)
	}
}

func TestNoiseNeverBecomesAHint(t *testing.T) {
	random, pcm := rand.New(rand.NewPCG(1, 2)), make([]int16, 4000)
	for i := range pcm {
		pcm[i] = int16(random.IntN(2000) - 1000)
	}
	var chains []*stt.Chain
	for _, model := range []string{"", "whisper-1"} {
		server := sim.NewOpenAI(t)
		server.Retire("gpt-4o-mini-transcribe", time.Time{})
		batch := simulated("openai", openai.New(stt.Config{URL: server.URL, APIKey: sim.Key, Model: model}), &server.Service)
		chains = append(chains, chainOf(batch), chainOf(newLiveOpenAI(t, model, sim.TranscriptionRules{})))
	}
	for _, chain := range chains {
		for _, hints := range [][]string{{"yes"}, {"yes", "no"}, {"<yes>", "thank you"}} {
			expectTranscript(t, chain, media.ULaw.Encode(nil, pcm), hints, "")
			expectTranscript(t, chain, sim.Speak(media.ULaw, "yes"), hints, "yes")
		}
	}
}

// rambler changes its interim words for ever, and never settles them.
type rambler struct {
	report func(stt.Result)
	stop   func()
	silent
}

type silent struct{}

func (silent) Write([]byte)         {}
func (silent) Flush()               {}
func (silent) End()                 {}
func (silent) Pause() time.Duration { return 0 }

func (*rambler) Open(_ context.Context, _ stt.Options, report func(stt.Result)) (stt.Stream, error) {
	return &rambler{report: report, stop: func() {}}, nil
}

func (r *rambler) Begin(utterance int, _ stt.Expect) {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(context.Background())
	go func() {
		for i := 0; ; i++ {
			select {
			case <-ctx.Done():
				return
			case <-time.After(100 * time.Millisecond):
				r.report(stt.Result{Utterance: utterance, Text: fmt.Sprint(i)})
			}
		}
	}()
}

func (r *rambler) Close() { r.stop() }

func TestEndlessInterimWordsAreAStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 15*time.Second)
		defer cancel()
		chain := chainOf(subject{Provider: stt.Provider{Recognizer: new(rambler)}})
		if _, err := chain.Transcribe(ctx, sim.Speak(media.ULaw, "hello"), stt.Options{}, stt.Expect{}); !errors.Is(err, failover.ErrStalled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestGoogleGivesAlternativesWhereTheyAreWantedAndItHasThem(t *testing.T) {
	for _, test := range []struct {
		wanted, refused bool
		want            []string
	}{{true, false, []string{"MY CARD IS LOST"}}, {false, false, nil}, {true, true, nil}} {
		server := sim.NewGoogleSpeech(t, sim.GoogleRules{NoAlternatives: test.refused})
		recognizer := google.New(stt.Config{URL: server.URL, Project: "test"})
		t.Cleanup(func() { _ = recognizer.Close() })
		c := dial(t, chainOf(simulated("google", recognizer, &server.Service)), sim.Speak)
		c.Begin(1, stt.Expect{Alternatives: test.wanted})
		for _, words := range []string{"my card is", "lost"} {
			c.say(words)
			c.Flush(time.Second)
		}
		r := c.await(func(r stt.Result) bool { return r.Flushes == 2 })
		if r.Text != "my card is lost" || !slices.Equal(r.Alternatives.List(), test.want) {
			t.Errorf("%+v gave %+v", test, r)
		}
	}
}
