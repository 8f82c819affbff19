package language

import "trunkline/internal/phrase"

// Grammar is grammar.yaml: the small words that give a sentence its shape. They are written without apostrophes,
// and in a language that elides, with a space for each.
type Grammar struct {
	// Fillers add nothing at either end of a short message.
	Fillers phrase.Set `yaml:"fillers"`
	// Courtesies, like fillers, may surround an answer without making it more than one.
	Courtesies phrase.Set `yaml:"courtesies"`
	// Thanks may follow an answer that is finished.
	Thanks   phrase.Set `yaml:"thanks"`
	Articles phrase.Set `yaml:"articles"`
	// Common holds frequent words, which tell this language from the others.
	Common Words `yaml:"common"`

	// Questions, ChangesOfMind and Corrections hold the ways in which such a sentence opens.
	Questions     phrase.Set `yaml:"questions"`
	ChangesOfMind phrase.Set `yaml:"changes_of_mind"`
	Corrections   phrase.Set `yaml:"corrections"`
	// Declines turn down all that was offered.
	Declines     phrase.Set `yaml:"declines"`
	Alternatives phrase.Set `yaml:"alternatives"`
	// DayParts end a time of day, so that no minutes can follow.
	DayParts phrase.Set `yaml:"day_parts"`
	// Roles gives, for a word such as "from", the names of the slots whose values it introduces.
	Roles map[string][]string `yaml:"roles"`
	// TypeNames gives, for a type of entity, what a caller calls a slot of it, as in "la fecha está mal". An apostrophe is left out.
	TypeNames map[string][]string `yaml:"type_names"`

	// Joins come between two clauses, and Restarts begin a new one where speech has no punctuation.
	Joins    phrase.Set `yaml:"joins"`
	Restarts phrase.Set `yaml:"restarts"`
	// Topics end a request and begin its subject or its reason.
	Topics phrase.Set `yaml:"topics"`
	// A clause that opens with one of the Subjects and has none of the Wishes reports something, and does not ask for it.
	Subjects phrase.Set `yaml:"subjects"`
	Wishes   phrase.Set `yaml:"wishes"`

	// Negations deny the verb after them, and Refusals say that what follows is not wanted.
	Negations phrase.Set `yaml:"negations"`
	Refusals  phrase.Set `yaml:"refusals"`
	// AfterVerbs are the negations that may follow the verb which they deny: "ich zahle nicht".
	AfterVerbs phrase.Set `yaml:"after_verbs"`
	// Inabilities are the negations that say only that something cannot be done.
	Inabilities phrase.Set `yaml:"inabilities"`
	// Helpers may come between a negation and its verb.
	Helpers phrase.Set `yaml:"helpers"`
	// Absences say that a thing does not exist. They deny an intent only before one of the Faults: "no leak" does, but "no water" may be the trouble.
	Absences phrase.Set `yaml:"absences"`
	Faults   phrase.Set `yaml:"faults"`
	// Troubles say, without a negation, that something does not work.
	Troubles phrase.Set `yaml:"troubles"`
	// Undoing holds the verbs that ask to be rid of something.
	Undoing phrase.Set `yaml:"undoing"`
	// Reversals are the prefixes that turn a verb into its opposite.
	Reversals []string `yaml:"reversals"`
	// SameActions groups the words that name one action and have different stems.
	SameActions [][]string `yaml:"same_actions"`
}
