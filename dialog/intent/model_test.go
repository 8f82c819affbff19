package intent

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

const (
	fallback = "(fallback)"
	partial  = "(partial)"
)

// examples reads lines such as "intent: utterance | utterance".
func examples(lines ...string) (all []Example) {
	for _, line := range lines {
		name, texts, _ := strings.Cut(line, ": ")
		for text := range strings.SplitSeq(texts, " | ") {
			all = append(all, Example{name, text})
		}
	}
	return all
}

func bank() []Example {
	return examples(
		"balance: what's my balance | how much money do I have | check my account balance",
		"lost_card: I lost my card | my card was stolen | block my card",
		"opening_hours: when are you open | what are your opening hours | are you open on Saturday",
		"transfer: send money to a friend | make a payment | move money between accounts",
		"goodbye: goodbye | that's all thanks | bye",
	)
}

func train(t testing.TB, training Training) *Model {
	t.Helper()
	if training.Settings.Engine == "" {
		training.Settings = DefaultSettings()
	}
	m, err := Train(t.Context(), training)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func classify(t testing.TB, m *Model, text string) Result {
	t.Helper()
	result, err := m.Classify(t.Context(), text)
	if err != nil {
		t.Error(err)
	}
	return result
}

// decide applies the default thresholds.
func decide(result Result) string {
	scores := append(slices.Clone(result.Scores), Score{}, Score{})
	switch {
	case scores[0].Confidence < DefaultFallbackBelow:
		return fallback
	case scores[0].Confidence-scores[1].Confidence < DefaultPartialGap:
		return partial
	}
	return scores[0].Intent
}

func wantDecisions(t *testing.T, m *Model, cases []Example) {
	t.Helper()
	for _, c := range cases {
		if result := classify(t, m, c.Text); decide(result) != c.Intent {
			t.Errorf("%q: got %.2v, want %s", c.Text, result.Scores, c.Intent)
		}
	}
}

func outOfScope() []Example {
	return examples(fallback + ": hello | good afternoon | what's up | who are you | what's the weather like | tell me a joke | what's my name | can I order a pizza | " +
		"who won the game last night | how tall is Everest | purple monkey dishwasher | asdfgh | ??? | 退款 😀 | \xff\x00")
}

func TestTheDefaultThresholdsSuitSmallAgents(t *testing.T) {
	miniLM := embed.NewMiniLM(modelstest.Open(t))
	balance := examples("balance: What's my balance? | how much is in my account | balance please | tell me my account balance | how much have I got")
	for name, c := range map[string]struct{ training, cases []Example }{
		"one utterance": {
			examples("balance: what's my balance"),
			examples("balance: what is my balance | check my balance please | tell me my account balance"),
		},
		"two intents": {
			examples("balance: what's my balance | how much money do I have", "move_payment: can I pay later"),
			slices.Concat(balance, examples("move_payment: can I pay next Friday | I'd like to postpone my payment | could I pay another day")),
		},
		"five intents": {
			bank(),
			slices.Concat(balance, examples("lost_card: um someone took my wallet with my debit card | I can't find my crad",
				"opening_hours: what time do you close", "transfer: I need to wire fifty dollars to my sister", "goodbye: okay bye now")),
		},
	} {
		t.Run(name, func(t *testing.T) {
			wantDecisions(t, train(t, Training{Examples: c.training, Embedder: miniLM}), slices.Concat(c.training, c.cases, outOfScope()))
		})
	}
}

func TestTheLexicalEngineInSeveralLanguages(t *testing.T) {
	for language, c := range map[string]struct{ training, cases []Example }{
		"en-GB": {bank(), examples("balance: my balanc please", "lost_card: cards stolen", fallback+": tell me a joke | what's the weather")},
		"es": {
			examples("saldo: ¿cuál es mi saldo? | el dinero que tengo", "tarjeta: he perdido mi tarjeta | me robaron la tarjeta"),
			examples("saldo: cuanto dinero hay en mi cuenta", "tarjeta: perdí las tarjetas", fallback+": cuéntame un chiste | ¿qué tiempo hace? | ¿cuál es la capital de Perú?"),
		},
		"zh": {examples("a: 我要退款", "b: 查询余额"), examples("a: 请给我退款", "b: 余额是多少", fallback+": 今天天气")},
	} {
		t.Run(language, func(t *testing.T) {
			wantDecisions(t, train(t, Training{Language: language, Examples: c.training}), slices.Concat(c.training, c.cases))
		})
	}
}

func TestSmallTalkGoesToTheIntentThatIsAboutIt(t *testing.T) {
	training := append(bank(), examples("a: hello | hi", "b: do you know any jokes")...)
	m := train(t, Training{Examples: training, Embedder: embed.NewMiniLM(modelstest.Open(t))})
	wantDecisions(t, m, examples("a: hey there | hello again", "b: tell me a joke", fallback+": what is your name"))
}

func TestAnUtteranceIsCertainUnlessTwoIntentsShareIt(t *testing.T) {
	m := train(t, Training{Examples: examples("on: lights on | lights", "off: lights off | Lights!")})
	if got := classify(t, m, "Lights, OFF.").Scores; got[0] != (Score{"off", 1}) || got[1].Confidence > 0.1 {
		t.Errorf("got %v", got)
	}
	wantDecisions(t, m, examples(partial+": lights"))
}

func TestAgentsWithNothingToLearnFrom(t *testing.T) {
	for _, training := range [][]Example{nil, examples("1: ???"), examples("1: ???", "2: the")} {
		settings := DefaultSettings()
		settings.StopWords = "remove"
		wantDecisions(t, train(t, Training{Examples: training, Settings: settings}), examples(fallback+": anything | ??? | a"))
	}
}

func TestAVeryLargeIntentIsLearntInParts(t *testing.T) {
	training := bank()
	for i := range 2*maxMembers + 1 {
		training = append(training, Example{"order", fmt.Sprint("track parcel ", i)})
	}
	m := train(t, Training{Examples: training})
	if len(m.machines) != 5+3 {
		t.Errorf("%d machines", len(m.machines))
	}
	wantDecisions(t, m, examples("order: track parcel 9999", "lost_card: lost my card"))
}

// crowded is an embedder that, like some hosted ones, finds any two texts alike.
type crowded struct{ embed.Embedder }

func (c crowded) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors, err := c.Embedder.Embed(ctx, texts)
	for i := range vectors {
		vectors[i] = append(vectors[i], 2)
		embed.Normalize(vectors[i])
	}
	return vectors, err
}

