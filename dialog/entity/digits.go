package entity

import (
	"slices"
	"strconv"
	"strings"

	"trunkline/internal/numeral"
)

const (
	// longestCode bounds digits and codes. A longer run matches nothing.
	longestCode = 64
	// mostReadings bounds the ways of reading one run.
	mostReadings = 32
	// shortestUnasked keeps everyday numbers from passing for digits or a code of unknown length.
	shortestUnasked = 4
)

// run is a string of characters that was read in one or more ways, the plainest first.
type run struct {
	readings []string
	end      int
	open     bool // it stops at a word that promises more
}

// extend adds a piece that can be read in each of the given ways.
func (r *run) extend(ways ...string) {
	if r.readings == nil {
		r.readings = []string{""}
	}
	if len(r.readings[0]) > longestCode {
		return
	}
	for n, reading := range r.readings {
		r.readings[n] += ways[0]
		for _, way := range ways[1:] {
			if len(r.readings) < mostReadings {
				r.readings = append(r.readings, reading+way)
			}
		}
	}
}

func (s *scanner) isOh(i int) bool { return s.lang == lexicons["en"] && s.is(i, "oh", "o") }

// digitPiece reads one piece of a string of digits, and returns the ways to write it.
func (s *scanner) digitPiece(i int) (ways []string, end int) {
	if s.token(i).class == figures && s.token(i+1).class != letters {
		return []string{s.word(i)}, i + 1
	}
	if times, after := s.lang.repeats.at(s, i); after > i {
		if digits, end := s.repeatable(after); end > after {
			return []string{strings.Repeat(digits[:1], times) + digits[1:]}, end
		}
	}
	w := s.spelled(i)
	if w.end == i || w.ordinal {
		if digits, end := s.repeatable(i); end > i {
			return []string{digits}, end
		}
		return nil, i
	}
	ways = []string{strconv.Itoa(w.n)}
	if unit := w.n % 100; w.n > 100 && unit > 0 && unit < 10 && s.lang.hundred.has(s, w.end-2) && !s.lang.compounds {
		ways = append(ways, strconv.Itoa(w.n-unit)+strconv.Itoa(unit)) // "eight hundred five" is 805, or 800 and 5
	}
	return ways, w.end
}

// repeatable reads what may follow "double": figures, or the word for one digit.
func (s *scanner) repeatable(i int) (digits string, end int) {
	if s.token(i).class == figures {
		return s.word(i), i + 1
	}
	if s.isOh(i) {
		return "0", i + 1
	}
	if n, end := s.lang.small.at(s, i); end > i && n < 10 {
		return strconv.Itoa(n), end
	}
	return "", i
}

var digitJoiners = newSet("dash, hyphen, space, slash, guion, tiret, strich, let me see, let's see, hold on, hang on")

// gap passes over what may lie between the pieces of digits or a code.
func (s *scanner) gap(i int) int {
	if s.token(i).class == figures {
		return i
	}
	i = s.pause(s.skip(i, ")", "/"))
	return s.skip(s.pause(digitJoiners.skip(s, i)), "(")
}

// digitRun reads digits for as long as they go on. It has no readings if there are none at i.
func (s *scanner) digitRun(i int) run {
	r := run{end: i}
	for at := i; ; at = s.gap(r.end) {
		ways, end := s.digitPiece(at)
		if end == at && at > i {
			ways, end = s.bridge(i, at)
		}
		if end == at || at > i && s.startsSomethingElse(at, end) {
			r.open = at > i && s.lang.repeats.has(s, at) && s.last(at+1)
			return r
		}
		if at == i && s.isOh(i) && (s.is(end, ",") || len(s.word(end)) > 2 && s.token(end).class == figures) {
			ways = append(ways, "") // perhaps only an exclamation
		}
		r.extend(ways...)
		r.end = end
	}
}

// bridge reads a word at token at that has more digits after it, in an answer
// that began at start: a misheard digit, or "and".
func (s *scanner) bridge(start, at int) (ways []string, end int) {
	if !s.env.Asked || at == start+1 && s.token(start).class == figures && len(s.word(start)) == s.def.MaxLength {
		return nil, at
	}
	digits := ""
	for end = at; end < at+6; {
		if n, after := s.lang.soundsLike.at(s, end); after > end {
			digits += strconv.Itoa(n)
		} else if !s.is(end, "and", "then") {
			break
		}
		end = s.gap(end + 1)
	}
	if _, after := s.digitPiece(end); after == end {
		return nil, at
	}
	ways, end = s.digitPiece(end)
	return []string{digits + ways[0]}, end
}

// startsSomethingElse reports whether the piece from i to end is an ordinal, a time or an idiom, and so no part of a run.
func (s *scanner) startsSomethingElse(i, end int) bool {
	return s.marked(i, 2).ordinal || s.joins(end, ":") || s.is(i, "one") && idiomAfter.has(s, end) ||
		s.lang.article.has(s, i) && s.token(end).class == letters && s.under100(end).end == end && s.lang.compounds
}

func (s *scanner) digitsAt(i int) hit {
	r := s.digitRun(i)
	if r.end == i || s.isOh(i) && r.end == i+1 && !s.alone(i, r.end) {
		return hit{}
	}
	inWord := s.token(i).glued && s.token(i-1).class == letters || s.attached(r.end, letters)
	if inWord && !s.env.Asked || s.is(i-1, "$", "£", "€") || s.countsNothing(i, r.end) {
		return hit{end: r.end}
	}
	return s.fitting(r, r.readings)
}

// fitting keeps the readings that have the entity's length and pattern.
func (s *scanner) fitting(r run, readings []string) hit {
	h := hit{end: r.end}
	if !r.open {
		h.values = slices.DeleteFunc(slices.Clone(readings), func(reading string) bool { return !s.fits(reading) })
	}
	length := len(readings[0])
	h.partial = s.env.Asked && (length < s.def.MinLength || r.open && (s.def.MaxLength == 0 || length < s.def.MaxLength))
	return h
}

func (s *scanner) fits(value string) bool {
	shortest, longest := max(1, s.def.MinLength), s.def.MaxLength
	if longest == 0 {
		longest = longestCode
	}
	if !s.env.Asked && s.def.MinLength == 0 && s.exactly == nil {
		shortest = min(shortestUnasked, longest)
	}
	return len(value) >= shortest && len(value) <= longest && (s.exactly == nil || s.exactly.MatchString(value))
}

// sayCharacters writes "2438328" as "2 4 3, 8 3 2 8".
func sayCharacters(_ *scanner, value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return classOf(r) == symbol }) {
		return value
	}
	return sayGroups(numeral.Groups(value))
}

func sayGroups(groups []string) string {
	for n, group := range groups {
		groups[n] = strings.Join(strings.Split(group, ""), " ")
	}
	return strings.Join(groups, ", ")
}
