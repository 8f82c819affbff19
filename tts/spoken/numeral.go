package spoken

import (
	"strings"

	"trunkline/language"
)

// numerals writes numbers in words, in the English grammar.
type numerals struct{ words *language.Spoken }

// integer writes n in English words, without hyphens or "and".
func (w numerals) integer(n uint64) string {
	switch {
	case n < 20:
		return w.words.Small[n]
	case n < 100:
		return w.withRest(w.words.Tens[n/10-2], n%10)
	case n < 1000:
		return w.withRest(w.words.Small[n/100]+" hundred", n%100)
	}
	scale, name := uint64(1000), 0
	for n/scale >= 1000 {
		scale *= 1000
		name++
	}
	return w.withRest(w.integer(n/scale)+" "+w.words.Scales[name], n%scale)
}

func (w numerals) withRest(words string, rest uint64) string {
	if rest == 0 {
		return words
	}
	return words + " " + w.integer(rest)
}

// ordinal writes n as an English ordinal: "twenty first".
func (w numerals) ordinal(n uint64) string {
	words := w.integer(n)
	last := strings.LastIndexByte(words, ' ') + 1
	if irregular, ok := w.words.Ordinals[words[last:]]; ok {
		return words[:last] + irregular
	}
	if stem, ok := strings.CutSuffix(words, "y"); ok {
		return stem + "ieth"
	}
	return words + "th"
}
