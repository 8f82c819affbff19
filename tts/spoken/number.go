package spoken

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"trunkline/language"
)

func parseDigits(digits string) uint64 {
	n, _ := strconv.ParseUint(strings.ReplaceAll(digits, ",", ""), 10, 64)
	return n
}

// decimal says a number that may have commas and a fraction.
func (w numerals) decimal(number string) string {
	integer, fraction, hasPoint := strings.Cut(strings.ReplaceAll(number, ",", ""), ".")
	said := w.integer(parseDigits(integer))
	if len(integer) > 18 {
		said = w.inGroups(integer)
	}
	if !hasPoint {
		return said
	}
	if integer == "" {
		return "point " + w.oneByOne(fraction)
	}
	return said + " point " + w.oneByOne(fraction)
}

// oneByOne says each digit and letter.
func (w numerals) oneByOne(code string) string {
	words := make([]string, 0, len(code))
	for _, r := range code {
		if '0' <= r && r <= '9' {
			words = append(words, w.integer(uint64(r-'0')))
		} else {
			words = append(words, string(unicode.ToUpper(r)))
		}
	}
	if !w.english() {
		return strings.Join(words, " ")
	}
	return strings.ReplaceAll(strings.Join(words, " "), "A ", letterA)
}

// letterA has a hyphen in place of its space, or else voices take it for the article.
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

func (w numerals) inGroups(code string) string {
	groups := language.DigitGroups(code)
	for n, group := range groups {
		groups[n] = w.oneByOne(group)
	}
	return strings.Join(groups, ", ")
}

// inPairs says a year or a house number: "nineteen oh five", "two thousand six".
func (w numerals) inPairs(n uint64) string {
	switch high, low := n/100, n%100; {
	case n < 100 || n > 9999 || n%1000 < 10 && n >= 2000 || n%1000 == 0:
		return w.integer(n)
	case low == 0:
		return w.integer(high) + " hundred"
	default:
		return w.integer(high) + " " + w.twoPlaces(low)
	}
}

func (w numerals) twoPlaces(n uint64) string {
	if n < 10 {
		return "oh " + w.integer(n)
	}
	return w.integer(n)
}

// pluralNoun matches a following word that looks like what a number counts.
var pluralNoun = regexp.MustCompile(`^ (?:[a-z]{2,}[^sui\W]s|people)\b`)

func sayNumber(p place) string {
	text := p.groups[1]
	if strings.ContainsAny(text, ",.") {
		return p.decimal(text)
	}
	n, counts := parseDigits(text), pluralNoun.MatchString(p.after)
	// The word after a code may only look like a plural, as in "order 12345 ships today". What is counted tends to be round.
	names := len(text) > 2 && (!counts || len(text) > 3 && n%10 != 0) && p.codeCue.MatchString(p.before)
	switch {
	case len(text) > 1 && text[0] == '0', names:
		return p.inGroups(text)
	case len(text) > 3 && len(text) < 8 && p.amountCue.MatchString(p.before):
		return p.integer(n)
	case len(text) > 4 && (len(text) > 9 || !counts && n%1000 != 0):
		return p.inGroups(text)
	case n >= 1100 && n < 2100 && !counts:
		return p.inPairs(n)
	default:
		return p.integer(n)
	}
}

func sayBareDecimal(p place) string {
	if p.before != "" && !strings.HasSuffix(p.before, " ") {
		return ""
	}
	return p.decimal(p.groups[0])
}

func sayOrdinal(p place) string { return p.ordinal(parseDigits(p.groups[1])) }

func sayDecade(p place) string {
	if p.groups[1] == "" && !strings.HasSuffix(p.before, "the ") && !strings.HasSuffix(p.before, "-") && p.groups[0][0] != '\'' {
		return ""
	}
	said := p.inPairs(parseDigits(p.groups[1] + p.groups[2]))
	if stem, ok := strings.CutSuffix(said, "y"); ok {
		return stem + "ies"
	}
	return said + "s"
}

// expiryCue comes before what may be a month and a year, as on a card, or a month and a day.
var expiryCue = regexp.MustCompile(`(?i)\bexpir\w+(?: date)?(?: (?:is|on|in))?[,:]? $`)

// sayFraction also reads "3/9" after a word that makes it a date, and a score such as "4/5".
func sayFraction(p place) string {
	top, bottom := parseDigits(p.groups[2]), parseDigits(p.groups[3])
	if p.groups[1] == "" && top <= 12 && bottom > 12 && expiryCue.MatchString(p.before) {
		return p.twoPlaces(top) + ", " + p.integer(bottom)
	}
	if p.groups[1] == "" && p.dateCue.MatchString(p.before) {
		return p.figureDate(top, bottom, "", p.monthFirst)
	}
	name := p.words.Denominators[bottom]
	var said string
	switch {
	case name == "" || top == 0 || top >= bottom:
		if p.groups[1] != "" || top > bottom || bottom != 5 && bottom != 10 {
			return ""
		}
		return p.integer(top) + " out of " + p.integer(bottom)
	case top > 1:
		said = p.integer(top) + " " + name + "s"
	case p.groups[1] != "" && bottom != 8:
		said = "a " + name
	default:
		said = "one " + name
	}
	if p.groups[1] != "" {
		return p.decimal(p.groups[1]) + " and " + said
	}
	return said
}

func sayIdiom(p place) string {
	return when(!startsWith(p.after, isWordRune), p.words.Idioms[p.groups[0]])
}

// sayDotted reads a version or a network address.
func sayDotted(p place) string {
	parts := strings.Split(p.groups[0], ".")
	for n, part := range parts {
		parts[n] = p.decimal(part)
		if len(part) > 2 {
			parts[n] = p.oneByOne(part)
		}
	}
	return strings.Join(parts, " dot ")
}

func sayPhone(p place) string {
	groups := strings.FieldsFunc(p.groups[0], func(r rune) bool { return !unicode.IsDigit(r) })
	// "500-1000" is a range.
	if len(groups) == 2 && len(p.groups[0]) == 8 && parseDigits(groups[0])%50 == 0 && parseDigits(groups[1])%50 == 0 {
		return ""
	}
	for n, group := range groups {
		groups[n] = p.inGroups(group)
		if group == "800" && n < 2 {
			groups[n] = p.integer(800)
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
		return p.oneByOne(p.groups[1])
	}
	return "ending in " + p.oneByOne(p.groups[1])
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
			return p.spellParts(code)
		}
		if startsWithDigit(run) {
			run = p.decimal(run)
		} else if len(run) <= 3 && run == strings.ToUpper(run) {
			run = p.oneByOne(run)
		}
		said = append(said, run)
	}
	return strings.Join(said, " ")
}

func (w numerals) spellParts(code string) string {
	parts := strings.Split(code, "-")
	for n, part := range parts {
		isWord := len(part) > 3 && !strings.ContainsAny(part, "0123456789") && strings.ContainsAny(part, "AEIOUaeiou")
		if !isWord {
			parts[n] = w.inGroups(part)
		}
	}
	return strings.Join(parts, ", ")
}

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
	return strings.TrimSuffix(p.groups[0], figures) + p.integer(uint64(max(total, 0)))
}
