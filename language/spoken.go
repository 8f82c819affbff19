package language

import (
	"fmt"

	"trunkline/internal/spellout"
	"trunkline/internal/yamlfile"
)

// CardinalRules names the set of rules by which one counts. A language without it leaves figures to the voice.
const CardinalRules = "cardinal"

// Spoken is spoken.yaml: the words with which figures, signs and abbreviations are written out for a voice.
type Spoken struct {
	// Grammar is "english" for the patterns of English text. Other languages leave it out, and share the general ones.
	Grammar string `yaml:"grammar"`

	// Numbers holds sets of rules, in the notation of package spellout. Besides the genders and the ordinals, which are named below,
	// the general grammar looks for the sets day, year, hour, minute and whole_hour. It uses cardinal in place of one that is missing.
	// An ordinal before a noun takes the set that has "_short" after its name, if there is one.
	Numbers spellout.Source `yaml:"numbers"`
	Rules   spellout.Rules  `yaml:"-"` // compiled from Numbers

	Scales        []string                  `yaml:"scales"`        // words that multiply an amount: "million"
	Currencies    map[string]SpokenCurrency `yaml:"currencies"`    // by ISO 4217 code
	Units         map[string]Counted        `yaml:"units"`         // by their symbols
	Symbols       map[string]string         `yaml:"symbols"`       // in a sentence
	AddressMarks  map[string]string         `yaml:"address_marks"` // in an email or web address
	AddressWords  []string                  `yaml:"address_words"` // the endings of two letters there that are said as words: "co"
	Abbreviations map[string]string         `yaml:"abbreviations"` // in lower case
	RangeLink     string                    `yaml:"range_link"`    // said for the dash between two numbers

	CodeCues   []string `yaml:"code_cues"`   // before digits that name something and are said one by one: "account"
	AmountCues []string `yaml:"amount_cues"` // before digits that are a sum, however many they are: "balance"
	KeyCues    []string `yaml:"key_cues"`    // before a star that is a key, and no mark of emphasis

	GeneralSpeech `yaml:",inline"`
	EnglishSpeech `yaml:",inline"`
}

// GeneralSpeech is the words that only the general grammar uses. Those that it looks for are in lower case.
type GeneralSpeech struct {
	// Genders holds the nouns that call for each set of rules. One that begins with a hyphen is an ending. Before
	// any other noun, a number on which the sets differ is left to the voice.
	Genders map[string][]string `yaml:"genders"`
	// Cases holds the grammatical cases. In the case "dative", the set "day_dative" takes the place of "day" if there is one.
	Cases        map[string]Case   `yaml:"cases"`
	CaseSkips    []string          `yaml:"case_skips"`    // may stand between a case's word and the figure, as weekdays may
	OrdinalMarks map[string]string `yaml:"ordinal_marks"` // the set of rules for each mark after a figure: "ª"
	Labels       []string          `yaml:"labels"`        // before a number that counts nothing: "option"
	NotNouns     Words             `yaml:"not_nouns"`     // after one: "and"
	CueLinks     []string          `yaml:"cue_links"`     // between a cue and its digits: "is"

	DecimalMarks  map[string]string `yaml:"decimal_marks"`  // the words for a comma and a point
	DecimalDigits bool              `yaml:"decimal_digits"` // even two decimals are said one by one
	DigitPairs    bool              `yaml:"digit_pairs"`    // a pair of digits in a telephone number is said as a number

	Signs     map[string]string `yaml:"signs"`      // the currency that each sign stands for, outside the countries that use it for their own
	CentsLink string            `yaml:"cents_link"` // between the whole units and the cents
	Of        string            `yaml:"of"`         // between whole millions and what they count

	Months        []string          `yaml:"months"`         // as they are said in a date, January's first
	Weekdays      map[string]string `yaml:"weekdays"`       // by their abbreviations
	DateLink      string            `yaml:"date_link"`      // between a day, its month and its year: "de"
	YearMarks     []string          `yaml:"year_marks"`     // after a year; the first is always said: "roku"
	DayLinks      []string          `yaml:"day_links"`      // between two days of one month: "bis zum"
	ClockMarks    []string          `yaml:"clock_marks"`    // after a time, where the rules for hours say it: "Uhr"
	ClockSuffixes []string          `yaml:"clock_suffixes"` // likewise, but these alone do not make a number a time: "h"
	ClockCues     []string          `yaml:"clock_cues"`     // before a bare hour, or a time with a stop in it: "alle"
	DayParts      map[int]string    `yaml:"day_parts"`      // said for a.m. and p.m., by the hour from which each holds

	// Contractions holds what is said for words that cannot stand together once a figure is written out: "d'euros" for "de euros".
	Contractions map[string]string `yaml:"contractions"`
}

