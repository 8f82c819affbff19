package language

import (
	"regexp"

	"trunkline/internal/phrase"
)

// Addresses is addresses.yaml: the words of postal addresses.
type Addresses struct {
	Example string `yaml:"example"` // an address, for a tool that plays a caller

	Streets       phrase.Set `yaml:"streets"`        // kinds of street: "road", "calle"
	StreetEndings []string   `yaml:"street_endings"` // kinds that end a longer word, without accents: "strasse"
	KindLast      bool       `yaml:"kind_last"`      // the kind ends a street's name
	NumberLast    bool       `yaml:"number_last"`    // a house's number may follow its street

	Compass         phrase.Set `yaml:"compass"`           // may follow the kind: "north"
	Links           phrase.Set `yaml:"links"`             // inside a name, without a capital: "upon", "de la"
	Articles        phrase.Set `yaml:"articles"`          // those links that may begin a name
	Units           phrase.Set `yaml:"units"`             // "flat"
	Doors           phrase.Set `yaml:"doors"`             // after the ordinal of a floor: "izquierda"
	HouseSuffixes   phrase.Set `yaml:"house_suffixes"`    // after a house's number: "bis"
	NumberWords     phrase.Set `yaml:"number_words"`      // before a number: "number"
	NotHouseLetters phrase.Set `yaml:"not_house_letters"` // single letters that are no part of the number before them: "N"
	PlaceCues       phrase.Set `yaml:"place_cues"`        // before a town or a postcode: "in"
	NotNames        phrase.Set `yaml:"not_names"`         // words that end a name, besides those of names.yaml

	Postcodes map[string]Postcode `yaml:"postcodes"` // by region
}

// Postcode is the form of a country's postcodes.
type Postcode struct {
	// Pattern matches one in capitals and without spaces. It is written as the pattern's groups, with Join between them.
	Pattern Pattern `yaml:"pattern"`
	Join    string  `yaml:"join"`
	First   bool    `yaml:"first"` // it comes before the town
}

// Pattern is an RE2 expression.
type Pattern struct{ Regexp *regexp.Regexp }

// UnmarshalText compiles the expression.
func (p *Pattern) UnmarshalText(text []byte) (err error) {
	p.Regexp, err = regexp.Compile(string(text))
	return err
}
