package entity

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"golang.org/x/text/currency"

	"trunkline/internal/numeral"
)

// currencyName is a word or sign for money.
type currencyName struct {
	codes     []string // what it may mean, the likeliest first
	hundredth bool
}

var (
	currencyNames = namesOfCurrencies()
	centsLink     = newSet("and, con, y, et, und")
	notMoney      = newSet("%, percent, per cent, th, st, nd, rd, people, times, c")
)

func namesOfCurrencies() phrases[currencyName] {
	whole, cents := map[string][]string{}, map[string][]string{}
	other := map[string]string{
		"USD": "us dollar,us dollars,american dollars,us $", "GBP": "quid,sterling,pounds sterling,british pounds,libra,libras,livres,pfund",
		"CAD": "canadian dollar,canadian dollars,c $,ca $", "AUD": "australian dollar,australian dollars,au $",
		"NZD": "new zealand dollars,nz $", "HKD": "hong kong dollars,hk $", "SGD": "singapore dollars",
		"CHF": "swiss francs,franken,francos", "INR": "rs,rs.", "CNY": "rmb", "MXN": "mexican pesos", "EUR": "d'euros",
	}
	for _, c := range numeral.Currencies() {
		names := []string{strings.ToLower(c.Code), c.Sign, c.One, c.Many}
		if c.One == "dollar" {
			names = append(names, "buck", "bucks", "dólar", "dólares")
		}
		for _, name := range append(names, strings.Split(other[c.Code], ",")...) {
			whole[name] = append(whole[name], c.Code)
		}
		for _, name := range []string{c.OneCent, c.ManyCents} {
			cents[name] = append(cents[name], c.Code)
		}
	}
	cents["p"], cents["¢"] = []string{"GBP"}, cents["cent"]
	for _, name := range []string{"céntimo", "céntimos", "centime", "centimes", "centavo", "centavos"} {
		cents[name] = slices.Concat(cents["cent"], cents[name])
	}
	names := phrases[currencyName]{}
	for name, codes := range whole {
		names.add(wordsOf(name), currencyName{codes: codes})
	}
	for name, codes := range cents {
		names.add(wordsOf(name), currencyName{codes, true})
	}
	return names
}

// homeCurrency is the currency of amounts that name none.
func (s *scanner) homeCurrency() string {
	if s.def.Currency != "" {
		return s.def.Currency
	}
	region, _ := s.region()
	unit, _ := currency.FromRegion(region)
	return unit.String()
}

// currencyBefore reads a sign or a code, which unlike a name may come before its amount.
func (s *scanner) currencyBefore(i int) (currencyName, int) {
	name, end := currencyNames.at(s, i)
	if end > i && !name.hundredth && (s.token(end-1).class == symbol || strings.EqualFold(name.codes[0], s.word(i)) || s.is(i, "rs")) {
		return name, end
	}
	return currencyName{}, i
}

func (s *scanner) moneyAt(i int) hit {
	name, at := s.currencyBefore(i)
	amounts, end := s.amounts(at)
	if end == at {
		return hit{}
	}
	if at > i && s.is(i-1, "-") && s.token(i).glued && s.opens(i-1) && s.token(i-2).class != figures { // "-$5"
		amounts[0].Neg(amounts[0])
	}
	if other, after := s.amount(end + 1); at > i && s.is(end, "-", "or") && after > end+1 && s.last(after) { // "$50-60"
		return s.inCurrency(after, append(amounts, other), name.codes)
	}
	if at == i {
		var after int
		if name, after = currencyNames.at(s, s.skip(end, "de", "-")); name.codes == nil {
			return s.bareMoney(i, end, amounts)
		}
		if s.is(after-1, "pound", "pounds") && s.is(after, "of") && !s.env.Asked {
			return hit{end: after} // as likely a weight
		}
		if s.attached(after, figures) && name.codes[0] == s.raw(after-1, after) {
			return hit{end: end} // "3 USD50 cards"
		}
		end = after
	}
	whole := amounts[len(amounts)-1:]
	if name.hundredth {
		whole[0].Quo(whole[0], big.NewRat(100, 1))
		return s.inCurrency(end, whole, name.codes)
	}
	if scale, after := s.lang.scales.at(s, end); after > end { // "75 USD million"
		if at > i || s.token(i).class != figures {
			return hit{end: after}
		}
		whole[0].Mul(whole[0], big.NewRat(int64(scale), 1))
		return s.inCurrency(after, whole, name.codes)
	}
	if cents, after := s.cents(end, at == i); after > end && whole[0].IsInt() {
		whole[0].Add(whole[0], big.NewRat(int64(cents), 100))
		return s.inCurrency(after, whole, name.codes)
	}
	if link := centsLink.skip(s, end); link > end && s.last(link) {
		return hit{end: link, partial: true}
	}
	return s.inCurrency(end, amounts, name.codes)
}

