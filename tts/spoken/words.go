package spoken

import (
	"cmp"
	"regexp"
	"strings"
	"time"
	"unicode"

	"trunkline/internal/numeral"
)

// saidAsWords are in capitals, which voices would spell out.
const saidAsWords = `PIN|PINs|SIM|SIMs|ZIP`

const streetKinds = `(?:(St|Ave|Rd|Blvd|Dr|Ln|Ct|Pl|Hwy|Pkwy|Expy|Sq)\b\.?|(Street|Avenue|Road|Boulevard|Drive|Lane|Court|Place|Way)\b)`

var (
	// titles come before a name, and streets after one.
	titles  = map[string]string{"Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Prof": "Professor", "St": "Saint", "Mt": "Mount"}
	streets = map[string]string{
		"St": "Street", "Ave": "Avenue", "Rd": "Road", "Blvd": "Boulevard", "Dr": "Drive", "Ln": "Lane", "Ct": "Court", "Pl": "Place",
		"Hwy": "Highway", "Pkwy": "Parkway", "Expy": "Expressway", "Sq": "Square",
	}
	beforeNumbers = map[string]string{"no": "number", "ext": "extension", "apt": "apartment", "ste": "suite", "ref": "reference", "tel": "telephone"}
	abbreviations = map[string]string{
		"e.g": "for example", "i.e": "that is", "etc": "et cetera", "vs": "versus", "approx": "approximately", "dept": "department",
		"acct": "account", "appt": "appointment", "incl": "including", "excl": "excluding", "qty": "quantity",
		"jr": "junior", "inc": "incorporated", "ltd": "limited", "lbs": "pounds", "oz": "ounces", "kg": "kilograms", "km": "kilometers", "asap": "as soon as possible",
	}
	compass = strings.NewReplacer("NE", "Northeast", "NW", "Northwest", "SE", "Southeast", "SW", "Southwest", "N", "North", "S", "South", "E", "East", "W", "West")

	keywords = keywordSet()
)

// keywordSet holds the words of letters alone at which a rule can begin.
func keywordSet() map[string]bool {
	set := map[string]bool{"Tues": true, "Thur": true, "Thurs": true}
	anyCase := func(word string) {
		set[strings.ToLower(word)], set[strings.ToUpper(word)], set[strings.ToUpper(word[:1])+word[1:]] = true, true, true
	}
	for _, table := range []map[string]string{titles, streets, beforeNumbers, abbreviations} {
		for word := range table {
			anyCase(word)
		}
	}
	for month := time.January; month <= time.December; month++ {
		anyCase(month.String())
		anyCase(month.String()[:3])
	}
	for word := range strings.SplitSeq("sept|"+numberedThings, "|") {
		anyCase(word)
	}
	for word := range strings.SplitSeq(saidAsWords, "|") {
		set[word] = true
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		set[day.String()], set[day.String()[:3]] = true, true
	}
	for _, c := range numeral.Currencies() {
		set[c.Code] = true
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
	case titles[word] != "" && beforeName:
		return titles[word]
	case streets[word] != "" && nameBefore.MatchString(p.before):
		return streets[word]
	case beforeNumbers[lower] != "" && startsWithDigit(next) && (lower != "no" || stop != "" && word == "No"):
		return beforeNumbers[lower]
	case len(word) <= 5 && weekdayOf(word) != "" && dateAfter.MatchString(p.after):
		return weekdayOf(word)
	default:
		return abbreviations[lower]
	}
}

// sayAsWord leaves alone the start of a code, as in "SIM-4471".
func sayAsWord(p place) string {
	return when(!strings.HasPrefix(p.after, "-") || !startsWithDigit(p.after[1:]), strings.ToLower(p.groups[0]))
}

func sayStreetAddress(p place) string {
	g := p.groups
	words := []string{inPairs(whole(g[1]))}
	if g[2] != "" {
		words = append(words, compass.Replace(g[2]))
	}
	for name := range strings.FieldsSeq(g[3]) {
		if startsWithDigit(name) {
			name = numeral.Ordinal(whole(name[:len(name)-2]))
		}
		words = append(words, name)
	}
	return strings.Join(append(words, cmp.Or(g[5], streets[g[4]])), " ")
}

var (
	addressMarks = map[string]string{
		".": "dot", "@": "at", "/": "slash", "-": "dash", "_": "underscore", "+": "plus", ":": "colon",
		"?": "question mark", "=": "equals", "&": "and", "#": "hash", "%": "percent", "~": "tilde",
	}
	addressPart = regexp.MustCompile(`\pL+|\d+|.`)
)

// sayAddress reads an email or web address.
func sayAddress(p place) string {
	address := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(p.groups[0], "https://"), "http://"), "/")
	parts := addressPart.FindAllString(address, -1)
	for n, part := range parts {
		isCountry := len(part) == 2 && n > 0 && parts[n-1] == "dot" && part != "co"
		if startsWithDigit(part) || isCountry || startsWith(part, unicode.IsLetter) && len(part) <= 4 && !strings.ContainsAny(strings.ToLower(part), "aeiouy") {
			part = oneByOne(part)
		}
		parts[n] = cmp.Or(addressMarks[part], part)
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
		return when(afterNumber, "and ") + symbols[symbol]
	case symbol == "<" || symbol == ">":
		return when(beforeNumber, symbols[symbol])
	default:
		return symbols[symbol]
	}
}

var symbols = map[string]string{
	"&": "and", "#": "hash", "@": "at", "+": "plus", "=": "equals", "%": "percent", "*": "star", "×": "times", "→": "to",
	"½": "a half", "¼": "a quarter", "¾": "three quarters", "<": "less than", ">": "more than",
}

func when(condition bool, words string) string {
	if condition {
		return words
	}
	return ""
}
