package spoken

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/language"
)

// The general grammar serves every language but English, from its spoken.yaml alone. Where a figure's form depends
// on words that it does not know, it leaves the figure to the voice, which may know them.

const (
	gap = `[ \x{a0}\x{202f}]`
	// figure has its thousands in groups or not, and either decimal mark.
	figure = `(?:[1-9]\d{0,2}(?:[.,'’ \x{a0}\x{202f}]\d{3}\b)+|\d+)(?:[.,]\d+)?`
)

// grammar is what the general grammar has worked out from a language's words.
type grammar struct {
	currencies map[string]string // codes, by their signs, codes and names
	signs      map[string]string // by code
	notNouns   language.Words
	genders    map[string]string // sets of rules, by nouns and endings
	cases      map[string]string // by the words that call for them
	// These match the end of the text before a figure.
	caseCue, clockCue, label *regexp.Regexp
	dayAhead                 *regexp.Regexp // matches the text after the first of two days: " bis 5. März"
	contraction              *regexp.Regexp
}

// endsOn returns a pattern for a text that ends with one of some words, any of the links, and a space.
func endsOn(words, links []string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[^\pL])(` + oneOf(words) + `)[,:]?(?: (?:` + oneOf(links) + `)[,:]?)*` + gap + `+$`)
}

func (w *writer) addGeneralGrammar(l *language.Language) {
	words := w.words
	w.signs, w.notNouns = l.Money().Signs, words.NotNouns
	w.currencies, w.genders, w.cases = currencyNames(words), map[string]string{}, map[string]string{}
	for gender, nouns := range words.Genders {
		for _, noun := range nouns {
			w.genders[noun] = gender
		}
	}
	for name, c := range words.Cases {
		for _, cue := range c.After {
			w.cases[cue] = name
		}
	}
	skips := slices.Clone(words.CaseSkips)
	for short, full := range words.Weekdays {
		skips = append(skips, short, short+".", full)
	}
	w.caseCue, w.label = endsOn(slices.Collect(maps.Keys(w.cases)), skips), endsOn(words.Labels, nil)
	w.clockCue = endsOn(words.ClockCues, nil)
	w.codeCue, w.amountCue = endsOn(words.CodeCues, words.CueLinks), endsOn(words.AmountCues, words.CueLinks)
	w.contraction = regexp.MustCompile(`(?i)(?:^|[^\pL])(` + oneKeyOf(words.Contractions) + `)(?:[^\pL]|$)`)
	w.keywords = generalKeywords(words)
	w.addGeneralRules()
}

func currencyNames(words *language.Spoken) map[string]string {
	names := map[string]string{}
	for _, code := range slices.Backward(slices.Sorted(maps.Keys(words.Currencies))) {
		unit := words.Currencies[code].Unit
		for _, name := range []string{code, unit.One, unit.Few, unit.Many} {
			if names[name] == "" {
				names[name] = code
			}
		}
	}
	maps.Copy(names, words.Signs)
	delete(names, "")
	return names
}

// generalKeywords returns the words of letters alone at which a rule can begin.
func generalKeywords(words *language.Spoken) map[string]bool {
	set := map[string]bool{}
	for _, starts := range [][]string{
		slices.Collect(maps.Keys(words.Abbreviations)), slices.Collect(maps.Keys(words.Weekdays)),
		slices.Collect(maps.Keys(words.Signs)), slices.Collect(maps.Keys(words.Currencies)),
	} {
		for _, start := range slices.DeleteFunc(starts, func(start string) bool { return start == "" }) {
			word := start[:wordEnd(start, 0)]
			set[word], set[capitalised(word)] = true, true
		}
	}
	return set
}

func capitalised(word string) string {
	for i, r := range word {
		return string(unicode.ToUpper(r)) + word[i+len(string(r)):]
	}
	return word
}

func (w *writer) addGeneralRules() {
	words := w.words
	ordinalMark, weekday := `(?:`+oneKeyOf(words.OrdinalMarks)+`)?`, `((?i:`+oneKeyOf(words.Weekdays)+`))`
	link := gap + `(?:` + oneOf([]string{words.DateLink}) + gap + `)?`
	yearMark := `(?:` + gap + `?(?:` + oneOf(words.YearMarks) + `))`
	month := `((?i:` + oneOf(monthForms(words.Months)) + `))`
	clockMark := `(?:` + gap + `?(?i:` + oneOf(words.ClockMarks) + `)\b)`
	clockSuffix := `(?:` + gap + `?(?i:` + oneOf(slices.Concat(words.ClockMarks, words.ClockSuffixes)) + `)\b)?`
	const halfDay = `(?:` + gap + `?([aApP])(?:\.` + gap + `?[mM]\b\.?|M\b))`
	signs := slices.AppendSeq(slices.Collect(maps.Keys(words.Signs)), maps.Keys(words.Currencies))
	scale := `(?: (` + oneOf(words.Scales) + `)(?: ` + oneOf([]string{words.Of}) + `\b)?)?`
	w.dayAhead = regexp.MustCompile(`^(?: (?:` + oneOf(words.DayLinks) + `) | ?[-–] ?)\d\d?` + ordinalMark + link + month + `(?:[^\pL]|$)`)

	emailRule, webRule := newRule(emailPattern, sayAddress), newRule(webPattern, sayAddress)
	moneyRule := newRule(`(`+oneOf(signs)+`)\$?`+gap+`?(-)?(`+figure+`)(?:[.,][-–])?`+scale, sayAmountAfterSign).ranging()
	digitsRule := newRule(`(?:\+\d{1,3}[ .-]?(?:\(\d{1,5}\) ?)?|\(\d{2,5}\) ?)\d{1,8}(?:[ .-]\d{2,8}){0,5}\b|`+
		`\d{2,5}(?:[ .-]\d{2,6}){2,6}\b|0\d{1,5}[ /-]\d{3,8}\b|\d{4,5}-\d{3,4}\b`, sayDigitGroups)
	codeRule := newRule(`[A-Za-z\d]+(?:-[A-Z\d]+\b)*`, sayWholeCode)
	w.numberRules = []rule{
		emailRule, webRule,
		newRule(`(\d{4})-(\d\d)-(\d\d)\b`, sayYearFirst).ranging(),
		newRule(`(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b`+yearMark+`?|(\d\d?)/(\d\d?)/(\d\d)\b|(\d\d)\.(\d\d)\.(\d\d)\b`, sayDateInFigures).ranging(),
		newRule(`(\d\d?)`+ordinalMark+link+month+`(?:`+link+`(\d{4})\b`+yearMark+`?)?`, sayDateInWords).ranging(),
		newRule(`(\d\d?)\.(\d\d?)\.`, sayShortDate).ranging(),
		newRule(`(\d\d?)`+ordinalMark, sayFirstOfTwoDays).ranging(),
		newRule(`(\d{4})`+yearMark, sayMarkedYear),
		newRule(`(\d\d?)(?::|`+gap+`?[hu]`+gap+`?)(\d\d)\b`+clockSuffix+halfDay+`?`, sayTimeOfDay).ranging(),
		newRule(`(\d\d?)(?:\.(\d\d))?(?:`+clockMark+`|`+halfDay+`)`, sayTimeOfDay).ranging(),
		newRule(`(`+figure+`)(?:[.,][-–])?`+scale+gap+`?(`+oneKeyOf(w.currencies)+`)`, sayAmountBeforeSign).ranging(),
		newRule(`(`+figure+`)`+gap+`?(`+oneKeyOf(words.Units)+`)`, sayQuantity).ranging(),
		newRule(`(\d\d?)(?:\.(\d\d)()`+clockSuffix+`)?`, sayCuedTime).ranging(),
		newRule(`(\d{1,4})(`+oneKeyOf(words.OrdinalMarks)+`)`, sayMarkedOrdinal),
		digitsRule,
		newRule(figure, sayFigure).ranging(),
		newRule(`\d+(?:[/:.,]\d+)+`, leave),
		codeRule,
	}
	w.wordRules = []rule{
		emailRule, webRule, moneyRule,
		newRule(weekday+`\.? ?[-–] ?`+weekday+`\.?`, sayWeekdays),
		newRule(weekday+`\.?`, sayWeekday),
		newRule(`(?i:`+oneKeyOf(words.Abbreviations)+`)`, sayInFull),
		codeRule,
	}
	w.letterRules = w.wordRules
	w.symbolRules = []rule{moneyRule, digitsRule, newRule(`[*•]{2,} ?(\d{2,4})\b`, sayLastDigits), newRule(`[-−&#@+=%*×]`, saySign)}
}

// leave keeps a figure as it is written.
func leave(p place) string { return p.groups[0] }

// endsWord reports whether a match ends where a word does. The patterns' own test of that knows no accents.
func (p place) endsWord() bool {
	return !endsWith(p.groups[0], isWordRune) || !startsWith(p.after, isWordRune)
}

func sayWholeCode(p place) string {
	if !p.endsWord() || startsWithDigit(p.groups[0]) && strings.IndexFunc(p.groups[0], unicode.IsUpper) < 0 {
		return when(startsWithDigit(p.groups[0]), leave(p)) // "3fach"
	}
	return sayCode(p)
}

func sayInFull(p place) string {
	said := p.words.Abbreviations[strings.ToLower(p.groups[0])]
	if startsWith(p.groups[0], unicode.IsUpper) {
		said = capitalised(said)
	}
	return when(p.endsWord(), said)
}

func sayLastDigits(p place) string { return p.oneByOne(p.groups[1]) }

func saySign(p place) string {
	sign := strings.Replace(p.groups[0], "−", "-", 1)
	opensNumber := startsWithDigit(strings.TrimLeft(p.after, "R$£€ \u00a0")) && !strings.HasPrefix(p.after, " ")
	switch {
	case sign == "-" && (!opensNumber || p.before != "" && !strings.HasSuffix(p.before, " ") && !strings.HasSuffix(p.before, "(")):
		return ""
	case sign == "#" && startsWithDigit(p.after):
		return ""
	}
	return p.words.Symbols[sign]
}

// contracted joins the words that a language does not leave side by side.
func (w *writer) contracted(text string) string {
	if len(w.words.Contractions) == 0 {
		return text
	}
	var out strings.Builder
	for at := w.contraction.FindStringSubmatchIndex(text); at != nil && at[3] > 0; at = w.contraction.FindStringSubmatchIndex(text) {
		out.WriteString(text[:at[2]] + w.words.Contractions[strings.ToLower(text[at[2]:at[3]])])
		text = text[at[3]:]
	}
	return out.String() + text
}
