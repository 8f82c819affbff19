package intent

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

// The engines.
const (
	Embeddings = "embeddings" // meaning and wording together
	Lexical    = "lexical"    // wording alone; it needs no model
)

// Settings say how messages and utterances are read. Start from DefaultSettings.
type Settings struct {
	Engine string `yaml:"engine"`
	// Spelling corrects a word that is one slip away from a word in the utterances.
	Spelling bool `yaml:"spelling"`
	// Contractions expands those that the language lists: "can't" is "can not".
	Contractions bool `yaml:"contractions"`
	// StopWords is weaken, remove or keep, for words such as "the" and "my".
	StopWords string `yaml:"stop_words"`
	// SpecialCharacters is remove or keep, for punctuation, symbols and emoji.
	SpecialCharacters string `yaml:"special_characters"`
	// WordForms takes "payments" and "payment" for one word.
	WordForms bool `yaml:"word_forms"`
	// Synonyms lists, under a word or phrase, others that mean the same.
	Synonyms map[string][]string `yaml:"synonyms"`
}

// DefaultSettings returns the settings of an agent that sets none.
func DefaultSettings() Settings {
	return Settings{
		Engine: Embeddings, Spelling: true, Contractions: true, WordForms: true,
		StopWords: "weaken", SpecialCharacters: "remove",
	}
}

// Check reports each fault with the path of its field.
func (s Settings) Check(report func(path, problem string)) {
	oneOf := func(path, value string, choices ...string) {
		if !slices.Contains(choices, value) {
			report(path, fmt.Sprintf("cannot be %q; %s", value, yamlfile.Advise(value, choices)))
		}
	}
	oneOf("engine", s.Engine, Embeddings, Lexical)
	oneOf("stop_words", s.StopWords, "weaken", "remove", "keep")
	oneOf("special_characters", s.SpecialCharacters, "remove", "keep")

	owners := map[string]string{}
	for _, term := range slices.Sorted(maps.Keys(s.Synonyms)) {
		path := yamlfile.Join("synonyms", term)
		for _, synonym := range append([]string{term}, s.Synonyms[term]...) {
			words := strings.Join(split(synonym, s.SpecialCharacters == "keep"), " ")
			if owner, taken := owners[words]; words == "" {
				report(path, fmt.Sprintf("%q has no words", synonym))
			} else if taken && owner != term {
				report(path, fmt.Sprintf("%q already stands for %q; list it once", synonym, owner))
			}
			owners[words] = term
		}
	}
}
