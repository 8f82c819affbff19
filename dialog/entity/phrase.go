package entity

import (
	"slices"
	"strings"
)

// phrases maps sequences of tokens to meanings. It is keyed by the first token, and holds the longest first.
type phrases[T any] map[string][]phrase[T]

type phrase[T any] struct {
	rest    []string
	meaning T
}

// set is phrases that only need to be recognised.
type set = phrases[struct{}]

// newSet takes phrases with commas between them.
func newSet(list string) set { return set{}.with(struct{}{}, list) }

// numbered gives the entries of a list, which has semicolons between them, the meanings first, first+step and so on.
func numbered(first, step int, list string) phrases[int] {
	p := phrases[int]{}
	for i, entry := range strings.Split(list, ";") {
		p.with(first+i*step, entry)
	}
	return p
}

// with adds phrases that have commas between them.
func (p phrases[T]) with(meaning T, list string) phrases[T] {
	for text := range strings.SplitSeq(list, ",") {
		p.add(wordsOf(text), meaning)
	}
	return p
}

func (p phrases[T]) add(words []string, meaning T) {
	if len(words) == 0 {
		return
	}
	known := p[words[0]]
	at, _ := slices.BinarySearchFunc(known, len(words)-1, func(q phrase[T], length int) int {
		return 2*(length-len(q.rest)) - 1 // after those of the same length, so that the first one added wins
	})
	p[words[0]] = slices.Insert(known, at, phrase[T]{words[1:], meaning})
}

func wordsOf(text string) []string {
	var words []string
	for _, t := range tokenize(text) {
		words = append(words, t.text)
	}
	return words
}

// at returns the meaning of the longest phrase that begins at token i, and the
// token after it. If there is none, end is i.
func (p phrases[T]) at(s *scanner, i int) (meaning T, end int) {
	for _, candidate := range p[s.word(i)] {
		if s.reads(i+1, candidate.rest) {
			return candidate.meaning, i + 1 + len(candidate.rest)
		}
	}
	return meaning, i
}

// skip returns the token after a phrase at i, or i.
func (p phrases[T]) skip(s *scanner, i int) int {
	_, end := p.at(s, i)
	return end
}

func (p phrases[T]) has(s *scanner, i int) bool { return p.skip(s, i) > i }

// before reports whether a phrase of up to four tokens ends just before token i.
func (p phrases[T]) before(s *scanner, i int) bool {
	for start := max(0, i-4); start < i; start++ {
		if p.skip(s, start) == i {
			return true
		}
	}
	return false
}
