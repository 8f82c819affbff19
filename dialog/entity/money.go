package entity

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"trunkline/language"
)

// moneyParser reads amounts of money.
type moneyParser struct {
	*sentence
	words    *language.Money
	def      *Definition
	locale   *locale
	integers *integerParser
	decimals *decimalParser
	numbers  *numberParser
}

func findMoney(s *search) []Match {
	numbers := newNumberParser(s)
	p := moneyParser{s.sentence, s.locale.lang.Money(), &s.entity.def, s.locale, s.integers, numbers.decimals, numbers}
	return s.scan(p.moneyAt)
}

// currencyName is a word or sign for money that was read.
type currencyName struct {
	codes language.Currencies // nil if none was there
	cents bool                // it names the currency's hundredth
	end   int
}

func (p *moneyParser) currencyName(i int) currencyName {
	if codes, end := p.words.Currencies.At(p.Stream, i); end > i {
		return currencyName{codes, false, end}
	}
	codes, end := p.words.Cents.At(p.Stream, i)
	return currencyName{codes, end > i, end}
}

// currencyPrefix reads a sign or a code, which unlike a name may come before its amount.
func (p *moneyParser) currencyPrefix(i int) currencyName {
	codes, end := p.words.Currencies.At(p.Stream, i)
	if end > i && (p.IsSymbol(end-1) || strings.EqualFold(codes[0], p.Word(i)) || p.Has(i, p.words.Prefixes)) {
		return currencyName{codes: codes, end: end}
	}
	return currencyName{end: i}
}

func (p *moneyParser) moneyAt(i int) hit {
	prefix := p.currencyPrefix(i)
	amounts, end := p.amounts(prefix.end)
	switch {
	case amounts == nil:
		return hit{}
	case prefix.codes != nil:
		return p.afterPrefix(i, end, amounts, prefix.codes)
	default:
		return p.beforeName(i, end, amounts)
	}
}

// afterPrefix completes amounts that follow a sign at token i, and that end at token end.
func (p *moneyParser) afterPrefix(i, end int, amounts []*big.Rat, codes language.Currencies) hit {
	if p.Glued(i) && p.decimals.isMinusSign(i-1) { // "-$5"
		amounts[0].Neg(amounts[0])
	}
	if at := p.Skip(end, p.words.Alternatives); at > end { // "$50-60"
		if other, after := p.decimals.read(at); after > at && p.endsAt(after) {
			return p.values(after, append(amounts, other), codes)
		}
	}
	return p.withCents(end, amounts, codes, false)
}

// beforeName completes amounts, from token i to end, that have no sign before them.
func (p *moneyParser) beforeName(i, end int, amounts []*big.Rat) hit {
	if cents, after := p.linkedCents(i, end); after > end && amounts[0].IsInt() {
		amounts, end = []*big.Rat{amounts[0].Add(amounts[0], big.NewRat(int64(cents), 100))}, after
	}
	name := p.currencyName(p.skipMarkOr(end, p.words.Of, "-"))
	switch {
	case name.codes == nil, !p.Glued(end) && p.gluedFigures(name.end): // the currency of "3 USD50 cards" is the next amount's
		return p.withoutCurrency(i, end, amounts)
	case !p.asked && p.Has(name.end-1, p.words.Weights):
		return hit{end: name.end}
	case name.cents:
		count := amounts[len(amounts)-1]
		return p.values(name.end, []*big.Rat{count.Quo(count, big.NewRat(100, 1))}, name.codes)
	default:
		return p.withCents(name.end, amounts, name.codes, true)
	}
}

// linkedCents reads the "con cincuenta" at token end, after whole units from token i on that name no currency.
func (p *moneyParser) linkedCents(i, end int) (cents, after int) {
	at := p.Skip(end, p.words.BareCents)
	if at == end || p.Follows(i, p.locale.lang.Dates().Ranges.Between) {
		return 0, end
	}
	count := p.centsCount(at)
	_, numberEnd := p.decimals.read(at)
	name := p.currencyName(count.end)
	switch {
	case count.end == at || count.ordinal || numberEnd > count.end:
		return 0, end
	case name.cents:
		return count.n, name.end
	case name.codes != nil || p.numbers.dates.countsNoThings(count.end):
		return count.n, count.end
	default:
		return 0, end
	}
}

// withCents adds any cents at token i to the last of the amounts, which is then the only reading.
func (p *moneyParser) withCents(i int, amounts []*big.Rat, codes language.Currencies, mayBeBare bool) hit {
	if scaleEnd := p.Skip(i, p.integers.words.Scales.Set); scaleEnd > i {
		return hit{end: scaleEnd} // the amount is not what it seemed
	}
	whole := amounts[len(amounts)-1]
	if cents, end := p.cents(i, mayBeBare); end > i && whole.IsInt() {
		return p.values(end, []*big.Rat{whole.Add(whole, big.NewRat(int64(cents), 100))}, codes)
	}
	if end := p.Skip(i, p.integers.words.Fractions.AndAHalf); end > i && whole.IsInt() && p.numbers.dates.countsNoThings(end) {
		return p.values(end, []*big.Rat{whole.Add(whole, big.NewRat(1, 2))}, codes)
	}
	if link := p.Skip(i, p.words.CentsLinks); link > i && p.endsAt(link) {
		return hit{end: link, partial: true}
	}
	return p.values(i, amounts, codes)
}

