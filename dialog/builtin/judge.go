package builtin

import (
	"context"

	"trunkline/dialog/intent"
	"trunkline/dialog/sentence"
	"trunkline/language"
)

// Placeholder stands for a value in a text that is given to the judge of values.
const Placeholder = "X"

const (
	fitting   = "fitting"
	unfitting = "unfitting"
)

// Judge tells one kind of text from its counter-examples. A text that is like neither fits. It is safe for concurrent use.
type Judge struct {
	model *intent.Model
	// against is the confidence from which a text that is most like the counter-examples does not fit.
	against float64
}

// NewValueJudge returns the judge of whether a clause offers the value that it has: "X would suit us", but not "I'm busy X".
func NewValueJudge(ctx context.Context, source Source) (*Judge, error) {
	return newJudge(ctx, source, "replies with values", 0.6, func(r *language.Replies) language.Contrast { return r.Values })
}

// NewNameJudge returns the judge of whether a reply gives a name: "it's Priya", but not "it's urgent".
func NewNameJudge(ctx context.Context, source Source) (*Judge, error) {
	return newJudge(ctx, source, "replies with names", 0.6, func(r *language.Replies) language.Contrast { return r.Names })
}

// NewDescriptionJudge returns the judge of whether a prompt asks for a description: "What happened?", but not "Which street?".
func NewDescriptionJudge(ctx context.Context, source Source) (*Judge, error) {
	return newJudge(ctx, source, "prompts", 0.5, func(r *language.Replies) language.Contrast { return r.Descriptions })
}

// NewFactJudge returns the judge of whether a reply gives a short fact: "I live on Gas Street", but not "I can smell gas".
func NewFactJudge(ctx context.Context, source Source) (*Judge, error) {
	return newJudge(ctx, source, "replies with facts", 0.5, func(r *language.Replies) language.Contrast { return r.Facts })
}

// NewReactionJudge returns the judge of whether a few words only react to what is being said: "oh really", but not "hold on".
func NewReactionJudge(ctx context.Context, source Source) (*Judge, error) {
	return newJudge(ctx, source, "reactions", 0, func(r *language.Replies) language.Contrast { return r.Reactions })
}

func newJudge(ctx context.Context, source Source, name string, against float64, of func(*language.Replies) language.Contrast) (*Judge, error) {
	l := sentence.LanguageOf(source.Lang())
	model, err := source.model(ctx, l, name, func() []intent.Example {
		contrast := of(l.Replies())
		return append(examplesOf(fitting, contrast.Fitting), examplesOf(unfitting, contrast.Unfitting)...)
	})
	if err != nil {
		return nil, err
	}
	return &Judge{model, against}, nil
}

// Finding is what a judge makes of a text.
type Finding struct {
	Fits bool
	// Likeness is how much the text is like the fitting examples, from 0 to 1. A text that is like no example fits, with little likeness.
	Likeness float64
}

// Weigh judges a text. The memo may be nil.
func (j *Judge) Weigh(ctx context.Context, text string, memo intent.Memo) (Finding, error) {
	result, err := j.model.ClassifyWith(ctx, text, memo)
	if err != nil || len(result.Scores) == 0 {
		return Finding{Fits: true}, err
	}
	best := result.Scores[0]
	if best.Intent == fitting {
		return Finding{Fits: true, Likeness: best.Confidence}, nil
	}
	return Finding{Fits: best.Confidence < j.against}, nil
}

// Fits reports whether a text is of the judge's kind.
func (j *Judge) Fits(ctx context.Context, text string, memo intent.Memo) (bool, error) {
	finding, err := j.Weigh(ctx, text, memo)
	return finding.Fits, err
}
