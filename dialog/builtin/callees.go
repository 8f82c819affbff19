package builtin

import (
	"context"
	"errors"
	"slices"

	"trunkline/dialog/intent"
	"trunkline/dialog/sentence"
	"trunkline/language"
)

// Answerer is who has answered a call, by their words. It is empty if the words do not say.
type Answerer string

// The answerers.
const (
	Human    Answerer = "person"
	Mailbox  Answerer = "mailbox"  // or any other recording that no person follows
	Screener Answerer = "screener" // an assistant that asks who is calling
	Hold     Answerer = "hold"     // asks the caller to wait for a person
)

// mostParts is how many parts of one text are judged.
const mostParts = 8

// Callees understands the far end of a call that the gateway has placed. It is safe for concurrent use.
// A language is learnt when it is first needed, once a process. One that has no callees.yaml is read as the default language.
type Callees struct{ source Source }

// NewCallees takes a source whose language does not matter.
func NewCallees(source Source) *Callees { return &Callees{source} }

// Learn trains the models of some languages, so that no callee waits for that.
func (c *Callees) Learn(ctx context.Context, tags ...string) (err error) {
	for _, tag := range tags {
		_, answerers := c.answerers(ctx, c.language(tag))
		_, requests := c.requests(ctx, c.language(tag))
		err = errors.Join(err, answerers, requests)
	}
	return err
}

func (c *Callees) language(tag string) *language.Language {
	if l := c.source.Catalog.For(tag); l.Has("callees.yaml") {
		return l
	}
	return c.source.Catalog.For(language.Default)
}

func (c *Callees) answerers(ctx context.Context, l *language.Language) (*intent.Model, error) {
	return c.source.model(ctx, l, "answerers", func() (examples []intent.Example) {
		for _, who := range []Answerer{Human, Mailbox, Screener, Hold} {
			examples = append(examples, examplesOf(string(who), l.Callees().Answerers[string(who)])...)
		}
		requests := slices.Concat(l.Builtins().Other, l.Callees().StopCalling.Fitting) // only people make them
		return append(examples, examplesOf(string(Human), requests)...)
	})
}

func (c *Callees) requests(ctx context.Context, l *language.Language) (*intent.Model, error) {
	return c.source.model(ctx, l, "requests for no calls", func() []intent.Example {
		stop, greetings := l.Callees().StopCalling, l.Callees().Answerers
		others := slices.Concat(stop.Unfitting, l.Builtins().Other, greetings[string(Mailbox)], greetings[string(Screener)])
		return append(examplesOf(fitting, stop.Fitting), examplesOf(other, others)...)
	})
}

// Answerer says whose greeting a text is. The text may stop in the middle of a sentence.
func (c *Callees) Answerer(ctx context.Context, tag, text string) (Answerer, error) {
	l := c.language(tag)
	model, err := c.answerers(ctx, l)
	if err != nil {
		return "", err
	}
	match, err := best(ctx, model, text, nil)
	if match.Confidence < least {
		return "", err
	}
	return Answerer(match.Name), nil
}

// StopsCalls reports whether a text, or a part of it, asks for no more calls.
func (c *Callees) StopsCalls(ctx context.Context, tag, text string) (bool, error) {
	l := c.language(tag)
	model, err := c.requests(ctx, l)
	if err != nil {
		return false, err
	}
	for _, part := range partsOf(l, text) {
		match, err := best(ctx, model, part, nil)
		if err != nil || match.Confidence >= least {
			return err == nil, err
		}
	}
	return false, nil
}

// partsOf returns a text, unless it is long, and its last clauses if it has several.
func partsOf(l *language.Language, text string) (parts []string) {
	if len(text) <= longestMessage {
		parts = append(parts, text)
	}
	if clauses := sentence.Read(l, text).Clauses(); len(clauses) > 1 {
		for _, clause := range clauses[max(0, len(clauses)-mostParts):] {
			parts = append(parts, clause.Text)
		}
	}
	return parts
}
