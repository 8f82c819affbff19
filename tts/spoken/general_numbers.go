package spoken

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"
	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"
	"golang.org/x/text/message"
	cldr "golang.org/x/text/number"

	"trunkline/language"
)

const (
	// masculine names the set of rules for a noun that gives no gender.
	masculine = "masculine"
	// longestNumber is the most digits that are said as a number.
	longestNumber = 15
)

// amount is a figure without its marks of thousands.
type amount struct{ whole, mark, fraction string }

// amountOf reads a figure in any country's notation. Only "1.234" and "1,234" depend on the region's.
func (p place) amountOf(figure string) amount {
	digits := func(text string) string { return strings.Join(digitRun.FindAllString(text, -1), "") }
	at := strings.LastIndexAny(figure, ".,")
	if at < 0 {
		return amount{whole: digits(figure)}
	}
	mark, fraction := figure[at:at+1], figure[at+1:]
	mayGroup := len(fraction) == 3 && at <= 3 && figure[0] != '0'
	if strings.Count(figure, mark) > 1 || digits(fraction) != fraction || mayGroup && mark != p.decimalMark() {
		return amount{whole: digits(figure)}
	}
	return amount{digits(figure[:at]), mark, fraction}
}

var digitRun = regexp.MustCompile(`\d+`)

func (p place) decimalMark() string {
	if strings.Contains(message.NewPrinter(bcp47.Make(p.tag)).Sprint(cldr.Decimal(0.5)), ",") {
		return ","
	}
	return "."
}

// grammaticalCase returns the name of the case that the words before a figure call for, or nothing.
func (p place) grammaticalCase() string {
	if len(p.cases) == 0 {
		return ""
	}
	if cue := p.caseCue.FindStringSubmatch(p.before); cue != nil {
		return p.cases[strings.ToLower(cue[1])]
	}
	return ""
}

// inflected spells a number by a set of rules, in a case.
func (w *writer) inflected(set, inCase string, n uint64) string {
	rules := w.words.Rules
	switch {
	case rules.Has(set + "_" + inCase):
		set += "_" + inCase
	case !rules.Has(set):
		set = language.CardinalRules
	}
	return rules.Spell(set, n)
}

// number says an amount. One with decimals is said as it is in counting.
func (w *writer) number(a amount, set, inCase string) string {
	switch {
	case len(a.whole) > longestNumber:
		return ""
	case a.fraction == "":
		return w.inflected(set, inCase, parseDigits(a.whole))
	}
	fraction := w.oneByOne(a.fraction)
	if len(a.fraction) == 2 && a.fraction[0] != '0' && !w.words.DecimalDigits {
		fraction = w.integer(parseDigits(a.fraction))
	}
	return joinWords(w.integer(parseDigits(a.whole)), cmp.Or(w.words.DecimalMarks[a.mark], a.mark), fraction)
}

// count says an amount with a noun, each agreeing with the other.
func (p place) count(a amount, noun language.Counted) string {
	inCase := p.grammaticalCase()
	said := p.number(a, cmp.Or(noun.Gender, masculine), inCase)
	form := p.pluralForm(a)
	form = cmp.Or(p.words.Cases[inCase].Forms[form], form)
	name := map[string]string{"one": noun.One, "few": noun.Few, "fraction": noun.Fraction}[form]
	return when(said != "", joinWords(said, p.ofMillions(a), cmp.Or(name, noun.Many)))
}

func (p place) ofMillions(a amount) string {
	return when(a.fraction == "" && strings.HasSuffix(a.whole, "000000"), p.words.Of)
}

func (p place) pluralForm(a amount) string {
	const enough = 10_000_000 // the plural rules look at no more digits than this has
	whole := parseDigits(a.whole)
	fraction, _ := strconv.Atoi(a.fraction[:min(len(a.fraction), 6)])
	form := plural.Cardinal.MatchPlural(bcp47.Make(p.tag), int(min(whole, enough+whole%enough)), len(a.fraction), len(a.fraction), fraction, fraction)
	switch {
	case form == plural.One:
		return "one"
	case form == plural.Few || form == plural.Two:
		return "few"
	case a.fraction != "":
		return "fraction"
	default:
		return "many"
	}
}

