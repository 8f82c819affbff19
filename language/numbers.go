package language

import (
	"slices"

	"trunkline/internal/phrase"
)

// Numbers is numbers.yaml: the words for numbers, fractions and strings of digits.
type Numbers struct {
	CardinalWords []NumberWords `yaml:"cardinals"` // from 0 to 99
	OrdinalWords  []NumberWords `yaml:"ordinals"`  // likewise
	// Cardinals and Ordinals hold what the two lists above come to.
	Cardinals phrase.Table[int] `yaml:"-"`
	Ordinals  phrase.Table[int] `yaml:"-"`

	Hundred       phrase.Set        `yaml:"hundred"`        // multiplies the number before it
	Hundreds      phrase.Table[int] `yaml:"hundreds"`       // words for 100 to 900 that take no multiplier: "doscientos"
	Scales        phrase.Table[int] `yaml:"scales"`         // "thousand" and above
	SlangScales   phrase.Set        `yaml:"slang_scales"`   // those scales that need a number before them, and mean money: "grand"
	ShortScales   phrase.Table[int] `yaml:"short_scales"`   // other words that multiply: the "k" of "10k", "dozen"
	LetterScales  phrase.Table[int] `yaml:"letter_scales"`  // these multiply only as capitals or in money: the "M" of "3M"
	OrdinalScales phrase.Table[int] `yaml:"ordinal_scales"` // "hundredth" and above
	// OrdinalHundreds take no multiplier, and a smaller ordinal may follow them: "ducentésimo tercero".
	OrdinalHundreds phrase.Table[int]     `yaml:"ordinal_hundreds"`
	OrdinalMarks    phrase.Set            `yaml:"ordinal_marks"` // after figures: the "th" of "4th"
	Multipliers     phrase.Table[int]     `yaml:"multipliers"`   // numbers only before a hundred or a scale: "couple of"
	Collectives     phrase.Table[float64] `yaml:"collectives"`   // "a dozen", "anderthalb"
	A               phrase.Set            `yaml:"a"`             // one, before a hundred, a scale or a fraction
	And             phrase.Set            `yaml:"and"`           // after a hundred or a scale, and before a fraction
	Point           phrase.Set            `yaml:"point"`
	LoosePoint      phrase.Set            `yaml:"loose_point"` // a point only in a number that ends its clause: "con"
	Minus           phrase.Set            `yaml:"minus"`
	None            phrase.Set            `yaml:"none"`    // zero, as a whole answer
	Options         phrase.Set            `yaml:"options"` // before a number that is a place in a list

	// Compounds says that a number may be written as one word: "zweihundertdrei".
	Compounds bool `yaml:"compounds"`
	// Clipped gives the word that each shorter form stands for inside a compound: "cento" for the "cent" of "centotto".
	Clipped map[string]string `yaml:"clipped"`
	// Elisions are the words that an apostrophe joins to a number: the "l" of "l'otto".
	Elisions Words `yaml:"elisions"`
	// OrdinalStop says that a full stop after figures makes an ordinal: "3. März".
	OrdinalStop bool `yaml:"ordinal_stop"`
	// DecimalComma says that the language writes 1,5 and not 1.5, except in the regions of DecimalPointIn.
	DecimalComma   bool     `yaml:"decimal_comma"`
	DecimalPointIn []string `yaml:"decimal_point_in"`

	Articles      phrase.Set `yaml:"articles"`       // cardinals for 1 that more often mean "a": "una"
	Pronoun       phrase.Set `yaml:"pronoun"`        // a cardinal for 1 that also stands for a noun: "one"
	BeforePronoun phrase.Set `yaml:"before_pronoun"` // the "new" of "the new one"
	Idioms        phrase.Set `yaml:"idioms"`         // after an article or the pronoun that counts nothing: "moment"
	NotOrdinals   phrase.Set `yaml:"not_ordinals"`   // phrases that only seem to end in an ordinal: "a second"

	Fractions Fractions `yaml:"fractions"`
	Digits    Digits    `yaml:"digits"`

	// Openers holds every word that can begin a number, so that other words are passed over quickly.
	Openers    phrase.Set        `yaml:"-"`
	pieces     map[string]string // the word that each piece of a compound stands for
	beginnings map[string]bool   // the first letters of those pieces
}

