package dialog

import (
	"cmp"
	"slices"

	"trunkline/dialog/entity"
	"trunkline/language"
)

// withStandIn gives a reply that repeats a card number a text for the records.
func withStandIn(reply Reply, catalog *language.Catalog) Reply {
	if reply.Fixed {
		return reply
	}
	if stored := reply.record(catalog).Text; stored != reply.Text {
		reply.Stored = stored
	}
	return reply
}

// withoutCardParts does the same for a reply that repeats parts of the given card number, which may be empty.
func withoutCardParts(reply Reply, card string, catalog *language.Catalog) Reply {
	if stored := entity.RedactCardParts(cmp.Or(reply.Stored, reply.Text), card, catalog); stored != reply.Text && !reply.Fixed {
		reply.Stored = stored
	}
	return reply
}

// Record returns the state as it may be stored: the replies that it remembers hold no card number or secure value.
func (s State) Record() State {
	s.Progress.Last, s.Progress.Question = recorded(s.Progress.Last), recorded(s.Progress.Question)
	return s
}

func recorded(said []Said) []Said {
	said = slices.Clone(said)
	for i, s := range said {
		said[i].Reply, said[i].Kept = s.reply().Record(), ""
	}
	return said
}

// forModel returns an input as a language model may see it.
func forModel(input Input) Input {
	if input.Secure {
		input.Entry, input.Text, input.Alternatives = input.Verbatim().Text, Hidden, nil
	}
	return input
}

// conceal makes a turn's result fit to store and to pass on. Slots and actions
// work with the caller's own words, so what the engine reports of them is redacted here.
func conceal(result *Result, input Input) {
	explain := &result.Explain
	verbatim := input.Verbatim().Text
	switch {
	case input.Secure:
		result.Heard, explain.Processed, explain.Entities = Hidden, "", []Entity{}
		result.State.Progress.Redactor = Redactor{}
	case verbatim != input.Text: // entities may hold the number in pieces
		explain.Entities = []Entity{}
	}
	redact := func(text string) string {
		if input.Secure && text == verbatim {
			return Hidden
		}
		return input.Redact(text)
	}
	explain.Slots = redactValues(explain.Slots, redact)
	if explain.Trace != nil {
		explain.Trace.Variables = redactValues(explain.Trace.Variables, redact)
	}
	explain.Tools = slices.Clone(explain.Tools)
	for i, run := range explain.Tools {
		explain.Tools[i].Input, explain.Tools[i].Output = string(input.RedactJSON([]byte(run.Input))), string(input.RedactJSON([]byte(run.Output)))
	}
	if result.Exit != nil && result.Exit.Context != nil {
		exit := *result.Exit
		exit.Context = redactValues(exit.Context, redact)
		result.Exit = &exit
	}
}

func redactValues(values map[string]string, redact func(string) string) map[string]string {
	copied := make(map[string]string, len(values))
	for name, value := range values {
		copied[name] = redact(value)
	}
	return copied
}
