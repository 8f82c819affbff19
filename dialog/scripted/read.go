package scripted

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// The types of entity that would take almost any words as a value.
const (
	freeText   = "text"
	personName = "name"
)

// mention is a match of one of the agent's entities.
type mention struct {
	entity.Match
	entity string
}

// fill is a mention that belongs to a slot.
type fill struct {
	entity.Match
	slot *slot
	// wordings holds the caller's own words for each reading, if each was a mention of its own.
	wordings []string
}

// reading is what a text offers a form.
type reading struct {
	text     string
	mentions []mention
	fills    []fill // at most one a slot, in the slots' order
	begun    string // the beginning of a value for the slot that was asked for
}

// plain reports whether the text is values and nothing else, so that it cannot be about anything but the form.
func (r reading) plain() bool {
	if len(r.fills) == 0 || slices.ContainsFunc(r.fills, func(f fill) bool { return f.slot.greedy() }) {
		return false
	}
	return r.onlyValues()
}

func (r reading) onlyValues() bool {
	end := 0
	for _, m := range r.mentions {
		if !courteous(r.text[end:max(m.Start, end)]) {
			return false
		}
		end = max(m.End, end)
	}
	return courteous(r.text[end:])
}

func (s *slot) greedy() bool { return s.entity.Type() == freeText || s.entity.Type() == personName }

func (s *slot) counts() bool { return s.entity.Type() == "number" || s.entity.Type() == "ordinal" }

// read finds the values in a text and gives each to its slot. It changes nothing.
func (t *turn) read(f *form, text string) reading {
	r := reading{text: text}
	closed := f.Step == askReadBack || f.Step == askConfirm
	if closed && t.bareAnswer() != "" { // the key 1 is a yes, not a number
		return r
	}
	asked := f.asked()
	mentions := t.mentionsFor(f, text, false)
	if len(mentions) == 0 && (f.Step == askConfirm || f.Step == askChange) {
		mentions = t.mentionsFor(f, text, true) // "no, make it four"
	}
	for _, m := range mentions {
		if !m.Partial {
			r.mentions = append(r.mentions, m)
		} else if asked != nil && m.entity == asked.Entity {
			r.begun = m.Text
		}
	}
	given := assign(f, r)
	for sl, matches := range given {
		given[sl] = t.valid(f, sl, matches)
	}
	r.fills = merge(f, given)
	return r
}

// valid returns matches without the values that their slot refuses.
func (t *turn) valid(f *form, sl *slot, matches []entity.Match) []entity.Match {
	if sl.Valid == nil {
		return matches
	}
	variables := t.variables(f, false)
	refused := func(text string) bool {
		variables[sl.name] = dialog.Value{Raw: newValue(sl, text).raw()}
		return !t.Speaker.Holds(sl.Valid, variables)
	}
	var kept []entity.Match
	for _, match := range matches {
		match.Readings = slices.DeleteFunc(slices.Clone(match.Readings), refused)
		if len(match.Readings) > 0 || match.Value != "" && !refused(match.Value) {
			kept = append(kept, match)
		}
	}
	return kept
}

// mentionsFor finds the entities of a form's slots, in order. Bare forms count
// for the slot that was asked for, and for every filled one when revising.
func (t *turn) mentionsFor(f *form, text string, revising bool) []mention {
	asked := f.asked()
	var found []mention
	find := func(name string, lenient bool) {
		for _, match := range t.entities[name].Find(text, t.env(lenient)) {
			found = append(found, mention{match, name})
		}
	}
	if f.Step == askSlot && (asked.entity.Type() == freeText || t.Input.Kind == dialog.Keys) {
		find(asked.Entity, true)
		return found
	}
	searched := map[string]bool{}
	for _, sl := range f.script.slots {
		wanted := asked != nil && asked.Entity == sl.Entity
		switch kind := sl.entity.Type(); {
		case searched[sl.Entity], kind == "yes_no" && (!wanted || f.Step != askSlot):
		case kind == freeText:
			found = append(found, t.trailingText(f, sl, text)...)
		default:
			searched[sl.Entity] = true
			find(sl.Entity, wanted && f.Step != askReadBack || !sl.greedy() && (wanted || revising && f.filled(sl)))
		}
	}
	// The 7 of "at 7 pm" is not a count, even to a form that has no slot for a time.
	if slices.ContainsFunc(f.script.slots, (*slot).counts) && (asked == nil || !asked.counts()) {
		find(builtinPrefix+"date", false)
		find(builtinPrefix+"time", false)
	}
	return outermost(found)
}

// outermost sorts mentions, and drops each that overlaps a longer one. Those of the same words all stay.
func outermost(found []mention) []mention {
	slices.SortStableFunc(found, func(a, b mention) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	var kept []mention
	for _, m := range found {
		if m.Partial && strings.HasPrefix(m.entity, builtinPrefix) {
			continue
		}
		for len(kept) > 0 && overlaps(kept[len(kept)-1], m) && beats(m, kept[len(kept)-1]) {
			kept = kept[:len(kept)-1]
		}
		if len(kept) == 0 || !overlaps(kept[len(kept)-1], m) {
			kept = append(kept, m)
		}
	}
	return kept
}

func overlaps(a, b mention) bool { return b.Start < a.End && (a.Start != b.Start || a.End != b.End) }

func beats(a, b mention) bool { return !a.Partial && a.End-a.Start > b.End-b.Start }

// trailingText finds free text after the words that lead up to it in an utterance.
func (t *turn) trailingText(f *form, sl *slot, text string) []mention {
	start := sl.cues.after(text)
	if f.filled(sl) || start < 0 {
		return nil
	}
	var found []mention
	for _, match := range sl.entity.Find(text[start:], t.env(true)) {
		match.Start, match.End = match.Start+start, match.End+start
		found = append(found, mention{match, sl.Entity})
	}
	return found
}

// noteEntities puts mentions of the author's entities in the explanation.
func (t *turn) noteEntities(mentions []mention) {
	for _, m := range mentions {
		found := dialog.Entity{Type: m.entity, Text: m.Text, Value: m.Value}
		noted := &t.result.Explain.Entities
		if len(*noted) < mostEntities && slices.Contains(t.mentionable, m.entity) && !slices.Contains(*noted, found) {
			*noted = append(*noted, found)
		}
	}
}

// mostEntities bounds an explanation.
const mostEntities = 50
