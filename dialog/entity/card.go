package entity

import (
	"slices"
	"strings"
)

const (
	shortestCard = 13
	longestCard  = 19
)

// CardMark stands for a card number that has been removed.
const CardMark = "[card]"

// RedactCards replaces with CardMark each payment card number in text: 13 to 19
// digits that pass the Luhn check, typed or spoken in English, Spanish, French
// or German. It finds one among other digits too, such as an expiry date.
func RedactCards(text string) string {
	if !mayHoldDigits(text, shortestCard) {
		return text
	}
	return redactCards(text)
}

func redactCards(text string) string {
	var cards []span
	for _, run := range digitRuns(text) {
		cards = append(cards, cardsAmong(run)...)
	}
	return redact(text, cards)
}

// digitsByWord holds, for each word that can be part of a number in any of the languages, the most digits that it can add.
var digitsByWord = func() map[string]int {
	most := map[string]int{"oh": 1, "o": 1, "a": 1, "couple": 1}
	add := func(table phrases[int], digits int) {
		for word := range table {
			most[word] = max(most[word], digits)
		}
	}
	for _, l := range lexicons {
		add(l.soundsLike, 1)
		add(l.small, 2)
		add(l.hundreds, 3)
		add(l.repeats, 3)
		add(l.scales, shortestCard)
		for word := range l.hundred {
			most[word] = 4
		}
	}
	return most
}()

// mayHoldDigits reports whether a text could say so many digits. It spares most texts the
// search for them, which is in four languages and runs on all that is heard and said.
func mayHoldDigits(text string, least int) bool {
	digits := 0
	for t := range tokensOf(text) {
		switch {
		case t.class == figures:
			digits += len(t.text)
		case strings.Contains(t.text, "hundert"), strings.Contains(t.text, "tausend"), strings.Contains(t.text, "einhalb"):
			return true
		default:
			digits += digitsByWord[t.text]
		}
	}
	return digits >= least
}

// digitRuns returns each unbroken run of digits in a text, as the groups in which it is said.
// A run comes once for every language in which it can be read.
func digitRuns(text string) [][]span {
	spaced := strings.ReplaceAll(text, "%20", "   ") // an address's spaces, at the same length
	tokens := tokenize(spaced)
	var runs [][]span
	for _, language := range fourLanguages {
		s := &scanner{Entity: &Entity{}, env: Env{Asked: true}, lang: lexicons[language], text: spaced, tokens: tokens}
		if s.lang.compounds {
			s.splitCompounds()
		}
		runs = append(runs, s.digitRuns()...)
	}
	return runs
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

// span is a stretch of text, and the digits that it says.
type span struct {
	start, end int // bytes
	digits     string
}

func (s *scanner) digitRuns() [][]span {
	var runs [][]span
	var pieces []span
	for i := 0; i <= len(s.tokens); {
		ways, end := s.digitPiece(i)
		if end == i && len(pieces) > 0 {
			ways, end = s.bridge(-1, i)
		}
		if end == i {
			if len(pieces) > 0 {
				runs = append(runs, pieces)
			}
			pieces = nil
			i++
			continue
		}
		pieces = append(pieces, span{s.tokens[i].start, s.tokens[end-1].end, ways[0]})
		i = s.cardGap(end)
	}
	return runs
}

// betweenGroups are the words with which callers go on to a card's next group of digits.
var betweenGroups = newSet("ok, okay, yeah, yes, next, next is, last, last is, followed by")

// cardGap passes over more than gap does, since a card number is one whatever marks lie between its groups of four.
func (s *scanner) cardGap(i int) int {
	at := i
	for limit := i + 8; at < limit && (s.token(at).class == symbol || betweenGroups.has(s, at)); {
		at = max(at+1, betweenGroups.skip(s, at))
	}
	isGroup := func(i int) bool { return s.token(i).class == figures && len(s.word(i)) >= 4 && len(s.word(i)) <= 6 }
	if isGroup(i-1) && isGroup(at) || s.token(at).class == letters && betweenGroups.before(s, at) {
		return at
	}
	return s.gap(i)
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