// NumberWords is a group of words for numbers. If it has Then, each of its Words is followed by
// each of Join and each of Then, and their values are added: "twenty" and "one" make 21.
// Each word may be a template, as for phrase.Expand.
type NumberWords struct {
	Words   map[int][]string `yaml:"words"`
	Join    []string         `yaml:"join"`
	Then    map[int][]string `yaml:"then"`
	Endings []string         `yaml:"endings"` // one of these is added to each result
}

// Fractions is the words for parts of a whole.
type Fractions struct {
	Signs        phrase.Table[float64] `yaml:"signs"`         // "½"
	Half         phrase.Set            `yaml:"half"`          // before a scale, or as a whole answer
	Quarter      phrase.Set            `yaml:"quarter"`       // before a scale
	AndAHalf     phrase.Set            `yaml:"and_a_half"`    // after a number or a unit
	OnePart      phrase.Table[int]     `yaml:"one_part"`      // denominators after a word for one
	Denominators phrase.Table[int]     `yaml:"denominators"`  // those after any number
	OtherParts   phrase.Set            `yaml:"other_parts"`   // denominators that are not read: "millionths"
	PartEndings  []string              `yaml:"part_endings"`  // the endings of more such words, without accents: "avos"
	OrdinalParts bool                  `yaml:"ordinal_parts"` // an ordinal is a denominator as it is: "twee derde"
	Of           phrase.Set            `yaml:"of"`            // between a fraction and its whole
	Over         phrase.Set            `yaml:"over"`          // between a numerator and its denominator
}

// Digits is the words of a string of digits, such as an account number.
type Digits struct {
	Oh           phrase.Set        `yaml:"oh"`            // zero, said as a letter
	LeadingZeros phrase.Set        `yaml:"leading_zeros"` // the first word of "oh five", in a time or a year
	Names        phrase.Table[int] `yaml:"names"`         // words that are a digit only in such a string: "meia"
	Repeats      phrase.Table[int] `yaml:"repeats"`       // "double"
	SoundsLike   phrase.Table[int] `yaml:"sounds_like"`   // words that a recogniser writes for a digit: "for"
	Separators   phrase.Set        `yaml:"separators"`    // between pieces: "dash"
	Links        phrase.Set        `yaml:"links"`         // between pieces, in an answer only: "then"
	Plus         phrase.Set        `yaml:"plus"`          // before a telephone number's country code
	NextGroup    phrase.Set        `yaml:"next_group"`    // between the groups of a card number: "followed by"
}

func (n *Numbers) complete() {
	for _, group := range n.CardinalWords {
		group.addTo(&n.Cardinals)
	}
	for _, group := range n.OrdinalWords {
		group.addTo(&n.Ordinals)
	}
	n.Openers = firstWords(
		n.Cardinals.Set, n.Ordinals.Set, n.Hundred, n.Hundreds.Set, n.Scales.Set, n.OrdinalScales.Set, n.Multipliers.Set,
		n.OrdinalHundreds.Set, n.Collectives.Set, n.A, n.Point, n.Minus, n.Fractions.Half, n.Fractions.Quarter,
	)
	if n.Compounds {
		n.indexPieces()
	}
}

// firstWords returns the words with which the phrases of some sets begin.
func firstWords(sets ...phrase.Set) (first phrase.Set) {
	for _, set := range sets {
		first.Add(slices.Collect(set.FirstWords())...)
	}
	return first
}

func (g NumberWords) addTo(table *phrase.Table[int]) {
	then := g.Then
	if then == nil {
		then = map[int][]string{0: nil}
	}
	for first, firstWords := range g.Words {
		for second, secondWords := range then {
			table.Add(first+second, combine(phrase.Expand(firstWords...), g.Join, phrase.Expand(secondWords...), g.Endings)...)
		}
	}
}

// combine returns every way to write one text of each list after another. It passes over empty lists.
func combine(texts []string, lists ...[]string) []string {
	for _, list := range lists {
		if len(list) == 0 {
			continue
		}
		var longer []string
		for _, text := range texts {
			for _, next := range list {
				longer = append(longer, text+next)
			}
		}
		texts = longer
	}
	return texts
}

// DigitGroups divides a string of digits or a code as people do when they read one out:
// up to five together, else in fours where that is even, else in threes that end in fours.
func DigitGroups(code string) []string {
	rest := []rune(code)
	var groups []string
	for len(rest) > 5 {
		size := 3
		if len(rest)%4 == 0 {
			size = 4
		}
		groups = append(groups, string(rest[:size]))
		rest = rest[size:]
	}
	return append(groups, string(rest))
}
