package entity

import (
	"slices"
	"strings"
	"unicode"
)

var (
	spellingAlphabet = numbered('A', 1, `alpha, alfa; bravo; charlie; delta; echo; foxtrot; golf; hotel; india; juliet, juliett; kilo; lima; mike;
		november; oscar; papa; quebec; romeo; sierra; tango; uniform; victor; whiskey, whisky; x-ray, xray; yankee; zulu`)
	letterNames = numbered('A', 1, `ay; bee; cee; dee; ; eff; gee; aitch, haitch; ; jay; kay; ell; ; ; ; pee; cue, queue; ; ess; tee; ; vee;
		double u, double you; ; ; zed, zee`)
	// letterSounds are everyday words too, so they count only inside a code or where a pattern wants them.
	letterSounds = numbered('A', 1, "; be; see, sea; ; ; ; ; age; eye; ; ; ; am; and, +; ; pea; ; are, or; ; tea; you; ; ; ex; why")
	asIn         = newSet("as in, as, for, 4, like, like in, is for, de, comme, wie")
	shortWords   = newSet(`is, it, its, my, me, the, and, or, of, on, in, at, to, too, for, no, not, yes, so, ok, um, uh, er, erm, am, an, as, be, by, do,
		go, he, hi, hey, if, up, us, we, was, are, you, but, can, has, had, get, got, see, why, how, who, now, new, our, out, all, any, her, his, id, ref,
		el, la, es, mi, de, le, est, mon, der, die, das, ist`)
)

// letter reads one spoken or written letter: "B", "bee", "bravo" or "B as in Bob".
func (s *scanner) letter(i int) (letter string, end int) {
	end = i + 1
	if n, after := spellingAlphabet.at(s, i); after > i {
		return string(rune(n)), after
	}
	if word := s.word(i); len(word) == 1 && s.token(i).class == letters {
		letter = strings.ToUpper(word)
	} else if n, after := letterNames.at(s, i); after > i {
		letter, end = string(rune(n)), after
	} else if n, after := letterSounds.at(s, i); after > i && s.is(after, "as") {
		letter = string(rune(n))
	} else {
		return "", i
	}
	at := asIn.skip(s, s.skip(end, ","))
	example := s.word(at)
	if at <= s.skip(end, ",") || s.token(at).class != letters || len(example) < 3 {
		return letter, end
	}
	// The example is heard better than the letter, so after a clear "as in" it decides.
	initial := strings.ToUpper(example[:1])
	if s.is(at-1, "in") && example[0] <= unicode.MaxASCII || initial == letter && s.under100(at).end == at && (!s.is(at-1, "4") || len(example) > 3) {
		return initial, max(at+1, spellingAlphabet.skip(s, at))
	}
	return letter, end
}

// codePiece reads one piece of a code. A doubtful piece is one that is more often an ordinary word.
func (s *scanner) codePiece(i int) (ways []string, end int, doubtful bool) {
	if s.isOh(i) && !asIn.has(s, i+1) {
		return s.ohWays(i), i + 1, s.is(i, "oh")
	}
	if ways, end := s.digitPiece(i); end > i && !s.isOh(i) && !s.is(i, "a") {
		return ways, end, false
	}
	if letter, end := s.letter(i); end > i {
		if s.raw(i, end) == "v" || s.raw(i, end) == "V" && !s.token(i).glued {
			return []string{letter, "5"}, end, false // some recognisers write Roman numerals
		}
		return []string{letter}, end, false
	}
	if times, after := s.lang.repeats.at(s, i); after > i {
		if letter, end := s.letter(after); end > after {
			return []string{strings.Repeat(letter, times)}, end, false
		}
	}
	if s.isLetterGroup(i) {
		return []string{strings.ToUpper(s.word(i))}, i + 1, false
	}
	if n, end := s.lang.soundsLike.at(s, i); end > i && s.env.Asked {
		return []string{string(rune('0' + n))}, end, true
	}
	if n, end := letterSounds.at(s, i); end > i && s.env.Asked && (s.exactly != nil || !s.is(i, "or", "am", "+")) {
		if s.is(i, "and") && s.exactly == nil {
			return []string{"", "N"}, end, true
		}
		if s.is(i, "or") {
			return []string{"R", "4", "0", ""}, end, true
		}
		if s.is(i, "and") {
			return []string{string(rune(n)), ""}, end, true
		}
		return []string{string(rune(n))}, end, true
	}
	return nil, i, false
}

