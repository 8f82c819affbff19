package stt_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/failover"
	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/stt/azure"
	"trunkline/stt/deepgram"
	"trunkline/stt/openai"
)

// forEach runs a test, side by side, for some of the clouds.
func forEach(t *testing.T, names []string, test func(*testing.T, subject)) {
	t.Parallel()
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, clouds[name](t))
		})
	}
}

func (c *call) pause(length time.Duration) {
	silence := make([]byte, int(length/media.FrameTime)*media.ULaw.FrameBytes())
	media.ULaw.Silence(silence)
	c.Write(silence)
}

func TestAStretchThatAFlushCutIsRecognisedAgain(t *testing.T) {
	forEach(t, []string{"azure", "openai live", "google"}, func(t *testing.T, s subject) {
		c := dial(t, chainOf(s), sim.Speak)
		audio := sim.Speak(media.ULaw, "good morning people")
		c.Begin(1, stt.Expect{})
		c.say("yes")
		c.Flush(time.Second)
		c.expect(1, 1, "yes")
		c.Write(audio[:wordBytes+800])
		c.Flush(time.Second)
		c.Write(audio[wordBytes+800 : wordBytes+1000])
		c.expect(1, 2, "yes good")
		c.Mend()
		c.Write(audio[wordBytes+1000:])
		c.Flush(time.Second)
		c.expect(1, 3, "yes good morning people")
	})
}

func TestEachQuestionGetsItsOwnHintsAndAConfirmationNone(t *testing.T) {
	forEach(t, []string{"azure", "openai live", "flux"}, func(t *testing.T, s subject) {
		answers := make(chan stt.Result, 100)
		listener := chainOf(s).Listen(t.Context(), stt.Options{Phrases: []string{"Harbour"}}, func(r stt.Result) {
			if r.Flushes > 0 || r.Err != nil {
				answers <- r
			}
		})
		defer listener.Close()
		for i, test := range []struct {
			expect stt.Expect
			want   []string
		}{{stt.Expect{Phrases: []string{"Leeds"}}, []string{"Leeds", "Harbour"}}, {stt.Expect{YesNo: true}, nil}} {
			listener.Begin(i+1, test.expect)
			listener.Write(sim.Speak(media.ULaw, "yes"))
			listener.Flush(time.Second)
			r := <-answers
			for r.Utterance <= i && r.Err == nil {
				r = <-answers
			}
			if r.Text != "yes" || !slices.Equal(s.service.Hints(), test.want) {
				t.Errorf("got %+v with the hints %q", r, s.service.Hints())
			}
		}
	})
}

func TestWordsComeWhileTheCallerSpeaksAndStayInTheirUtterance(t *testing.T) {
	forEach(t, []string{"azure", "openai live", "flux"}, func(t *testing.T, s subject) {
		chain := chainOf(s)
		c := dial(t, chain, sim.Speak)
		c.Begin(1, stt.Expect{})
		c.say("my card is lost today")
		c.await(func(r stt.Result) bool { return strings.HasPrefix(r.Text, "my card") })
		c.Begin(2, stt.Expect{})
		c.say("no")
		c.Flush(time.Second)
		last := c.await(func(r stt.Result) bool {
			if r.Utterance == 2 && r.Text != "" && r.Text != "no" {
				t.Errorf("got %+v", r)
			}
			return r.Flushes == 1
		})
		if health := chain.Health()[0]; last.Text != "no" || health.Failed > 0 {
			t.Errorf("got %+v and %+v", last, health)
		}
	})
}

func TestLanguagesBecomeEachVendorsCodes(t *testing.T) {
	t.Parallel()
	for name, codes := range map[string]string{
		"azure":       "en=en-US en-gb=en-GB es=es-ES es-MX=es-MX es-419=es-MX fr=fr-FR fr-CA=fr-CA de=de-DE de-LU=de-DE it=it-IT pt=pt-BR pt-PT=pt-PT pt-AO=pt-PT nl=nl-NL pl=pl-PL no=nb-NO zh-Hant=zh-TW",
		"deepgram":    "es-MX=es pt-PT=pt-PT pl-PL=pl nb-NO=no",
		"flux":        "en-GB=en pt-PT=pt",
		"openai live": "pt-BR=pt pl=pl",
	} {
		s := clouds[name](t)
		for pair := range strings.FieldsSeq(codes) {
			tag, want, _ := strings.Cut(pair, "=")
			text, err := chainOf(s).Transcribe(t.Context(), sim.Speak(media.ULaw, "no"), stt.Options{Language: tag}, stt.Expect{})
			if got := s.service.Language(); got != want || text != "no" {
				t.Errorf("%s got %s for %s, and gave %q, %v", name, got, tag, text, err)
			}
		}
	}
}

