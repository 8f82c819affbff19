package intent

import "math"

// The thresholds that confidence is calibrated for.
const (
	// DefaultFallbackBelow is the confidence under which the best intent is not taken.
	DefaultFallbackBelow = 0.4
	// DefaultPartialGap is the lead over the second intent under which the caller is asked which was meant.
	DefaultPartialGap = 0.05
)

func (m *Model) doubtfulScore(label int) float64 {
	return min(0.33, 0.1+0.05*math.Log(float64(1+m.sizes[label])))
}

// confidence rises with a score from 0 at 0, through DefaultFallbackBelow at
// doubtful, towards 1.
func confidence(score, doubtful float64) float64 {
	if score <= doubtful {
		return DefaultFallbackBelow * max(0, score) / doubtful
	}
	const rise = 2.5 // a score of 1, as on a training example, gives 0.95
	return 1 - (1-DefaultFallbackBelow)*math.Exp(-rise*(score-doubtful)/(1-doubtful))
}
