package language

// Turns is turns.yaml: the words that show whether a caller has finished, and whether one who speaks over the agent wants to.
// They are written in lower case, with their accents and apostrophes.
type Turns struct {
	Fillers       Words    `yaml:"fillers"`        // sounds of thinking
	Hesitations   Words    `yaml:"hesitations"`    // the fillers that are no word of the language, as "um" is in German
	Backchannels  []string `yaml:"backchannels"`   // what a listener says, in up to three words; they replace the shared ones
	Objections    Words    `yaml:"objections"`     // words that no listener says, whatever surrounds them
	Dangling      Words    `yaml:"dangling"`       // a sentence cannot end on these
	Loose         Words    `yaml:"loose"`          // a sentence seldom ends on these
	Invitations   Words    `yaml:"invitations"`    // in a question that asks for a new request: "anything else?"
	QuestionWords Words    `yaml:"question_words"` // in a question that yes does not answer

	// The rest end a sentence in some constructions and not in others. A language may leave them out.
	Prepositions   Words `yaml:"prepositions"`    // these end a sentence only if their object came earlier
	Transitives    Words `yaml:"transitives"`     // so do these verbs
	Particles      Words `yaml:"particles"`       // these also end one that has a phrasal verb
	PhrasalVerbs   Words `yaml:"phrasal_verbs"`   // what comes just before a particle: "log in"
	SeparableVerbs Words `yaml:"separable_verbs"` // what comes a few words before one: "turn the light on"

	Objects       Words    `yaml:"objects"`       // question words, or pairs, that stand for an object
	Persons       Words    `yaml:"persons"`       // subjects that can begin a relative clause: "the card I asked for"
	Relatives     Words    `yaml:"relatives"`     // a relative clause can follow these at once
	Determiners   Words    `yaml:"determiners"`   // or the noun after one of these
	Possessives   Words    `yaml:"possessives"`   // but seldom after these determiners
	Partitives    Words    `yaml:"partitives"`    // prepositions that keep such a noun going: "the number of days I have"
	Beneficiaries Words    `yaml:"beneficiaries"` // before a list of people: "for my wife and I"
	Participles   []string `yaml:"participles"`   // the endings of past participles
	Conditions    Words    `yaml:"conditions"`    // the conjunctions that begin a condition
	Conjunctions  Words    `yaml:"conjunctions"`  // these begin a new clause

	Auxiliaries  Words `yaml:"auxiliaries"`   // these end a short answer: "yes it is"
	Copulas      Words `yaml:"copulas"`       // the forms of "be"
	Modals       Words `yaml:"modals"`        // the auxiliaries that take no object
	ProVerbs     Words `yaml:"pro_verbs"`     // those that are whole verbs after a word of BeforeVerbs: "please do"
	BeforeVerbs  Words `yaml:"before_verbs"`  // see ProVerbs
	Infinitives  Words `yaml:"infinitives"`   // prepositions that may also begin a verb
	Homonyms     Words `yaml:"homonyms"`      // auxiliaries that are other words unless a subject comes first: "ten am"
	Subjects     Words `yaml:"subjects"`      // the "it" of "yes it is"
	ShortAnswers Words `yaml:"short_answers"` // and its "yes"
	You          Words `yaml:"you"`           // after an auxiliary alone, it begins a request: "could you"
	Adverbs      Words `yaml:"adverbs"`       // these leave a sentence as finished as it was

	FinalPairs    Words    `yaml:"final_pairs"`   // two words that can end a sentence: "think so"
	TagPairs      Words    `yaml:"tag_pairs"`     // two that can end a long one: "do i"
	LoosePairs    Words    `yaml:"loose_pairs"`   // two that seldom end one: "give me"
	Asides        Words    `yaml:"asides"`        // two that fill a pause: "you know"
	Quantities    Words    `yaml:"quantities"`    // these seldom end one shortly after a word of Additions: "with a little"
	Additions     Words    `yaml:"additions"`     // see Quantities
	Greetings     Words    `yaml:"greetings"`     // the first word of a caller who only says who they are
	Introductions []string `yaml:"introductions"` // before that caller's name
	Digits        Words    `yaml:"digits"`        // where numbers are read out in threes, the words for single digits
	NumberLeads   Words    `yaml:"number_leads"`  // before a number that is read out so
}