func TestAProviderSpeaksOnlyItsOwnLanguages(t *testing.T) {
	flux := func(model, tag string) bool { return deepgram.Speaks(stt.Config{Model: model}, tag) }
	for _, tag := range []string{"en-GB", "es-419", "fr", "de-CH", "it", "pt-BR", "pt-PT", "nl-BE"} {
		if !azure.Speaks(tag) || !flux("flux", tag) || !flux("", tag) || flux("flux-general-en", tag) != (tag == "en-GB") {
			t.Errorf("wrong for %s", tag)
		}
	}
	for _, tag := range []string{"pl", "ca", "gl", "af", "uk"} { // the speakers of most also know one of Flux's languages
		if flux("flux-general-multi", tag) || !azure.Speaks(tag) {
			t.Errorf("wrong for %s", tag)
		}
	}
}

func TestAProviderThatLacksTheLanguageIsPassedOverWithoutAFault(t *testing.T) {
	first, second, third := newFlux(t, sim.DeepgramRules{}), newAzure(t, sim.AzureSpeechRules{}), newFlux(t, sim.DeepgramRules{})
	first.Speaks = func(tag string) bool { return tag != "pl" }
	third.Speaks, second.Price = first.Speaks, 60
	chain := chainOf(first, second, third)
	text, err := chain.Transcribe(t.Context(), sim.Speak(media.ULaw, "no"), stt.Options{Language: "pl"}, stt.Expect{})
	if usage := chain.Usage()[1]; text != "no" || usage.Audio != 260*time.Millisecond || fmt.Sprintf("%.2f", usage.Cost) != "0.26" {
		t.Errorf("got %q, %v, for %+v", text, err, usage)
	}
	second.service.Fail(sim.Refuse)
	_, err = chain.Transcribe(t.Context(), sim.Speak(media.ULaw, "no"), stt.Options{Language: "pl"}, stt.Expect{})
	if err == nil || first.service.Requests()+third.service.Requests() > 0 || chain.Health()[0].Failed > 0 {
		t.Errorf("got %v and %+v", err, chain.Health())
	}
}

func TestAzureGetsTheRestOfATurnThatItEndedItself(t *testing.T) {
	const text = "good morning my card is lost thank you people"
	for _, words := range []int{1, 4} {
		c := dial(t, chainOf(newAzure(t, sim.AzureSpeechRules{TurnWords: words})), sim.Speak)
		c.Begin(1, stt.Expect{})
		c.say(text)
		c.Flush(time.Second)
		c.expect(1, 1, text)
	}
}

func TestAzureLosesNoWordsThatAreSaidWhileItSettlesEarlierOnes(t *testing.T) {
	c := dial(t, chainOf(newAzure(t, sim.AzureSpeechRules{Delay: 50 * time.Millisecond})), sim.Speak)
	c.Begin(1, stt.Expect{Alternatives: true})
	for _, words := range []string{"my", "card is", "lost"} {
		c.say(words)
		c.Flush(time.Second)
		time.Sleep(5 * time.Millisecond) // lets the flush out; the outcome must be the same either way
	}
	r := c.await(func(r stt.Result) bool { return r.Flushes == 3 })
	if r.Text != "my card is lost" || !slices.Equal(r.Alternatives.List(), []string{"MY CARD IS LOST"}) {
		t.Errorf("got %+v", r)
	}
}

func TestAnAzureSocketThatEndsBetweenUtterancesIsNoFault(t *testing.T) {
	t.Parallel()
	s := newAzure(t, sim.AzureSpeechRules{IdleLimit: 400 * time.Millisecond})
	chain := chainOf(s)
	c := dial(t, chain, sim.Speak)
	sim.Idle(time.Second)
	c.Begin(1, stt.Expect{})
	c.say("yes")
	c.Flush(time.Second)
	c.expect(1, 1, "yes")
	if s.service.Requests() != 2 || chain.Health()[0].Failed > 0 {
		t.Errorf("%d sockets gave %+v", s.service.Requests(), chain.Health())
	}
}

