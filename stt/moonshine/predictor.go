package moonshine

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// tokenReach is how far behind the likeliest token the bias can lift one from.
	tokenReach = 18
	// tokenChoices bounds the tokens that are weighed after each hypothesis.
	tokenChoices = 384
	// wordOdds is the evidence that audio needs to be given words.
	wordOdds = 1.25
	// maxDoubt keeps the model from overruling a detector that is certain.
	maxDoubt = 4.5
	// tokensPerSecond stops a model that repeats itself. Quick digits, written "1, 2, 3", take about 12.
	tokensPerSecond = 13
)

// predictor says which tokens may follow a hypothesis in one stretch of audio. It remembers
// its answers, so a second search runs the decoder only where it parts from the first.
type predictor struct {
	decoder    *decoder
	vocabulary vocabulary
	limit      int // of tokens in a transcript
	known      map[origin]*outlook
}

// origin identifies a run of tokens by its last, and the outlook that offered it.
type origin struct {
	parent *outlook
	token  int
}

// outlook is what may follow a run of tokens.
type outlook struct {
	choices []choice // the likeliest first
	end     float64  // the score of ending here
	path    []int    // the decoder's
}

type choice struct {
	token int
	score float64
}

func newPredictor(d *decoder, v vocabulary, samples int) *predictor {
	return &predictor{decoder: d, vocabulary: v, limit: tokensPerSecond * samples / modelRate, known: map[origin]*outlook{}}
}

// after returns the outlook of each hypothesis. All have the same number of tokens.
func (p *predictor) after(ctx context.Context, beam []hypothesis) ([]*outlook, error) {
	var unknown []origin
	var branches []branch
	for _, g := range beam {
		o, b := origin{g.parent, g.token}, branch{token: g.token}
		if g.parent != nil {
			b.path = g.parent.path
		}
		if p.known[o] == nil {
			unknown, branches = append(unknown, o), append(branches, b)
		}
	}
	if len(branches) > 0 {
		predictions, err := p.decoder.step(ctx, branches)
		if err != nil {
			return nil, err
		}
		for i, o := range unknown {
			p.known[o] = p.newOutlook(predictions[i])
		}
	}
	outlooks := make([]*outlook, len(beam))
	for i, g := range beam {
		outlooks[i] = p.known[origin{g.parent, g.token}]
	}
	return outlooks, nil
}

func (p *predictor) newOutlook(next prediction) *outlook {
	logits := next.logits[:len(p.vocabulary)]
	top := greatest(logits[firstWordToken:])
	floor := lowestChoice(logits[firstWordToken:], top)
	choices := []choice{{endToken, float64(logits[endToken])}}
	for token := firstWordToken; token < len(logits); token++ {
		if logits[token] > floor {
			choices = append(choices, choice{token, float64(logits[token])})
		}
	}
	sum := 0.0
	for _, c := range choices {
		sum += math.Exp(c.score - float64(top))
	}
	total := float64(top) + math.Log(sum)
	for i := range choices {
		choices[i].score -= total
	}
	end := choices[0].score
	slices.SortFunc(choices, func(a, b choice) int { return cmp.Compare(b.score, a.score) })
	return &outlook{choices: choices, end: end, path: next.path}
}

// greatest is slices.Max without its care for NaN, which makes that ten times slower.
func greatest(logits []float32) float32 {
	top := logits[0]
	for _, logit := range logits {
		if logit > top {
			top = logit
		}
	}
	return top
}

// lowestChoice returns the logit that about tokenChoices are above, or fewer within tokenReach. Counting is quicker than sorting.
func lowestChoice(logits []float32, top float32) float32 {
	const bandsPerNat = 4
	var bands [tokenReach * bandsPerNat]int
	for _, logit := range logits {
		if band := int((top - logit) * bandsPerNat); band >= 0 && band < len(bands) {
			bands[band]++
		}
	}
	band := 0
	for count := 0; band < len(bands) && count < tokenChoices; band++ {
		count += bands[band]
	}
	return top - float32(band)/bandsPerNat
}

// holdsWords adds the log odds from the voice detector, whose highest probability is voice, and from the model, since
// each errs alone: the detector takes a sneeze for speech, and the model takes a clipped word for silence.
func (p *predictor) holdsWords(ctx context.Context, voice float32) (bool, error) {
	first, err := p.after(ctx, []hypothesis{{token: startToken}})
	if err != nil {
		return false, err
	}
	return logOdds(float64(voice))-min(maxDoubt, logOdds(math.Exp(first[0].end))) > wordOdds, nil
}

func logOdds(p float64) float64 { return math.Log(p / max(0, 1-p)) }
