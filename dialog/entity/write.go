package entity

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/currency"
	bcp47 "golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"trunkline/language"
)

// writer writes values for a caller, as the caller's region does.
type writer struct {
	*locale
	entity *Entity
	year   int  // is left out of dates
	aloud  bool // a voice will say it
}

// Write writes a value as the region does: "£1,240.50", "9 March". A date has its year only if that is
// not the present one, and a card only its last digits. Anything that is not a value of this entity is returned unchanged.
func (e *Entity) Write(value string, env Env) string {
	if text, ok := e.writer(env, false).write(value); ok {
		return text
	}
	return value
}

// Speak is Write for a call. Digits and codes come one by one, and times with their half of the day.
func (e *Entity) Speak(value string, env Env) string {
	if text, ok := e.writer(env, true).write(value); ok {
		return text
	}
	return e.Say(value, env)
}

// WriteAmount is Write for money whose currency the words around it name.
func (e *Entity) WriteAmount(value string, env Env) string {
	amount, code, foreign := strings.Cut(value, " ")
	w := e.writer(env, false)
	text, ok := w.amount(amount, cmp.Or(code, homeCurrency(&e.def, w.locale)))
	switch {
	case !ok:
		return value
	case foreign:
		return text + " " + code
	default:
		return text
	}
}

func (e *Entity) writer(env Env, aloud bool) writer {
	w := writer{locale: &locale{lang: env.Lang(), tag: env.Language}, entity: e, aloud: aloud}
	if !e.def.NeedsYear {
		w.year = env.Now.Year()
	}
	return w
}

func (w writer) write(value string) (text string, ok bool) {
	switch w.entity.def.Type {
	case "money":
		return w.money(value)
	case "date":
		return w.date(value)
	case "time":
		return w.time(value)
	case "date_range":
		return w.dateRange(value)
	case "time_range":
		return w.timeRange(value)
	case "card_number":
		return w.card(value)
	case "card_expiry":
		return w.expiry(value)
	default:
		return "", false
	}
}

func (w writer) printer() *message.Printer {
	return message.NewPrinter(bcp47.Make(cmp.Or(w.tag, language.Default)))
}

// amount writes a number with its groups of thousands. A fraction has the currency's places, or up to four, as a unit price does.
func (w writer) amount(amount, code string) (string, bool) {
	const exactDigits, mostPlaces = 13, 4 // a float64 holds 15 digits
	whole, fraction, _ := strings.Cut(amount, ".")
	if !decimalPattern.MatchString(amount) || len(whole) > exactDigits {
		return "", false
	}
	unit, _ := currency.ParseISO(code)
	places, _ := currency.Standard.Rounding(unit)
	if needed := len(strings.TrimRight(fraction, "0")); needed <= mostPlaces {
		places = max(places, needed)
	}
	if fraction == "" {
		places = 0
	}
	value, _ := strconv.ParseFloat(amount, 64)
	return w.printer().Sprint(number.Decimal(value, number.Scale(places))), true
}

func (w writer) money(value string) (string, bool) {
	amount, code, _ := strings.Cut(value, " ")
	home, words := homeCurrency(&w.entity.def, w.locale), w.lang.Money()
	code = cmp.Or(code, home)
	unsigned := strings.TrimPrefix(amount, "-")
	minus := amount[:len(amount)-len(unsigned)]
	text, ok := w.amount(unsigned, code)
	if _, err := currency.ParseISO(code); err != nil || !ok {
		return "", false
	}
	decimalComma := strings.Contains(w.printer().Sprint(number.Decimal(0.5)), ",")
	switch sign := clearSign(words, code, home); {
	case sign == "":
		return minus + text + " " + code, true
	case decimalComma && !slices.Contains(words.SignFirstIn, w.country()):
		return minus + text + " " + sign, true
	case decimalComma:
		return minus + sign + " " + text, true
	default:
		return minus + sign + text, true
	}
}

func (w writer) date(value string) (string, bool) {
	t, err := time.Parse(time.DateOnly, value)
	if err != nil || !hasDates(w.lang) {
		return "", false
	}
	words := w.lang.Dates()
	layout, short := words.Layout, words.ShortLayout
	if first, _ := w.monthFirst(); first {
		layout, short = words.MonthFirstLayout, words.MonthFirstShortLayout
	}
	if t.Year() == w.year {
		layout = cmp.Or(short, layout)
	}
	day := strconv.Itoa(t.Day())
	if t.Day() == 1 {
		day = cmp.Or(words.FirstDay, day)
	}
	months := words.MonthNames
	if len(words.MonthsInDates) == len(months) {
		months = words.MonthsInDates
	}
	return fillLayout(layout, "{day}", day, "{month}", months[t.Month()-1], "{year}", strconv.Itoa(t.Year())), true
}

func (w writer) time(value string) (string, bool) {
	t, err := time.Parse(timeLayout, value)
	if err != nil || !hasTimes(w.lang) {
		return "", false
	}
	words := &w.lang.Times().Clock
	if !w.aloud && !slices.Contains(words.TwelveHoursIn, w.country()) {
		return t.Format(cmp.Or(words.Written, timeLayout)), true
	}
	layout := words.Layouts.At(t.Hour())
	if t.Minute() == 0 {
		layout = cmp.Or(words.OnTheHour.At(t.Hour()), layout)
	}
	return t.Format(layout), true
}

// fillLayout replaces each of a layout's names, which are given in pairs with their values.
func fillLayout(layout string, pairs ...string) string {
	for pair := range slices.Chunk(pairs, 2) {
		layout = strings.ReplaceAll(layout, pair[0], pair[1])
	}
	return layout
}

// sayInFull is the Say of the types that a writer writes. It leaves out no year.
func sayInFull(value string, e *Entity, l *locale) string {
	if text, ok := (writer{locale: l, entity: e, aloud: true}).write(value); ok {
		return text
	}
	return value
}
