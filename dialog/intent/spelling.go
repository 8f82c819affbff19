package intent

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Lengths, in letters, of the words that are corrected. Most slips in a shorter word make another word.
const (
	shortestSlip = 4
	longestSlip  = 24
)

// dictionary is an embedder that can tell a real word from a slip.
type dictionary interface {
	Knows(word string) bool
}

// speller corrects a word that is one slip from a word that the author used:
// a letter missing, added, or swapped with its neighbour, or in a long word, wrong.
type speller struct {
	counts     map[string]int
	shortened  map[string][]string // the author's words, by each form that lacks a letter
	stems      map[string]bool
	stem       func(string) string
	dictionary dictionary // may be nil
}

func newSpeller(texts [][]string, stem func(string) string, known dictionary) *speller {
	s := &speller{counts: map[string]int{}, shortened: map[string][]string{}, stems: map[string]bool{}, stem: stem, dictionary: known}
	for _, words := range texts {
		for _, word := range words {
			s.counts[word]++
		}
	}
	for _, word := range slices.Sorted(maps.Keys(s.counts)) {
		s.stems[stem(word)] = true
		if letters := []rune(word); isCorrectable(letters) {
			for i := range letters {
				short := without(letters, i)
				s.shortened[short] = append(s.shortened[short], word)
			}
		}
	}
	return s
}

func (s *speller) correct(word string) string {
	if s.counts[word] > 0 {
		return word
	}
	letters := []rune(word)
	if !isCorrectable(letters) || s.isReal(word, len(letters)) {
		return word
	}
	best := word
	for _, candidate := range s.neighbours(letters) {
		if s.counts[candidate] > s.counts[best] && strings.HasPrefix(candidate, string(letters[0])) {
			best = candidate
		}
	}
	return best
}

// isReal leaves alone what is, or without a dictionary may well be, a word in its own right.
func (s *speller) isReal(word string, length int) bool {
	if s.stems[s.stem(word)] {
		return true
	}
	if s.dictionary == nil {
		return length < shortestSlip+2
	}
	return s.dictionary.Knows(word)
}

func (s *speller) neighbours(letters []rune) []string {
	found := slices.Clone(s.shortened[string(letters)])
	for i := range letters {
		short := without(letters, i)
		if len(letters) > shortestSlip {
			found = append(found, short)
		}
		if i > 0 {
			swapped := slices.Clone(letters)
			swapped[i-1], swapped[i] = letters[i], letters[i-1]
			found = append(found, string(swapped))
		}
		for _, other := range s.shortened[short] {
			if len(letters) >= shortestSlip+2 && without([]rune(other), i) == short {
				found = append(found, other)
			}
		}
	}
	return found
}

func isCorrectable(letters []rune) bool {
	return len(letters) >= shortestSlip && len(letters) <= longestSlip && !slices.ContainsFunc(letters, unicode.IsDigit)
}

func without(letters []rune, i int) string { return string(letters[:i]) + string(letters[i+1:]) }
