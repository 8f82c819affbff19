package spoken

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"trunkline/internal/numeral"
)

func whole(digits string) uint64 {
	n, _ := strconv.ParseUint(strings.ReplaceAll(digits, ",", ""), 10, 64)
	return n
}

// cardinal says a number that may have commas and a fraction.
func cardinal(number string) string {
	integer, fraction, hasPoint := strings.Cut(strings.ReplaceAll(number, ",", ""), ".")
	said := numeral.Cardinal(whole(integer))
	if len(integer) > 18 {
		said = inGroups(integer)
	}
	if !hasPoint {
		return said
	}
	if integer == "" {
		return "point " + oneByOne(fraction)
	}
	return said + " point " + oneByOne(fraction)
}

// oneByOne says each digit and letter.
func oneByOne(code string) string {
	words := make([]string, 0, len(code))
	for _, r := range code {
		if '0' <= r && r <= '9' {
			words = append(words, numeral.Cardinal(uint64(r-'0')))
		} else {
			words = append(words, string(unicode.ToUpper(r)))
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), "A ", letterA)
}

// letterA is tied to what follows, or else voices take it for the article.
const letterA = "A-"

var (
	spelledBefore = regexp.MustCompile(`\b[A-Z\d],? $`)
	spelledAfter  = regexp.MustCompile(`^[A-Z\d](?:[,.?]? [A-Z\d]\b|[.?]?$)`)
	oneCharacter  = regexp.MustCompile(`^[A-Z\d]\b`)
)

// sayLetterA finds the letter in a code that is already spelled out: "A 1 2".
func sayLetterA(p place) string {
	return when(spelledAfter.MatchString(p.after) || spelledBefore.MatchString(p.before) && oneCharacter.MatchString(p.after), letterA)
}

func inGroups(code string) string {
	groups := numeral.Groups(code)
	for n, group := range groups {
		groups[n] = oneByOne(group)
	}
	return strings.Join(groups, ", ")
}

// inPairs says a year or a house number: "nineteen oh five", "two thousand six".
func inPairs(n uint64) string {
	switch high, low := n/100, n%100; {
	case n < 100 || n > 9999 || n%1000 < 10 && n >= 2000 || n%1000 == 0:
		return numeral.Cardinal(n)
	case low == 0:
		return numeral.Cardinal(high) + " hundred"
	default:
		return numeral.Cardinal(high) + " " + twoPlaces(low)
	}
}

func twoPlaces(n uint64) string {
	if n < 10 {
		return "oh " + numeral.Cardinal(n)
	}
	return numeral.Cardinal(n)
}

var (
	// codeCue ends the words before digits that name something rather than count it.
	codeCue = regexp.MustCompile(`(?i)(?:\b(?:code|pin|otp|account|number|no|reference|ref|order|confirmation|id|zip|card|ticket|case|claim|policy|invoice|` +
		`extension|ext|ending|ends|digits|dial|call|text)\b\.?(?: (?:is|are|was|in|with|us at))?:? #?|#)$`)
	// amountCue ends the words before digits that are a sum, however many they are.
	amountCue = regexp.MustCompile(`(?i)\b(?:balance|total|amount|price|costs?|owes?|owed|paid|pay|payment|refund|limit|fee)(?: (?:is|was|of|now))*:? $`)
	plural    = regexp.MustCompile(`^ (?:[a-z]{2,}[^sui\W]s|people)\b`)
)

func sayNumber(p place) string {
	text := p.groups[1]
	if strings.ContainsAny(text, ",.") {
		return cardinal(text)
	}
	n, counts := whole(text), plural.MatchString(p.after)
	// The word after a code may only look like a plural, as in "order 12345 ships today". What is counted tends to be round.
	names := len(text) > 2 && (!counts || len(text) > 3 && n%10 != 0) && codeCue.MatchString(p.before)
	switch {
	case len(text) > 1 && text[0] == '0', names:
		return inGroups(text)
	case len(text) > 3 && len(text) < 8 && amountCue.MatchString(p.before):
		return numeral.Cardinal(n)
	case len(text) > 4 && (len(text) > 9 || !counts && n%1000 != 0):
		return inGroups(text)
	case n >= 1100 && n < 2100 && !counts:
		return inPairs(n)
	default:
		return numeral.Cardinal(n)
	}
}

func sayBareDecimal(p place) string {
	if p.before != "" && !strings.HasSuffix(p.before, " ") {
		return ""
	}
	return cardinal(p.groups[0])
}

func sayOrdinal(p place) string { return numeral.Ordinal(whole(p.groups[1])) }

func sayDecade(p place) string {
	if p.groups[1] == "" && !strings.HasSuffix(p.before, "the ") && !strings.HasSuffix(p.before, "-") && p.groups[0][0] != '\'' {
		return ""
	}
	said := inPairs(whole(p.groups[1] + p.groups[2]))
	if stem, ok := strings.CutSuffix(said, "y"); ok {
		return stem + "ies"
	}
	return said + "s"
}

var (
	dateCue = regexp.MustCompile(`(?i)\b(?:on|by|due|until|from|since|expires|expiry|day),? $`)
	// expiryCue comes before what may be a month and a year, as on a card, or a month and a day.
	expiryCue = regexp.MustCompile(`(?i)\bexpir\w+(?: date)?(?: (?:is|on|in))?[,:]? $`)
)