func TestRefusalsSayWhetherToTryAgain(t *testing.T) {
	wrongKey := func(url string) stt.Config { return stt.Config{URL: url, APIKey: "wrong", Model: "flux"} }
	busy := newAzure(t, sim.AzureSpeechRules{})
	busy.service.Fail(sim.RateLimit)
	for name, test := range map[string]struct {
		subject
		final bool
	}{
		"azure's key":     {simulated("azure", azure.New(wrongKey(busy.service.URL)), nil), true},
		"flux's key":      {simulated("deepgram", deepgram.New(wrongKey(sim.NewDeepgram(t, sim.DeepgramRules{}).URL)), nil), true},
		"azure's quota":   {newAzure(t, sim.AzureSpeechRules{Status: "Forbidden"}), true},
		"azure's trouble": {newAzure(t, sim.AzureSpeechRules{Status: "Error"}), false},
	} {
		_, err := chainOf(test.subject).Transcribe(t.Context(), sim.Speak(media.ULaw, "no"), stt.Options{}, stt.Expect{})
		if err == nil || errors.Is(err, failover.ErrStalled) || failover.AdviceOf(err).Final != test.final {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := busy.Open(t.Context(), stt.Options{}, nil); failover.AdviceOf(err).Wait == 0 {
		t.Errorf("got %v", err)
	}
}

func TestOpenAIStreamsUnlessTheConfigIsForTheBatchEndpoint(t *testing.T) {
	for config, want := range map[stt.Config]string{
		{}:                                   "gpt-live-transcribe https://api.openai.com/v1 true",
		{Model: "gpt-transcribe"}:            "gpt-transcribe https://api.openai.com/v1 false",
		{URL: "http://own.example/v1"}:       "gpt-transcribe http://own.example/v1 false",
		{URL: "wss://p.example/v1/realtime"}: "gpt-live-transcribe https://p.example/v1 true",
		{URL: "https://p.example/v1", Model: "gpt-live-transcribe"}: "gpt-live-transcribe https://p.example/v1 true",
	} {
		model, url := openai.Model(config)
		_, streams := openai.New(config).(stt.Connector)
		if got := fmt.Sprint(model, " ", url, " ", streams); got != want {
			t.Errorf("%+v gave %s", config, got)
		}
	}
}

func TestAnOpenAISessionThatExpiresInMidUtteranceIsReplaced(t *testing.T) {
	c := dial(t, chainOf(newLiveOpenAI(t, "", sim.TranscriptionRules{Commits: 1, Delay: 20 * time.Millisecond})), sim.Speak)
	for i, words := range []string{"hello", "thank you"} {
		c.Begin(i, stt.Expect{})
		c.say(words)
		c.Flush(time.Second)
		c.expect(i, 1, words)
	}
}

func TestFluxSaysWhenItHearsATurnEndAndTakesThatBack(t *testing.T) {
	t.Parallel()
	c := dial(t, chainOf(newFlux(t, sim.DeepgramRules{EndOfTurn: 700 * time.Millisecond})), sim.Speak)
	expect := func(flushes int, text string, end stt.TurnEnd) {
		t.Helper()
		if r := c.await(func(r stt.Result) bool { return r.Flushes == flushes && r.TurnEnd == end }); r.Text != text {
			t.Fatalf("got %+v", r)
		}
	}
	c.Begin(1, stt.Expect{})
	c.say("good morning")
	c.pause(100 * time.Millisecond)
	c.Flush(time.Second)
	c.pause(240 * time.Millisecond)
	expect(1, "good morning", stt.TurnEnding)
	expect(1, "good morning", stt.TurnOver) // the stream has supplied the rest of the pause
	c.say("my card um")
	c.Flush(time.Second)
	expect(2, "good morning my card um", stt.TurnOpen)
}

func TestFluxIsLeftWithNoKeyTermsRatherThanTheLastQuestions(t *testing.T) {
	t.Parallel()
	s := newFlux(t, sim.DeepgramRules{BytesPerToken: 0.02})
	c := dial(t, chainOf(s), sim.Speak)
	for i, phrase := range []string{"Leeds", "Llanfairpwllgwyngyll"} {
		c.Begin(i, stt.Expect{Phrases: []string{phrase}})
		c.say("hello")
		c.Flush(time.Second)
		c.expect(i, 1, "hello")
	}
	if hints := s.service.Hints(); len(hints) > 0 {
		t.Errorf("it has the hints %q", hints)
	}
}
