package dialog

import (
	"slices"
	"strings"
)

// This file decides whether a caller who spoke over a prompt had heard what it asks.

// HeardQuestion reports whether the caller had heard enough of the last turn's prompt to agree to it: all that leads up to
// its question, the start of that question, and each of the values that it names. A yes that comes sooner answers something else.
func (t Turn) HeardQuestion(values []string) bool {
	progress := t.State.Progress
	first := slices.IndexFunc(progress.Last, func(said Said) bool { return said.Asked })
	if !t.Input.Interrupted || first < 0 || progress.Aside != "" { // after an aside the question was asked again
		return true
	}
	prompt := text(progress.Last[first:])
	played := len(Words(t.Input.Played)) - len(Words(text(progress.Last[:first])))
	return played > wordsBeforeQuestion(prompt) && played >= wordsThrough(prompt, values)
}

// QuestionBegun reports whether the part of a reply that has been played reaches into its question.
func QuestionBegun(reply, played string) bool { return len(Words(played)) > wordsBeforeQuestion(reply) }

// wordsBeforeQuestion counts the words before the last sentence that asks something. A text with no such sentence is all question.
func wordsBeforeQuestion(text string) int {
	end := max(strings.LastIndex(text, "?"), 0)
	return len(Words(text[:sentenceStart(text[:end])]))
}

// wordsThrough counts the words of a prompt up to the end of the last value that it names.
// Its final word is left out, since the timing of words may be an estimate and a quick answer can overlap that one.
func wordsThrough(prompt string, values []string) int {
	words, through := spaced(prompt), 0
	for _, value := range values {
		if before, _, named := strings.Cut(words, spaced(value)); named {
			through = max(through, len(Words(before))+len(Words(value)))
		}
	}
	return min(through, len(Words(prompt))-1)
}

// askQuestionAlone asks the open question again, without the read-back that led up to it.
func (r *coreTurn) askQuestionAlone() {
	unmarked := slices.Clone(r.state.Progress.Question)
	for i := range unmarked {
		unmarked[i].Asked = false
	}
	r.replay(question(unmarked))
	if !r.spoke() {
		r.askAgain()
	}
}
