package language

import "trunkline/internal/phrase"

// Spelling is spelling.yaml: the words for letters, codes and email addresses.
type Spelling struct {
	Alphabet    phrase.Table[string] `yaml:"alphabet"`     // "bravo"
	LetterNames phrase.Table[string] `yaml:"letter_names"` // "bee"
	// LetterSounds are everyday words too, such as "see". They count only inside a code, or where its pattern needs them.
	LetterSounds phrase.Table[string] `yaml:"letter_sounds"`
	PatternOnly  phrase.Set           `yaml:"pattern_only"`  // those sounds that count only where a pattern needs them: "or"
	Links        phrase.Set           `yaml:"links"`         // those that may instead only join two pieces: "and"
	WordLetters  phrase.Set           `yaml:"word_letters"`  // letters that are words too: "a", "I"
	ShortWords   phrase.Set           `yaml:"short_words"`   // words that are no group of letters, unless in capitals before figures
	NeverLetters phrase.Set           `yaml:"never_letters"` // those that are none even then: "ID"

	Repeats phrase.Table[int] `yaml:"repeats"` // only in a word that is spelled out: the "deux" of "deux L"

	AsIn      phrase.Set `yaml:"as_in"`       // between a letter and a word that begins with it
	ClearAsIn phrase.Set `yaml:"clear_as_in"` // those after which the word counts even if the letter differs
	As        phrase.Set `yaml:"as"`          // after a letter's sound that is then surely a letter: "see as in cat"

	CodeCues phrase.Set `yaml:"code_cues"` // before a code that was not asked for
	// Misheard holds what a recogniser writes for letters that sound like something else, by those letters.
	Misheard phrase.Table[string] `yaml:"misheard"`
	// Symbols holds the marks that stand for a word in a list's value, by that word: "A&E" is "a and e".
	Symbols phrase.Table[string] `yaml:"symbols"`

	// Endings holds groups of endings, without accents, that one word of a list's value may have: "conto" and "conti".
	Endings [][]string `yaml:"endings"`

	Email  Email  `yaml:"email"`
	Sounds Sounds `yaml:"sounds"`

	// Openers holds every word that can begin a spelled letter, so that other words are passed over quickly.
	Openers phrase.Set `yaml:"-"`
}

func (s *Spelling) complete() {
	s.Openers = firstWords(s.Alphabet.Set, s.LetterNames.Set, s.LetterSounds.Set, s.Repeats.Set)
}

// Sounds is what a recogniser confuses, for matching an answer to the members of a list. Letters are in lower case.
type Sounds struct {
	Vowels string `yaml:"vowels"`
	// Consonants holds groups that sound alike within a word, and Characters those whose names sound alike when they are spelled out.
	Consonants []string `yaml:"consonants"`
	Characters []string `yaml:"characters"`
	// Respellings rewrite a word as it sounds, in order.
	Respellings []Respelling `yaml:"respellings"`
}

// Respelling replaces each match of a pattern in a word. With may use $1 for the pattern's group.
type Respelling struct {
	Pattern Pattern `yaml:"pattern"`
	With    string  `yaml:"with"`
}

// Email is the words of a spoken email address.
type Email struct {
	At     phrase.Set           `yaml:"at"`
	Marks  phrase.Table[string] `yaml:"marks"`  // "dot"
	Before phrase.Set           `yaml:"before"` // words that come before an address and are no part of it
	Cues   phrase.Set           `yaml:"cues"`   // shortly before a spoken address that was not asked for
	// Plain gives the letters that a spoken address has for an accented one, if that does not just lose its accent: "ue" for "ü".
	Plain map[string]string `yaml:"plain"`
}

// Names is names.yaml: the words around a person's name.
type Names struct {
	Cues        phrase.Set           `yaml:"cues"`         // before a name however it is written: "my name is"
	CapitalCues phrase.Set           `yaml:"capital_cues"` // before a name that has a capital, or that was asked for: "this is"
	WeakCues    phrase.Set           `yaml:"weak_cues"`    // those after which one word in lower case is no name: "I'm"
	NotBefore   phrase.Set           `yaml:"not_before"`   // before an answer that is seldom a name: "that's"
	Titles      phrase.Set           `yaml:"titles"`       // "Mrs"
	After       phrase.Set           `yaml:"after"`        // after a name that has a capital: "speaking"
	AfterFull   phrase.Set           `yaml:"after_full"`   // likewise, if it has two words or more: "here"
	Spelled     phrase.Set           `yaml:"spelled"`      // between a name and its spelling
	Particles   phrase.Set           `yaml:"particles"`    // parts of a name that have no capital: "van"
	Prefixes    phrase.Table[string] `yaml:"prefixes"`     // particles that join the next word, by how they are written: "O'"
	NotNames    phrase.Set           `yaml:"not_names"`    // words that are never part of a name, but for particles inside one
	MostWords   int                  `yaml:"most_words"`   // in a name, without its particles; 4 if it is not given
}
