package spoken

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"trunkline/language"
)

// keywordSet returns the words of letters alone at which a rule can begin.
func keywordSet(words *language.Spoken) map[string]bool {
	set := map[string]bool{"Tues": true, "Thur": true, "Thurs": true}
	anyCase := append([]string{"sept"}, words.Numbered...)
	for _, table := range []map[string]string{words.Titles, words.Streets, words.BeforeNumbers, words.Abbreviations} {
		anyCase = slices.AppendSeq(anyCase, maps.Keys(table))
	}
	for month := time.January; month <= time.December; month++ {
		anyCase = append(anyCase, month.String(), month.String()[:3])
	}
	for _, word := range anyCase {
		set[strings.ToLower(word)], set[strings.ToUpper(word)], set[strings.ToUpper(word[:1])+word[1:]] = true, true, true
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		set[day.String()], set[day.String()[:3]] = true, true
	}
	for _, word := range slices.AppendSeq(slices.Clone(words.Acronyms), maps.Keys(words.Currencies)) {
		set[word] = true
	}
	return set
}

var (
	nameBefore = regexp.MustCompile(`[^.!?] (?:[A-Z][a-z]+|\d+[a-z]{2}) $`)
	dateAfter  = regexp.MustCompile(`^,? (?:\d|the |` + monthName + `)`)
)

func sayAbbreviation(p place) string {
	word, stop, lower := p.groups[1], p.groups[2], strings.ToLower(p.groups[1])
	next := strings.TrimPrefix(p.after, " ")
	beforeName := next != p.after && startsWith(next, unicode.IsUpper)
	switch {
	case startsWith(p.after, isWordRune), strings.HasPrefix(p.after, "'"):
		return ""
	case p.words.Titles[word] != "" && beforeName:
		return p.words.Titles[word]
	case p.words.Streets[word] != "" && nameBefore.MatchString(p.before):
		return p.words.Streets[word]
	case p.words.BeforeNumbers[lower] != "" && startsWithDigit(next) && (lower != "no" || stop != "" && word == "No"):
		return p.words.BeforeNumbers[lower]
	case len(word) <= 5 && weekdayOf(word) != "" && dateAfter.MatchString(p.after):
		return weekdayOf(word)
	default:
		return p.words.Abbreviations[lower]
	}
}

// sayAsWord leaves alone the start of a code, as in "SIM-4471".
func sayAsWord(p place) string {
	return when(!strings.HasPrefix(p.after, "-") || !startsWithDigit(p.after[1:]), strings.ToLower(p.groups[0]))
}

func sayStreetAddress(p place) string {
	g := p.groups
	words := []string{p.inPairs(parseDigits(g[1]))}
	if g[2] != "" {
		words = append(words, p.words.Compass[g[2]])
	}
	for name := range strings.FieldsSeq(g[3]) {
		if startsWithDigit(name) {
			name = p.ordinal(parseDigits(name[:len(name)-2]))
		}
		words = append(words, name)
	}
	return strings.Join(append(words, cmp.Or(g[5], p.words.Streets[g[4]])), " ")
}

var addressPart = regexp.MustCompile(`\pL+|\d+|.`)

// sayAddress reads an email or web address.
func sayAddress(p place) string {
	address := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(p.groups[0], "https://"), "http://"), "/")
	parts := addressPart.FindAllString(address, -1)
	for n, part := range parts {
		isCountry := len(part) == 2 && n > 0 && parts[n-1] == p.words.AddressMarks["."] && !slices.Contains(p.words.AddressWords, part)
		if startsWithDigit(part) || isCountry || startsWith(part, unicode.IsLetter) && len(part) <= 4 && !strings.ContainsAny(strings.ToLower(part), "aeiouy") {
			part = p.oneByOne(part)
		}
		parts[n] = cmp.Or(p.words.AddressMarks[part], part)
	}
	return strings.Join(parts, " ")
}

func saySymbol(p place) string {
	beforeNumber := startsWithDigit(strings.TrimPrefix(p.after, " "))
	afterNumber := endsWith(strings.TrimSuffix(p.before, " "), unicode.IsDigit)
	switch symbol := p.groups[0]; {
	case symbol == "-" || symbol == "−":
		return when(startsWithDigit(p.after) && (p.before == "" || strings.HasSuffix(p.before, " ") || strings.HasSuffix(p.before, "(")), "minus")
	case symbol == "#" && startsWithDigit(p.after):
		return when(!strings.HasSuffix(p.before, "number "), "number")
	case symbol == "#" && p.monthFirst && !startsWith(p.after, isWordRune):
		return "pound"
	case symbol == "*" && afterNumber && beforeNumber:
		return "times"
	case symbol == "/":
		return when(afterNumber && beforeNumber, "slash")
	case symbol == "~":
		return when(beforeNumber || strings.HasPrefix(p.after, "$"), "about")
	case strings.Contains("½¼¾", symbol):
		return when(afterNumber, "and ") + p.words.Symbols[symbol]
	case symbol == "<" || symbol == ">":
		return when(beforeNumber, p.words.Symbols[symbol])
	default:
		return p.words.Symbols[symbol]
	}
}

// when returns the words if the condition holds, or else nothing.
func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}
