package entity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"trunkline/internal/phrase"
)

// findPattern finds the pattern as whole words, or else in a code that was spelled out.
func findPattern(s *search) []Match {
	var matches []Match
	for _, at := range s.entity.search.FindAllStringIndex(s.text, -1) {
		if start, end := at[0], at[1]; start < end && !splitsWord(s.text, start) && !splitsWord(s.text, end) {
			matches = append(matches, Match{Start: start, End: end, Text: s.text[start:end], Value: s.text[start:end]})
		}
	}
	if matches != nil {
		return matches
	}
	return s.scan(newCodeParser(s).spelledPatternAt)
}

func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	inWord := func(r rune) bool { return phrase.ClassOf(r) != phrase.Symbol && !phrase.Unspaced(r) }
	return inWord(before) && inWord(after)
}

// spelledPatternAt reads a code that matches the pattern. Its plainest reading wins if that matches.
func (p *codeParser) spelledPatternAt(i int) hit {
	r := p.run(i)
	h := hit{end: r.end}
	for n, reading := range r.readings {
		value, ok := p.entity.punctuate(reading)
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
func (e *Entity) punctuate(code string) (string, bool) {
	if len(code) > longestCode || code == "" {
		return "", false
	}
	forms := []string{code, strings.ToLower(code)}
	for _, mark := range []string{"-", " "} {
		for at := 1; at < len(code) && strings.Contains(e.def.Pattern, mark); at++ {
			forms = append(forms, code[:at]+mark+code[at:])
		}
	}
	if n := slices.IndexFunc(forms, e.exactly.MatchString); n >= 0 {
		return forms[n], true
	}
	return "", false
}

// sayPattern spells out a value that looks like a code.
func sayPattern(value string, e *Entity, l *locale) string {
	parts := strings.FieldsFunc(value, func(r rune) bool { return r == '-' || r == ' ' })
	if !strings.ContainsFunc(value, unicode.IsDigit) || strings.ContainsFunc(value, unicode.IsLower) {
		return value
	}
	for n, part := range parts {
		parts[n] = sayCharacters(part, e, l)
	}
	return strings.Join(parts, ", ")
}

// findText takes the whole of an answer.
func findText(s *search) []Match {
	if !s.asked || s.Len() == 0 {
		return nil
	}
	match, _ := s.match(0, found(s.Len(), strings.TrimSpace(s.text)))
	return []Match{match}
}
