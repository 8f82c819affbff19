package scripted

import (
	"math/rand/v2"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/internal/ngram"
)

// This file tells a recogniser what callers are likely to say.

const (
	// maxPatterns bounds the utterances that are used. An agent with more gives an even sample of them.
	maxPatterns = 10_000
	// Each utterance is worded up to maxWordings times, with other values, until there are about wantedSentences.
	maxWordings, wantedSentences = 100, 6_000
)

// pattern is an utterance in pieces, each of which is one of some texts.
type pattern [][]string

// Sentences returns wordings of the utterances, with many values, for a recogniser to learn from. Its result is the same at every start.
func (e *Engine) Sentences(language string) []string {
	maker := newPatternMaker(e, language)
	patterns := maker.patterns()
	random := rand.New(rand.NewPCG(1, 1))
	var sentences []string
	for _, p := range patterns {
		for range min(maxWordings, 1+wantedSentences/len(patterns)) {
			sentence := ""
			for _, texts := range p {
				sentence += texts[random.IntN(len(texts))]
			}
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// patternMaker turns one language's utterances into patterns.
type patternMaker struct {
	engine  *Engine
	env     entity.Env
	numbers *entity.Entity
	names   map[string][]string // of each list's values, in words and in figures
}

func newPatternMaker(e *Engine, language string) patternMaker {
	m := patternMaker{engine: e, env: entity.Env{Language: language, Catalog: e.profile.Catalog, Now: time.Now()}, names: map[string][]string{}}
	m.numbers, _ = entity.Builtin("number")
	for _, name := range e.mentionable {
		phrases := e.entities[name].Phrases()
		for _, phrase := range evenSample(phrases, maxPatterns) {
			m.names[name] = append(m.names[name], phrase, m.inFigures(phrase))
		}
	}
	return m
}

// evenSample returns at most limit items, evenly spread.
func evenSample[T any](items []T, limit int) []T {
	sample := make([]T, min(limit, len(items)))
	for i := range sample {
		sample[i] = items[i*len(items)/len(sample)]
	}
	return sample
}

// inFigures writes a text's numbers as a recogniser may: "12 ounce".
func (m patternMaker) inFigures(text string) string {
	for _, match := range slices.Backward(m.numbers.Find(text, m.env)) {
		if match.Value != "" {
			text = text[:match.Start] + match.Value + text[match.End:]
		}
	}
	return text
}

func (m patternMaker) patterns() (patterns []pattern) {
	type utterance struct {
		script *script
		text   string
	}
	var all []utterance
	for _, s := range m.engine.order {
		for _, utterances := range s.Utterances {
			if own, _ := m.engine.profile.Match(utterances.Language); own == m.env.Language {
				for _, text := range utterances.Text {
					all = append(all, utterance{s, text})
				}
			}
		}
	}
	for _, u := range evenSample(all, maxPatterns) {
		if !dialog.Agrees(u.script.plain(u.text), m.env.Lang()) {
			patterns = append(patterns, m.annotated(u.script, u.text))
		}
	}
	return patterns
}

// annotated returns the pattern of an utterance that may mark its slots' values.
func (m patternMaker) annotated(s *script, text string) (p pattern) {
	end := 0
	for _, mark := range annotation.FindAllStringSubmatchIndex(text, -1) {
		if sl := s.slot(text[mark[4]:mark[5]]); sl != nil {
			p = append(append(p, m.unmarked(text[end:mark[0]])...), m.anyValue(sl.Entity))
			end = mark[1]
		}
	}
	return append(p, m.unmarked(text[end:])...)
}

// unmarked returns the pattern of plain text, in which it finds the values itself.
func (m patternMaker) unmarked(text string) (p pattern) {
	mentions := m.engine.mentionsIn(text, m.env)
	for _, number := range m.numbers.Find(text, m.env) {
		mentions = append(mentions, mention{Match: number})
	}
	end := 0
	for _, found := range outermost(mentions) {
		if found.Start >= end {
			p = append(p, []string{text[end:found.Start]}, m.anyValue(found.entity))
			end = found.End
		}
	}
	return append(p, []string{text[end:]})
}

// anyValue returns what may stand for an entity. For all but lists that is a gap, so
// that an example's "fifty dollars" or "Monday" does not draw other values towards it.
func (m patternMaker) anyValue(name string) []string {
	if names := m.names[name]; len(names) > 0 {
		return names
	}
	return []string{ngram.Gap}
}
