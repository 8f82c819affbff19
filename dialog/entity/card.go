package entity

import (
	"slices"
	"strings"

	"trunkline/language"
)

const (
	shortestCard = 13
	longestCard  = 19
)

// CardMark stands for a card number that has been removed.
const CardMark = "[card]"

// RedactCards replaces with CardMark each payment card number in text: 13 to 19
// digits that pass the Luhn check, typed, or spoken in any language for which the catalog has
// words for numbers. It finds one among other digits too, such as an expiry date.
func RedactCards(text string, catalog *language.Catalog) string {
	if !mayHoldDigits(text, shortestCard, catalog) {
		return text
	}
	return redactCards(text, catalog)
}

func redactCards(text string, catalog *language.Catalog) string {
	var cards []span
	for _, run := range digitRuns(text, catalog) {
		cards = append(cards, cardsAmong(run)...)
	}
	return redact(text, cards)
}

// redact replaces stretches of a text, which may overlap, with CardMark.
func redact(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var redacted strings.Builder
	done := 0
	for _, card := range spans {
		if card.start >= done {
			redacted.WriteString(text[done:card.start] + CardMark)
		}
		done = max(done, card.end)
	}
	return redacted.String() + text[done:]
}

// cardsAmong returns every sequence of pieces that could be a card number.
func cardsAmong(pieces []span) []span {
	var cards []span
	for first, start := range pieces {
		if runsOnFromCard(start.digits) {
			cards = append(cards, start)
		}
		digits := make([]byte, 0, 2*longestCard)
		for n, piece := range pieces[first:] {
			if len(digits)+len(piece.digits) > longestCard {
				break
			}
			digits = append(digits, piece.digits...)
			wholeRun := first == 0 && n == len(pieces)-1
			if isCard(digits) && (wholeRun || hasUsualForm(digits, first == 0)) {
				cards = append(cards, span{start: start.start, end: piece.end})
			}
		}
	}
	return cards
}

// runsOnFromCard reports whether digits are a card's with its security code, its expiry date or both typed straight after.
func runsOnFromCard(digits string) bool {
	const usual = 16
	if len(digits) <= usual || !isCard([]byte(digits[:usual])) || !hasUsualForm([]byte(digits[:usual]), true) {
		return false
	}
	rest := digits[usual:]
	return len(rest) == 3 || (len(rest) == 4 || len(rest) == 7) && rest[:2] >= "01" && rest[:2] <= "12"
}

// hasUsualForm reports whether digits have the prefix and length of a major network's cards. One in ten
// of any long number's parts passes the Luhn check, so among other digits that alone would prove little.
func hasUsualForm(digits []byte, leading bool) bool {
	switch prefix := string(digits[:2]); len(digits) {
	case 14:
		return prefix == "30" || prefix == "36" || prefix == "38"
	case 15:
		return prefix == "34" || prefix == "37"
	case 16:
		return prefix >= "22" && prefix <= "27" || prefix == "35" || prefix >= "40" && prefix <= "69"
	case 19:
		return leading && prefix >= "40" && prefix <= "69"
	default:
		return false
	}
}

// isCard applies the Luhn check (ISO/IEC 7812-1) to a number that begins as the payment networks' do.
// That spares most timestamps and telephone numbers.
func isCard(digits []byte) bool {
	if len(digits) < shortestCard || digits[0] == '0' || digits[0] == '1' && len(digits) < 15 {
		return false
	}
	sum := 0
	for n, digit := range digits {
		d := int(digit - '0')
		if (len(digits)-n)%2 == 0 {
			d = 2*d%10 + 2*d/10
		}
		sum += d
	}
	return sum%10 == 0
}
