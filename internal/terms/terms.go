// Package terms divides text in any script into the words by which a transcript is searched and checked.
// The search index stores its results, so a change here hides stored conversations from a search.
package terms

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Split returns a text's words in order, without case, accents or punctuation.
// In a script whose words spaces do not divide, each character is a word.
func Split(text string) []string { return slices.Concat(runs(text)...) }

// OfText returns the terms that a text is found by, with repeats: its words, and each pair of neighbours in a script without spaces.
func OfText(text string) (all []string) {
	for _, run := range runs(text) {
		all = append(append(all, run...), pairs(run)...)
	}
	return all
}

// OfQuery returns the terms that a text must have to match a query.
func OfQuery(query string) (all []string) {
	for _, run := range runs(query) {
		if len(run) > 1 {
			run = pairs(run)
		}
		all = append(all, run...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func pairs(run []string) (all []string) {
	for i := 1; i < len(run); i++ {
		all = append(all, run[i-1]+run[i])
	}
	return all
}

// runs returns each word alone, and each stretch of a script without spaces as its characters.
func runs(text string) (all [][]string) {
	for field := range strings.FieldsFuncSeq(fold(text), isSeparator) {
		for field != "" {
			first, _ := utf8.DecodeRuneInString(field)
			unspaced := isUnspaced(first)
			end := strings.IndexFunc(field, func(r rune) bool { return isUnspaced(r) != unspaced })
			if end < 0 {
				end = len(field)
			}
			if unspaced {
				all = append(all, strings.Split(field[:end], ""))
			} else {
				all = append(all, []string{field[:end]})
			}
			field = field[end:]
		}
	}
	return all
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
}

// isUnspaced includes Korean, whose particles are written onto its words.
func isUnspaced(r rune) bool {
	return r >= 0x0E00 && (r == 'ー' ||
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

func fold(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text)
	}
	return norm.NFC.String(strings.Map(plain, cases.Fold().String(norm.NFKD.String(text))))
}

// plain drops what people often do not type, and gives letters with a stroke their plain form.
func plain(r rune) rune {
	const devanagari, zeroWidthSpace, tatweel = 0x0900, 0x200B, 0x0640
	switch {
	case r < utf8.RuneSelf, r == zeroWidthSpace:
		return r
	case r < devanagari && unicode.Is(unicode.Mn, r): // from Devanagari on, marks are vowels and tones
		return -1
	case r == tatweel, unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	}
	if i := slices.Index([]rune("łøđı"), r); i >= 0 {
		return rune("lodi"[i])
	}
	return r
}

// digitValue relies on Unicode's rule that each script's digits stand in order from zero.
func digitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}
