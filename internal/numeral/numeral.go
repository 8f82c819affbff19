// Package numeral holds what reading and writing spoken numbers have in common:
// English number words, the grouping of digits, and the names of currencies.
package numeral

import "strings"

var (
	small = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens   = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	scales = strings.Fields("thousand million billion trillion quadrillion quintillion")

	irregularOrdinals = map[string]string{
		"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth",
	}
)

// Cardinal writes n in English words, without hyphens or "and".
func Cardinal(n uint64) string {
	switch {
	case n < 20:
		return small[n]
	case n < 100:
		return withRest(tens[n/10-2], n%10)
	case n < 1000:
		return withRest(small[n/100]+" hundred", n%100)
	}
	scale, name := uint64(1000), 0
	for n/scale >= 1000 {
		scale *= 1000
		name++
	}
	return withRest(Cardinal(n/scale)+" "+scales[name], n%scale)
}

func withRest(words string, rest uint64) string {
	if rest == 0 {
		return words
	}
	return words + " " + Cardinal(rest)
}

// Ordinal writes n as an English ordinal: "twenty first".
func Ordinal(n uint64) string {
	words := Cardinal(n)
	last := strings.LastIndexByte(words, ' ') + 1
	if irregular, ok := irregularOrdinals[words[last:]]; ok {
		return words[:last] + irregular
	}
	if stem, ok := strings.CutSuffix(words, "y"); ok {
		return stem + "ieth"
	}
	return words + "th"
}

// Groups divides a string of digits or a code as people do when they read one
// out: up to five together, else in fours where that is even, else in threes
// that end in fours.
func Groups(code string) []string {
	rest := []rune(code)
	var groups []string
	for len(rest) > 5 {
		size := 3
		if len(rest)%4 == 0 {
			size = 4
		}
		groups = append(groups, string(rest[:size]))
		rest = rest[size:]
	}
	return append(groups, string(rest))
}
