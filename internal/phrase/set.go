package phrase

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Set is phrases to look for in a Stream. The zero value has none. A file gives it as a list.
// Once it is filled, it is safe for concurrent use.
type Set struct{ index *index }

type index struct {
	byFirst map[string][]entry // the longest phrase first
	// hashes has a bit set for the hash of each first word, so that most tokens need no look-up in the map.
	hashes  [4]uint64
	longest int // tokens
}

type entry struct {
	rest    []string // the tokens after the first
	meaning int      // its place among a Table's meanings
}

// Add puts phrases into the set.
func (s *Set) Add(phrases ...string) { s.add(0, phrases) }

func (s *Set) add(meaning int, phrases []string) {
	if s.index == nil {
		s.index = &index{byFirst: map[string][]entry{}}
	}
	for _, text := range phrases {
		var words []string
		for t := range Tokens(text) {
			words = append(words, t.Text)
		}
		if len(words) > 0 {
			s.index.add(words[0], entry{words[1:], meaning})
		}
	}
}

// add puts an entry before the others of its length, so that of two equal phrases the later one counts.
func (x *index) add(first string, e entry) {
	entries := x.byFirst[first]
	at := 0
	for at < len(entries) && len(entries[at].rest) > len(e.rest) {
		at++
	}
	x.byFirst[first] = slices.Insert(entries, at, e)
	hash := hashOf(first)
	x.hashes[hash/64] |= 1 << (hash % 64)
	x.longest = max(x.longest, len(e.rest)+1)
}

// Empty reports whether the set has no phrases.
func (s Set) Empty() bool { return s.index == nil || len(s.index.byFirst) == 0 }

// FirstWords returns the first token of each phrase, in no order.
func (s Set) FirstWords() iter.Seq[string] {
	if s.index == nil {
		return func(func(string) bool) {}
	}
	return maps.Keys(s.index.byFirst)
}

// Begins reports whether a word, in lower case and without accents, is the first of one of the phrases.
func (s Set) Begins(word string) bool { return s.index != nil && s.index.byFirst[word] != nil }

// find returns the longest phrase at token i, and the token after it. If there is none, end is i.
func (s Set) find(stream *Stream, i int) (meaning, end int) {
	if s.index == nil || i < 0 || i >= len(stream.tokens) {
		return 0, i
	}
	first := &stream.tokens[i]
	if s.index.hashes[first.hash/64]&(1<<(first.hash%64)) == 0 {
		return 0, i
	}
	for _, e := range s.index.byFirst[first.Text] {
		end = i + 1 + len(e.rest)
		if end <= len(stream.tokens) && slices.EqualFunc(stream.tokens[i+1:end], e.rest, func(t Token, word string) bool { return t.Text == word }) {
			return e.meaning, end
		}
	}
	return 0, i
}

// UnmarshalYAML adds a list of phrases, or one phrase, to those that the set has.
func (s *Set) UnmarshalYAML(node *yaml.Node) error {
	phrases, err := phrasesOf(node)
	s.Add(phrases...)
	return err
}

// Table is phrases that each have a meaning. A file gives it as a map from each meaning to its phrases.
type Table[T any] struct {
	Set
	meanings []T
}

// Add puts phrases that have one meaning into the table.
func (t *Table[T]) Add(meaning T, phrases ...string) {
	t.add(len(t.meanings), phrases)
	t.meanings = append(t.meanings, meaning)
}

// At returns the meaning of the longest phrase that begins at token i, and the token after it.
// If there is none, it returns the zero meaning and i.
func (t *Table[T]) At(stream *Stream, i int) (meaning T, end int) {
	place, end := t.find(stream, i)
	if end > i {
		meaning = t.meanings[place]
	}
	return meaning, end
}

// UnmarshalYAML adds to the phrases that the table has.
func (t *Table[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return errors.New("must be a map from each meaning to its phrases")
	}
	for pair := range slices.Chunk(node.Content, 2) {
		var meaning T
		if err := pair[0].Decode(&meaning); err != nil {
			return err
		}
		phrases, err := phrasesOf(pair[1])
		if err != nil {
			return err
		}
		t.Add(meaning, phrases...)
	}
	return nil
}

// phrasesOf takes each item as it is written, so that "no" and "null" are words like any other.
// An item may be a template, as for Expand.
func phrasesOf(node *yaml.Node) ([]string, error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	phrases := make([]string, 0, len(items))
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return nil, errors.New("must be a list of phrases; put quotes around one that holds a colon")
		}
		phrases = append(phrases, Expand(item.Value)...)
	}
	return phrases, nil
}