// amounts reads a number. "Twelve fifty" has two readings: 12.50 and 1250.
func (p *moneyParser) amounts(i int) ([]*big.Rat, int) {
	numbers := p.integers.words
	first := p.integers.twoDigits(i)
	if p.countsCents(i, first) {
		return []*big.Rat{big.NewRat(int64(first.n), 1)}, first.end
	}
	if first.end > i && !first.ordinal && !p.Has(i, numbers.Articles) {
		second := p.integers.twoPlaces(first.end)
		if _, end := p.decimals.read(first.end); second.end > first.end && end <= second.end {
			hundredths := int64(first.n*100 + second.n)
			return []*big.Rat{big.NewRat(hundredths, 100), big.NewRat(hundredths, 1)}, second.end
		}
	}
	if value, end := p.words.Unnumbered.At(p.Stream, i); end > i && !p.Has(end, p.words.NotAnAmount) {
		return []*big.Rat{new(big.Rat).SetFloat64(value)}, end - 1 // the last word is the currency
	}
	value, end := p.decimals.read(i)
	if end == i {
		return nil, i
	}
	if scale, after := numbers.LetterScales.At(p.Stream, end); after > end && p.Glued(end) {
		multiply(value, scale)
		end = after
	}
	return []*big.Rat{value}, end
}

// countsCents reports whether a number at token i is before a word for both hundreds and cents, and counts cents: the French "cinquante cents".
func (p *moneyParser) countsCents(i int, count integer) bool {
	if count.end == i || count.n < 20 && !p.IsFigures(i) || !p.Has(count.end, p.integers.words.Hundred) {
		return false
	}
	return p.currencyName(count.end).cents && p.currencyName(p.integers.inWords(i).end).codes == nil
}

// cents reads "and fifty cents" or, if mayBeBare, just "fifty".
func (p *moneyParser) cents(i int, mayBeBare bool) (cents, end int) {
	at := p.Skip(p.SkipMark(i, ","), p.words.CentsLinks)
	count := p.centsCount(at)
	if count.end == at || count.ordinal {
		return 0, i
	}
	name := p.currencyName(count.end)
	if name.cents {
		return count.n, name.end
	}
	_, numberEnd := p.decimals.read(at)
	isBare := name.codes == nil && numberEnd <= count.end && p.numbers.dates.countsNoThings(count.end)
	if mayBeBare && isBare && (at == i || p.Has(i, p.words.BareCents) || p.endsAt(count.end)) {
		return count.n, count.end
	}
	return 0, i
}

// centsCount reads "fifty", "five" or "oh five".
func (p *moneyParser) centsCount(i int) integer {
	if count := p.integers.twoPlaces(i); count.end > i {
		return count
	}
	return p.integers.twoDigits(i)
}

// withoutCurrency takes the number from token i to end as money if money was asked for, or if it begins a range that names a currency.
func (p *moneyParser) withoutCurrency(i, end int, amounts []*big.Rat) hit {
	if past := max(p.numbers.skipCode(i, end), p.numbers.skipDateOrTime(i)); past > i {
		return hit{end: past}
	}
	if at := p.Skip(end, p.words.Ranges); at > end { // "10 to 20 dollars"
		_, after := p.decimals.read(at)
		if name := p.currencyName(after); after > at && name.codes != nil && !name.cents {
			return p.values(end, amounts, name.codes)
		}
	}
	lang := p.locale.lang
	expected := p.asked || p.Follows(end, p.integers.words.SlangScales)
	countsOther := p.Has(end, p.words.NotMoney) || p.Has(end, lang.Times().Lengths.Units.Set) || p.Follows(i, lang.Dates().Months.Set)
	switch {
	case !expected || countsOther || p.integers.countsNothing(i, end):
		return hit{end: end}
	case p.numbers.isUnfinished(end), p.Has(end, p.words.BareCents) && p.endsAt(end+1):
		return hit{end: end + 1, partial: true}
	case p.integers.underHundred(end).end > end || p.integers.isOh(end):
		return hit{end: max(end, p.numbers.digits.run(i).end)} // a string of digits is no amount
	}
	h := p.values(end, amounts, []string{homeCurrency(p.def, p.locale)})
	h.weak = true
	return h
}

// values writes amounts as values. One in a foreign currency carries its code, so that it cannot pass for the home one.
func (p *moneyParser) values(end int, amounts []*big.Rat, codes language.Currencies) hit {
	h, suffix := hit{end: end}, ""
	if !slices.Contains(codes, homeCurrency(p.def, p.locale)) {
		if p.def.Currency != "" || p.def.Min != "" || p.def.Max != "" {
			return h
		}
		suffix = " " + codes[0]
	}
	for _, amount := range amounts {
		places, _ := amount.FloatPrec()
		if places == 1 {
			places = 2
		}
		h.values = append(h.values, amount.FloatString(places)+suffix)
	}
	return h
}

// homeCurrency is the currency of amounts that name none.
func homeCurrency(def *Definition, l *locale) string {
	if def.Currency != "" {
		return def.Currency
	}
	return l.currency()
}

func sayMoney(value string, e *Entity, l *locale) string {
	amount, code, _ := strings.Cut(value, " ")
	if !decimalPattern.MatchString(amount) {
		return value
	}
	home := homeCurrency(&e.def, l)
	code = cmp.Or(code, home)
	switch sign := clearSign(l.lang.Money(), code, home); {
	case sign == "":
		return sayNumber(amount, e, l) + " " + code
	case l.decimalMark() == ",":
		return sayNumber(amount, e, l) + " " + sign
	default:
		return sign + amount
	}
}

// clearSign returns a currency's sign, unless a caller with the home currency would take it for another's.
func clearSign(words *language.Money, code, home string) string {
	sign := words.Signs[code]
	sharing := words.CurrenciesOf(sign)
	if code == home || slices.Index(sharing, code) == 0 && !slices.Contains(sharing, home) {
		return sign
	}
	return ""
}
