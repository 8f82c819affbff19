// Package phrase divides a text into tokens, and finds listed phrases among them, whatever their case and accents.
// It starts no goroutines.
package phrase

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Class is the kind of a token. The zero token, which lies beyond either end of a text, has none.
type Class uint8

// The classes.
const (
	Symbol Class = iota + 1
	Letters
	Figures
)

// Token is a run of letters, a run of digits or one other character.
type Token struct {
	Text       string // in lower case, without accents
	Start, End int    // bytes
	Class      Class
	Glued      bool // no space comes before it

	hash uint8 // of Text
}

// Tokens returns a text's tokens. White space, and hyphens between letters, are no tokens.
func Tokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		var last Token
		for at := 0; at < len(text); {
			t, kept := tokenAt(text, at, last)
			at = t.End
			if !kept {
				continue
			}
			last = t
			if !yield(t) {
				return
			}
		}
	}
}

func tokenAt(text string, at int, last Token) (t Token, kept bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	t = Token{Start: at, End: at + size, Class: ClassOf(r)}
	if at > 0 && last.End == at {
		previous, _ := utf8.DecodeLastRuneInString(text[:at])
		t.Glued = !Unspaced(previous) && !Unspaced(r)
	}
	if t.Class != Symbol && !Unspaced(r) {
		t.End = runEnd(text, t.End, t.Class)
	}
	if unicode.IsSpace(r) || r == '-' && t.Glued && last.Class == Letters && startsWithLetter(text[t.End:]) {
		return t, false
	}
	t.Text = Fold(text[t.Start:t.End])
	t.hash = hashOf(t.Text)
	return t, true
}

// hashOf looks at only three things of a word, so that it costs next to nothing.
func hashOf(word string) uint8 {
	if word == "" {
		return 0
	}
	return word[0]*31 + word[len(word)-1]*7 + uint8(len(word))*101
}

// ClassOf returns the class of the tokens that a character can be part of.
func ClassOf(r rune) Class {
	switch {
	case '0' <= r && r <= '9', r > unicode.MaxASCII && unicode.IsDigit(r):
		return Figures
	case unicode.IsLetter(r), r > unicode.MaxASCII && unicode.IsMark(r):
		return Letters
	default:
		return Symbol
	}
}

// Unspaced reports whether a character belongs to a script that puts no spaces between words. Each is a token of its own.
func Unspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func runEnd(text string, at int, of Class) int {
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		apostrophe := of == Letters && (r == '\'' || r == '’') && startsWithLetter(text[at+size:])
		if !apostrophe && (ClassOf(r) != of || Unspaced(r)) {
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

// Fold writes a word in lower case, without accents or the marks that writers may leave out, and with plain digits, hyphens and apostrophes.
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(word)
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case 0x300 <= r && r <= 0x36f: // the accents of Latin, Greek and Cyrillic letters
			return -1
		case r == 'ł', r == 'Ł': // Unicode does not count its stroke as an accent
			return 'l'
		case 0x5b0 <= r && r <= 0x5bd, r == 0x5c1, r == 0x5c2, 0x64b <= r && r <= 0x655, r == 0x640, r == 0x93c: // Hebrew and Arabic vowels, and the nukta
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
	return plainLetters.Replace(plain)
}

// plainLetters replaces the letters that Unicode does not take apart, but that people type as plain ones.
var plainLetters = strings.NewReplacer("ß", "ss", "đ", "d", "ı", "i", "ς", "σ", "ँ", "ं")

// plainDigit turns a digit of any script into one of 0 to 9. Unicode lists each script's ten in order.
func plainDigit(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}
