// Package dialogflow reads the exports of Dialogflow ES and CX. It starts no goroutines.
package dialogflow

import (
	"regexp"
	"strings"

	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// systemTypes gives the built-in type for each system entity that has one.
var systemTypes = map[string]string{
	"@sys.any": "text", "@sys.number": "number", "@sys.number-integer": "number", "@sys.cardinal": "number", "@sys.ordinal": "ordinal",
	"@sys.number-sequence": "digits", "@sys.flight-number": "code", "@sys.zip-code": "code", "@sys.unit-currency": "money",
	"@sys.date": "date", "@sys.time": "time", "@sys.date-time": "date", "@sys.date-period": "date_range", "@sys.time-period": "time_range", "@sys.duration": "duration",
	"@sys.phone-number": "phone", "@sys.email": "email", "@sys.address": "address", "@sys.street-address": "address",
	"@sys.person": "name", "@sys.given-name": "name", "@sys.last-name": "name",
}

var (
	lostTime = export.Loss{Problem: "A slot took a date with a time, and now takes the date.", Advice: "Add a slot with the entity time."}
	lostPart = export.Loss{
		Problem: "An entry of an entity is made of other entities, and was left out.",
		Advice:  "Give the intent a slot for each part.",
	}
	lostField = export.Loss{Problem: "A text used the caller's own words for a value, or one field of it. It now has the whole value."}
)

// kindOf reads a reference to an entity, such as @sys.date or @size.
func kindOf(v *export.Value) bot.Kind {
	name := v.Text()
	if name == "@sys.date-time" {
		v.Warn(lostTime)
	}
	if strings.HasPrefix(name, "@sys.") {
		return bot.SystemKind(name, systemTypes)
	}
	return bot.Kind{Entity: strings.TrimPrefix(name, "@")}
}

// entityReference matches an entity within an entry or a template, with the alias that it may have.
var entityReference = regexp.MustCompile(`(?:^|\B)@([\pL\pN_.\-]*[\pL\pN_])(?::([\pL\pN_\-]+))?`)

// addEntries gives an entity the entries of one language.
func addEntries(e *bot.Entity, entries *export.Value, patterns bool) {
	for _, entry := range entries.Items() {
		entry.Ignore("languageCode")
		value := bot.Value{Value: entry.Get("value").Text(), Synonyms: entry.Get("synonyms").Texts()}
		switch parts := entityReference.FindStringSubmatch(value.Value); {
		case patterns:
			e.Patterns = append(e.Patterns, value.Value)
		case parts == nil:
			e.Values = append(e.Values, value)
		case parts[0] == strings.TrimSpace(value.Value) && !strings.HasPrefix(parts[1], "sys."):
			e.Includes = append(e.Includes, parts[1])
		default:
			entry.Note(lostPart)
		}
	}
}