func TestConfidenceHoldsForAnEmbedderWithAnotherScale(t *testing.T) {
	m := train(t, Training{Examples: bank(), Embedder: crowded{embed.NewMiniLM(modelstest.Open(t))}})
	wantDecisions(t, m, examples("opening_hours: what time do you close", fallback+": tell me a joke | how tall is Everest"))
}

func TestClassifyIsRepeatableAndConcurrent(t *testing.T) {
	training := Training{Examples: bank(), Embedder: embed.NewMiniLM(modelstest.Open(t))}
	want, m := classify(t, train(t, training), "is there money on my card"), train(t, training)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got := classify(t, m, "is there money on my card"); !slices.Equal(got.Scores, want.Scores) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	group.Wait()
}

func TestTrainingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(ctx, Training{Examples: bank(), Settings: DefaultSettings()}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestConfidenceRisesFromZeroToOne(t *testing.T) {
	previous := 0.0
	for _, score := range []float64{0.01, 0.2, 0.21, 1, 2, math.Inf(1)} {
		got := confidence(score, 0.2)
		if got <= previous || got > 1 {
			t.Errorf("%v gives %v, after %v", score, got, previous)
		}
		previous = got
	}
	if confidence(-1, 0.2) != 0 || math.Abs(confidence(0.2, 0.2)-DefaultFallbackBelow) > 1e-9 {
		t.Error("the curve misses its fixed points")
	}
}
