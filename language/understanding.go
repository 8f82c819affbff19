package language

// Understanding is understanding.yaml: what the intent classifier and the keyword search know of a language.
type Understanding struct {
	// StopWords say little about a request. Negations and particles such as "off" are not among them. Accents do not count.
	StopWords Words `yaml:"stop_words"`
	// Openers are dropped from the start of a request: "hello".
	Openers Words `yaml:"openers"`
	// Contractions holds what a short form stands for. One that is listed without its apostrophe matches with it too.
	Contractions map[string]string `yaml:"contractions"`
	// ContractedEndings holds the word that an ending after an apostrophe stands for: "will" for "ll".
	ContractedEndings map[string]string `yaml:"contracted_endings"`

	// Synonyms groups words that mean the same to any business. Where wording alone is compared, all forms of them count as one word.
	Synonyms [][]string `yaml:"synonyms"`
	// Endings are taken off a word to find its stem, in a language that Snowball lacks. The longest that fits counts.
	Endings Words `yaml:"endings"`

	// Frames and SmallTalk are what callers say to any agent. Frames are how requests begin, and SmallTalk is listed by subject.
	Frames    []string   `yaml:"frames"`
	SmallTalk [][]string `yaml:"small_talk"`

	// QuestionWords make a question of any subject, so a search of documents leaves them out. Accents do not count.
	QuestionWords Words `yaml:"question_words"`
	// Elides says that an apostrophe divides two words: "l'eau".
	Elides bool `yaml:"elides"`
}

func (u *Understanding) complete() {
	for _, words := range []Words{u.StopWords, u.QuestionWords, u.Endings} {
		for word := range words {
			words[Unaccented(word)] = true
		}
	}
}

// Choices is choices.yaml: the words with which a caller picks one of the choices on offer.
// They are written in lower case and without apostrophes.
type Choices struct {
	Padding   Words            `yaml:"padding"`   // around a choice's name or position: "the", "please"
	Positions map[int][]string `yaml:"positions"` // from 1 to 9
	Last      Words            `yaml:"last"`
	Pronouns  Words            `yaml:"pronouns"` // after a position: the "one" of "the second one"
}
