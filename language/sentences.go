package language

// Sentences is sentences.yaml: the words that show whether a full stop or a comma ends a clause.
// Abbreviations are written without their last stop, and in lower case unless their case counts.
type Sentences struct {
	Inner         Words `yaml:"inner"`          // abbreviations that always have more of their sentence after them: "e.g"
	Titles        Words `yaml:"titles"`         // likewise, but only in this letter case: "Gen"
	NotInner      Words `yaml:"not_inner"`      // words that differ from an inner one only by their case: "CA"
	Final         Words `yaml:"final"`          // abbreviations whose stop may also be the sentence's: "etc"
	BeforeNumbers Words `yaml:"before_numbers"` // abbreviations only when a number follows: "no"
	Openers       Words `yaml:"openers"`        // words, with their capital, that begin sentences and are no part of a name
	AlwaysCapital Words `yaml:"always_capital"` // words of one capital letter that are no name: "I"
	AfterOrdinals Words `yaml:"after_ordinals"` // nouns that make the number and stop before them an ordinal: "3. März"
	Numbers       Words `yaml:"numbers"`        // a comma between two of these ends no clause
}
