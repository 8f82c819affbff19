package language

// Messaging is messaging.yaml: how people opt out of messages and back in, and how mail programs mark quotes and signatures.
// Words are in lower case and without apostrophes.
type Messaging struct {
	// Stop holds the phrases that ask for no more messages, if nothing but Padding stands around them.
	Stop    []string `yaml:"stop"`
	Padding []string `yaml:"padding"`
	// Start holds the whole messages that take an opt-out back.
	Start []string `yaml:"start"`

	// Wrote holds the verbs of the line before a quote, as in "On Monday, Ann wrote:".
	Wrote []string `yaml:"wrote"`
	// From, and then some of Headers, begin the lines with which a mail program introduces the message that is answered.
	From    []string `yaml:"from"`
	Headers []string `yaml:"headers"`
	// Original holds the titles between dashes above that message, and Forwarded those above one that is passed on.
	Original  []string `yaml:"original"`
	Forwarded []string `yaml:"forwarded"`
	// Closings are the lines before a writer's name, and SentFrom begins the line that a phone adds.
	Closings []string `yaml:"closings"`
	SentFrom []string `yaml:"sent_from"`
	// Legal holds words of the notices that companies add, and References the words before a number that a caller quotes.
	Legal      []string `yaml:"legal"`
	References []string `yaml:"references"`
	// Absent begins the subject of an automatic reply, up to its colon.
	Absent []string `yaml:"absent"`
}
