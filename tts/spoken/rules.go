package spoken

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/language"
)

const (
	lakhs  = `\d\d?(?:,\d\d)+,\d{3}\b`
	number = `(?:` + lakhs + `|\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?|\.\d+`
	// decimalComma and spacedOut are amounts as other countries write them: "1.234,56" and "10'000".
	decimalComma = `(?:\d{1,3}(?:[. '\x{a0}\x{202f}]\d{3})+|\d+),\d\d?\b`
	spacedOut    = `\d{1,3}(?:['’\x{a0}\x{202f}]\d{3}| 000)+\b(?:\.\d+)?`
	sum          = lakhs + `(?:\.\d+)?|` + decimalComma + `|` + spacedOut + `|` + number
	monthName    = `((?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)|May)\b`
	dayOf        = `(\d\d?)(?:st|nd|rd|th)?\b`
	meridiem     = `(?: ?([aApP])(?:\.[mM]\b\.?|[mM]\b))`

	emailPattern = `[\w.%+-]+@[\w-]+(?:\.[\w-]+)+`
	webPattern   = `(?:(?:https?://|www\.)[\w-]+(?:\.[\w-]+)*|[\w-]+(?:\.[\w-]+)*\.` +
		`(?:com|org|net|gov|edu|io|ai|info|app|dev|example|co|uk|us|ca|au|de|fr|es|eu|it|pt|br|nl|be|pl|ch|mx)\b)(?::\d+)?(?:[/?#][^\s<>"]*[\w/])?`
)

// writer writes out figures, signs and abbreviations with a language's words.
type writer struct {
	numerals
	grammar  // empty for English
	bySign   map[string]language.SpokenCurrency
	keywords map[string]bool
	// The rules for a word, by its first character. Within each list the more particular rule comes first.
	numberRules, wordRules, letterRules, symbolRules []rule
	// These match the end of the text before a number.
	codeCue, amountCue, dateCue *regexp.Regexp
}

func newWriter(l *language.Language) *writer {
	words := l.Spoken()
	if words.Grammar != "english" {
		w := &writer{numerals: numerals{words}}
		w.addGeneralGrammar(l)
		return w
	}
	w := &writer{
		numerals: numerals{words}, bySign: map[string]language.SpokenCurrency{}, keywords: keywordSet(words),
		codeCue:   regexp.MustCompile(`(?i)(?:\b(?:` + oneOf(words.CodeCues) + `)\b\.?(?: (?:is|are|was|in|with|us at))?:? #?|#)$`),
		amountCue: regexp.MustCompile(`(?i)\b(?:` + oneOf(words.AmountCues) + `)(?: (?:is|was|of|now))*:? $`),
		dateCue:   regexp.MustCompile(`(?i)\b(?:` + oneOf(words.DateCues) + `),? $`),
	}
	for _, sign := range l.Money().Signs {
		if codes := l.Money().CurrenciesOf(sign); len(codes) > 0 {
			w.bySign[sign] = words.Currencies[codes[0]]
		}
	}
	w.addRules()
	return w
}

// oneOf returns a pattern that matches any of the words, and prefers the longest. With no words, it matches nothing.
func oneOf(words []string) string {
	if len(words) == 0 {
		return `[^\s\S]`
	}
	quoted := make([]string, len(words))
	for n, word := range words {
		quoted[n] = regexp.QuoteMeta(word)
	}
	slices.Sort(quoted)
	slices.Reverse(quoted)
	return strings.Join(quoted, "|")
}

func oneKeyOf[T any](table map[string]T) string { return oneOf(slices.Collect(maps.Keys(table))) }

