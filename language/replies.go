package language

// Replies is replies.yaml: examples from which an agent learns whether a reply answers its question.
type Replies struct {
	// Values holds sentences that offer a value, written X, and those that only mention one.
	Values Contrast `yaml:"values"`
	// Names holds replies that give a name, and those that only have the shape of one.
	Names Contrast `yaml:"names"`
	// Descriptions holds prompts that ask for a caller's own account of something, and those that ask for a short fact.
	Descriptions Contrast `yaml:"descriptions"`
	// Facts holds replies that give a short fact, such as a street, and those that speak of something else.
	Facts Contrast `yaml:"facts"`
	// Reactions holds a few words with which a listener only reacts, and a few with which a caller wants the floor.
	Reactions Contrast `yaml:"reactions"`
}

// Contrast is examples and counter-examples of one thing. In each, {a|b|} stands for a, b or nothing.
type Contrast struct {
	Fitting   []string `yaml:"fitting"`
	Unfitting []string `yaml:"unfitting"`
}
