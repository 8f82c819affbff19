package language

import "trunkline/internal/phrase"

// Builtins is builtins.yaml: examples of the intents that every agent has. In an example, {a|b|} stands for a, b or nothing.
type Builtins struct {
	Intents map[string][]string `yaml:"intents"`
	// Other holds counter-examples, which come close to a built-in intent and are none.
	Other []string `yaml:"other"`
	// Leads may come before an example without changing it, as "could you" does.
	Leads []string `yaml:"leads"`
	// People holds the words for a person. A message that has none is not searched part by part for a request for one.
	People phrase.Set `yaml:"people"`
	// Reaching holds phrases such as "speak to", which ask for a person anywhere in a message if an example of that intent follows,
	// or stands in place of their X.
	Reaching []string `yaml:"reaching"`
	// Languages holds the names of languages, by their codes.
	Languages phrase.Table[string] `yaml:"languages"`
}
