package scripted

import (
	"slices"

	"trunkline/dialog/entity"
)

// This file joins a value that comes in two messages, or with a pause long enough to end a turn: "one two three four", and then "five six seven eight".

// takesPieces reports whether the answer to the form's question may come in pieces.
func (f *form) takesPieces() bool {
	return f.Question == askSlot && slices.Contains([]string{"digits", "code", "phone", "date", "card_number", "card_expiry"}, f.asked().entity.Type())
}

// restOfValue reads the input as more of the value that the caller has begun, or returns nil.
func (sr slotReader) restOfValue(f *form, r reading) command {
	sl := f.asked()
	// A whole number is the caller starting again, but "the fifth" after "March" is not a date of its own.
	if f.Begun == "" || !f.takesPieces() || len(r.fills) > 0 && sl.entity.Type() != "date" {
		return nil
	}
	for _, m := range sl.entity.Find(f.Begun+" "+sr.words(), sr.env(true)) {
		if m.Start >= len(f.Begun) || m.End <= len(f.Begun) {
			continue
		}
		if m.Partial {
			return keepPiece{m.Text}
		}
		if valid := sr.valid(f, sl, []entity.Match{m}); len(valid) > 0 {
			return fillSlots{merge(f, map[*slot][]entity.Match{sl: valid})}
		}
	}
	return nil
}
