package pronounce

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// token is a word, or one character that is neither a space nor a part of a word.
type token struct {
	text       string // composed, with a straight apostrophe
	start, end int
}

func isWordRune(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }

func isMark(r rune) bool { return !isWordRune(r) }

// isUnspaced reports whether r is of a script without spaces, in which a name may start at any character.
func isUnspaced(r rune) bool {
	return r >= 0x0e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func tokensOf(text string) []token {
	var tokens []token
	inWord := false
	for at, r := range text {
		joins := isWordRune(r) && !isUnspaced(r)
		last := len(tokens) - 1
		if last >= 0 && tokens[last].end == 0 && (!inWord || !joins) {
			tokens[last].end = at
		}
		if !unicode.IsSpace(r) && (!inWord || !joins) {
			tokens = append(tokens, token{start: at})
		}
		inWord = joins
	}
	for i := range tokens {
		t := &tokens[i]
		t.end = cmp.Or(t.end, len(text))
		t.text = strings.ReplaceAll(norm.NFC.String(text[t.start:t.end]), "’", "'")
	}
	return tokens
}

// phrases finds whole words in text. Its key is a phrase's first token in lower case, and the most particular phrase comes first.
type phrases[V any] map[string][]phrase[V]

type phrase[V any] struct {
	text   string
	tokens []token
	value  V
}

type match[V any] struct {
	start, end int
	value      V
}

func (p phrases[V]) add(text string, value V) {
	tokens := tokensOf(text)
	if len(tokens) == 0 {
		return
	}
	key := strings.ToLower(tokens[0].text)
	p[key] = append(p[key], phrase[V]{text, tokens, value})
	slices.SortFunc(p[key], func(a, b phrase[V]) int {
		return cmp.Or(len(b.tokens)-len(a.tokens), strings.Compare(a.text, b.text)) // capitals sort first
	})
}

// in returns the phrases in a text, in order and without overlaps.
func (p phrases[V]) in(text string) iter.Seq[match[V]] {
	return func(yield func(match[V]) bool) {
		if len(p) == 0 {
			return
		}
		for tokens := tokensOf(text); len(tokens) > 0; {
			length := 1
			candidates := p[strings.ToLower(tokens[0].text)]
			if i := slices.IndexFunc(candidates, func(c phrase[V]) bool { return c.opens(tokens) }); i >= 0 {
				length = len(candidates[i].tokens)
				if !yield(match[V]{tokens[0].start, tokens[length-1].end, candidates[i].value}) {
					return
				}
			}
			tokens = tokens[length:]
		}
	}
}

// opens reports whether tokens start with the phrase. A small letter in the phrase stands for its capital too, but not the other way round.
func (p phrase[V]) opens(tokens []token) bool {
	return len(tokens) >= len(p.tokens) && slices.EqualFunc(p.tokens, tokens[:len(p.tokens)], func(listed, found token) bool {
		return slices.EqualFunc([]rune(listed.text), []rune(found.text), func(l, f rune) bool { return l == f || l == unicode.ToLower(f) })
	})
}

var (
	// negation follows a word that only looks like a name: "Don't".
	negation    = regexp.MustCompile(`^['’]t\b`)
	gluedBefore = regexp.MustCompile(`(?:\p{Sc}|[\pL\pN][@./:,])$`)
	gluedAfter  = regexp.MustCompile(`^[@./:,][\pL\pN]`)
)

// standsAlone reports whether a name is no part of an amount or an address, as "3M" is of "$3M" and "1.3M".
func standsAlone(before, after string) bool {
	return !gluedBefore.MatchString(before) && !gluedAfter.MatchString(after)
}
