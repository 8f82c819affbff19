package language

import (
	"maps"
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

// Union returns the words that one of the languages or regional forms has in a set. It is for text whose language is not known.
func (c *Catalog) Union(of func(*Language) Words) Words {
	union := Words{}
	for _, l := range c.Folders() {
		maps.Copy(union, of(l))
	}
	return union
}
