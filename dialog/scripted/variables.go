package scripted

import (
	"encoding/json"
	"math"
	"strconv"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
)

// This file gives templates, conditions and actions a form's values, each in the form that it needs.

func (t *turn) newValue(f *form, sl *slot, text string) value {
	v := value{Text: text, Entity: sl.Entity, Secret: sl.secure(), Local: t.localTime(f, sl, text)}
	if _, err := strconv.ParseFloat(text, 64); err == nil && json.Valid([]byte(text)) && (sl.counts() || sl.entity.Type() == "money") {
		v.Raw = json.Number(text)
	}
	return v
}

// localTime returns a moment as the clocks show it where a slot's time picker is, and nothing for other slots and values.
func (t *turn) localTime(f *form, sl *slot, text string) string {
	if !sl.picksTime {
		return ""
	}
	moment, ok := entity.Moment(text, t.zoneOf(f, sl))
	if !ok {
		return ""
	}
	return moment.Format(dialog.WallClock)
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

// variables returns a form's values as the caller should read or hear them. The list of a slot with among is written as that slot's values are.
func (t *turn) variables(f *form) dialog.Values {
	return t.variablesAs(f, func(name string, v value) dialog.Value {
		for _, sl := range f.script.slots {
			if _, isList := v.Raw.([]any); isList && sl.Among == name {
				v.Entity = sl.Entity
			}
		}
		variable := t.formatted(v, "")
		variable.Raw = v.raw()
		variable.Format = func(format string) dialog.Value { return t.formatted(v, format) }
		return variable
	})
}

// rawVariables returns a form's values as they are stored.
func (t *turn) rawVariables(f *form) dialog.Values {
	return t.variablesAs(f, func(_ string, v value) dialog.Value { return t.raw(v) })
}

func (t *turn) variablesAs(f *form, variable func(name string, v value) dialog.Value) dialog.Values {
	if len(f.script.slots)+len(f.Values)+len(t.shared) == 0 {
		return nil
	}
	all := dialog.Values{}
	for _, name := range t.shared {
		all[name] = variable(name, t.memory.Variables[name])
	}
	for _, sl := range f.script.slots { // an empty slot named date must not become today's
		all[sl.name] = variable(sl.name, value{})
	}
	for name, v := range f.Values {
		all[name] = variable(name, v)
	}
	return all
}

func textsOf(list []any) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = action.Text(item)
	}
	return texts
}
