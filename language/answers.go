package language

import "trunkline/internal/phrase"

// Answers is answers.yaml: the words around a value of any entity.
type Answers struct {
	Hesitations phrase.Set `yaml:"hesitations"`
	LeadIns     phrase.Set `yaml:"lead_ins"`    // before an answer: "it's"
	Thanks      phrase.Set `yaml:"thanks"`      // after one: "please"
	Denials     phrase.Set `yaml:"denials"`     // before a value that is not meant: "instead of"
	Unsuitable  phrase.Set `yaml:"unsuitable"`  // after a day or time that is ruled out: "doesn't work"
	Inexact     phrase.Set `yaml:"inexact"`     // before a number that is not itself the one meant: "half of"
	Corrections phrase.Set `yaml:"corrections"` // between a wrong value and the right one: "I mean"
}
