package scripted

import (
	"slices"

	"trunkline/dialog/entity"
)

// This file reads the value of a slot that must be one of a list's members.

// members returns the values that a slot's list variable holds. A variable that is no list is a list of one.
func (sr slotReader) members(f *form, sl *slot) []string {
	switch list := sr.rawVariables(f)[sl.Among]; raw := list.Raw.(type) {
	case []any:
		return textsOf(raw)
	default:
		return slices.DeleteFunc([]string{list.Text}, func(text string) bool { return text == "" })
	}
}

// member returns the member of the slot's list that a value stands for, as the list writes it.
func (sr slotReader) member(f *form, sl *slot, text string) (string, bool) {
	for _, member := range sr.members(f, sl) {
		same := func(m entity.Match) bool { return m.Value == text }
		if member == text || slices.ContainsFunc(sl.entity.Find(member, sr.env(true)), same) {
			return member, true
		}
	}
	return "", false
}
