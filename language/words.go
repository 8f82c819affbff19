package language

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// Words is a set of words or phrases that must match exactly. A file gives it as a list, which adds to the shared folder's.
type Words map[string]bool

// HasAny reports whether the set has one of the words.
func (w Words) HasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return w[word] })
}

// UnmarshalYAML adds a list's items to the set.
func (w *Words) UnmarshalYAML(node *yaml.Node) error {
	var list []string
	if err := node.Decode(&list); err != nil {
		return err
	}
	if *w == nil {
		*w = Words{}
	}
	for _, word := range list {
		(*w)[word] = true
	}
	return nil
}

// Union returns the words that one of the built-in languages has in a set. It is for text whose language is not known.
func Union(of func(*Language) Words) Words {
	union := Words{}
	for _, l := range All() {
		for word := range of(l) {
			union[word] = true
		}
	}
	return union
}