func joinWords(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func sayQuantity(p place) string {
	if !p.endsWord() || strings.HasPrefix(p.after, "'") || strings.HasPrefix(p.after, "’") {
		return ""
	}
	return p.count(p.amountOf(p.groups[1]), p.words.Units[p.groups[2]])
}

func sayAmountAfterSign(p place) string {
	g := p.groups
	said := p.price(g[1], p.amountOf(g[3]), g[4])
	return when(said != "" && p.endsWord(), joinWords(when(g[2] != "", p.words.Symbols["-"]), said))
}

func sayAmountBeforeSign(p place) string {
	return when(p.endsWord(), p.price(p.groups[3], p.amountOf(p.groups[1]), p.groups[2]))
}

// price says an amount of the currency that has a sign, a code or a name. scale is a word such as "millones", or nothing.
func (p place) price(name string, a amount, scale string) string {
	c, known := p.words.Currencies[p.currencyCode(name)]
	if !known {
		return ""
	}
	if scale != "" {
		return joinWords(p.beforeNoun(a, scale), scale, p.words.Of, c.Unit.Many)
	}
	a.fraction = strings.TrimRight(a.fraction, "0")
	if a.fraction == "" || len(a.fraction) > 2 || c.Cent.Many == "" {
		return p.count(a, c.Unit)
	}
	units, cents := p.count(amount{whole: a.whole}, c.Unit), p.count(amount{whole: (a.fraction + "0")[:2]}, c.Cent)
	if strings.Trim(a.whole, "0") == "" {
		return cents
	}
	return when(units != "", joinWords(units, p.words.CentsLink, cents))
}

// currencyCode takes a sign for the region's own currency if that is written with it, as the peso is with $.
func (p place) currencyCode(name string) string {
	region, _ := bcp47.Make(p.tag).Region()
	home, _ := currency.FromRegion(region)
	if _, known := p.words.Currencies[home.String()]; known && p.signs[home.String()] == name {
		return home.String()
	}
	return p.currencies[name]
}

// sayMarkedOrdinal takes a stop for an ordinal's mark only after a word that shows its case, since it may end a sentence.
func sayMarkedOrdinal(p place) string {
	n, mark, inCase := parseDigits(p.groups[1]), p.groups[2], p.grammaticalCase()
	set := p.words.OrdinalMarks[mark]
	if mark == "." {
		final := strings.TrimSpace(p.after) == ""
		if !final && !strings.HasPrefix(p.after, " ") || final && (n > 31 || !p.words.Cases[inCase].Final) {
			return ""
		}
		if !p.words.Rules.Has(set + "_" + inCase) {
			return leave(p)
		}
	}
	if inCase == "" && p.nounAfter() != "" {
		inCase = "short" // "el tercer piso"
	}
	return when(p.endsWord(), cmp.Or(p.inflected(set, inCase, n), leave(p)))
}

var (
	nextWord     = regexp.MustCompile(`^` + gap + `(\pL{2,})`)
	figureGoesOn = regexp.MustCompile(`^(?:[/:.,]\d|-\pL|[\pL\d])`)
	// rangeEnd is the rest of a range, whose noun is that of its first number too: "1-2 Tage".
	rangeEnd = regexp.MustCompile(`^ ?[-–] ?\d`)
)

func sayFigure(p place) string {
	if figureGoesOn.MatchString(p.after) {
		return ""
	}
	text, a := p.groups[0], p.amountOf(p.groups[0])
	n, noun, plain := parseDigits(a.whole), p.nounAfter(), a.whole == text
	counts := p.genderOf(noun) != ""
	switch {
	case plain && len(text) > 1 && text[0] == '0', plain && len(text) > 2 && (!counts || n%10 != 0) && p.codeCue.MatchString(p.before):
		return p.inGroups(text)
	case plain && len(text) > 4 && (len(text) > 9 || !counts && n%1000 != 0 && !p.amountCue.MatchString(p.before)):
		return p.inGroups(text)
	case spacedDigits.MatchString(text) && p.codeCue.MatchString(p.before):
		return p.digitGroups(text)
	case p.label.MatchString(p.before), len(text) == 1 && p.amongDigits():
		return p.number(a, language.CardinalRules, "")
	case plain && n >= 1100 && n < 2000 && noun == "" && len(p.words.YearMarks) == 0:
		return p.inflected("year", "", n)
	case rangeEnd.MatchString(p.after) && p.words.RangeLink == "":
		return leave(p)
	case noun == "":
		return p.number(a, language.CardinalRules, p.grammaticalCase())
	default:
		return joinWords(p.beforeNoun(a, noun), when(counts, p.ofMillions(a)))
	}
}

// amongDigits reports whether a figure has another beside it, as in a code that is given digit by digit.
func (p place) amongDigits() bool {
	return startsWithDigit(strings.TrimPrefix(p.after, " ")) || endsWith(strings.TrimSuffix(p.before, " "), unicode.IsDigit)
}

// nounAfter returns the word after a figure, unless it is one that nothing counts.
func (p place) nounAfter() string {
	next := nextWord.FindStringSubmatch(p.after)
	if next == nil || p.notNouns[strings.ToLower(next[1])] {
		return ""
	}
	return next[1]
}

// genderOf returns the set of rules that a noun or its longest listed ending calls for, or nothing.
func (w *writer) genderOf(noun string) string {
	noun = strings.ToLower(noun)
	gender := w.genders[noun]
	for at := 1; at < len(noun) && gender == ""; at++ {
		if utf8.RuneStart(noun[at]) {
			gender = w.genders["-"+noun[at:]]
		}
	}
	return gender
}

// beforeNoun says an amount in a noun's gender. If that is not known and would show, it keeps the figure.
func (p place) beforeNoun(a amount, noun string) string {
	inCase := p.grammaticalCase()
	if gender := p.genderOf(noun); gender != "" {
		return p.number(a, gender, inCase)
	}
	said := p.number(a, masculine, inCase)
	for gender := range p.words.Genders {
		if p.number(a, gender, inCase) != said {
			return a.whole
		}
	}
	return said
}

// sayDigitGroups reads a telephone number or the like, group by group.
func sayDigitGroups(p place) string {
	text := p.groups[0]
	if onlyFigure.MatchString(text) && !p.codeCue.MatchString(p.before) || looksLikeRange.MatchString(text) {
		return ""
	}
	return p.digitGroups(text)
}

func (p place) digitGroups(text string) string {
	groups := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	for n, group := range groups {
		groups[n] = p.inGroups(group)
		if p.words.DigitPairs && len(group) == 2 && group[0] != '0' {
			groups[n] = p.integer(parseDigits(group))
		}
	}
	return joinWords(when(text[0] == '+', p.words.Symbols["+"]), strings.Join(groups, ", "))
}

var (
	spacedDigits = regexp.MustCompile(`^\d+(?: \d+)+$`)
	onlyFigure   = regexp.MustCompile(`^[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})* 000)$|^[1-9]\d?(?: \d{3})+$`)
	// looksLikeRange matches two years, two round numbers, or two times.
	looksLikeRange = regexp.MustCompile(`^(?:(?:19|20)\d\d-(?:19|20)\d\d|\d+00-\d+00|\d\d\.\d\d-\d\d\.\d\d)$`)
)