// sayFraction also reads "3/9" after a word that makes it a date, and a score such as "4/5".
func sayFraction(p place) string {
	top, bottom := whole(p.groups[2]), whole(p.groups[3])
	if p.groups[1] == "" && top <= 12 && bottom > 12 && expiryCue.MatchString(p.before) {
		return twoPlaces(top) + ", " + numeral.Cardinal(bottom)
	}
	if p.groups[1] == "" && dateCue.MatchString(p.before) {
		return figureDate(top, bottom, "", p.monthFirst)
	}
	name := map[uint64]string{2: "half", 3: "third", 4: "quarter", 8: "eighth", 16: "sixteenth"}[bottom]
	var said string
	switch {
	case name == "" || top == 0 || top >= bottom:
		if p.groups[1] != "" || top > bottom || bottom != 5 && bottom != 10 {
			return ""
		}
		return numeral.Cardinal(top) + " out of " + numeral.Cardinal(bottom)
	case top > 1:
		said = numeral.Cardinal(top) + " " + name + "s"
	case p.groups[1] != "" && bottom != 8:
		said = "a " + name
	default:
		said = "one " + name
	}
	if p.groups[1] != "" {
		return cardinal(p.groups[1]) + " and " + said
	}
	return said
}

func sayIdiom(p place) string {
	if p.groups[0] == "24/7" {
		return "twenty four seven"
	}
	return "four oh one K"
}

// sayDotted reads a version or a network address.
func sayDotted(p place) string {
	parts := strings.Split(p.groups[0], ".")
	for n, part := range parts {
		if parts[n] = cardinal(part); len(part) > 2 {
			parts[n] = oneByOne(part)
		}
	}
	return strings.Join(parts, " dot ")
}

func sayPhone(p place) string {
	groups := strings.FieldsFunc(p.groups[0], func(r rune) bool { return !unicode.IsDigit(r) })
	// "500-1000" is a range.
	if len(groups) == 2 && len(p.groups[0]) == 8 && whole(groups[0])%50 == 0 && whole(groups[1])%50 == 0 {
		return ""
	}
	for n, group := range groups {
		if groups[n] = inGroups(group); group == "800" && n < 2 {
			groups[n] = "eight hundred"
		}
	}
	said := strings.Join(groups, ", ")
	if p.groups[0][0] == '+' {
		return "plus " + said
	}
	return said
}

func sayMasked(p place) string {
	if strings.HasSuffix(p.before, "in ") || strings.HasSuffix(p.before, "with ") {
		return oneByOne(p.groups[1])
	}
	return "ending in " + oneByOne(p.groups[1])
}

var lettersOrDigits = regexp.MustCompile(`[A-Za-z]+|\d+`)

// sayCode spells out a mixture of letters and digits, but says a name such as "COVID-19" or "MP3".
func sayCode(p place) string {
	code := p.groups[0]
	if !strings.ContainsAny(code, "0123456789") {
		return ""
	}
	runs := lettersOrDigits.FindAllString(code, -1)
	var said []string
	for _, run := range runs {
		if startsWithDigit(run) && (len(runs) > 2 || len(run) > 2 || run[0] == '0') {
			return spellParts(code)
		}
		if startsWithDigit(run) {
			run = cardinal(run)
		} else if len(run) <= 3 && run == strings.ToUpper(run) {
			run = oneByOne(run)
		}
		said = append(said, run)
	}
	return strings.Join(said, " ")
}

func spellParts(code string) string {
	parts := strings.Split(code, "-")
	for n, part := range parts {
		isWord := len(part) > 3 && !strings.ContainsAny(part, "0123456789") && strings.ContainsAny(part, "AEIOUaeiou")
		if !isWord {
			parts[n] = inGroups(part)
		}
	}
	return strings.Join(parts, ", ")
}

// sayParts reads a fraction that has an ordinal's ending: "1/4th".
func sayParts(p place) string {
	said := cardinal(p.groups[2]) + " " + numeral.Ordinal(whole(p.groups[3])) + when(p.groups[2] != "1", "s")
	return when(p.groups[1] != "", cardinal(p.groups[1])+" and ") + said
}

// numberedThings come before a Roman numeral.
const numberedThings = "chapter|part|section|article|schedule|annex|phase|stage|class|type|level|tier|title|volume|war"

func sayRoman(p place) string {
	figures := p.groups[1]
	if len(figures) == 1 && (figures != "I" || startsWith(strings.TrimLeft(p.after, " '"), unicode.IsLetter)) || figures == "XL" || figures == "XXL" {
		return "" // a letter, a size, or "the part I need"
	}
	worth := map[byte]int{'I': 1, 'V': 5, 'X': 10, 'L': 50}
	total := 0
	for n := range len(figures) {
		if n+1 < len(figures) && worth[figures[n]] < worth[figures[n+1]] {
			total -= worth[figures[n]]
		} else {
			total += worth[figures[n]]
		}
	}
	return strings.TrimSuffix(p.groups[0], figures) + numeral.Cardinal(uint64(max(total, 0)))
}
