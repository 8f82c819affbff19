// Package ngram models what an agent's callers are likely to say, so that a recogniser can
// favour it. It starts no goroutines, and a Model is safe for concurrent use.
package ngram

import (
	"maps"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
)

// Gap stands in a sentence for words that cannot be foreseen, such as a name or a number.
const Gap = "\x00"

// Word is a word's place in a model's sorted words, or one of the two markers.
type Word uint32

// The markers.
const (
	Edge    Word = iota // before a sentence's first word, and after its last
	GapWord             // a Gap
	firstWord
)

const (
	order    = 3
	wordBits = 64 / order
	// maxWords is far more than the bounded sentences of an agent hold.
	maxWords = 1<<wordBits - 1 - int(firstWord)
	// maxTrust keeps a share of the probability for shorter contexts, however often a longer one was seen.
	// Sentences are made up from a few patterns, so their counts overstate what is known.
	maxTrust = 0.85
)

// Range is the words from From up to, but without, To.
type Range struct{ From, To Word }

// Only returns the range of one word.
func Only(w Word) Range { return Range{w, w + 1} }

// Context is the two words before another.
type Context [order - 1]Word

// Then returns the context that follows a word.
func (c Context) Then(w Word) Context { return Context{c[1], w} }

// Model is a word trigram model with Witten-Bell smoothing. Its words are sorted, so
// those that begin alike are a Range, and a word can be scored before it is finished.
type Model struct {
	// Values are the names in the agent's lists.
	Values Phrases

	serial uint64
	words  []string
	tables [order]table // of single words, pairs and triples
}

// table counts runs of words of one length.
type table struct {
	keys   []uint64 // sorted
	before []uint32 // the total count of the keys before each, and then of all
}

var serials atomic.Uint64

// New builds a model from sentences, which may hold gaps, and from the names in lists.
func New(sentences, values []string) *Model {
	places := map[string]Word{}
	split := make([][]string, len(sentences))
	for i, sentence := range sentences {
		split[i] = wordsOf(sentence)
		for _, word := range split[i] {
			if word != Gap && len(places) < maxWords {
				places[word] = 0
			}
		}
	}
	m := &Model{Values: NewPhrases(values), serial: serials.Add(1), words: slices.Sorted(maps.Keys(places))}
	for i, word := range m.words {
		places[word] = firstWord + Word(i)
		m.words[i] = strings.Clone(word) // or it would keep its whole sentence in memory
	}
	var keys [order][]uint64
	count := func(context Context, w Word) {
		for length := range keys {
			keys[length] = append(keys[length], context.key(length)+uint64(w))
		}
	}
	for _, words := range split {
		var context Context
		for _, word := range words {
			w := max(places[word], GapWord)
			count(context, w)
			context = context.Then(w)
			if w == GapWord {
				context = AfterGap()
			}
		}
		count(context, Edge)
	}
	for length := range keys {
		m.tables[length] = newTable(keys[length])
	}
	return m
}

// AfterGap returns the context of the word that follows a gap, whatever came before that.
func AfterGap() Context { return Context{GapWord, GapWord} }

// wordsOf returns a sentence's plain words, with one Gap for each run of gaps.
func wordsOf(sentence string) (words []string) {
	for i, piece := range strings.Split(sentence, Gap) {
		if i > 0 && (len(words) == 0 || words[len(words)-1] != Gap) {
			words = append(words, Gap)
		}
		words = append(words, strings.Fields(Plain(piece))...)
	}
	return words
}

// key returns the key of the context's last words, with room for one more.
func (c Context) key(length int) (key uint64) {
	for _, w := range c[len(c)-length:] {
		key = (key + uint64(w)) << wordBits
	}
	return key
}

func newTable(keys []uint64) (t table) {
	slices.Sort(keys)
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			t.keys, t.before = append(t.keys, key), append(t.before, uint32(i))
		}
	}
	t.before = append(t.before, uint32(len(keys)))
	return t
}

// count returns how often a range of words follows a context, and how many of them do.
func (t table) count(context uint64, words Range) (times, kinds float64) {
	from, _ := slices.BinarySearch(t.keys, context+uint64(words.From))
	kindsFound, _ := slices.BinarySearch(t.keys[from:], context+uint64(words.To))
	return float64(t.before[from+kindsFound] - t.before[from]), float64(kindsFound)
}

// Serial tells the model from every other in the process.
func (m *Model) Serial() uint64 { return m.serial }

// Empty reports whether the model has no sentences.
func (m *Model) Empty() bool { return len(m.words) == 0 }

// Find returns the range of one plain word. It is empty if the model lacks the word.
func (m *Model) Find(word string) Range {
	at, found := slices.BinarySearch(m.words, word)
	if !found {
		return Range{}
	}
	return Only(firstWord + Word(at))
}

// StartingWith returns the words that begin with a prefix.
func (m *Model) StartingWith(prefix string) Range {
	from, _ := slices.BinarySearch(m.words, prefix)
	count := sort.Search(len(m.words)-from, func(i int) bool { return !strings.HasPrefix(m.words[from+i], prefix) })
	return Range{firstWord + Word(from), firstWord + Word(from+count)}
}

// Probability returns how likely it is that one of some words follows a context.
func (m *Model) Probability(context Context, words Range) (p float64) {
	if words.From == words.To {
		return 0
	}
	for length, t := range m.tables {
		key := context.key(length)
		total, kinds := t.count(key, Range{Edge, 1<<wordBits - 1})
		if total == 0 {
			break
		}
		trust := 1.0
		if length > 0 {
			trust = min(maxTrust, total/(total+kinds))
		}
		times, _ := t.count(key, words)
		p = trust*times/total + (1-trust)*p
	}
	return p
}

// Knows reports whether each word of a text, and its end, follows the two before it in some sentence.
func (m *Model) Knows(text string) bool {
	if m.Empty() {
		return false
	}
	var context Context
	follows := func(word Range) bool {
		times, _ := m.tables[order-1].count(context.key(order-1), word)
		return times > 0
	}
	for word := range strings.FieldsSeq(Plain(text)) {
		found := m.Find(word)
		if !follows(found) {
			return false
		}
		context = context.Then(found.From)
	}
	return follows(Only(Edge))
}
