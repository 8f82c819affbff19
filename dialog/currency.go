package dialog

import (
	"strings"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// namesCurrency reports whether the words around an amount give its currency, as in "$${amount}" and "${amount} euros".
func namesCurrency(before, after string, l *language.Language) bool {
	const reach = 32 // bytes, which hold any currency's name
	currencies := l.Money().Currencies.Set
	if phrase.NewStream(strings.TrimLeft(after[:min(len(after), reach)], "*_")).Has(0, currencies) {
		return true
	}
	// Only a sign or a code comes first: "you won ${amount}" names no currency.
	tokens := phrase.NewStream(strings.TrimRight(before[max(0, len(before)-reach):], "*_"))
	last := tokens.Len() - 1
	return tokens.Follows(tokens.Len(), currencies) && (tokens.IsSymbol(last) || tokens.InCapitals(last))
}
