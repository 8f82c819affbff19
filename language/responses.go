package language

import "cmp"

// Responses is responses.yaml: what the gateway says in its own words.
type Responses struct {
	// Standard holds the responses that an agent's file may reword, each as its variants.
	Standard map[string][]string `yaml:"standard"`
	// Fixed holds the other words, such as the labels of a summary.
	Fixed map[string]string `yaml:"fixed"`
	// Keys holds the names of the keypad's keys that are not digits.
	Keys map[string]string `yaml:"keys"`
}

// Text returns one of the fixed responses, in English if the language lacks it.
func (l *Language) Text(name string) string {
	return cmp.Or(l.Responses().Fixed[name], l.catalog.For(Default).Responses().Fixed[name])
}

// KeyName returns what a prompt calls a key of the keypad, as in "press star". A digit is its own name.
func (l *Language) KeyName(key string) string {
	return cmp.Or(l.Responses().Keys[key], l.catalog.For(Default).Responses().Keys[key], key)
}
