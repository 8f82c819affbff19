package scripted

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// This file writes values for a caller to read or hear.

// The formats that are not the name of an entity.
const (
	rawFormat    = "value"
	spokenFormat = "spoken"
	startFormat  = "start"
	endFormat    = "end"
)

// raw returns a value as it is stored. So are the ends of a range that are taken from it.
func (t *turn) raw(v value) dialog.Value {
	return dialog.Value{Text: v.Text, Raw: v.raw(), Secret: v.Secret, Format: func(format string) dialog.Value {
		if format == startFormat || format == endFormat {
			end := t.endOf(v, format)
			return dialog.Value{Text: end, Raw: end, Secret: v.Secret}
		}
		return t.formatted(v, format)
	}}
}

// formatted returns a value in one of [dialog.Formats], or with none as suits the channel. A list reads "a, b or c".
func (t *turn) formatted(v value, format string) dialog.Value {
	of := t.entities[v.Entity]
	if format == rawFormat {
		return t.raw(v)
	}
	v.Text = cmp.Or(v.Local, v.Text)
	result := dialog.Value{Secret: v.Secret}
	switch list, isList := v.Raw.([]any); {
	case format == startFormat, format == endFormat:
		result.Text = t.writeAny(t.endOf(v, format))
	case isList:
		result.Text = t.Speaker.Either(t.formatAll(textsOf(list), of, format))
	default:
		result.Text, result.Amount = t.format(v.Text, of, format), t.amount(v.Text, of, format)
	}
	result.Raw = result.Text
	return result
}

// formatAll writes a list's items. Times that are on several days are written with their days.
func (t *turn) formatAll(texts []string, of *entity.Entity, format string) []string {
	days := map[string]bool{}
	for _, text := range texts {
		if moment, ok := entity.Moment(text, t.Input.Now.Location()); ok {
			days[moment.Format(time.DateOnly)] = true
		}
	}
	written := make([]string, len(texts))
	for i, text := range texts {
		written[i] = t.format(text, of, format)
		if len(days) > 1 && format == "" && of != nil && of.Type() == "time" {
			written[i] = t.writeAny(text)
		}
	}
	return written
}

// format writes one value. Its entity is nil unless it is a slot's, or a member of a slot's list.
func (t *turn) format(text string, of *entity.Entity, format string) string {
	of = t.entityFor(of, format)
	switch {
	case of == nil && format == spokenFormat && strings.Trim(text, "0123456789") == "":
		return t.entities[builtinPrefix+"digits"].Say(text, t.env(false))
	case of == nil:
		return text
	case t.spoken() || format == spokenFormat:
		return t.normalised(text, of, of.Speak)
	case of.Type() == "time" && format == "" && len(text) <= len("15:04"):
		return text
	case of.Type() == "time" && format == "":
		return t.normalised(text, of, func(value string, _ entity.Env) string { return value })
	default:
		return t.normalised(text, of, of.Write)
	}
}

// entityFor returns the entity that writes a format. A slot's own knows its currency, and whether a date needs its year.
func (t *turn) entityFor(own *entity.Entity, format string) *entity.Entity {
	if format == "" || format == spokenFormat || own != nil && own.Type() == format {
		return own
	}
	return t.entities[builtinPrefix+format]
}

// normalised writes text that a back end may have given. Text that is no value of the entity is returned unchanged.
func (t *turn) normalised(text string, of *entity.Entity, write func(string, entity.Env) string) string {
	value, ok := of.FromServer(text, t.env(false))
	if !ok {
		value = text
	}
	return write(value, t.env(false))
}

// amount writes money without its currency, and returns nothing for other values.
func (t *turn) amount(text string, of *entity.Entity, format string) string {
	of = t.entityFor(of, format)
	if of == nil || of.Type() != "money" {
		return ""
	}
	return t.normalised(text, of, of.WriteAmount)
}

// writeAny writes a date, a time or both.
func (t *turn) writeAny(text string) string {
	if moment, ok := entity.Moment(text, t.Input.Now.Location()); ok {
		both := moment.Format("2006-01-02T15:04")
		return t.format(both+"/"+both, nil, "time_range")
	}
	if strings.Contains(text, ":") {
		return t.format(text, nil, "time")
	}
	return t.format(text, nil, "date")
}

// endOf returns the start or the end of a range, and nothing for an open end. Any other value is its own start and end.
func (t *turn) endOf(v value, which string) string {
	text := v.Text
	if of := t.entities[v.Entity]; of != nil {
		text = t.normalised(text, of, func(value string, _ entity.Env) string { return value })
	}
	ends := strings.Split(text, "/")
	if which == endFormat {
		slices.Reverse(ends)
	}
	return strings.TrimPrefix(ends[0], "..")
}

// display writes a value for one of the engine's own questions, in which a time must show its half of the day.
// On a screen, digits are left as they were typed.
func (t *turn) display(f *form, sl *slot, text string) string {
	text = cmp.Or(t.localTime(f, sl, text), text)
	if _, isMoment := entity.Moment(text, time.UTC); isMoment && sl.entity.Type() != "date" {
		return t.writeAny(text)
	}
	if slices.Contains([]string{"time", "duration", "yes_no"}, sl.entity.Type()) {
		return t.format(text, sl.entity, spokenFormat)
	}
	return t.format(text, sl.entity, "")
}

// about gives a standard response a slot's value.
func (t *turn) about(f *form, sl *slot) dialog.Values {
	v := f.Values[sl.name]
	if v.Said != "" {
		return dialog.Values{"value": {Text: v.Said, Secret: v.Secret}}
	}
	return dialog.Values{"value": {Text: t.display(f, sl, v.Text), Secret: v.Secret}}
}
