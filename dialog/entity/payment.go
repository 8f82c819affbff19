package entity

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"trunkline/language"
)

// This file reads a payment card's number and expiry date for a slot. The card files remove numbers from text.

// usualLength returns the fewest digits that a network's cards have. One in ten shorter beginnings passes the Luhn check too.
func usualLength(digits string) int {
	switch digits[:min(2, len(digits))] {
	case "30", "36", "38":
		return 14
	case "34", "37":
		return 15
	default:
		return 16
	}
}

func findCardNumbers(s *search) []Match {
	return s.scan(newDigitParser(s.integers, 0).cardNumberAt)
}

// cardNumberAt stops where the number is whole, since an expiry date may follow it.
func (p *digitParser) cardNumberAt(i int) hit {
	digits, end := "", i
	for at := i; len(digits) <= longestCard; at = p.skipCardGap(end) {
		ways, after := p.piece(at)
		if after == at && at > i {
			ways, after = p.linkedPiece(at)
		}
		if after == at {
			break
		}
		digits, end = digits+ways[0], after
		if len(digits) >= usualLength(digits) && len(digits) <= longestCard && isCard([]byte(digits)) {
			return found(end, digits)
		}
	}
	if card, end := p.groupedCardAt(i); card != "" && !p.Has(end, p.integers.words.Openers) {
		return found(end, card)
	}
	begun := len(digits) >= shortestPart && len(digits) < usualLength(digits)
	return hit{end: end, partial: p.asked && begun}
}

func (w writer) card(value string) (string, bool) {
	const shown = 4
	if len(value) < shortestCard || strings.Map(keepDigit, value) != value {
		return "", false
	}
	last := value[len(value)-shown:]
	if w.aloud {
		last = sayGroups([]string{last})
	}
	return fillLayout(w.lang.Money().Cards.Ending, "{digits}", last), true
}

const expiryLayout = "2006-01"

// expiryParser reads the month in which a card expires.
type expiryParser struct {
	*dayMonthParser
	cards  *language.Cards
	digits *digitParser
}

func findExpiries(s *search) []Match {
	p := expiryParser{newDayMonthParser(s), &s.locale.lang.Money().Cards, newDigitParser(s.integers, 0)}
	return s.scan(p.expiryAt)
}

func (p *expiryParser) expiryAt(i int) hit {
	const longestLife = 20 // years
	if card := p.digits.cardNumberAt(i); card.values != nil {
		return hit{end: card.end}
	}
	afterNumber := p.Joins(i+1, "/") && (p.IsFigures(i-1) || p.Is(i-1, ",") && p.IsFigures(i-2))
	if !p.asked && !p.Follows(i, p.cards.ExpiryCues) && !afterNumber {
		return hit{}
	}
	month, digits, end := p.monthAndYear(i)
	year, _ := strconv.Atoi(digits)
	if len(digits) == 2 {
		year += p.today.Year() / 100 * 100
	}
	if month < 1 || month > 12 || digits == "" {
		return hit{end: end, partial: p.asked && month >= 1 && month <= 12}
	}
	if lastDay(year, time.Month(month)).Before(p.today) || year > p.today.Year()+longestLife {
		return hit{end: end}
	}
	return found(end, fmt.Sprintf("%d-%02d", year, month))
}

// monthAndYear reads "March 2029", "03/29", "oh three twenty nine" or the keys 0329. The year is as it was said, and may be missing.
func (p *expiryParser) monthAndYear(i int) (month int, year string, end int) {
	month, end = p.month(i)
	at := p.Skip(p.SkipMark(end, ",", "/", "-", "'"), p.words.Of)
	if end == i {
		at = i
	}
	pieces := ""
	for len(pieces) < len("012006") {
		ways, after := p.digits.piece(at)
		if after == at {
			break
		}
		end, at = after, p.skipMarkOr(p.digits.skipGap(after), p.cards.ExpiryLinks)
		switch n, _ := strconv.Atoi(ways[0]); {
		case month == 0 && pieces == "" && len(ways[0]) == 1 && n > 1: // no month has two digits and begins so
			month = n
		default:
			pieces += ways[0]
		}
		// A security code may follow a date in figures.
		if p.IsFigures(at) && p.Is(after-2, "/") {
			break
		}
	}
	if month == 0 {
		monthDigits := min(2-len(pieces)%2, len(pieces))
		month, _ = strconv.Atoi(pieces[:monthDigits])
		pieces = pieces[monthDigits:]
	}
	return month, pieces, end
}

func (w writer) expiry(value string) (string, bool) {
	t, err := time.Parse(expiryLayout, value)
	if err != nil {
		return "", false
	}
	if !w.aloud || !hasDates(w.lang) {
		return t.Format("01/06"), true
	}
	return fillLayout(w.lang.Money().Cards.Expiry, "{month}", w.lang.Dates().MonthNames[t.Month()-1], "{year}", strconv.Itoa(t.Year())), true
}
