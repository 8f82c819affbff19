package language

import (
	"slices"
	"strings"

	"trunkline/internal/phrase"
)

// This file divides the words that hold more than one: "zweihundertdrei", "l'otto", "Montagabend".
// It takes words as phrase.Tokens gives them.

const (
	// shortestPiece is the fewest letters that a compound can begin with, and longestPiece the most that one of its pieces has.
	shortestPiece, longestPiece = 3, 24
	// mostPieces is more than a number under a trillion has. It bounds the work on one word.
	mostPieces = 24
)

func (n *Numbers) indexPieces() {
	n.pieces, n.beginnings = map[string]string{}, map[string]bool{}
	for _, set := range []phrase.Set{
		n.Cardinals.Set, n.Ordinals.Set, n.Hundred, n.Hundreds.Set, n.Scales.Set, n.OrdinalScales.Set, n.OrdinalHundreds.Set,
		n.Fractions.AndAHalf, n.Fractions.Denominators.Set,
	} {
		for word := range set.FirstWords() {
			if len(word) >= shortestPiece && !n.And.Begins(word) {
				n.pieces[word] = word
			}
		}
	}
	for clipped, word := range n.Clipped {
		n.pieces[clipped] = word
	}
	for piece := range n.pieces {
		n.beginnings[piece[:min(len(piece), shortestPiece)]] = true
	}
}

// HasParts reports whether Parts can divide any word.
func (n *Numbers) HasParts() bool { return n.Compounds || len(n.Elisions) > 0 }

// Parts divides a word into those of its number, and any that is elided before it. It returns nil for any other word.
func (n *Numbers) Parts(word string) []string {
	if elided, number, found := strings.Cut(word, "'"); found && n.Elisions[elided] {
		if parts := n.compoundParts(number); parts != nil {
			return append([]string{elided, "'"}, parts...)
		}
		if n.Cardinals.Begins(number) || n.Ordinals.Begins(number) {
			return []string{elided, "'", number}
		}
	}
	if clipped, counted, found := strings.Cut(word, "'"); found && n.Clipped[clipped] != "" && n.Clipped[clipped] != clipped { // "vent'anni"
		return []string{n.Clipped[clipped], counted}
	}
	return n.compoundParts(word)
}

func (n *Numbers) compoundParts(word string) []string {
	if len(word) < 2*shortestPiece || !n.beginnings[word[:shortestPiece]] || n.pieces[word] != "" {
		return nil
	}
	tries := 4 * mostPieces
	parts := n.divide(word, nil, &tries)
	multiplies := func(part string) bool {
		return n.Hundred.Begins(part) || n.Scales.Begins(part) || n.OrdinalScales.Begins(part) || n.OrdinalHundreds.Begins(part) ||
			n.Fractions.AndAHalf.Begins(part) || n.Fractions.Denominators.Begins(part)
	}
	if !slices.ContainsFunc(parts, multiplies) {
		return nil
	}
	return parts
}

// divide adds to the parts those of the rest of a word, trying the longest first. It returns nil if the rest is no number.
func (n *Numbers) divide(rest string, parts []string, tries *int) []string {
	if rest == "" {
		return parts
	}
	*tries--
	for size := min(len(rest), longestPiece); size > 0 && *tries > 0 && len(parts) < mostPieces; size-- {
		piece := rest[:size]
		word, isLast := n.pieces[piece], size == len(rest)
		var all []string
		switch {
		case word != "" && (word == piece || !isLast):
			all = n.divide(rest[size:], append(parts, word), tries)
		case len(parts) > 0 && !isLast && n.And.Begins(piece):
			all = n.divide(rest[size:], append(parts, piece), tries)
		}
		if all != nil {
			return all
		}
	}
	return nil
}

// Parts divides a word that is a day and one of DayEndings. It returns nil for any other word.
func (d *Dates) Parts(word string) []string {
	for _, ending := range d.DayEndings {
		day, found := strings.CutSuffix(word, ending)
		if found && (d.Weekdays.Begins(day) || d.RelativeDays.Begins(day)) && !d.RelativeDays.Begins(word) {
			return []string{day, ending}
		}
	}
	return nil
}
