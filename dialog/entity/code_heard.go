package entity

import (
	"slices"
	"strings"
)

var (
	// runTogether are the words that a recogniser makes of letters and digits that it does not expect.
	runTogether = phrases[[]string]{}.
			with([]string{"Z"}, "said, dead, set, zen, shed").with([]string{"H"}, "page, hatch, hitch, hey h, ache").
			with([]string{"4"}, "full, fall, fool, floor").with([]string{"R", "L", "4"}, "all").with([]string{"Q"}, "cube, cute, kew").
			with([]string{"8", "E"}, "eat").with([]string{"A"}, "hey, eh").with([]string{"R"}, "our, aah").
			with([]string{"9"}, "nein, mine").with([]string{"G"}, "geez, jeez").with([]string{"L"}, "elle, hell").
			with([]string{"LE"}, "ellie").with([]string{"NG"}, "angie").with([]string{"EZ"}, "easy").with([]string{"KT"}, "katie, katy").
			with([]string{"SA"}, "essay").with([]string{"NE"}, "any, annie").with([]string{"ME"}, "emmy").with([]string{"ED"}, "edie")
	// figureSounds are the letters that a recogniser writes as a digit.
	figureSounds = map[string][]string{"8": {"H", "A"}, "2": {"Q", "T"}}
	// introduces comes before a value that is offered without being asked for.
	introduces = newSet("is, it's, its, :, code, postcode, reference, es, est, ist")
)

// findCodes reads codes plainly. Where that finds none, a pattern makes it safe
// to try what a recogniser may have misheard, in words that can only be the code.
func findCodes(s *scanner) []Match {
	matches := each((*scanner).codeAt)(s)
	if s.exactly == nil || slices.ContainsFunc(matches, func(m Match) bool { return !m.Partial }) {
		return matches
	}
	s.env.Asked = true
	if whole := s.wholeCodes((*scanner).codeAt); len(whole) > 0 {
		return whole
	}
	guesses := s.wholeCodes((*scanner).misheardCodeAt)
	if len(guesses) == 0 {
		return matches
	}
	m := guesses[0]
	if m.Guess = true; m.Value != "" {
		m.Value, m.Readings = "", []string{m.Value}
	}
	return []Match{m}
}

// wholeCodes reads only a code that is all of the text, or all that follows its introduction.
func (s *scanner) wholeCodes(read func(*scanner, int) hit) []Match {
	first := s.pause(0)
	return each(func(s *scanner, i int) hit {
		if i != first && !introduces.before(s, i) {
			return hit{}
		}
		if h := read(s, i); len(h.values) > 0 && s.last(s.lang.thanks.skip(s, s.pause(h.end))) {
			return h
		}
		return hit{}
	})(s)
}

// misheardCodeAt reads a code in every way that it could have been said.
func (s *scanner) misheardCodeAt(i int) hit {
	r := run{end: i}
	for at := i; s.lang == lexicons["en"] && at < i+longestCode; at = s.gap(r.end) {
		ways, end := s.misheardPiece(at)
		if end == at {
			break
		}
		r.extend(ways...)
		r.end = end
	}
	if r.end == i {
		return hit{}
	}
	return s.fitting(r, r.readings)
}

func (s *scanner) misheardPiece(i int) (ways []string, end int) {
	if ways, end := runTogether.at(s, i); end > i {
		return ways, end
	}
	ways, end, _ = s.codePiece(i)
	word := s.word(i)
	switch {
	case end != i+1:
	case s.token(i).class == figures && len(word) > 1 && strings.HasSuffix(word, "0") && word[len(word)-2] >= '4':
		ways = append(ways, word[:len(word)-1]+"T") // "four T" is written 40
	case s.token(i).class == figures && !s.token(i).glued:
		ways = append(ways, figureSounds[word]...)
	case word == "t" && s.is(i-1, "4", "6", "7", "8", "9") && s.token(end).class == figures:
		ways = append(ways, "") // "forty two" is written 4 T 2
	case len(word) == 1 && word == s.word(i-1):
		ways = append(ways, "") // a long letter is written twice
	}
	return ways, end
}
