package intent

import (
	"maps"
	"slices"
	"unicode"

	"github.com/agnivade/levenshtein"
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
	similar    map[wordShape][]string // the author's words, in alphabetical order
	stems      map[string]bool
	stem       func(string) string
	dictionary dictionary // may be nil
}

// wordShape narrows the search for a correction. A slip is seldom in the first letter.
type wordShape struct {
	first  rune
	length int
}

func newSpeller(texts [][]string, stem func(string) string, known dictionary) *speller {
	s := &speller{counts: map[string]int{}, similar: map[wordShape][]string{}, stems: map[string]bool{}, stem: stem, dictionary: known}
	for _, words := range texts {
		for _, word := range words {
			s.counts[word]++
		}
	}
	for _, word := range slices.Sorted(maps.Keys(s.counts)) {
		s.stems[stem(word)] = true
		if letters := []rune(word); isCorrectable(letters) {
			shape := wordShape{letters[0], len(letters)}
			s.similar[shape] = append(s.similar[shape], word)
		}
	}
	return s
}

// correct returns the author's commonest word that is one slip away, or else the word itself.
func (s *speller) correct(word string) string {
	if s.counts[word] > 0 {
		return word
	}
	letters := []rune(word)
	if !isCorrectable(letters) || s.isReal(word, len(letters)) {
		return word
	}
	best := word
	for _, candidate := range s.neighbours(word, letters) {
		if s.counts[candidate] > s.counts[best] {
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

// neighbours returns words that are one slip from a word. The swaps among them may be no words at all.
func (s *speller) neighbours(word string, letters []rune) (found []string) {
	lengths := []int{len(letters) + 1, len(letters) - 1}
	if len(letters) >= shortestSlip+2 {
		lengths = append(lengths, len(letters))
	}
	for _, length := range lengths {
		for _, other := range s.similar[wordShape{letters[0], length}] {
			if levenshtein.ComputeDistance(word, other) == 1 {
				found = append(found, other)
			}
		}
	}
	for i := 2; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = letters[i], letters[i-1]
		found = append(found, string(swapped))
	}
	return found
}

func isCorrectable(letters []rune) bool {
	return len(letters) >= shortestSlip && len(letters) <= longestSlip && !slices.ContainsFunc(letters, unicode.IsDigit)
}
