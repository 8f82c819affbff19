package scripted

import (
	"cmp"
	"maps"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// The types of entity that would take almost any words as a value.
const (
	freeText   = "text"
	personName = "name"
)

// mostReadings is how many values are worth asking between.
const mostReadings = 4

// mention is a match of one of the agent's entities.
type mention struct {
	entity.Match
	entity string
}

// fill is a mention that belongs to a slot.
type fill struct {
	entity.Match
	slot *slot
}

// reading is what a text offers a form.
type reading struct {
	text     string
	mentions []mention
	fills    []fill // at most one a slot, in the slots' order
	partial  bool   // it has the beginning of a value for the slot that was asked for
}

// plain reports whether the text is values and nothing else, so that it cannot be about anything but the form.
func (r reading) plain() bool {
	if len(r.fills) == 0 || slices.ContainsFunc(r.fills, func(f fill) bool { return f.slot.greedy() }) {
		return false
	}
	rest, end := "", 0
	for _, m := range r.mentions {
		rest, end = rest+" "+r.text[end:max(m.Start, end)], max(m.End, end)
		if !courteous(rest) {
			return false
		}
		rest = ""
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
	for _, m := range t.mentionsFor(f, text) {
		if !m.Partial {
			r.mentions = append(r.mentions, m)
		} else if asked != nil && m.entity == asked.Entity {
			r.partial = true
		}
	}
	r.fills = merge(f, assign(f, r))
	return r
}

// mentionsFor finds the entities of a form's slots, in order.
func (t *turn) mentionsFor(f *form, text string) []mention {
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
			find(sl.Entity, wanted && (f.Step != askReadBack || !sl.greedy()))
		}
	}
	// The 7 of "at 7 pm" is not a count, even to a form that has no slot for a time.
	if slices.ContainsFunc(f.script.slots, (*slot).counts) && (asked == nil || !asked.counts()) {
		for _, name := range []string{builtinPrefix + "date", builtinPrefix + "time"} {
			if t.entities[name] != nil {
				find(name, false)
			}
		}
	}
	return outermost(found)
}

// outermost sorts mentions, and drops each that overlaps a longer one. Those of the same words all stay.
func outermost(found []mention) []mention {
	slices.SortStableFunc(found, func(a, b mention) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	var kept []mention
	for _, m := range found {
		if m.entity == builtinPrefix+"date" || m.entity == builtinPrefix+"time" {
			if m.Partial {
				continue
			}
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

// assign gives mentions to slots: first by the words around them, and then by
// what is left. A mention that could still be either of two slots' goes to
// neither, so that the form asks.
func assign(f *form, r reading) map[*slot][]entity.Match {
	given := map[*slot][]entity.Match{}
	correcting := opensWith(r.text, corrections)
	var uncued [][]fill
	for _, options := range candidates(f, r.mentions) {
		if best, ok := cued(options, r.text); ok {
			given[best.slot] = append(given[best.slot], best.Match)
		} else {
			uncued = append(uncued, options)
		}
	}
	taken := maps.Clone(given)
	for _, options := range uncued {
		options = slices.DeleteFunc(options, func(o fill) bool { return taken[o.slot] != nil && !alternative(r.text, taken[o.slot], o.Match) })
		if best, ok := likeliest(f, options, correcting); ok {
			given[best.slot] = append(given[best.slot], best.Match)
		}
	}
	return given
}

// candidates groups, for each stretch of words, the slots that could take it.
func candidates(f *form, mentions []mention) [][]fill {
	var groups [][]fill
	for i, m := range mentions {
		if i == 0 || m.Start != mentions[i-1].Start {
			groups = append(groups, nil)
		}
		for _, sl := range f.script.slots {
			locked := f.filled(sl) && !sl.updatable() && sl != f.asked()
			if sl.Entity == m.entity && !locked {
				groups[len(groups)-1] = append(groups[len(groups)-1], fill{m.Match, sl})
			}
		}
	}
	return groups
}

// cued returns the one option that the words around it point to most.
func cued(options []fill, text string) (best fill, ok bool) {
	most := 0
	for _, option := range options {
		switch weight := option.slot.cues.weigh(text, option.Match); {
		case weight > most:
			best, most, ok = option, weight, true
		case weight == most:
			ok = false
		}
	}
	return best, ok
}

// alternative reports whether a match follows the last of some others as in "on Monday or Tuesday".
func alternative(text string, others []entity.Match, m entity.Match) bool {
	last := others[len(others)-1]
	if last.End > m.Start || m.Start-last.End > len(", or else on ") {
		return false
	}
	return slices.ContainsFunc(dialog.Words(text[last.End:m.Start]), func(word string) bool {
		return slices.Contains([]string{"or", "o", "ou", "oder"}, word)
	})
}

// likeliest picks among the slots for a mention that has no cue.
func likeliest(f *form, options []fill, correcting bool) (fill, bool) {
	revising := correcting || f.Step == askConfirm || f.Step == askChange
	for _, suits := range []func(*slot) bool{
		func(sl *slot) bool { return f.Step != askSlot && sl == f.asked() },
		func(sl *slot) bool { return correcting && f.Step == askSlot && slices.Contains(f.Recent, sl.name) },
		func(sl *slot) bool { return sl == f.asked() },
		func(sl *slot) bool { return !f.filled(sl) },
		func(sl *slot) bool { return revising || !sl.counts() || f.Step == "" },
	} {
		left := slices.DeleteFunc(slices.Clone(options), func(o fill) bool { return !suits(o.slot) })
		if len(left) > 0 {
			return left[0], len(left) == 1
		}
	}
	return fill{}, false
}

// merge makes each slot's matches into one, whose readings are all their values if they differ.
func merge(f *form, given map[*slot][]entity.Match) []fill {
	var fills []fill
	for _, sl := range f.script.slots {
		var readings []string
		for _, match := range given[sl] {
			for _, reading := range append([]string{match.Value}, match.Readings...) {
				if reading != "" && len(readings) <= mostReadings && !slices.Contains(readings, reading) {
					readings = append(readings, reading)
				}
			}
		}
		switch {
		case len(readings) == 1:
			fills = append(fills, fill{entity.Match{Text: given[sl][0].Text, Value: readings[0]}, sl})
		case len(readings) > 1 && len(readings) <= mostReadings:
			fills = append(fills, fill{entity.Match{Text: given[sl][0].Text, Readings: readings}, sl})
		}
	}
	return fills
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
