package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// takePiece handles, on a call, a value that is said with a pause long enough
// to end a turn: "one two three four", and then "five six seven eight". It
// reports whether the input was such a piece. The form then holds the value or its beginning.
func (t *turn) takePiece(f *form, r reading) bool {
	sl := f.asked()
	if t.State.Channel != dialog.Voice || f.Step != askSlot || !slices.Contains([]string{"digits", "code", "phone", "date"}, sl.entity.Type()) {
		return false
	}
	if f.Begun == "" {
		if r.begun == "" || len(r.fills) > 0 || t.Input.Kind != dialog.Text {
			return false
		}
		f.Begun = r.begun
		return true
	}
	// A whole number is the caller starting again, but "the fifth" after "March" is not a date of its own.
	if len(r.fills) > 0 && sl.entity.Type() != "date" {
		return false
	}
	for _, m := range sl.entity.Find(f.Begun+" "+t.words(), t.env(true)) {
		if m.Start >= len(f.Begun) || m.End <= len(f.Begun) {
			continue
		}
		if m.Partial {
			f.Begun = m.Text
			return true
		}
		if valid := t.valid(f, sl, []entity.Match{m}); len(valid) > 0 {
			t.apply(f, reading{fills: merge(f, map[*slot][]entity.Match{sl: valid})})
			f.Begun = ""
			return true
		}
	}
	return false
}

// afterPiece asks for the rest of a value, or goes on if it is whole.
func (t *turn) afterPiece(f *form) error {
	if f.Begun == "" {
		return t.advance(f)
	}
	t.ask("go_on", t.Speaker.Response("go_on"), nil, nil)
	t.keepQuestion()
	return nil
}
