package dialog

import (
	"slices"

	"trunkline/dialog/entity"
)

// guard gives a reply that holds a card number a stand-in for the records.
func guard(reply Reply) Reply {
	if reply.Fixed {
		return reply
	}
	if stored := reply.Record().Text; stored != reply.Text {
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
		s.Stored = s.Kept
		said[i] = Said{Reply: s.Record(), Asked: s.Asked}
	}
	return said
}

// WithoutCards returns an event's data less its card numbers.
func WithoutCards(data map[string]any) map[string]any {
	if data == nil {
		return nil
	}
	return MapText(data, func(text string) any { return entity.RedactCards(text) }).(map[string]any)
}

// forModel returns an input as a language model may see it.
func forModel(input Input, digits string) Input {
	if input.Secure {
		input.Entry, input.Text = input.Text, Hidden
	}
	input.Text, _ = entity.RedactCardEnd(digits, input.Text)
	input.Text, input.Played = entity.RedactCards(input.Text), entity.RedactCards(input.Played)
	input.Data = WithoutCards(input.Data)
	return input
}

// conceal takes card numbers and secure entries out of all that is stored or
// passed on. An engine hides the secure entries of earlier turns itself.
func conceal(result *Result, input Input, digits string) {
	explain := &result.Explain
	result.Heard, result.State.Progress.Digits = entity.RedactCardEnd(digits, result.Heard)
	result.Heard = entity.RedactCards(result.Heard)
	switch {
	case input.Secure:
		result.Heard, explain.Processed, explain.Entities = Hidden, "", []Entity{}
		result.State.Progress.Digits = ""
	case result.Heard != input.Text && input.Kind != Payload:
		// Processing may have reworded the number, and entities may hold it in pieces.
		explain.Processed, explain.Entities = result.Heard, []Entity{}
	}
	clean := func(text string) string {
		if input.Secure && text == input.Text {
			return Hidden
		}
		return entity.RedactCards(text)
	}
	explain.Slots = cleaned(explain.Slots, clean)
	explain.Entities = slices.Clone(explain.Entities)
	for i, found := range explain.Entities {
		explain.Entities[i] = Entity{found.Type, clean(found.Text), clean(found.Value)}
	}
	if result.Exit != nil && result.Exit.Context != nil {
		exit := *result.Exit
		exit.Context = cleaned(exit.Context, clean)
		result.Exit = &exit
	}
}

func cleaned(values map[string]string, clean func(string) string) map[string]string {
	copied := make(map[string]string, len(values))
	for name, value := range values {
		copied[name] = clean(value)
	}
	return copied
}
