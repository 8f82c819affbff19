package body

import (
	"slices"
	"strings"
	"unicode"

	"trunkline/internal/plaintext"
	"trunkline/language"
)

// Words are what mail programs and writers use to mark the parts of a message, in all of a catalog's languages.
// A program's language need not be the message's.
type Words struct {
	wrote, from, headers, original, forwarded, closings, sentFrom, absent, legal, references phrases
}

// WordsOf returns a catalog's, which may be nil for the built-in one.
var WordsOf = language.DeriveAll(func(catalog *language.Catalog) *Words {
	w := &Words{}
	for _, l := range catalog.With("messaging.yaml") {
		m := l.Messaging()
		for all, own := range map[*phrases][]string{
			&w.wrote: m.Wrote, &w.from: m.From, &w.headers: m.Headers, &w.original: m.Original, &w.forwarded: m.Forwarded,
			&w.closings: m.Closings, &w.sentFrom: m.SentFrom, &w.absent: m.Absent, &w.legal: m.Legal, &w.references: m.References,
		} {
			all.add(own)
		}
	}
	return w
})

// IsAbsence reports whether the start of a subject, up to its colon, is that of an automatic reply.
func (w *Words) IsAbsence(label string) bool { return w.absent.has(label) }

// phrases are sorted, and each is as fold returns it.
type phrases []string

func (p *phrases) add(more []string) {
	for _, phrase := range more {
		*p = append(*p, fold(phrase))
	}
	slices.Sort(*p)
	*p = slices.Compact(*p)
}

// has reports whether a text is one of the phrases, but for its case and punctuation.
func (p phrases) has(text string) bool {
	_, found := slices.BinarySearch(p, fold(text))
	return found
}

// begin reports whether a text begins with one of them.
func (p phrases) begin(text string) bool {
	text = fold(text)
	return slices.ContainsFunc(p, func(phrase string) bool { return strings.HasPrefix(text, phrase) })
}

// count returns how many of them a text holds.
func (p phrases) count(text string) (n int) {
	text = fold(text)
	for _, phrase := range p {
		if strings.Contains(text, phrase) {
			n++
		}
	}
	return n
}

// fold returns a text's words in lower case, each between spaces. In scripts that have no spaces, each character is a word.
func fold(text string) string {
	var out strings.Builder
	for _, r := range strings.ToLower(text) {
		switch {
		case r == '\'', r == '’':
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai):
			out.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.IsMark(r):
			out.WriteRune(r)
		default:
			out.WriteByte(' ')
		}
	}
	return " " + plaintext.OneLine(out.String()) + " "
}
