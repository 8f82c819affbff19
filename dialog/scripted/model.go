package scripted

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"trunkline/dialog"
)

type example struct{ Intent, Text string }

type classifier interface {
	classify(ctx context.Context, text string) (*verdict, error)
}

// overlap scores an intent by the share of words that a text has in common with its nearest utterance.
type overlap []example

func (e *Engine) train(_ context.Context, _ string, examples []example, _ Services) (classifier, error) {
	return overlap(examples), nil
}

func (o overlap) classify(_ context.Context, text string) (*verdict, error) {
	words, best := dialog.Words(text), map[string]float64{}
	for _, known := range o {
		own := dialog.Words(known.Text)
		shared := slices.DeleteFunc(slices.Clone(own), func(word string) bool { return !slices.Contains(words, word) })
		best[known.Intent] = max(best[known.Intent], min(1, 2*float64(len(shared))/float64(len(own)+len(words)+1)))
	}
	v := &verdict{processed: strings.Join(words, " "), rule: classifierRule}
	for name, confidence := range best {
		v.scores = append(v.scores, dialog.Score{Intent: name, Confidence: confidence})
	}
	slices.SortFunc(v.scores, func(a, b dialog.Score) int {
		return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), strings.Compare(a.Intent, b.Intent))
	})
	return v, nil
}
