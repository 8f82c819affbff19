package moonshine

import (
	"math"
	"strings"

	"trunkline/internal/ngram"
)

// Scores are in the search's units.
const (
	// wordReward is about what the n-gram model charges for an ordinary word, so that length is neither favoured nor punished.
	wordReward = 1.5
	// leavingCost is the most that going off the script costs.
	leavingCost = 14.0
	// offCost is paid for each word off the script, so that a transcript comes back to it.
	offCost = 2.5
	// maxLoss is how much less likely than its rival the recogniser alone may find a steered transcript.
	maxLoss = 20.0
	// scriptMargin is the bias's margin with a script.
	scriptMargin = 9.0
)

// script scores transcripts by the agent's n-gram model. Any run of words may be taken as off
// the script, at a cost that does not depend on what they are.
type script struct {
	model    *ngram.Model
	readings map[string]reading // by plain text that ends with a finished word
}

// reading holds the best score of some words for each way that they can end.
type reading struct {
	off     float64       // the last word is off the script
	entered float64       // only the last word is on it
	on      float64       // the last two are
	context ngram.Context // the last two
}

// newScript returns a script for one stretch of speech, with the scores of starting on it and off it.
func newScript(model *ngram.Model, on, off float64) *script {
	return &script{model: model, readings: map[string]reading{"": {on: on, off: off, entered: math.Inf(-1)}}}
}

// score takes a plain text, whose last word is unfinished unless a space follows it.
func (s *script) score(text string, ended bool) float64 {
	finished := strings.LastIndexByte(text, ' ') + 1
	r := s.read(text[:finished])
	switch {
	case ended:
		end := s.follow(r, ngram.Only(ngram.Edge))
		return max(r.off, end.off, end.on-wordReward)
	case finished < len(text):
		r = s.follow(r, s.model.StartingWith(text[finished:]))
	}
	return max(r.off, r.entered, r.on)
}

// mayHold reports whether a token's text starts a word of the model's, or carries on one that has been begun.
func (s *script) mayHold(begun, token string) bool {
	rest, starts := strings.CutPrefix(token, " ")
	if starts {
		begun = ""
	}
	words := s.model.StartingWith(begun + strings.ToLower(rest))
	return words.From < words.To || token == "-" || token == "'"
}

func (s *script) read(text string) reading {
	r, ok := s.readings[text]
	if !ok {
		last := strings.LastIndexByte(text[:len(text)-1], ' ') + 1
		r = s.follow(s.read(text[:last]), s.model.Find(text[last:len(text)-1]))
		s.readings[text] = r
	}
	return r
}

// follow returns a reading with one more word, which is any in a range.
func (s *script) follow(r reading, words ngram.Range) reading {
	entry := ngram.AfterGap().Then(r.context[1])
	return reading{
		off:     max(r.off, r.entered+s.leave(entry), r.on+s.leave(r.context)) - offCost,
		entered: r.off + s.gain(ngram.AfterGap(), words),
		on:      max(r.entered+s.gain(entry, words), r.on+s.gain(r.context, words)),
		context: r.context.Then(words.From),
	}
}

func (s *script) gain(context ngram.Context, words ngram.Range) float64 {
	return math.Log(s.model.Probability(context, words)) + wordReward
}

// leave returns the score of going off the script, which is cheap where its sentences have a gap.
func (s *script) leave(context ngram.Context) float64 {
	return max(-leavingCost, s.gain(context, ngram.Only(ngram.GapWord))-wordReward)
}
