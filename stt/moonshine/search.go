package moonshine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"trunkline/internal/ngram"
)

// Scores are natural logarithms of probability.
const (
	beamWidth = 4
	// The first word has no context to settle it, so for openSteps any hypothesis
	// within openMargin of the best goes on.
	openSteps, openMargin = 3, 1.5
	// After that only a close call goes on, since each hypothesis makes a step of the decoder longer.
	closeMargin = 0.6
	// Without a script, at most likelyTokens are weighed, and none more than likelyReach behind the likeliest.
	likelyTokens, likelyReach = 48, 12
)

// hypothesis is the start of a transcript.
type hypothesis struct {
	text   string
	token  int      // the last
	parent *outlook // that offered it; nil for the start token
	model  float64  // the model's score
	bias   float64
}

func (g hypothesis) score() float64 { return g.model + g.bias }

func bestFirst(a, b hypothesis) int { return cmp.Compare(b.score(), a.score()) }

// dominates reports whether a lesser hypothesis is not worth a step beside g. One with
// another bias always is.
func (g hypothesis) dominates(lesser hypothesis, margin float64) bool {
	isOpen := lesser.score() > g.score()-margin && ngram.Plain(lesser.text) != ngram.Plain(g.text)
	return g.bias == lesser.bias && !isOpen
}

// search is a narrow beam search. Unlike a bias on each greedy choice, it can
// go back on a word that only began like an expected one.
type search struct {
	predictor *predictor
	bias      bias
}

// run returns the best transcript. If none scores above rival, which may be the zero value, it returns that.
func (s search) run(ctx context.Context, rival hypothesis) (hypothesis, error) {
	best := rival
	best.bias = s.bias.score(rival.text, true)
	if rival.text == "" {
		best.model = math.Inf(-1)
	}
	floor := best.model - maxLoss
	beam := []hypothesis{{token: startToken}}
	for step := 0; step < s.predictor.limit && len(beam) > 0; step++ {
		outlooks, err := s.predictor.after(ctx, beam)
		if err != nil {
			return hypothesis{}, err
		}
		var longer []hypothesis
		for i, g := range beam {
			longer = append(longer, s.extend(g, outlooks[i])...)
		}
		longer = slices.DeleteFunc(longer, func(g hypothesis) bool { return g.model < floor })
		beam = s.prune(longer, step, &best)
	}
	if best.text == "" && len(beam) > 0 {
		return beam[0], nil
	}
	return best, nil
}

// extend returns g followed by each likely token.
func (s search) extend(g hypothesis, o *outlook) []hypothesis {
	var longer []hypothesis
	begun := lastWord(g.text)
	for rank, c := range o.choices {
		if !s.weighs(rank, o.choices[0].score-c.score, begun, c.token) {
			continue
		}
		ended := c.token == endToken
		if ended && ngram.Plain(g.text) == "" {
			continue // there is speech, so there is a word
		}
		next := hypothesis{text: g.text + s.predictor.vocabulary[c.token], token: c.token, parent: o, model: g.model + c.score}
		next.bias = s.bias.score(next.text, ended)
		longer = append(longer, next)
	}
	// A hypothesis ends only if that is its best way on. Otherwise half a sentence,
	// having fewer tokens to pay for, could beat the whole.
	slices.SortStableFunc(longer, bestFirst)
	if end := slices.IndexFunc(longer, func(g hypothesis) bool { return g.token == endToken }); end > 0 {
		return slices.Delete(longer, end, end+1)
	}
	return longer
}

// weighs reports whether a token is worth scoring after a word that has been begun. Only the script can lift an unlikely one.
func (s search) weighs(rank int, behind float64, begun string, token int) bool {
	if len(s.bias.scripts) == 0 {
		return rank < likelyTokens && behind < likelyReach
	}
	holds := func(script *script) bool { return script.mayHold(begun, s.predictor.vocabulary[token]) }
	return rank < beamWidth || slices.ContainsFunc(s.bias.scripts, holds)
}

// lastWord returns the plain word that a text ends in, or nothing if that is finished.
func lastWord(text string) string {
	text = ngram.Plain(text)
	return text[strings.LastIndexByte(text, ' ')+1:]
}

// margin returns how far behind a hypothesis may be at a step, and still go on.
func (s search) margin(step int) float64 {
	switch {
	case step < openSteps:
		return openMargin
	case len(s.bias.digits) > 0:
		return 0 // the many ways to write the same digits would fill the beam
	}
	return closeMargin
}

// prune returns the hypotheses that deserve another step, and keeps the best finished one in best.
func (s search) prune(hypotheses []hypothesis, step int, best *hypothesis) (beam []hypothesis) {
	slices.SortStableFunc(hypotheses, bestFirst)
	for _, g := range hypotheses {
		if len(beam) == beamWidth || g.score() <= best.score() || g.score() < hypotheses[0].score()-max(openMargin, s.bias.margin()) {
			break
		}
		if slices.ContainsFunc(beam, func(better hypothesis) bool { return better.dominates(g, s.margin(step)) }) {
			continue
		}
		if g.token == endToken {
			*best = g
		} else {
			beam = append(beam, g)
		}
	}
	return beam
}