// ohWays reads "oh" as a zero or a letter. Without a pattern to decide, its neighbours do.
func (s *scanner) ohWays(i int) []string {
	if s.exactly != nil && s.is(i, "oh") {
		return []string{"0", "O"}
	}
	_, before := s.repeatable(i - 1)
	_, after := s.repeatable(i + 1)
	amongDigits := before == i && (after > i+1 || s.last(i+1))
	if !s.token(i).glued && (amongDigits || s.is(i, "oh") && (before == i || after > i+1)) {
		return []string{"0", "O"}
	}
	return []string{"O", "0"}
}

// isLetterGroup reports whether token i is letters run together, such as the "AB" of "AB 123" or "ab123".
func (s *scanner) isLetterGroup(i int) bool {
	t := s.token(i)
	if t.class != letters || strings.ContainsFunc(t.text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return false
	}
	if t.glued && s.token(i-1).class == figures || s.attached(i+1, figures) || s.joins(i+1, "-") {
		return true
	}
	capitals := s.raw(i, i+1) == strings.ToUpper(t.text)
	if shortWords.has(s, i) {
		return capitals && !s.is(i, "ok", "id", "is") && s.token(i+1).class == figures
	}
	return capitals && len(t.text) <= 8 || s.env.Asked && len(t.text) <= 3 && !s.lang.soundsLike.has(s, i) && !letterSounds.has(s, i)
}

// codeRun reads letters and digits for as long as they go on.
func (s *scanner) codeRun(i int) run {
	r := run{end: i}
	var waiting [][]string // doubtful pieces, which count if the code goes on after them
	for at := i; len(waiting) <= 3; {
		ways, end, doubtful := s.codePiece(at)
		if end == at || s.isArticleOrPronoun(at, end) {
			break
		}
		if at == i && doubtful {
			if s.exactly == nil && !s.isOh(at) {
				break
			}
			ways = append([]string{""}, ways...)
			if s.exactly == nil && !s.is(end, ",") {
				ways = ways[1:]
			}
		}
		waiting = append(waiting, ways)
		if !doubtful || at > i && r.end > i && s.last(end) {
			for _, piece := range waiting {
				r.extend(piece...)
			}
			waiting, r.end = waiting[:0], end
		}
		at = s.gap(end)
	}
	return r
}

// isArticleOrPronoun spots the "I" of "B 12 I think".
func (s *scanner) isArticleOrPronoun(i, end int) bool {
	if !s.is(i, "a", "i") || end > i+1 || s.token(i).glued || s.token(end).class != letters {
		return false
	}
	_, after, _ := s.codePiece(end)
	return after == end
}

func (s *scanner) codeAt(i int) hit {
	r := s.codeRun(i)
	if r.end == i {
		return hit{}
	}
	// Other readings serve only to satisfy a pattern or a length.
	readings := r.readings
	mayLead := i == s.pause(0) && letterSounds.has(s, i) // "be a 1 2" may or may not begin with B
	if s.fits(readings[0]) && !mayLead || s.exactly == nil && len(readings[0]) < s.def.MinLength {
		readings = readings[:1]
	}
	hasDigit := strings.ContainsFunc(readings[0], unicode.IsDigit)
	mixed := hasDigit && strings.ContainsFunc(readings[0], unicode.IsLetter) && !s.marked(i, 4).ordinal
	switch {
	case s.exactly != nil:
	case !s.env.Asked && !mixed && (s.def.MinLength == 0 || !hasDigit), !hasDigit && r.end == i+1 && !s.alone(i, r.end):
		return hit{end: r.end}
	case len(readings) > 1:
		readings = slices.DeleteFunc(slices.Clone(readings), func(other string) bool { return len(other) > len(readings[0]) })
	}
	return s.fitting(r, readings)
}
