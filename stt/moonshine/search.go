package moonshine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
)

// Scores are natural logarithms of probability.
const (
	beamWidth = 4
	// The first word has no context to settle it, so for openSteps any hypothesis
	// within openMargin of the best goes on.
	openSteps, openMargin = 3, 1.5
	// After that only a close call goes on, since each hypothesis makes a step of the decoder longer.
	closeMargin = 0.6
	// tokenReach is how far behind the likeliest token the bias can lift one from.
	tokenReach = 12
	// tokenChoices bounds the tokens that are weighed after each hypothesis.
	tokenChoices = 48
	// wordOdds is the evidence that audio needs to be given words.
	wordOdds = 1.25
	// maxDoubt keeps the model from overruling a detector that is certain.
	maxDoubt = 4.5
)

// tokenLimit stops a model that repeats itself. Quick digits, written
// "1, 2, 3", take about 12 tokens a second.
func tokenLimit(samples int) int { return 13 * samples / modelRate }

// hypothesis is the start of a transcript.
type hypothesis struct {
	text  string
	token int     // the last
	path  []int   // the decoder's, for the tokens before it
	model float64 // the model's score
	bias  float64
}

func (g hypothesis) score() float64 { return g.model + g.bias }

func bestFirst(a, b hypothesis) int { return cmp.Compare(b.score(), a.score()) }

// dominates reports whether a lesser hypothesis is not worth a step beside g. One with
// another bias always is.
func (g hypothesis) dominates(lesser hypothesis, margin float64) bool {
	isOpen := lesser.score() > g.score()-margin && plain(lesser.text) != plain(g.text)
	return g.bias == lesser.bias && !isOpen
}

// search is a narrow beam search. Unlike a bias on each greedy choice, it can
// go back on a word that only began like an expected one.
type search struct {
	decoder    *decoder
	vocabulary vocabulary
	bias       *bias
}

// run returns the best transcript of at most limit tokens. The voice activity
// detector's highest probability for the audio is voice.
func (s *search) run(ctx context.Context, voice float32, limit int) (string, error) {
	first, err := s.decoder.step(ctx, []hypothesis{{token: startToken}})
	if err != nil {
		return "", err
	}
	if !s.holdsWords(first[0], voice) {
		return "", nil
	}
	best := hypothesis{model: math.Inf(-1)}
	beam := s.prune(s.extend(hypothesis{}, first[0]), 0, &best)
	for step := 1; step < limit && len(beam) > 0; step++ {
		predictions, err := s.decoder.step(ctx, beam)
		if err != nil {
			return "", err
		}
		var longer []hypothesis
		for i, g := range beam {
			longer = append(longer, s.extend(g, predictions[i])...)
		}
		beam = s.prune(longer, step, &best)
	}
	if best.text == "" && len(beam) > 0 {
		best = beam[0]
	}
	return best.text, nil
}

// holdsWords adds the log odds from the voice detector and from the model, since each errs
// alone: the detector takes a sneeze for speech, and the model takes a clipped word for silence.
func (s *search) holdsWords(first prediction, voice float32) bool {
	_, total := s.likely(first.logits)
	empty := math.Exp(float64(first.logits[endToken]) - total)
	return logOdds(float64(voice))-min(maxDoubt, logOdds(empty)) > wordOdds
}

func logOdds(p float64) float64 { return math.Log(p / max(0, 1-p)) }

// extend returns g followed by each likely token.
func (s *search) extend(g hypothesis, p prediction) []hypothesis {
	tokens, total := s.likely(p.logits)
	longer := make([]hypothesis, 0, len(tokens))
	for _, token := range tokens {
		ended := token == endToken
		if ended && !strings.ContainsFunc(g.text, isWordRune) {
			continue // there is speech, so there is a word
		}
		next := hypothesis{text: g.text + s.vocabulary[token], token: token, path: p.path}
		next.model = g.model + float64(p.logits[token]) - total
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

// likely returns the tokens worth weighing, and the logarithm of their total.
func (s *search) likely(logits []float32) (tokens []int, total float64) {
	top := slices.Max(logits[firstWordToken:len(s.vocabulary)])
	tokens = []int{endToken}
	for token := firstWordToken; token < len(s.vocabulary); token++ {
		if logits[token] > top-tokenReach {
			tokens = append(tokens, token)
		}
	}
	for _, token := range tokens {
		total += math.Exp(float64(logits[token] - top))
	}
	slices.SortFunc(tokens, func(a, b int) int { return cmp.Compare(logits[b], logits[a]) })
	return tokens[:min(len(tokens), tokenChoices)], float64(top) + math.Log(total)
}

// margin returns how far behind a hypothesis may be at a step, and still go on.
func (s *search) margin(step int) float64 {
	switch {
	case step < openSteps:
		return openMargin
	case len(s.bias.digits) > 0:
		return 0 // the many ways to write the same digits would fill the beam
	}
	return closeMargin
}

// prune returns the hypotheses that deserve another step, and keeps the best finished one in best.
func (s *search) prune(hypotheses []hypothesis, step int, best *hypothesis) (beam []hypothesis) {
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
