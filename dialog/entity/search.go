package entity

import (
	"slices"

	"trunkline/internal/phrase"
)

// search is one search of one text for one entity. It turns what a parser reads at each token into matches.
type search struct {
	*sentence
	entity   *Entity
	text     string
	env      Env
	locale   *locale
	integers *integerParser // nearly every other parser needs it
}

func newSearch(e *Entity, text string, env Env) *search {
	lang := env.Lang()
	tokens := phrase.NewStream(text)
	if dates := lang.Dates(); len(dates.DayEndings) > 0 {
		tokens = tokens.Split(dates.Parts)
	}
	s := newSentence(tokens, lang, env.Asked)
	return &search{s, e, text, env, &locale{lang: lang, tag: env.Language}, &integerParser{s, lang.Numbers()}}
}

// These bound the work on one text, most of which is spent on its numbers. The longest message in prose has fewer.
const (
	mostNumbers = 500
	mostTokens  = 4000
)

// isPastedTable reports whether the text has too many numbers and single letters to be an answer.
func (s *search) isPastedTable() bool {
	if s.Len() <= mostNumbers || s.Len() > mostTokens {
		return s.Len() > mostTokens
	}
	count := 0
	for i := range s.Len() {
		if s.IsFigures(i) || s.IsLetters(i) && (len(s.Word(i)) == 1 || s.integers.isOh(i) || s.integers.underThousand(i).end > i) {
			count++
		}
	}
	return count > mostNumbers
}

// hit is what a parser read at a token. One with an end but no values passes over text that only looks like a value.
type hit struct {
	end     int
	values  []string
	partial bool
	weak    bool // it counts only if the text has no other whole value
}

func found(end int, values ...string) hit { return hit{end: end, values: values} }

// scan tries a parser at each token that no earlier hit covers.
func (s *search) scan(read func(i int) hit) []Match {
	var matches []Match
	var weak []bool
	previousEnd := 0
	for i := 0; i < s.Len(); {
		h := read(i)
		if h.end <= i {
			i++
			continue
		}
		match, ok := s.match(i, h)
		inLastWord := len(matches) > 0 && match.Start < matches[len(matches)-1].End // of which it is another part
		corrects := ok && len(matches) > 0 && s.isCorrection(previousEnd, i)
		if ok && !inLastWord && !s.isDenied(i, h.end) && (corrects || !s.isLeftOut(i)) {
			if corrects {
				matches, weak = matches[:len(matches)-1], weak[:len(weak)-1]
			}
			matches = append(matches, match)
			weak = append(weak, h.weak || match.Partial)
			previousEnd = h.end
		}
		i = h.end
	}
	return withoutWeak(matches, weak)
}

// withoutWeak drops the weak matches, unless all are.
func withoutWeak(matches []Match, weak []bool) []Match {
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

// match keeps the values of a hit at token i that are within the entity's bounds. It reports whether anything is left.
func (s *search) match(i int, h hit) (Match, bool) {
	var values []string
	for _, value := range h.values {
		if s.entity.def.inRange(value) && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	m := Match{Start: s.Token(i).Start, End: s.Token(h.end - 1).End, Text: s.Raw(i, h.end)}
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

// isLeftOut reports whether a member of a list at token i is not wanted, as in "a latte, no sugar".
// A "no" that opens a message may only refuse what came before, since speech has no commas: "oh no large".
func (s *search) isLeftOut(i int) bool {
	if s.entity.def.Type != "list" || !s.Follows(i, s.answers.Absent) {
		return false
	}
	return !s.isCorrection(s.Skip(s.skipPause(0), s.answers.LeadIns), i)
}

// isDenied reports whether the words around a value, from token i to end, say that it is not the one meant.
func (s *search) isDenied(i, end int) bool {
	if s.Follows(i, s.answers.Denials) {
		return true
	}
	switch s.entity.def.Type {
	case "date", "time", "date_range", "time_range":
		return s.Has(end, s.answers.Unsuitable)
	case "number", "money":
		return s.Follows(i, s.answers.Inexact)
	default:
		return false
	}
}
