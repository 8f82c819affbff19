package intent

import (
	"slices"
	"strings"

	"trunkline/language"
)

// newModel reads the examples, and returns the words of those that the model will hold.
func newModel(training Training) (*Model, [][]string) {
	words, settings := training.lang().Understanding(), training.Settings
	stem := language.Stemmer(training.Language, words)
	forms := func(word string) string { return word }
	if settings.WordForms {
		forms = stem
	}
	m := &Model{
		embedder: training.Embedder, known: map[string][]int{},
		reader: newReader(settings, words), wording: newWording(settings, words, forms),
	}
	authored := m.readExamples(training)
	m.authored = len(authored)
	texts := authored
	if !training.Bare {
		texts = m.addBackground(words, authored)
	}
	if settings.Spelling {
		spelt := slices.Clone(authored)
		for synonym := range m.reader.synonyms {
			spelt = append(spelt, strings.Fields(synonym))
		}
		spelt = append(spelt, words.Synonyms...)
		known, _ := training.Embedder.(dictionary)
		m.reader.speller = newSpeller(spelt, stem, known)
	}
	return m, texts
}

// readExamples numbers the intents and returns each one's different utterances.
// Their names follow, since a name is often the best summary of an intent.
func (m *Model) readExamples(training Training) (texts [][]string) {
	add := func(label int, words []string) {
		text := strings.Join(words, " ")
		if text != "" && !slices.ContainsFunc(m.known[text], func(i int) bool { return m.labels[i] == label }) {
			m.known[text] = append(m.known[text], len(texts))
			m.labels, texts = append(m.labels, label), append(texts, words)
			m.sizes[label]++
		}
	}
	labels := map[string]int{}
	for _, example := range training.Examples {
		if _, ok := labels[example.Intent]; !ok {
			labels[example.Intent] = len(m.intents)
			m.intents, m.sizes = append(m.intents, example.Intent), append(m.sizes, 0)
		}
		add(labels[example.Intent], m.reader.words(example.Text))
	}
	m.utterances = len(texts)
	if training.Bare {
		return texts
	}
	for label, name := range m.intents {
		if words := m.reader.words(nameText(name)); m.known[strings.Join(words, " ")] == nil {
			add(label, words)
		}
	}
	return texts
}
