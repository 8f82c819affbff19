package entity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// findPattern finds the pattern as whole words, or else in a code that was spelled out.
func findPattern(s *scanner) []Match {
	var matches []Match
	for _, at := range s.search.FindAllStringIndex(s.text, -1) {
		if start, end := at[0], at[1]; start < end && !splitsWord(s.text, start) && !splitsWord(s.text, end) {
			matches = append(matches, Match{Start: start, End: end, Text: s.text[start:end], Value: s.text[start:end]})
		}
	}
	if matches != nil {
		return matches
	}
	return each((*scanner).spelledPatternAt)(s)
}

func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return classOf(before) != symbol && classOf(after) != symbol && !ideograph(before) && !ideograph(after)
}

func (s *scanner) spelledPatternAt(i int) hit {
	r := s.codeRun(i)
	h := hit{end: r.end}
	for n, reading := range r.readings {
		value, ok := s.punctuate(reading)
		if ok && n == 0 {
			return found(r.end, value)
		}
		if ok {
			h.values = append(h.values, value)
		}
	}
	return h
}

// punctuate fits a code to the pattern, in either case, with the one hyphen or space that people do not say.
func (s *scanner) punctuate(code string) (string, bool) {
	if len(code) > longestCode || code == "" {
		return "", false
	}
	forms := []string{code, strings.ToLower(code)}
	for _, mark := range []string{"-", " "} {
		for at := 1; at < len(code) && strings.Contains(s.def.Pattern, mark); at++ {
			forms = append(forms, code[:at]+mark+code[at:])
		}
	}
	if n := slices.IndexFunc(forms, s.exactly.MatchString); n >= 0 {
		return forms[n], true
	}
	return "", false
}

// sayPattern spells out a value that looks like a code.
func sayPattern(s *scanner, value string) string {
	parts := strings.FieldsFunc(value, func(r rune) bool { return r == '-' || r == ' ' })
	if !strings.ContainsFunc(value, unicode.IsDigit) || strings.ContainsFunc(value, unicode.IsLower) {
		return value
	}
	for n, part := range parts {
		parts[n] = sayCharacters(s, part)
	}
	return strings.Join(parts, ", ")
}

// findText takes the whole of an answer.
func findText(s *scanner) []Match {
	if !s.env.Asked || len(s.tokens) == 0 {
		return nil
	}
	match, _ := s.match(0, found(len(s.tokens), strings.TrimSpace(s.text)))
	return []Match{match}
}
