package entity

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type class uint8

const (
	symbol class = iota + 1 // the zero token, beyond either end of a text, has no class
	letters
	figures
)

// token is a run of letters, a run of digits or one other character.
type token struct {
	text       string // in lower case, without accents
	start, end int
	class      class
	glued      bool // no space comes before it
}

func tokenize(text string) []token {
	const usualBytes = 4 // of a word and its space
	return slices.AppendSeq(make([]token, 0, len(text)/usualBytes+1), tokensOf(text))
}

// tokensOf drops white space, and hyphens between letters.
func tokensOf(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		var last token
		for at := 0; at < len(text); {
			t, kept := tokenAt(text, at, last)
			if at = t.end; !kept {
				continue
			}
			if last = t; !yield(t) {
				return
			}
		}
	}
}

func tokenAt(text string, at int, last token) (t token, kept bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	t = token{start: at, end: at + size, class: classOf(r)}
	if at > 0 && last.end == at {
		previous, _ := utf8.DecodeLastRuneInString(text[:at])
		t.glued = !ideograph(previous) && !ideograph(r)
	}
	if t.class != symbol && !ideograph(r) {
		t.end = runEnd(text, t.end, t.class)
	}
	if unicode.IsSpace(r) || r == '-' && t.glued && last.class == letters && startsWithLetter(text[t.end:]) {
		return t, false
	}
	t.text = fold(text[t.start:t.end])
	return t, true
}

func classOf(r rune) class {
	switch {
	case '0' <= r && r <= '9', r > unicode.MaxASCII && unicode.IsDigit(r):
		return figures
	case unicode.IsLetter(r), r > unicode.MaxASCII && unicode.IsMark(r):
		return letters
	default:
		return symbol
	}
}

func ideograph(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func runEnd(text string, at int, of class) int {
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		apostrophe := of == letters && (r == '\'' || r == '’') && startsWithLetter(text[at+size:])
		if !apostrophe && (classOf(r) != of || ideograph(r)) {
			break
		}
		at += size
	}
	return at
}

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}

// fold makes the spellings of a word equal.
func fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(word)
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case 0x300 <= r && r <= 0x36f: // the accents of Latin, Greek and Cyrillic letters
			return -1
		case r == '’':
			return '\''
		case r == '–', r == '−', r == '‐':
			return '-'
		case unicode.IsDigit(r):
			return plainDigit(r)
		default:
			return unicode.ToLower(r)
		}
	}, norm.NFD.String(word))
	return strings.ReplaceAll(plain, "ß", "ss")
}

// plainDigit turns a digit of any script into one of 0 to 9. Unicode lists each script's ten in order.
func plainDigit(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}
