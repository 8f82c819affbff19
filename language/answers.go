package language

import "trunkline/internal/phrase"

// Answers is answers.yaml: the words around a value of any entity.
type Answers struct {
	Hesitations phrase.Set `yaml:"hesitations"`
	LeadIns     phrase.Set `yaml:"lead_ins"`    // before an answer: "it's"
	Thanks      phrase.Set `yaml:"thanks"`      // after one: "please"
	Denials     phrase.Set `yaml:"denials"`     // before a value that is not meant: "instead of"
	Absent      phrase.Set `yaml:"absent"`      // before a member of a list that is to be left out: "without"
	Unsuitable  phrase.Set `yaml:"unsuitable"`  // after a day or time that is ruled out: "doesn't work"
	Inexact     phrase.Set `yaml:"inexact"`     // before a number that is not itself the one meant: "half of"
	Corrections phrase.Set `yaml:"corrections"` // between a wrong value and the right one: "I mean"

	Pointing Pointing `yaml:"pointing"`
}

// Pointing is the words with which a caller points to a member of a list that the agent has named.
type Pointing struct {
	Around   phrase.Set        `yaml:"around"`   // all that such an answer may hold besides: "I'll take the", "suits me"
	Vague    phrase.Set        `yaml:"vague"`    // with these, "later" asks for something that is not on the list: "anything"
	None     phrase.Set        `yaml:"none"`     // turn down every member: "neither"
	Any      phrase.Set        `yaml:"any"`      // do so after a negation: "either"
	Numbered phrase.Set        `yaml:"numbered"` // before a cardinal that is a position: "option"
	Lowest   phrase.Set        `yaml:"lowest"`   // "earlier", "cheapest"
	Highest  phrase.Set        `yaml:"highest"`  // "later"
	Middle   phrase.Set        `yaml:"middle"`
	FromEnd  phrase.Table[int] `yaml:"from_end"` // 1 for "last"
}
