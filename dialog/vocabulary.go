package dialog

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"trunkline/dialog/entity"
	"trunkline/internal/ngram"
	"trunkline/language"
)

// maxTerms bounds the words of utterances that become hints. No service takes more.
const maxTerms = 500

// sentenceMaker is a Vocabulary that has examples of what callers say.
type sentenceMaker interface {
	// Sentences returns a bounded number of them, none of which is a yes. They may hold [ngram.Gap].
	Sentences(language string) []string
}

// recognitionAids are what a recogniser is told of one language. Each is made once, when first needed.
type recognitionAids struct {
	hints func() []string
	model func() *ngram.Model
}

func newRecognitionAids(engine Engine, tag string, l *language.Language) recognitionAids {
	values := func() []string {
		vocabulary, ok := engine.(Vocabulary)
		if !ok {
			return nil
		}
		return slices.DeleteFunc(vocabulary.Hints(tag), func(value string) bool { return Agrees(value, l) })
	}
	sentences := func() []string {
		maker, ok := engine.(sentenceMaker)
		if !ok {
			return nil
		}
		return maker.Sentences(tag)
	}
	return recognitionAids{
		hints: sync.OnceValue(func() []string { return append(values(), terms(sentences(), l)...) }),
		model: sync.OnceValue(func() *ngram.Model { return ngram.New(sentences(), values()) }),
	}
}

// Agrees reports whether a text could pass for a yes. A recogniser is never told to favour one.
func Agrees(text string, l *language.Language) bool { return entity.YesNo(text, l) == "yes" }

// terms returns the long words of sentences, the commonest first. A service knows the short ones well enough.
func terms(sentences []string, l *language.Language) []string {
	const shortest = 6 // bytes
	counts := map[string]int{}
	for _, sentence := range sentences {
		for _, word := range Words(sentence) {
			if len(word) >= shortest {
				counts[word]++
			}
		}
	}
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	return slices.DeleteFunc(words[:min(len(words), maxTerms)], func(word string) bool { return Agrees(word, l) })
}

// Hints returns the agent's entity values and then the long words of its utterances, for a recognition service.
// The result must not be changed.
func (a *Agent) Hints(language string) []string {
	language, _ = a.profile.Match(language)
	return a.aids[language].hints()
}

// Model returns a function that gives the model of what callers say, for the embedded recogniser.
func (a *Agent) Model(language string) func() *ngram.Model {
	language, _ = a.profile.Match(language)
	return a.aids[language].model
}
