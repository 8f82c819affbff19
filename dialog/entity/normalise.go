package entity

import (
	"regexp"
	"strings"
	"time"
)

// This file reads values as back ends write them, where the rest of the package reads them as callers do.

// Normalise returns the value that a back end's text stands for, such as "09:00" for "9:00:00" and
// "1240.50" for "£1,240.50". It reports false if the text is not one value of this entity.
func (e *Entity) Normalise(text string, env Env) (string, bool) {
	if value, ok := e.FromServer(text, env); ok {
		return value, true
	}
	env.Asked = true
	matches := e.Find(text, env)
	if len(matches) != 1 || matches[0].Value == "" {
		return "", false
	}
	return matches[0].Value, true
}

// FromServer is Normalise for only the forms in which programs write amounts, numbers, dates, times and ranges.
func (e *Entity) FromServer(text string, env Env) (string, bool) {
	value := e.serverValue(strings.TrimSpace(text), env)
	return value, value != ""
}

func (e *Entity) serverValue(text string, env Env) string {
	zone := env.Now.Location()
	switch e.def.Type {
	case "money":
		return serverAmount(text, e, env)
	case "date":
		return serverTime(text, zone, time.DateOnly, time.DateOnly)
	case "time":
		return serverTime(text, zone, timeLayout, timeLayout, time.TimeOnly)
	case "number":
		return decimalPattern.FindString(text)
	case "date_range":
		return serverRange(text, func(end string) string {
			if end == openEnd {
				return end
			}
			return serverTime(end, zone, time.DateOnly, time.DateOnly)
		})
	case "time_range":
		return serverRange(text, func(end string) string {
			if moment, ok := Moment(end, zone); ok {
				return moment.Format(momentLayout)
			}
			return serverTime(end, zone, timeLayout, timeLayout, time.TimeOnly)
		})
	default:
		return ""
	}
}

const momentLayout = "2006-01-02T15:04"

// Moment reads a date with its time, as ISO 8601 and databases write one, and returns it in a time zone.
func Moment(text string, zone *time.Location) (time.Time, bool) {
	if len(text) < len(momentLayout)-1 {
		return time.Time{}, false
	}
	text = strings.Replace(text, " ", "T", 1)
	for _, clock := range []string{time.TimeOnly, timeLayout} {
		for _, offset := range []string{"Z07:00", "", "Z0700", "Z07"} {
			if moment, err := time.ParseInLocation("2006-01-02T"+clock+offset, text, zone); err == nil {
				return moment.In(zone), true
			}
		}
	}
	return time.Time{}, false
}

// serverTime reads a moment, or else text in one of the layouts, and writes it in the wanted layout.
func serverTime(text string, zone *time.Location, wanted string, layouts ...string) string {
	if moment, ok := Moment(text, zone); ok {
		return moment.Format(wanted)
	}
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Format(wanted)
		}
	}
	return ""
}

var rangeMarks = strings.NewReplacer(" - ", "/", "–", "/")

// serverRange reads two ends with a slash or a dash between them.
func serverRange(text string, read func(end string) string) string {
	if strings.Count(text, "-") == 1 {
		text = strings.Replace(text, "-", "/", 1)
	}
	first, last, _ := strings.Cut(rangeMarks.Replace(text), "/")
	first, last = read(strings.TrimSpace(first)), read(strings.TrimSpace(last))
	if first == "" || last == "" {
		return ""
	}
	return first + "/" + last
}

// serverAmountPattern has groups for a minus, a currency, a minus, the whole units, the fraction and a currency.
// A comma before exactly three digits divides thousands, and so does a point if more marks follow.
var serverAmountPattern = regexp.MustCompile(`^(-?)([^\d\s.,-]*)\s?(-?)(\d+|[1-9]\d{0,2}(?:[,.' ’\x{a0}\x{202f}]\d{2,3})*?[,.' ’\x{a0}\x{202f}]\d{3})` +
	`(?:\.(\d+)|,(\d\d?))?[\s\x{a0}]?([^\d\s.,-]*)$`)

func serverAmount(text string, e *Entity, env Env) string {
	parts := serverAmountPattern.FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	amount := parts[1] + parts[3] + strings.Map(keepDigit, parts[4])
	if fraction := parts[5] + parts[6]; fraction != "" {
		amount += "." + fraction
	}
	name := parts[2] + parts[7]
	if name == "" {
		return amount
	}
	l := &locale{lang: env.Lang(), tag: env.Language}
	codes := l.lang.Money().CurrenciesOf(name)
	for _, code := range codes {
		if code == homeCurrency(&e.def, l) {
			return amount
		}
	}
	if codes == nil {
		return ""
	}
	return amount + " " + codes[0]
}

func keepDigit(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

// Same reports whether two values are equal. Amounts are equal whatever their zeros.
func (e *Entity) Same(a, b string) bool {
	if e.def.Type != "money" && e.def.Type != "number" {
		return a == b
	}
	a, aCurrency, _ := strings.Cut(a, " ")
	b, bCurrency, _ := strings.Cut(b, " ")
	return aCurrency == bCurrency && e.def.compare(a, b) == 0
}
