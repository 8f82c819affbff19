package wording

import (
	"context"
	"sync"

	"trunkline/dialog/builtin"
	"trunkline/language"
)

// sureReaction is the least likeness to a listener's words. It is high, since talking over a request is worse than stopping for nothing.
const sureReaction = 0.5

// Reactions knows a listener's words by their meaning, in the languages that it has learnt. It is safe for concurrent use.
type Reactions struct {
	judges sync.Map // of *builtin.Judge, by *language.Language
}

// Learn teaches it a language: first by wording, which is quick and stays if the model cannot be loaded, and then by meaning.
func (r *Reactions) Learn(ctx context.Context, source builtin.Source) error {
	l := source.Lang()
	if len(l.Replies().Reactions.Fitting) == 0 {
		return nil
	}
	for _, source := range []builtin.Source{{Language: source.Language, Catalog: source.Catalog}, source} {
		judge, err := builtin.NewReactionJudge(ctx, source)
		if err != nil {
			return err
		}
		r.judges.Store(l, judge)
	}
	return nil
}

// Only reports whether a text does no more than react. When in doubt, it does more.
func (r *Reactions) Only(ctx context.Context, text string, l *language.Language) bool {
	judge, ok := r.judges.Load(l)
	if !ok {
		return false
	}
	finding, err := judge.(*builtin.Judge).Weigh(ctx, text, nil)
	return err == nil && finding.Likeness >= sureReaction
}
