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
	judges sync.Map // of *builtin.Judge, by language code
}

// Learn teaches it a language: first by wording, which is quick and stays if the model cannot be loaded, and then by meaning.
func (r *Reactions) Learn(ctx context.Context, source builtin.Source) error {
	l := language.For(source.Language)
	if len(l.Replies().Reactions.Fitting) == 0 {
		return nil
	}
	for _, source := range []builtin.Source{{Language: source.Language}, source} {
		judge, err := builtin.NewReactionJudge(ctx, source)
		if err != nil {
			return err
		}
		r.judges.Store(l.Code, judge)
	}
	return nil
}

// Only reports whether a text does no more than react. When in doubt, it does more.
func (r *Reactions) Only(ctx context.Context, text, tag string) bool {
	judge, ok := r.judges.Load(language.For(tag).Code)
	if !ok {
		return false
	}
	finding, err := judge.(*builtin.Judge).Weigh(ctx, text, nil)
	return err == nil && finding.Likeness >= sureReaction
}
