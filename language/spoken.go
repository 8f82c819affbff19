package language

// Spoken is spoken.yaml: the words with which figures, signs and abbreviations are written out for a voice.
// A language without it leaves them to the voice.
type Spoken struct {
	// Grammar names the rules that put these words together. Only "english" exists.
	Grammar string `yaml:"grammar"`

	Small  []string `yaml:"small"`  // the numbers from 0 to 19
	Tens   []string `yaml:"tens"`   // from 20 to 90
	Scales []string `yaml:"scales"` // a thousand and its powers
	// Ordinals holds the irregular ones, by their cardinals.
	Ordinals     map[string]string `yaml:"ordinals"`
	Denominators map[uint64]string `yaml:"denominators"` // of the fractions that are said as such
	ShortScales  map[string]string `yaml:"short_scales"` // "million" for "M"

	Currencies    map[string]SpokenCurrency `yaml:"currencies"`     // by ISO 4217 code
	DollarPrefix  map[string]string         `yaml:"dollar_prefix"`  // the code that letters before a sign stand for: "CAD" for "C"
	Periods       map[string]string         `yaml:"periods"`        // after the slash of a price: "month" for "mo"
	Units         map[string]Noun           `yaml:"units"`          // by their symbols
	Symbols       map[string]string         `yaml:"symbols"`        // in a sentence
	AddressMarks  map[string]string         `yaml:"address_marks"`  // in an email or web address
	Idioms        map[string]string         `yaml:"idioms"`         // figures that are said in a way of their own: "24/7"
	Acronyms      []string                  `yaml:"acronyms"`       // said as words, where a voice would spell them
	Titles        map[string]string         `yaml:"titles"`         // abbreviations before a name
	Streets       map[string]string         `yaml:"streets"`        // abbreviations after one
	Compass       map[string]string         `yaml:"compass"`        // before a street's name
	BeforeNumbers map[string]string         `yaml:"before_numbers"` // abbreviations before a number, in lower case
	Abbreviations map[string]string         `yaml:"abbreviations"`  // the others, in lower case

	StreetKinds []string `yaml:"street_kinds"` // in full, after a house number and a name
	Numbered    []string `yaml:"numbered"`     // before a Roman numeral: "chapter"
	CodeCues    []string `yaml:"code_cues"`    // before digits that name something and are said one by one: "account"
	AmountCues  []string `yaml:"amount_cues"`  // before digits that are a sum, however many they are: "balance"
	DateCues    []string `yaml:"date_cues"`    // before a "3/9" that is a date
	KeyCues     []string `yaml:"key_cues"`     // before a star that is a key, and no mark of emphasis
}

// SpokenCurrency is the names of a currency.
type SpokenCurrency struct {
	Unit Noun `yaml:"unit"`
	Cent Noun `yaml:"cent"` // empty where hundredths are not in use
	// Country goes before a name that other currencies share, where the text gives the code.
	Country string `yaml:"country"`
}
