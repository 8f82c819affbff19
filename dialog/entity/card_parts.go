package entity

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/language"
)

// This file finds a card number that is given in parts, such as one part in each of several messages.

const (
	// shortestPart is the fewest digits that count as a part.
	shortestPart = 3
	// mostParts is how many parts can come before the last: a card has at most five groups.
	mostParts = 4
	// nearlyWhole is the length of a part that even one or two more digits may complete.
	nearlyWhole = 13
)

// CardParts holds the digits of the latest numbers that a caller gave, oldest first. They may be the start of a card number.
type CardParts []string

// Add takes the numbers in a text. It returns the card number that one of them completes, if any, and the parts to remember.
func (parts CardParts) Add(text string, catalog *language.Catalog) (card string, next CardParts) {
	if last := len(parts) - 1; last >= 0 && len(parts[last]) >= nearlyWhole {
		for _, run := range digitRuns(text, catalog) {
			if completed := parts[last:].completedBy(run); completed != "" {
				return completed, nil
			}
		}
	}
	for _, run := range longRuns(text, catalog) {
		if completed := parts.completedBy(run); completed != "" {
			card, parts = completed, nil
			continue
		}
		parts = append(slices.Clone(parts[max(0, len(parts)-mostParts+1):]), joined(run).digits)
	}
	return card, parts
}

// completedBy returns the card number that the latest parts make with the first groups of a run. The rest of the run may be an expiry date.
func (parts CardParts) completedBy(run []span) string {
	for first := range parts {
		digits := []byte(strings.Join(parts[first:], ""))
		for _, group := range run {
			digits = append(digits, group.digits...)
			if len(digits) < longestCard && isCard(digits) && hasUsualForm(digits, true) {
				return string(digits)
			}
		}
	}
	return ""
}

// RedactCardParts replaces with CardMark each number in a text that is a part of the given card number, or begins with its end.
func RedactCardParts(text, card string, catalog *language.Catalog) string {
	if card == "" {
		return text
	}
	var found []span
	for _, run := range longRuns(text, catalog) {
		for n := range run {
			start := joined(run[:n+1]).digits
			if len(start) >= shortestPart && strings.HasSuffix(card, start) || n == len(run)-1 && strings.Contains(card, start) {
				found = append(found, joined(run))
			}
		}
	}
	return redact(text, found)
}

// longRuns returns the runs of digits that could be parts, in order. Where languages read the same words differently, the longest reading is kept.
func longRuns(text string, catalog *language.Catalog) [][]span {
	if !mayHoldDigits(text, shortestPart, catalog) {
		return nil
	}
	runs := digitRuns(text, catalog)
	slices.SortStableFunc(runs, func(a, b []span) int {
		return cmp.Or(a[0].start-b[0].start, b[len(b)-1].end-a[len(a)-1].end)
	})
	var kept [][]span
	end := 0
	for _, run := range runs {
		if whole := joined(run); whole.start >= end && len(whole.digits) >= shortestPart {
			kept, end = append(kept, run), whole.end
		}
	}
	return kept
}

func joined(run []span) span {
	var digits strings.Builder
	for _, group := range run {
		digits.WriteString(group.digits)
	}
	return span{run[0].start, run[len(run)-1].end, digits.String()}
}
