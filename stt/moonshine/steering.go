package moonshine

import (
	"context"
	"math"
	"slices"
	"strings"

	"trunkline/internal/ngram"
	"trunkline/stt"
)

const (
	// answerReward is what a transcript gains by being one of the open question's answers and no more.
	answerReward = 6.0
	// maxAnswers bounds the answers that are made into a script. In a longer list, something sounds like anything.
	maxAnswers = 500
	// A transcript that scores under both of these, in all and for each word, is the recogniser's guess at a noise.
	guessScore, guessWordScore = -9.0, -1.5
)

// steering is what is known of an utterance before it is heard.
type steering struct {
	model  *ngram.Model
	expect stt.Expect
}

func newSteering(options stt.Options, expect stt.Expect) steering {
	if options.Model == nil {
		return steering{model: new(ngram.Model), expect: expect}
	}
	return steering{model: options.Model(), expect: expect}
}

// transcribe searches without scripts, and then with them if they could mend something.
func (s steering) transcribe(ctx context.Context, p *predictor) (string, error) {
	expected := newBias(s.model.Values, s.expect)
	first := search{predictor: p, bias: expected}
	if s.expect.YesNo {
		first.bias = bias{}
	}
	free, err := first.run(ctx, hypothesis{})
	if err != nil {
		return "", err
	}
	expected.scripts = s.scriptsFor(free.text)
	if len(expected.scripts) == 0 || isGuess(free) {
		return free.text, nil
	}
	steered, err := search{predictor: p, bias: expected}.run(ctx, free)
	// Where the recogniser is unsure of both transcripts, a small difference between them proves little.
	loss := max(free.model-steered.model, -steered.model/3)
	return newMender(expected.scripts, loss).mend(free.text, steered.text), err
}

func isGuess(g hypothesis) bool {
	return g.model < min(guessScore, guessWordScore*float64(len(strings.Fields(g.text))))
}

// scriptsFor returns the scripts that could mend a transcript. Of the answers to a confirmation,
// only a no has any, for the correction that may follow it. That no cannot be mended away.
func (s steering) scriptsFor(text string) (scripts []*script) {
	words := strings.Fields(ngram.Plain(text))
	corrects := len(words) > 2 && slices.Contains([]string{"no", "nope"}, words[0])
	if s.expect.Digits || s.expect.YesNo && !corrects || s.model.Knows(text) {
		return nil
	}
	off := math.Inf(-1)
	if s.expect.Answer || s.expect.YesNo {
		off = 0
	}
	if !s.model.Empty() {
		scripts = append(scripts, newScript(s.model, 0, off))
	}
	if s.expect.YesNo || len(s.expect.Phrases) == 0 || len(s.expect.Phrases) > maxAnswers {
		return scripts
	}
	answers := ngram.New(s.expect.Phrases, nil)
	if answers.Knows(text) {
		return nil
	}
	return append(scripts, newScript(answers, answerReward, off))
}
