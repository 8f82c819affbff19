package entity

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// scanner is one search of one text. Its methods that read something at token
// i return the token after it, or i if it is not there.
type scanner struct {
	*Entity
	env    Env
	lang   *lexicon
	text   string
	tokens []token
}

func newScanner(e *Entity, text string, env Env) *scanner {
	s := &scanner{Entity: e, env: env, lang: lexiconOf(env.Language), text: text, tokens: tokenize(text)}
	if s.lang.compounds {
		s.splitCompounds()
	}
	return s
}

// These bound the work on one text, most of which is spent on its numbers. The longest message in prose has fewer.
const (
	mostNumbers = 500
	mostTokens  = 4000
)

// crowded reports whether the text has so many numbers and single letters that it is a pasted table, and not an answer.
func (s *scanner) crowded() bool {
	count := 0
	for i := 0; len(s.tokens) > mostNumbers && i < len(s.tokens) && count <= mostNumbers; i++ {
		t := s.tokens[i]
		if t.class == figures || t.class == letters && (len(t.text) == 1 || s.isOh(i) || s.group(i).end > i) {
			count++
		}
	}
	return count > mostNumbers || len(s.tokens) > mostTokens
}

func baseLanguage(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	return cmp.Or(strings.ToLower(tag), "en")
}

// region returns the language's country, or else its likeliest one.
func (s *scanner) region() (region language.Region, stated bool) {
	region, confidence := language.Make(cmp.Or(s.env.Language, "en")).Region()
	return region, confidence == language.Exact
}

func (s *scanner) token(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

func (s *scanner) word(i int) string { return s.token(i).text }

// raw returns the text from token i up to token end, as it was written.
func (s *scanner) raw(i, end int) string { return s.text[s.tokens[i].start:s.tokens[end-1].end] }

func (s *scanner) is(i int, words ...string) bool { return slices.Contains(words, s.word(i)) }

// skip passes over token i if it is one of words.
func (s *scanner) skip(i int, words ...string) int {
	if s.is(i, words...) {
		return i + 1
	}
	return i
}

func (s *scanner) reads(i int, words []string) bool {
	for n, word := range words {
		if s.word(i+n) != word {
			return false
		}
	}
	return true
}

// attached reports whether token i is of a class and has no space before it.
func (s *scanner) attached(i int, of class) bool {
	t := s.token(i)
	return t.glued && t.class == of
}

// joins reports whether token i is one of marks, written tightly between what comes before it and figures.
func (s *scanner) joins(i int, marks ...string) bool {
	return s.token(i).glued && s.is(i, marks...) && s.attached(i+1, figures)
}

// pause passes over a little punctuation and hesitation.
func (s *scanner) pause(i int) int {
	for limit := i + 8; i < limit && (s.is(i, ",", ".", "-", "!", "?", ";", ":", "…", "—", "¡", "¿") || hesitations.has(s, i)); {
		i++
	}
	return i
}

// last reports whether nothing more is said from token i on.
func (s *scanner) last(i int) bool { return s.pause(i) >= len(s.tokens) }

// alone reports whether the tokens from i to end are a whole answer, courtesies aside.
func (s *scanner) alone(i, end int) bool {
	lead := s.pause(s.lang.leadIn.skip(s, s.pause(0)))
	return s.env.Asked && lead >= i && s.last(s.lang.thanks.skip(s, s.pause(end)))
}

// hit is what was read at a token. One with an end but no values passes over text that only looks like a value.
type hit struct {
	end     int
	values  []string
	partial bool
	weak    bool // like a partial one, it gives way to any other
}

func found(end int, values ...string) hit { return hit{end: end, values: values} }

// each makes a search of the whole text from a reader of one place.
func each(read func(s *scanner, i int) hit) func(*scanner) []Match {
	return func(s *scanner) []Match {
		var matches []Match
		var weak []bool
		previousEnd := 0
		for i := 0; i < len(s.tokens); {
			h := read(s, i)
			if h.end <= i {
				i++
				continue
			}
			if match, ok := s.match(i, h); ok && !s.denied(i, h.end) {
				if len(matches) > 0 && s.corrects(previousEnd, i) {
					matches, weak = matches[:len(matches)-1], weak[:len(weak)-1]
				}
				matches, weak, previousEnd = append(matches, match), append(weak, h.weak || match.Partial), h.end
			}
			i = h.end
		}
		return strongest(matches, weak)
	}
}

func strongest(matches []Match, weak []bool) []Match {
	if !slices.Contains(weak, false) {
		return matches
	}
	strong := matches[:0]
	for n, match := range matches {
		if !weak[n] {
			strong = append(strong, match)
		}
	}
	return strong
}

func (s *scanner) match(i int, h hit) (Match, bool) {
	var values []string
	for _, value := range h.values {
		if s.def.inRange(value) && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	m := Match{Start: s.tokens[i].start, End: s.tokens[h.end-1].end, Text: s.raw(i, h.end)}
	switch len(values) {
	case 0:
		m.Partial = true
		return m, h.partial
	case 1:
		m.Value = values[0]
	default:
		m.Readings = values
	}
	return m, true
}

var (
	// unsuitable follows a day or a time that is ruled out.
	unsuitable = newSet(`doesn't work, doesnt work, does not work, won't work, wont work, will not work, doesn't suit, does not suit,
		is no good, isn't good, is not good, isn't possible, is not possible, is impossible, is too late, is too early, is too soon`)
	// inexact comes before a number that is not itself the one meant.
	inexact = newSet("few, several, twice, half of, half of the, third of, quarter of, % of, percent of")
)

// denied reports whether the words around a value, from token i to end, say that it is not the one meant.
func (s *scanner) denied(i, end int) bool {
	switch s.def.Type {
	case "date", "time":
		return s.lang.denial.before(s, i) || unsuitable.has(s, end)
	case "number", "money":
		return s.lang.denial.before(s, i) || inexact.before(s, i)
	default:
		return s.lang.denial.before(s, i)
	}
}

// corrects reports whether the tokens from i to end take back what came before them.
func (s *scanner) corrects(i, end int) bool {
	corrected := false
	for range 4 {
		i = s.pause(i)
		if next := s.lang.correction.skip(s, i); next > i && i < end {
			i, corrected = next, true
		}
	}
	return corrected && s.lang.leadIn.skip(s, s.pause(i)) >= end
}
