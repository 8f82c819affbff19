package spoken

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/internal/numeral"
)

var (
	currencies = numeral.Currencies()
	scaleWords = map[string]string{"k": "thousand", "K": "thousand", "m": "million", "M": "million", "B": "billion", "bn": "billion"}
	periods    = map[string]string{"hr": "hour", "wk": "week", "mo": "month", "yr": "year", "min": "minute"}
	// countries tell apart the currencies that share a name.
	countries = map[string]string{"CAD": "Canadian", "AUD": "Australian", "NZD": "New Zealand", "HKD": "Hong Kong", "SGD": "Singapore", "USD": "U S"}
	prefixes  = map[string]string{"US": "USD", "C": "CAD", "CA": "CAD", "A": "AUD", "AU": "AUD", "NZ": "NZD", "HK": "HKD"}
)

func currencyOf(signOrCode string) (numeral.Currency, bool) {
	n := slices.IndexFunc(currencies, func(c numeral.Currency) bool { return c.Code == signOrCode || c.Sign == signOrCode })
	if n < 0 || signOrCode == "" {
		return numeral.Currency{}, false
	}
	c := currencies[n]
	if country := countries[signOrCode]; country != "" {
		c.One, c.Many = country+" "+c.One, country+" "+c.Many
	}
	return c, true
}

func saySignedMoney(p place) string {
	g := p.groups
	if g[1] != "" && endsWith(p.before, isWordRune) {
		return ""
	}
	name, trailing := cmp.Or(prefixes[g[2]], g[3]), ""
	if _, known := currencyOf(g[8]); known {
		name = g[8]
	} else if g[8] != "" {
		trailing = " " + g[8]
	}
	said := money(name, g[5], g[6]+g[7], g[9]) + trailing
	if g[1]+g[4] != "" {
		return "minus " + said
	}
	return said
}

func sayMoneyAfter(p place) string {
	return money(p.groups[4], p.groups[1], p.groups[2]+p.groups[3], p.groups[5])
}

func sayMoneyAfterCode(p place) string {
	return money(p.groups[1], p.groups[2], p.groups[3]+p.groups[4], p.groups[5])
}

// sayScaledRange reads "$1.5-2 million", where the last word belongs to both numbers.
func sayScaledRange(p place) string {
	g := p.groups
	return when(g[4]+g[5] != "", cardinal(g[2])+" to "+money(g[1], g[3], g[4]+g[5], g[6]))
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
func money(signOrCode, amount, scale, period string) string {
	c, known := currencyOf(signOrCode)
	if !known {
		return ""
	}
	amount = withPoint(amount)
	if period != "" {
		period = " per " + cmp.Or(periods[period], period)
	}
	if scale != "" {
		return cardinal(amount) + " " + cmp.Or(scaleWords[scale], scale) + " " + c.Many + period
	}
	units, fraction, _ := strings.Cut(amount, ".")
	fraction = strings.TrimRight(fraction, "0")
	if fraction == "" {
		return counted(cmp.Or(units, "0"), c.One, c.Many) + period
	}
	if len(fraction) > 2 || c.OneCent == "" {
		return counted(amount, c.One, c.Many) + period
	}
	cents := counted(strings.TrimPrefix((fraction + "0")[:2], "0"), c.OneCent, c.ManyCents)
	if strings.Trim(units, "0") == "" {
		return cents + period
	}
	return counted(units, c.One, c.Many) + " and " + cents + period
}

func counted(number, one, many string) string {
	if number == "1" {
		return "one " + one
	}
	return cardinal(number) + " " + many
}

// units are named in the singular, with a bar where the plural's s goes.
var units = map[string]string{
	"%": "percent", "°": "degree|", "°C": "degree| Celsius", "°F": "degree| Fahrenheit",
	"mm": "millimeter|", "cm": "centimeter|", "km": "kilometer|", "KM": "kilometer|", "mi": "mile|", "yd": "yard|", "ft": "feet",
	"mg": "milligram|", "kg": "kilogram|", "KG": "kilogram|", "Kg": "kilogram|", "oz": "ounce|", "lb": "pound|", "lbs": "pound|", "ml": "milliliter|", "mL": "milliliter|", "gal": "gallon|",
	"mph": "mile| per hour", "km/h": "kilometer| per hour", "kph": "kilometer| per hour", "m/s": "meter| per second",
	"ms": "millisecond|", "sec": "second|", "secs": "second|", "min": "minute|", "mins": "minute|", "hr": "hour|", "hrs": "hour|", "yr": "year|", "yrs": "year|",
	"KB": "kilobyte|", "kB": "kilobyte|", "MB": "megabyte|", "GB": "gigabyte|", "TB": "terabyte|",
	"kbps": "kilobit| per second", "Mbps": "megabit| per second", "Gbps": "gigabit| per second",
	"kW": "kilowatt|", "kWh": "kilowatt hour|", "mAh": "milliamp hour|", "Hz": "hertz", "kHz": "kilohertz", "MHz": "megahertz", "GHz": "gigahertz",
	"m": "meter|", "g": "gram|", "h": "hour|", "s": "second|", "k": "thousand", "x": "times", "p": "pence",
}

func sayMeasure(p place) string {
	amount, gap, symbol := p.groups[1], p.groups[2], p.groups[3]
	name, known := units[strings.Replace(symbol, "º", "°", 1)]
	// A lone letter after a space is more likely a part of a code that is being spelled.
	if !known || len(symbol) == 1 && symbol != "%" && (gap != "" && symbol != "m" && symbol != "g" || len(amount) > 3 && symbol == "p") {
		return ""
	}
	one := strings.Replace(strings.Replace(name, "|", "", 1), "feet", "foot", 1)
	if gap == "-" {
		return cardinal(amount) + " " + one
	}
	return counted(amount, one, strings.Replace(name, "|", "s", 1))
}
