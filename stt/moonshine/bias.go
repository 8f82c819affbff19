package moonshine

import (
	"math"
	"strings"

	"trunkline/internal/ngram"
	"trunkline/stt"
)

// What a transcript gains or loses, in the search's units.
const (
	// strayCost is paid once for each run of other words where digits are
	// expected. A whole sentence pays no more than one misheard digit does, so
	// it gets through unharmed.
	strayCost      = 8.0
	expectedReward = 3.5
	valueReward    = 2.0
	// escapeShare is how much of the stray cost an escape word is spared.
	escapeShare = 0.75
)

const (
	digitWords = "zero oh one two three four five six seven eight nine double triple"
	// escapeWords are what callers say in place of the digits asked for.
	escapeWords = "yes no help stop repeat cancel agent operator person human representative sorry what wait"
)

// bias scores a transcript, or the start of one, by what the dialog expects. The zero value favours nothing.
type bias struct {
	digits   ngram.Phrases // empty unless digits are expected
	escapes  ngram.Phrases
	expected ngram.Phrases
	values   ngram.Phrases // of the agent's lists
	scripts  []*script     // the one that suits a transcript best scores it
}

// newBias returns a bias without scripts.
func newBias(values ngram.Phrases, expect stt.Expect) bias {
	b := bias{values: values, expected: ngram.NewPhrases(expect.Phrases)}
	if expect.Digits {
		b.digits = ngram.NewPhrases(strings.Fields(digitWords))
		b.escapes = ngram.NewPhrases(strings.Fields(escapeWords + " " + strings.Join(b.expected, " ")))
	}
	return b
}

// margin is how far behind the best a hypothesis may be and still get a step. It
// follows the strength of the bias, which is all that could bring one back.
func (b bias) margin() float64 {
	switch {
	case len(b.scripts) > 0:
		return scriptMargin
	case len(b.digits) > 0:
		return 5
	case len(b.expected) > 0:
		return 3.5
	}
	return 1.25 // values come with every utterance, so they must cost little
}

func (b bias) score(text string, ended bool) float64 {
	text = ngram.Plain(text)
	if ended && !strings.HasSuffix(text, " ") {
		text += " "
	}
	score := expectedReward*b.expected.Found(text) + valueReward*b.values.Found(text)
	if len(b.scripts) > 0 {
		best := math.Inf(-1)
		for _, s := range b.scripts {
			best = max(best, s.score(text, ended))
		}
		score += best
	}
	if len(b.digits) > 0 {
		score -= strayCost * b.strayRuns(text)
	}
	return score
}

// strayRuns counts the runs of unexpected words in a plain text. An unfinished
// word counts by how much it lacks of being an expected one.
func (b bias) strayRuns(text string) (runs float64) {
	if strings.TrimSpace(text) == "oh" {
		return 0.5 // alone, it is seldom a zero
	}
	straying := false
	for word := range strings.SplitAfterSeq(text, " ") {
		share := 1.0
		if strings.Trim(word, "0123456789 ") != "" {
			share = max(b.digits.Begun(word), escapeShare*b.escapes.Begun(word))
		}
		if !straying {
			runs += 1 - share
		}
		straying = share < 1
	}
	return runs
}
