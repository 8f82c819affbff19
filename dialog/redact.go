package dialog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"trunkline/dialog/entity"
	"trunkline/language"
)

// partsLast is how many inputs without a number may come between two parts of one card number.
const partsLast = 2

// Redactor removes payment card numbers from a caller's inputs as they enter. It
// is plain data, and remembers the latest numbers because a card may come in parts.
type Redactor struct {
	Parts entity.CardParts `json:"parts,omitempty"`
	Since int              `json:"since,omitempty"` // inputs since the last part
}

// Redact returns an input that is safe to store, show and send to a model, and the Redactor for the next input.
// An input that has been redacted already is returned as it is.
func (r Redactor) Redact(input Input, catalog *language.Catalog) (Input, Redactor) {
	if input.redacted {
		return input, r
	}
	input.catalog = catalog
	given, parts, card := input, r.Parts, ""
	// Whole numbers go first, so that none is remembered as a part.
	input = input.rewrite(func(text string) string {
		text = entity.RedactCards(text, catalog)
		completed, next := parts.Add(text, catalog)
		card, parts = cmp.Or(completed, card), next
		return text
	})
	input.card, input.redacted = card, true
	if input.card != "" {
		input = input.rewrite(input.Redact)
	}
	// A transcript with one digit of a card misheard would fail the Luhn check, so one card drops them all.
	hasCard := func(text string) bool { return input.Redact(text) != text }
	if input.Text != given.Text || slices.ContainsFunc(input.Alternatives, hasCard) {
		input.Alternatives = nil
	}
	if input.Text != given.Text || len(given.Data) > 0 {
		input.verbatim = &given
	}
	switch {
	case !slices.Equal(parts, r.Parts):
		return input, Redactor{Parts: parts}
	case len(parts) > 0 && r.Since < partsLast:
		return input, Redactor{Parts: parts, Since: r.Since + 1}
	}
	return input, Redactor{}
}

// CompletesCard reports whether the input gave the last part of a card number. Whoever
// has kept the latest messages must then pass them through Redact, to remove the other parts.
func (input Input) CompletesCard() bool { return input.card != "" }

// Redact removes from any text all card numbers, and the parts of the one that the input completes.
func (input Input) Redact(text string) string {
	return entity.RedactCardParts(entity.RedactCards(text, input.catalog), input.card, input.catalog)
}

// RedactJSON is Redact for every string in a JSON document. What is not JSON is redacted as text.
func (input Input) RedactJSON(document []byte) []byte {
	if !json.Valid(document) {
		return []byte(input.Redact(string(document)))
	}
	return jsonString.ReplaceAllFunc(document, func(quoted []byte) []byte {
		var text string
		_ = json.Unmarshal(quoted, &text) // the document is valid
		if redacted := input.Redact(text); redacted != text {
			quoted, _ = json.Marshal(redacted)
		}
		return quoted
	})
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// Verbatim returns the input with the caller's own Text and Data, card numbers included. It is
// for reading the values that an action needs, and nothing taken from it may be stored unredacted.
func (input Input) Verbatim() Input {
	if input.verbatim != nil {
		input.Text, input.Data = input.verbatim.Text, input.verbatim.Data
	}
	return input
}

// Join returns one input for two redacted texts that the caller sent one after the other.
func (input Input) Join(next Input) Input {
	verbatim := Input{Text: input.Verbatim().Text + "\n" + next.Verbatim().Text}
	input.card, input.Alternatives = cmp.Or(next.card, input.card), nil
	input.Text, input.verbatim = input.Redact(input.Text+"\n"+next.Text), &verbatim
	return input
}

// rewrite returns a copy whose text, and then each of whose data's names and values in order, has passed through a function.
func (input Input) rewrite(replace func(string) string) Input {
	input.Text = replace(input.Text)
	if input.Data != nil {
		input.Data = input.rewriteData(input.Data, replace).(map[string]any)
	}
	return input
}

// rewriteData is MapText for the caller's data, in which names and numbers count too. A number that is changed becomes a string.
func (input Input) rewriteData(value any, replace func(string) string) any {
	var text string
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = input.rewriteData(item, replace)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(value))
		for _, name := range slices.Sorted(maps.Keys(value)) {
			object[entity.RedactCards(name, input.catalog)] = input.rewriteData(value[name], replace)
		}
		return object
	case float64:
		// Past 2^53 a number has lost its last digits, so the Luhn check cannot tell whether it was a card's.
		if value > 1<<53 && value < 1e19 {
			return entity.CardMark
		}
		text = strconv.FormatFloat(value, 'f', -1, 64)
	default:
		text = fmt.Sprint(value)
	}
	if replaced := replace(text); replaced != text {
		return replaced
	}
	return value
}
