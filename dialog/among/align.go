package among

import (
	"slices"
	"strings"
	"unicode"

	"trunkline/language"
)

// This file holds an edit distance between a member and the best stretch of an answer, whose tokens can each be read in several ways.

// A character that is wrong, missing or extra costs 1, unless one of these applies.
const (
	alikeCost    = 0.6 // it sounds like the right one
	vowelCost    = 0.6 // a vowel that is missing, extra or another
	extraCost    = 0.7 // an extra character in a code
	initialCost  = 0.5 // a word that stands for its first letter, as in a spelling alphabet of the caller's own
	misheardCost = 0.3 // what a recogniser is known to write for the right one
	zeroCost     = 0.1 // O for 0
	never        = 1e6
)

// lattice holds, for each token of an answer, the ways to read the tokens that begin there.
type lattice []node

type node struct {
	ways           []way
	figures, glued bool
}

type way struct {
	end         int
	text        []rune
	cost        float32
	onlyIfRight bool // its one character counts only where the member has it
}

// stretch is the tokens of an answer from start up to end, and the cost of taking them for a member.
type stretch struct {
	start, end int
	cost       float32
}

// target is a member's characters.
type target struct {
	characters []rune
	// exact marks the digits that must all be there, with no other among them: a house's number, or a long run in a code.
	exact    []bool
	isCode   bool
	anyDigit bool // every digit counts as the right one
	vowels   string
	alike    []string
}

func newTarget(words []string, v view, sounds *language.Sounds) *target {
	const longRun = 4
	t := &target{isCode: v == asCode, vowels: sounds.Vowels}
	switch v {
	case asCode:
		t.alike = sounds.Characters
	case asSounds:
		t.alike = sounds.Consonants
	case asLetters:
		t.vowels = ""
	}
	onlyDigits := !slices.ContainsFunc(words, func(word string) bool { return !hasDigit(word) })
	for _, word := range words {
		for _, character := range word {
			t.characters = append(t.characters, character)
			t.exact = append(t.exact, hasDigit(word) && (!t.isCode || onlyDigits || len(word) >= longRun))
		}
	}
	return t
}

func (t *target) isExact(j int) bool { return j >= 0 && j < len(t.exact) && t.exact[j] }

// replacing returns the cost of hearing a character in place of character j. One digit is never taken for another.
func (t *target) replacing(j int, heard rune) float32 {
	wanted := t.characters[j]
	switch {
	case heard == wanted, t.anyDigit && unicode.IsDigit(heard) && unicode.IsDigit(wanted):
		return 0
	case heard == 'o' && wanted == '0', heard == '0' && wanted == 'o':
		return zeroCost
	case t.exact[j], unicode.IsDigit(heard) && unicode.IsDigit(wanted):
		return never
	case !t.isCode && t.isVowel(heard) && t.isVowel(wanted):
		return vowelCost
	}
	for _, group := range t.alike {
		if strings.ContainsRune(group, heard) && strings.ContainsRune(group, wanted) {
			return alikeCost
		}
	}
	return 1
}

// missing returns the cost of not hearing character j.
func (t *target) missing(j int) float32 {
	switch {
	case t.exact[j]:
		return never
	case !t.isCode && t.isVowel(t.characters[j]):
		return vowelCost
	default:
		return 1
	}
}

// unheard returns the cost of hearing none of the characters.
func (t *target) unheard() (cost float32) {
	for j := range t.characters {
		cost += t.missing(j)
	}
	return cost
}

// extra returns the cost of hearing a character more, before character j.
func (t *target) extra(j int, heard rune) float32 {
	switch {
	case unicode.IsDigit(heard) && (t.isExact(j-1) || t.isExact(j)):
		return never
	case t.isVowel(heard):
		return vowelCost
	case t.isCode:
		return extraCost
	default:
		return 1
	}
}

func (t *target) isVowel(letter rune) bool { return strings.ContainsRune(t.vowels, letter) }

// cell is the cheapest way to have heard some of a target's first characters, and the token at which that began.
type cell struct {
	cost  float32
	start int
}

func cheaper(a, b cell) cell {
	if b.cost < a.cost {
		return b
	}
	return a
}

// align returns the cheapest stretch. It begins and ends between words, and not within a number that must be exact.
func (l lattice) align(t *target) stretch {
	width := len(t.characters) + 1
	rows := slices.Repeat([]cell{{cost: never}}, (len(l)+2)*width)
	scratch := rows[(len(l)+1)*width:]
	best := stretch{cost: never}
	for i := range len(l) + 1 {
		row := rows[i*width : (i+1)*width]
		for j := 1; j < width; j++ {
			row[j] = cheaper(row[j], cell{row[j-1].cost + t.missing(j-1), row[j-1].start})
		}
		inWord := i < len(l) && l[i].glued
		if last := row[width-1]; last.cost < best.cost && !inWord && (!t.isExact(width-2) || i >= len(l) || !l[i].figures) {
			best = stretch{last.start, i, last.cost}
		}
		if i == len(l) {
			break
		}
		if !inWord && (!t.isExact(0) || i == 0 || !l[i-1].figures) {
			t.beginAt(row, i)
		}
		for _, w := range l[i].ways {
			copy(scratch, row)
			for _, heard := range w.text {
				t.hear(scratch, heard)
			}
			for j, c := range scratch {
				if w.onlyIfRight && (j == 0 || t.characters[j-1] != w.text[0]) {
					continue
				}
				rows[w.end*width+j] = cheaper(rows[w.end*width+j], cell{c.cost + w.cost, c.start})
			}
		}
	}
	return best
}

// beginAt lets a stretch begin at a token, with any of the target's first characters missing.
func (t *target) beginAt(row []cell, token int) {
	fresh := cell{start: token}
	for j := range row {
		row[j] = cheaper(fresh, row[j])
		if j < len(t.characters) {
			fresh.cost += t.missing(j)
		}
	}
}

// hear advances a row of the edit distance by one character.
func (t *target) hear(row []cell, heard rune) {
	diagonal := row[0]
	row[0].cost += t.extra(0, heard)
	for j := 1; j < len(row); j++ {
		replaced := cell{diagonal.cost + t.replacing(j-1, heard), diagonal.start}
		added := cell{row[j].cost + t.extra(j, heard), row[j].start}
		dropped := cell{row[j-1].cost + t.missing(j-1), row[j-1].start}
		diagonal, row[j] = row[j], cheaper(replaced, cheaper(added, dropped))
	}
}
