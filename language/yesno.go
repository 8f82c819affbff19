package language

import "trunkline/internal/phrase"

// YesNo is yes_no.yaml: the words of the yes_no entity, which finds a yes or a no among other words.
// Whether a caller agrees to an action is decided more strictly, by Consent.
type YesNo struct {
	// Written holds the words that the values "yes" and "no" are said as.
	Written map[string]string    `yaml:"written"`
	Phrases phrase.Table[Answer] `yaml:"phrases"`

	Buts         phrase.Set `yaml:"buts"`         // after a yes that has a condition
	Disowning    phrase.Set `yaml:"disowning"`    // before a yes that is only spoken of: "I didn't say"
	Questions    phrase.Set `yaml:"questions"`    // after a soft yes that only took the turn: "okay, what…"
	Connectives  phrase.Set `yaml:"connectives"`  // before such a question: "so"
	Determiners  phrase.Set `yaml:"determiners"`  // firm answers that may go with a noun instead: "yes, I have no questions"
	Closings     phrase.Set `yaml:"closings"`     // soft noes that agree after a yes: "yes, that's all"
	Openers      phrase.Set `yaml:"openers"`      // soft yeses that another answer may follow without a pause: "okay"
	Emphatic     phrase.Set `yaml:"emphatic"`     // soft yeses that count whatever follows them
	Accented     phrase.Set `yaml:"accented"`     // likewise, if they are written with their accent: "sí"
	Tags         phrase.Set `yaml:"tags"`         // soft yeses that ask when a question mark follows: "right?"
	Intensifiers phrase.Set `yaml:"intensifiers"` // between a negation and a yes: "not quite right"
	Sure         phrase.Set `yaml:"sure"`         // after a negation, this makes an unsure answer
	Verdicts     phrase.Set `yaml:"verdicts"`     // soft noes that do not negate a yes after them: "wrong"
}

// Answer is what a phrase says to a yes-or-no question.
type Answer int

// The answers. A file writes them in lower case, with underscores between their words.
const (
	Padding Answer = iota // it says nothing
	FirmYes
	FirmNo
	SoftYes // a soft answer has other uses, as "right" does, so it counts only as a clause of its own
	SoftNo
	Unsure
	Negation // it turns the yes after it into a no
)

// UnmarshalText reads the name of an answer.
func (a *Answer) UnmarshalText(text []byte) error {
	return readName(a, text, "padding", "firm_yes", "firm_no", "soft_yes", "soft_no", "unsure", "negation")
}
