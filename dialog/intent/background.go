package intent

import (
	"slices"
	"strings"

	"trunkline/language"
)

// The labels of examples that belong to no intent.
const (
	background = -1 // a rival of every intent
	claimed    = -2 // small talk that an intent is about, so it is no rival
)

// sameSubject is the cosine from which an example is on a subject of small talk.
const sameSubject = 0.45

// addBackground appends what callers say to any agent to the author's examples. It is a rival of every intent,
// so that even an agent of one utterance knows that "can I" makes no match, and that "hello" is not "goodbye".
func (m *Model) addBackground(words *language.Understanding, texts [][]string) [][]string {
	for _, frame := range words.Frames {
		if text := m.reader.words(frame); m.known[strings.Join(text, " ")] == nil {
			texts = append(texts, text)
		}
	}
	for _, phrases := range words.SmallTalk {
		var subject []int
		for _, phrase := range phrases {
			subject = append(subject, len(texts))
			texts = append(texts, m.reader.words(phrase))
		}
		m.subjects = append(m.subjects, subject)
	}
	m.labels = append(m.labels, slices.Repeat([]int{background}, len(texts)-m.authored)...)
	return texts
}

// claimSubjects stops a subject of small talk from being a rival if one of the author's
// examples is about it. An example is about the nearest subject only, so "bye" leaves "hello" a rival.
func (m *Model) claimSubjects() {
	nearest, nearness := make([][]int, m.authored), slices.Repeat([]float32{sameSubject}, m.authored)
	for _, subject := range m.subjects {
		for _, phrase := range subject {
			for example, cosine := range m.examples.cosines(m.examples.points[phrase])[:m.authored] {
				if cosine > nearness[example] {
					nearest[example], nearness[example] = subject, cosine
				}
			}
		}
	}
	for _, phrase := range slices.Concat(nearest...) {
		m.labels[phrase] = claimed
	}
}
