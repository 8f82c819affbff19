package entity

import (
	"slices"
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// This file finds runs of digits in every language at once, since a caller need not say a card number in the agent's.

// span is a stretch of text, and the digits that it says.
type span struct {
	start, end int // bytes
	digits     string
}

// digitWords says how many digits the words of all languages can stand for.
type digitWords struct {
	languages   []*language.Language
	most        map[string]int      // by word
	compounding []*language.Numbers // the languages in which one word can be a whole number
}

var allDigitWords = language.DeriveAll(func(catalog *language.Catalog) digitWords {
	words := digitWords{languages: catalog.With("numbers.yaml"), most: map[string]int{}}
	add := func(digits int, sets ...phrase.Set) {
		for _, set := range sets {
			for word := range set.FirstWords() {
				words.most[word] = max(words.most[word], digits)
			}
		}
	}
	for _, l := range words.languages {
		numbers := l.Numbers()
		add(1, numbers.Digits.Oh, numbers.Digits.Names.Set, numbers.Digits.SoundsLike.Set, numbers.A, numbers.Multipliers.Set)
		add(2, numbers.Cardinals.Set)
		add(3, numbers.Hundreds.Set, numbers.Digits.Repeats.Set)
		add(4, numbers.Hundred)
		add(shortestCard, numbers.Scales.Set)
		if numbers.HasParts() {
			words.compounding = append(words.compounding, numbers)
		}
	}
	return words
})

// mayHoldDigits reports whether a text could say so many digits. It spares most texts the
// search for them, which is in every language and runs on all that is heard and said.
func mayHoldDigits(text string, least int, catalog *language.Catalog) bool {
	words, digits := allDigitWords(catalog), 0
	for t := range phrase.Tokens(text) {
		switch {
		case t.Class == phrase.Figures:
			digits += len(t.Text)
		case slices.ContainsFunc(words.compounding, func(numbers *language.Numbers) bool { return numbers.Parts(t.Text) != nil }):
			return true
		default:
			digits += words.most[t.Text]
		}
	}
	return digits >= least
}

// digitRuns returns each unbroken run of digits in a text, as the groups in which it is said.
// A run comes once for every language whose words the text has.
func digitRuns(text string, catalog *language.Catalog) [][]span {
	tokens := phrase.NewStream(strings.ReplaceAll(text, "%20", "   ")) // an address's spaces, at the same length
	var runs [][]span
	for _, l := range allDigitWords(catalog).languages {
		if !hasNumbers(l) {
			continue
		}
		s := newSentence(tokens, l, true)
		if l.Tag == language.Default || s.hasAny(ownDigitWords(l)) {
			p := newDigitParser(&integerParser{s, l.Numbers()}, 0)
			runs = append(append(runs, p.groupedCards()...), p.cardRuns()...)
		}
	}
	return runs
}

// ownDigitWords holds the words with which a language reads digits otherwise than the default one does.
// That leaves out the default one's hesitations, so that an English "um" alone is no Portuguese 1.
var ownDigitWords = language.Derive(func(l *language.Language) (own phrase.Set) {
	numbers, usual := l.Numbers(), l.Catalog().For(language.Default)
	digits, usualDigits := &numbers.Digits, &usual.Numbers().Digits
	for _, set := range []phrase.Set{
		numbers.Cardinals.Set, numbers.Hundred, numbers.Hundreds.Set, numbers.Scales.Set, l.Answers().Hesitations,
		digits.Oh, digits.Names.Set, digits.Repeats.Set, digits.SoundsLike.Set, digits.Separators, digits.Links, digits.NextGroup,
	} {
		for word := range set.FirstWords() {
			if !usual.Answers().Hesitations.Begins(word) && !usualDigits.Separators.Begins(word) && !usualDigits.NextGroup.Begins(word) {
				own.Add(word)
			}
		}
	}
	return own
})

func (s *sentence) hasAny(set phrase.Set) bool {
	for i := range s.Len() {
		if s.Has(i, set) {
			return true
		}
	}
	return false
}

func (p *digitParser) cardRuns() [][]span {
	var runs [][]span
	var pieces []span
	for i := 0; i <= p.Len(); {
		ways, end := p.piece(i)
		if end == i && len(pieces) > 0 {
			ways, end = p.linkedPiece(i)
		}
		if end > i {
			pieces = append(pieces, span{p.Token(i).Start, p.Token(end - 1).End, ways[0]})
			i = p.skipCardGap(end)
			continue
		}
		if len(pieces) > 0 {
			runs = append(runs, pieces)
		}
		pieces = nil
		i++
	}
	return runs
}

// skipCardGap passes over more than skipGap does, since a card number is one whatever marks lie between its groups of four.
func (p *digitParser) skipCardGap(i int) int {
	at := i
	for at < i+8 && (p.IsSymbol(at) || p.Has(at, p.words.NextGroup)) {
		at = max(at+1, p.Skip(at, p.words.NextGroup))
	}
	isGroup := func(i int) bool { return p.IsFigures(i) && len(p.Word(i)) >= 4 && len(p.Word(i)) <= 6 }
	if isGroup(i-1) && isGroup(at) || p.IsLetters(at) && p.Follows(at, p.words.NextGroup) {
		return at
	}
	return p.skipGap(i)
}
