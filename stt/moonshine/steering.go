package moonshine

import (
	"context"
	"slices"
	"strings"

	"trunkline/internal/ngram"
	"trunkline/stt"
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

// transcribe searches without the agent's sentences, and then with them if they could mend something.
func (s steering) transcribe(ctx context.Context, p *predictor) (string, error) {
	expected := newBias(s.model.Values, s.expect)
	first := search{predictor: p, bias: expected}
	if s.expect.YesNo {
		first.bias = bias{}
	}
	free, err := first.run(ctx, hypothesis{})
	if err != nil || !s.mayMend(free.text) {
		return free.text, err
	}
	expected.script = newScript(s.model, s.expect.Answer || s.expect.YesNo)
	steered, err := search{predictor: p, bias: expected}.run(ctx, free)
	return mend(free.text, steered.text, free.model-steered.model), err
}

// mayMend reports whether a transcript is worth a steered search. Of the answers to a
// confirmation only a no is, for the correction that may follow it, and mend keeps that no.
func (s steering) mayMend(text string) bool {
	words := strings.Fields(ngram.Plain(text))
	corrects := len(words) > 2 && slices.Contains([]string{"no", "nope"}, words[0])
	if s.expect.YesNo && !corrects {
		return false
	}
	return !s.expect.Digits && !s.model.Empty() && !s.model.Knows(text)
}
