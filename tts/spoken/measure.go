package spoken

import (
	"cmp"
	"strings"

	"trunkline/language"
)

// currency returns the names of a currency, by its code or its sign.
func (w *writer) currency(signOrCode string) (language.SpokenCurrency, bool) {
	c, isCode := w.words.Currencies[signOrCode]
	if !isCode {
		c, isSign := w.bySign[signOrCode]
		return c, isSign
	}
	if c.Country != "" {
		c.Unit = language.Counted{One: c.Country + " " + c.Unit.One, Many: c.Country + " " + c.Unit.Many}
	}
	return c, true
}

func saySignedMoney(p place) string {
	g := p.groups
	if g[1] != "" && endsWith(p.before, isWordRune) {
		return ""
	}
	name, trailing := cmp.Or(p.words.DollarPrefix[g[2]], g[3]), ""
	if _, known := p.currency(g[8]); known {
		name = g[8]
	} else if g[8] != "" {
		trailing = " " + g[8]
	}
	said := p.money(name, g[5], g[6]+g[7], g[9]) + trailing
	if g[1]+g[4] != "" {
		return "minus " + said
	}
	return said
}

func sayMoneyAfter(p place) string {
	return p.money(p.groups[4], p.groups[1], p.groups[2]+p.groups[3], p.groups[5])
}

func sayMoneyAfterCode(p place) string {
	return p.money(p.groups[1], p.groups[2], p.groups[3]+p.groups[4], p.groups[5])
}

// sayScaledRange reads "$1.5-2 million", where the last word belongs to both numbers.
func sayScaledRange(p place) string {
	g := p.groups
	return when(g[4]+g[5] != "", p.decimal(g[2])+" to "+p.money(g[1], g[3], g[4]+g[5], g[6]))
}

var groupMarks = strings.NewReplacer(" ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "")

// withPoint rewrites an amount from another country's notation.
func withPoint(amount string) string {
	amount = groupMarks.Replace(amount)
	if comma := strings.LastIndexByte(amount, ','); comma >= 0 && len(amount)-comma <= len(",00") {
		return strings.ReplaceAll(amount[:comma], ".", "") + "." + amount[comma+1:]
	}
	return amount
}

// money returns nothing if it does not know the currency.
func (w *writer) money(signOrCode, amount, scale, period string) string {
	c, known := w.currency(signOrCode)
	if !known {
		return ""
	}
	amount = withPoint(amount)
	if period != "" {
		period = " per " + w.words.Periods[period]
	}
	if scale != "" {
		return w.decimal(amount) + " " + cmp.Or(w.words.ShortScales[scale], scale) + " " + c.Unit.Many + period
	}
	units, fraction, _ := strings.Cut(amount, ".")
	fraction = strings.TrimRight(fraction, "0")
	if fraction == "" {
		return w.counted(cmp.Or(units, "0"), c.Unit) + period
	}
	if len(fraction) > 2 || c.Cent.Many == "" {
		return w.counted(amount, c.Unit) + period
	}
	cents := w.counted(strings.TrimPrefix((fraction + "0")[:2], "0"), c.Cent)
	if strings.Trim(units, "0") == "" {
		return cents + period
	}
	return w.counted(units, c.Unit) + " and " + cents + period
}

func (w numerals) counted(number string, noun language.Counted) string {
	if number == "1" {
		return w.integer(1) + " " + noun.One
	}
	return w.decimal(number) + " " + noun.Many
}

func sayMeasure(p place) string {
	amount, gap, symbol := p.groups[1], p.groups[2], p.groups[3]
	name, known := p.words.Units[strings.Replace(symbol, "º", "°", 1)]
	// A lone letter after a space is more likely a part of a code that is being spelled.
	if !known || len(symbol) == 1 && symbol != "%" && (gap != "" && symbol != "m" && symbol != "g" || len(amount) > 3 && symbol == "p") {
		return ""
	}
	if gap == "-" {
		return p.decimal(amount) + " " + name.One
	}
	return p.counted(amount, name)
}