// Case is a grammatical case.
type Case struct {
	After []string `yaml:"after"` // the words before a figure that call for it
	// Final says that a figure with a stop is an ordinal even at the end of a sentence: "am 3."
	Final bool `yaml:"final"`
	// Forms says which form of a counted noun it has in place of another: {few: many}.
	Forms map[string]string `yaml:"forms"`
}

// EnglishSpeech is the words that only the English grammar uses.
type EnglishSpeech struct {
	Denominators  map[uint64]string `yaml:"denominators"`   // of the fractions that are said as such
	ShortScales   map[string]string `yaml:"short_scales"`   // "million" for "M"
	DollarPrefix  map[string]string `yaml:"dollar_prefix"`  // the code that letters before a sign stand for: "CAD" for "C"
	Periods       map[string]string `yaml:"periods"`        // after the slash of a price: "month" for "mo"
	Idioms        map[string]string `yaml:"idioms"`         // figures that are said in a way of their own: "24/7"
	Acronyms      []string          `yaml:"acronyms"`       // said as words, where a voice would spell them
	Titles        map[string]string `yaml:"titles"`         // abbreviations before a name
	Streets       map[string]string `yaml:"streets"`        // abbreviations after one
	Compass       map[string]string `yaml:"compass"`        // before a street's name
	BeforeNumbers map[string]string `yaml:"before_numbers"` // abbreviations before a number, in lower case
	StreetKinds   []string          `yaml:"street_kinds"`   // in full, after a house number and a name
	Numbered      []string          `yaml:"numbered"`       // before a Roman numeral: "chapter"
	DateCues      []string          `yaml:"date_cues"`      // before a "3/9" that is a date
}

// SpokenCurrency is the names of a currency.
type SpokenCurrency struct {
	Unit Counted `yaml:"unit"`
	Cent Counted `yaml:"cent"` // empty where hundredths are not in use
	// Country goes before a name that other currencies share, where an English text gives the code.
	Country string `yaml:"country"`
}

// Counted is a noun in the forms that numbers call for, by CLDR's plural rules. Many stands for any that is left out.
type Counted struct {
	One      string `yaml:"one"`
	Few      string `yaml:"few"`
	Many     string `yaml:"many"`
	Fraction string `yaml:"fraction"` // after a number with decimals
	// Gender names the set of rules for its number, if that is not "masculine".
	Gender string `yaml:"gender"`
}

// Shorthand lets a noun that never changes be written as one word.
func (Counted) Shorthand() string { return "many" }

func (s *Spoken) complete() {
	s.Rules = spellout.Compile(s.Numbers, func(string, string) {}) // check reports the faults
}

func (s *Spoken) check(report func(path, problem string)) {
	rules := spellout.Compile(s.Numbers, yamlfile.Under("numbers", report))
	if s.Grammar != "" && s.Grammar != "english" {
		report("grammar", "must be english, or left out")
	}
	if len(s.Months) != 0 && len(s.Months) != 12 {
		report("months", fmt.Sprintf("there are %d; list all twelve", len(s.Months)))
	}
	for name := range s.Genders {
		if !rules.Has(name) {
			report("genders."+name, "there is no set of that name under numbers")
		}
	}
	for mark, name := range s.OrdinalMarks {
		if !rules.Has(name) {
			report("ordinal_marks."+mark, fmt.Sprintf("there is no set %q under numbers", name))
		}
	}
	for n := uint64(0); n <= 1000 && len(rules) > 0; n++ {
		if rules.Spell(CardinalRules, n) == "" {
			report("numbers."+CardinalRules, fmt.Sprintf("these rules give no words for %d", n))
			return
		}
	}
}