// amounts reads a number. "Twelve fifty" has two readings: 12.50 and 1250.
func (s *scanner) amounts(i int) ([]*big.Rat, int) {
	first := s.twoDigit(i)
	if cents := s.minutes(first.end); first.end > i && cents.end > first.end && !first.ordinal && !s.lang.article.has(s, i) {
		if _, end := s.amount(first.end); end <= cents.end {
			hundredths := int64(first.n*100 + cents.n)
			return []*big.Rat{big.NewRat(hundredths, 100), big.NewRat(hundredths, 1)}, cents.end
		}
	}
	if s.is(i, "half") && s.is(i+1, "a") && s.is(i+2, "dollar", "buck", "euro") {
		return []*big.Rat{big.NewRat(1, 2)}, i + 2
	}
	if s.is(i, "a") && s.is(i+1, "dollar", "buck", "pound", "quid", "euro") && s.lang == lexicons["en"] && !s.is(i+2, "account", "of", "card") {
		return []*big.Rat{big.NewRat(1, 1)}, i + 1
	}
	value, end := s.amount(i)
	if s.is(end, "m") && s.token(end).glued && end > i {
		value, end = value.Mul(value, big.NewRat(1e6, 1)), end+1
	}
	return []*big.Rat{value}, end
}

// cents reads "and fifty cents" or, after a currency's name, a bare "fifty".
func (s *scanner) cents(i int, mayBeBare bool) (cents, end int) {
	at := centsLink.skip(s, s.skip(i, ","))
	w := s.twoDigit(at)
	if w.end == at || w.ordinal {
		return 0, i
	}
	name, end := currencyNames.at(s, w.end)
	if name.hundredth {
		return w.n, end
	}
	_, numberEnd := s.amount(at)
	if mayBeBare && name.codes == nil && numberEnd == w.end && (at == i || s.is(i, "con") || s.last(w.end)) && s.closesDate(w.end) {
		return w.n, w.end
	}
	return 0, i
}

// bareMoney takes a number with no currency, from token i to end, if money was asked for.
func (s *scanner) bareMoney(i, end int, amounts []*big.Rat) hit {
	if past := max(s.pastCompound(i, end), s.pastDateOrTime(i)); past > i {
		return hit{end: past}
	}
	if s.is(end, "to", "-", "or") && s.lang == lexicons["en"] { // "10 to 20 dollars"
		if _, after := s.amount(end + 1); after > end+1 {
			if name, _ := currencyNames.at(s, after); name.codes != nil && !name.hundredth {
				return s.inCurrency(end, amounts, name.codes)
			}
		}
	}
	other := notMoney.has(s, end) || s.lang.calendar.units.has(s, end) || s.lang.calendar.months.has(s, i-1)
	if !s.env.Asked && !s.is(end-1, "grand") || other || s.countsNothing(i, end) {
		return hit{end: end}
	}
	if s.unfinished(end) {
		return hit{end: end + 1, partial: true}
	}
	if next := s.under100(end); next.end > end || s.isOh(end) {
		return hit{end: max(end, s.digitRun(i).end)} // a string of digits is no amount
	}
	h := s.inCurrency(end, amounts, []string{s.homeCurrency()})
	h.weak = true
	return h
}

// inCurrency writes amounts as values. One in a foreign currency carries its code, so that it cannot pass for the home one.
func (s *scanner) inCurrency(end int, amounts []*big.Rat, codes []string) hit {
	h, suffix := hit{end: end}, ""
	if !slices.Contains(codes, s.homeCurrency()) {
		if s.def.Currency != "" || s.def.Min != "" || s.def.Max != "" {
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

func sayMoney(s *scanner, value string) string {
	amount, code, _ := strings.Cut(value, " ")
	if !decimalPattern.MatchString(amount) {
		return value
	}
	code = cmp.Or(code, s.homeCurrency())
	switch sign := s.signOf(code); {
	case sign == "":
		return sayNumber(s, amount) + " " + code
	case s.decimalComma():
		return sayNumber(s, amount) + " " + sign
	default:
		return sign + amount
	}
}

// signOf returns a currency's sign, unless the sign would be taken for another currency's.
func (s *scanner) signOf(code string) string {
	for _, c := range numeral.Currencies() {
		if c.Code != code || c.Sign == "" {
			continue
		}
		sharing := currencyNames[c.Sign][0].meaning.codes
		if code == s.homeCurrency() || code == sharing[0] && !slices.Contains(sharing, s.homeCurrency()) {
			return c.Sign
		}
	}
	return ""
}
