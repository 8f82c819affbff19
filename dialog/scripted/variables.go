package scripted

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
)

// This file gives templates, conditions and actions a form's values, each in the form that it needs.

func newValue(sl *slot, text string) value {
	v := value{Text: text, Entity: sl.Entity, Secret: sl.secure()}
	if _, err := strconv.ParseFloat(text, 64); err == nil && json.Valid([]byte(text)) && (sl.counts() || sl.entity.Type() == "money") {
		v.Raw = json.Number(text)
	}
	return v
}

// resultValue returns the value for a field of an action's result, or for the result of an expression.
func resultValue(result any) value {
	if number, ok := result.(float64); ok {
		// Fifteen figures hide the error of binary fractions, so that 0.1 + 0.2 is 0.3.
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
		result = json.Number(strconv.FormatFloat(number, 'f', -1, 64))
		if math.IsInf(number, 0) || math.IsNaN(number) {
			result = nil
		}
	}
	return value{Text: action.Text(result), Raw: result}
}

// variables returns a form's values as the caller should read or hear them.
func (t *turn) variables(f *form) dialog.Values { return t.variablesAs(f, "") }

// rawVariables returns a form's values as they are stored.
func (t *turn) rawVariables(f *form) dialog.Values { return t.variablesAs(f, "value") }

func (t *turn) variablesAs(f *form, format string) dialog.Values {
	if len(f.script.slots)+len(f.Values)+len(t.shared) == 0 {
		return nil
	}
	all := dialog.Values{}
	add := func(name string, v value) {
		variable := t.formatted(v, format)
		variable.Raw = v.raw()
		variable.Format = func(format string) dialog.Value { return t.formatted(v, format) }
		all[name] = variable
	}
	for _, name := range t.shared {
		add(name, t.memory.Variables[name])
	}
	for _, sl := range f.script.slots { // an empty slot named date must not become today's
		add(sl.name, value{})
	}
	for name, v := range f.Values {
		add(name, v)
	}
	return all
}

// formatted returns a value in one of [dialog.Formats], or with none as suits the channel. A list reads "a, b or c".
func (t *turn) formatted(v value, format string) dialog.Value {
	if format == "value" {
		return dialog.Value{Text: v.Text, Raw: v.raw(), Secret: v.Secret}
	}
	texts := []string{v.Text}
	if list, ok := v.Raw.([]any); ok {
		texts = textsOf(list)
	}
	for i, text := range texts {
		texts[i] = t.format(text, t.entities[v.Entity], format)
	}
	text := t.Speaker.Either(texts)
	return dialog.Value{Text: text, Raw: text, Secret: v.Secret}
}

func textsOf(list []any) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = action.Text(item)
	}
	return texts
}

// format writes one value. Its entity is nil unless it is a slot's.
func (t *turn) format(text string, of *entity.Entity, format string) string {
	switch {
	case text == "":
		return ""
	case format == "money" && (of == nil || of.Type() != format), format == "date", format == "time":
		of, text = t.entities[builtinPrefix+format], t.partOfMoment(text, format)
	case format == "spoken" && of == nil && strings.Trim(text, "0123456789") == "":
		of, _ = entity.Builtin("digits")
	case of == nil:
		return text
	}
	if t.spoken() || format != "" {
		return of.Say(text, t.env(false))
	}
	return text
}

// partOfMoment returns the date or the time, in the agent's time zone, of a moment as servers write one. Other text is returned unchanged.
func (t *turn) partOfMoment(text, part string) string {
	zone := t.Input.Now.Location()
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, "2006-01-02 15:04"} {
		moment, err := time.ParseInLocation(layout, text, zone)
		switch {
		case err != nil:
		case part == "date":
			return moment.In(zone).Format(time.DateOnly)
		case part == "time":
			return moment.In(zone).Format("15:04")
		}
	}
	return text
}

// display writes a value for one of the engine's own questions. On a screen, digits are left as they were typed.
func (t *turn) display(sl *slot, text string) string {
	if !t.spoken() && !slices.Contains([]string{"date", "time", "duration", "money", "yes_no"}, sl.entity.Type()) {
		return text
	}
	return sl.entity.Say(text, t.env(false))
}

// about gives a standard response a slot's value.
func (t *turn) about(f *form, sl *slot) dialog.Values {
	v := f.Values[sl.name]
	return dialog.Values{"value": {Text: t.display(sl, v.Text), Secret: v.Secret}}
}
