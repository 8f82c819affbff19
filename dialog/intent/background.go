package intent

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"trunkline/internal/yamlfile"
)

// The labels of examples that belong to no intent.
const (
	nowhere = -1 // a rival of every intent
	claimed = -2 // small talk that an intent is about, so it is no rival
)

// sameSubject is the cosine from which an example is on a subject of small talk.
const sameSubject = 0.45

// background is what callers say to any agent in one language.
type background struct {
	Frames    []string   `yaml:"frames"`
	SmallTalk [][]string `yaml:"small_talk"` // by subject
}

//go:embed background.yaml
var backgroundFile []byte

var backgrounds = sync.OnceValue(func() (byLanguage map[string]background) {
	file := yamlfile.Parse("background.yaml", backgroundFile)
	if file.Decode(&byLanguage); file.Err() != nil {
		panic(file.Err())
	}
	return byLanguage
})

// addBackground follows the author's examples with the language's.
func (m *Model) addBackground(language string, texts [][]string) [][]string {
	for _, frame := range backgrounds()[language].Frames {
		if words := m.reader.words(frame); m.known[strings.Join(words, " ")] == nil {
			texts = append(texts, words)
		}
	}
	for _, phrases := range backgrounds()[language].SmallTalk {
		var subject []int
		for _, phrase := range phrases {
			subject, texts = append(subject, len(texts)), append(texts, m.reader.words(phrase))
		}
		m.subjects = append(m.subjects, subject)
	}
	m.labels = append(m.labels, slices.Repeat([]int{nowhere}, len(texts)-m.authored)...)
	return texts
}

// claimSubjects takes from the rivals each subject of small talk that one of the author's
// examples is on. An example is on the nearest subject only, so "bye" leaves "hello" a rival.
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
