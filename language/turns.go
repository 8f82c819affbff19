package language

// Turns is turns.yaml: the words that show whether a caller has finished, and whether one who speaks over the agent wants to.
// They are written in lower case, with their accents and apostrophes.
type Turns struct {
	Fillers       Words    `yaml:"fillers"`        // sounds of thinking
	Backchannels  []string `yaml:"backchannels"`   // what a listener says, in up to three words; they replace the shared ones
	Dangling      Words    `yaml:"dangling"`       // a sentence cannot end on these
	Loose         Words    `yaml:"loose"`          // a sentence seldom ends on these
	Invitations   Words    `yaml:"invitations"`    // in a question that asks for a new request: "anything else?"
	QuestionWords Words    `yaml:"question_words"` // in a question that yes does not answer

	// The rest end a sentence in some constructions and not in others. A language may leave them out.
	Prepositions  Words    `yaml:"prepositions"`  // these may end a sentence that has a question word
	Particles     Words    `yaml:"particles"`     // these may also end one after a word of PhrasalVerbs: "log in"
	PhrasalVerbs  Words    `yaml:"phrasal_verbs"` // with the objects that may come between: "turn it on"
	Auxiliaries   Words    `yaml:"auxiliaries"`   // these end a short answer: "yes it is"
	Subjects      Words    `yaml:"subjects"`      // the "it" of that
	ShortAnswers  Words    `yaml:"short_answers"` // and its "yes"
	You           Words    `yaml:"you"`           // after an auxiliary alone, it begins a request: "could you"
	FinalPairs    Words    `yaml:"final_pairs"`   // two words that can end a sentence: "think so"
	TagPairs      Words    `yaml:"tag_pairs"`     // two that can end a long one: "do i"
	LoosePairs    Words    `yaml:"loose_pairs"`   // two that seldom end one: "give me"
	Quantities    Words    `yaml:"quantities"`    // these seldom end one shortly after a word of Additions: "with a little"
	Additions     Words    `yaml:"additions"`     // see Quantities
	Greetings     Words    `yaml:"greetings"`     // the first word of a caller who only says who they are
	Introductions []string `yaml:"introductions"` // before that caller's name
	Digits        Words    `yaml:"digits"`        // where numbers are read out in threes, the words for single digits
}
