package intent

import "math"

// The thresholds that confidence is calibrated for.
const (
	// DefaultFallbackBelow is the confidence under which the best intent is not taken.
	DefaultFallbackBelow = 0.4
	// DefaultPartialGap is the lead over the second intent under which the caller is asked which was meant.
	DefaultPartialGap = 0.05
)

// doubtfulScore returns the score that best parts an intent's own messages from
// those that belong nowhere. Measured on samples of CLINC150 and HWU64 with 1 to
// 150 intents, it depends on how many examples the intent has and on little
// else: the more there are, the nearer any message comes to one of them.
func (m *Model) doubtfulScore(label int) float64 {
	score := min(0.37, 0.06+0.073*math.Log(float64(max(2, m.sizes[label]))))
	if m.embedder == nil {
		return 0.85 * score
	}
	return score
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