func (w *writer) addRules() {
	words := w.words
	sign := `(` + oneKeyOf(w.bySign) + `)`
	scale := `(?: (` + oneOf(words.Scales) + `)\b|(` + oneKeyOf(words.ShortScales) + `)\b)?`
	per := `(?: ?/ ?(` + oneKeyOf(words.Periods) + `)\b)?`
	streetKinds := `(?:(` + oneKeyOf(words.Streets) + `)\b\.?|(` + oneOf(words.StreetKinds) + `)\b)`

	emailRule, webRule := newRule(emailPattern, sayAddress), newRule(webPattern, sayAddress)
	moneyRule := newRule(`(-|−)?(`+oneKeyOf(words.DollarPrefix)+`)?`+sign+` ?(-)?(`+sum+`)`+scale+`(?: ([A-Z]{3})\b)?`+per, saySignedMoney).ranging()
	phoneRule := newRule(`\+\d{1,3}(?:[ .-]?\(?\d{1,5}\)?){2,5}\d\b|\(\d{2,5}\) ?-?\d{3,4}[ .-]?\d{3,4}\b|`+
		`\d{1,5}(?:-\d{2,6}){2,5}\b|\d{3}-\d{4}\b|\d{5}-\d{4}\b|\d{3}\.\d{3}\.\d{4}\b|\d{3,5}(?: \d{3,6}){2,4}\b|0\d{2,4} \d{5,8}\b|1-8\d\d\b`, sayPhone)
	codeRule := newRule(`[A-Za-z\d]+(?:-[A-Z\d]+\b)*`, sayCode)

	w.numberRules = []rule{
		emailRule, webRule,
		newRule(`(\d{4})[-/](\d\d?)[-/](\d\d?)(?:T(\d\d):(\d\d)(?::[\d.]*\d)?(Z|[+-]\d\d:\d\d)?)?\b`, sayISODate).ranging(),
		newRule(`(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b|(\d\d?)/(\d\d?)/(\d\d)\b`, sayFigureDate).ranging(),
		newRule(`(\d\d?)[-/]`+monthName+`[-/](\d{4}|\d\d)\b`, sayDayMonth),
		newRule(dayOf+`(?: of)? `+monthName+`(?:\.?,? (\d{4})\b)?`, sayDayMonth).ranging(),
		newRule(`(\d\d?)(?:[:.](\d\d))?`+meridiem, sayTime).ranging(),
		newRule(`(\d\d?):(\d\d)(?::(\d\d))?\b`+meridiem+`?`, sayClock).ranging(),
		newRule(`(?:`+oneKeyOf(words.Idioms)+`)`, sayIdiom),
		phoneRule,
		newRule(`\d+(?:\.\d+){2,}`, sayDotted),
		newRule(`(\d{1,5}) (?:(`+oneKeyOf(words.Compass)+`)\.? )?((?:(?:[A-Z][a-z]+|\d+(?:st|nd|rd|th)) ){1,3})`+streetKinds, sayStreetAddress),
		newRule(`(\d{1,3}(?:,\d{3})+|\d{1,9})(?i:st|nd|rd|th)\b`, sayOrdinal).ranging(),
		newRule(`(\d\d)?(\d0)'?s\b`, sayDecade).ranging(),
		newRule(`(?:(\d{1,3}) )?(\d\d?)/(\d\d?)(?:(?i:st|nd|rd|th)s?)?\b`, sayFraction),
		newRule(`(`+sum+`)`+scale+` ?([A-Z]{3}\b|[€£$])`+per, sayMoneyAfter).ranging(),
		newRule(`(`+number+`)(?:([ -]?)(%|[°º][CF]?|[A-Za-z]+(?:/[a-z]+)?\b))?`, sayMeasure).ranging(),
		newRule(`(`+number+`)\b`, sayNumber).ranging(),
		codeRule,
	}
	w.wordRules = []rule{
		emailRule, webRule, moneyRule,
		newRule(monthName+`[-/](\d\d?)()[-/](\d{4})\b`, sayMonthDay),
		newRule(`(?i:`+oneOf(words.Numbered)+`) ([IVXL]{1,7})\b`, sayRoman),
		newRule(monthName+`\.? `+dayOf+`(?:(?:-|–)`+dayOf+`)?(?:,? (\d{4})\b)?`, sayMonthDay).ranging(),
		newRule(monthName+`\.?,? (\d{4})\b`, sayMonthYear),
		newRule(`(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*\.?(?: ?[-–] ?)(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*`, sayDayRange),
		newRule(`([A-Z]{3}) (`+sum+`)`+scale+per, sayMoneyAfterCode),
		newRule(`(?:`+oneOf(words.Acronyms)+`)\b`, sayAsWord),
		newRule(`(e\.g|i\.e|[A-Za-z]+)\b(\.?)`, sayAbbreviation),
		codeRule,
	}
	w.letterRules = append([]rule{newRule(`A `, sayLetterA)}, w.wordRules...)
	w.symbolRules = []rule{
		newRule(sign+`(`+number+`)[-–](`+number+`)`+scale+per, sayScaledRange),
		moneyRule, phoneRule,
		newRule(`\.\d+`, sayBareDecimal),
		newRule(`'(\d\d)?(\d0)s\b`, sayDecade),
		newRule(`[*•]{2,} ?(\d{2,4})\b`, sayMasked),
		newRule(`[-−&#@+=%*×~/½¼¾→<>]`, saySymbol),
	}
}
