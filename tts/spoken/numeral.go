package spoken

import "trunkline/language"

// numerals writes numbers in words.
type numerals struct{ words *language.Spoken }

func (w numerals) integer(n uint64) string { return w.words.Rules.Spell(language.CardinalRules, n) }

func (w numerals) ordinal(n uint64) string { return w.words.Rules.Spell("ordinal", n) }

func (w numerals) english() bool { return w.words.Grammar == "english" }
