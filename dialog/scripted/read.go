package scripted

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
	"trunkline/dialog/sentence"
	"trunkline/language"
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
	language *language.Language
	text     string
	mentions []mention
	fills    []fill   // at most one a slot, in the slots' order
	begun    string   // the beginning of a value for the slot that was asked for
	member   *mention // that of the mentions which answers a question with among
}

// plain reports whether the text is values and nothing else, so that it cannot be about anything but the form.
func (r reading) plain() bool {
	if len(r.fills) == 0 || slices.ContainsFunc(r.fills, func(f fill) bool { return f.slot.greedy() }) {
		return false
	}
	return r.onlyValues()
}

// mayHoldSecret reports whether an answer to a secure question may hold any of the secret. Only of digits can one be sure that it does not.
func (r reading) mayHoldSecret(f *form) bool {
	numeric := false
	if sl := f.asked(); sl != nil {
		numeric, _ = sl.entity.Keyed()
	}
	return !numeric || len(r.mentions) > 0 || r.begun != "" || strings.ContainsAny(r.text, "0123456789")
}

func (r reading) onlyValues() bool {
	end := 0
	for _, m := range r.mentions {
		if !r.part(end, max(m.Start, end)).Courteous() {
			return false
		}
		end = max(m.End, end)
	}
	return r.part(end, len(r.text)).Courteous()
}

// part returns the text between two of its bytes.
func (r reading) part(start, end int) sentence.Sentence {
	return sentence.Read(r.language, r.text[start:end])
}

func (s *slot) greedy() bool {
	return !s.listed() && (s.entity.Type() == freeText || s.entity.Type() == personName)
}

func (s *slot) counts() bool { return s.entity.Type() == "number" || s.entity.Type() == "ordinal" }

// slotReader finds the values that a text or an event offers a form.
type slotReader struct{ *turn }

// read finds the values in a text and gives each to its slot. It changes nothing.
func (sr slotReader) read(f *form, text string) reading {
	r := reading{language: sr.lang(), text: text}
	if f.closed() && understander(sr).bareAnswer() != "" { // the key 1 is a yes, not a number
		return r
	}
	asked := f.asked()
	mentions := sr.mentionsFor(f, text, false)
	if len(mentions) == 0 && (f.Question == askConfirm || f.Question == askChange) {
		mentions = sr.mentionsFor(f, text, true) // "no, make it four"
	}
	for _, m := range mentions {
		if sr.ofVerified(f, text, m) {
			continue
		}
		if !m.Partial {
			r.mentions = append(r.mentions, m)
		} else if asked != nil && m.entity == asked.Entity {
			r.begun = m.Text
		}
	}
	sr.findMisheard(f, &r)
	sr.findMember(f, &r)
	sr.weighDates(f, &r)
	r.fills = sr.fillsOf(f, r)
	return r
}

// ofVerified reports whether a mention is given as a new value for a slot of a flow under needs, as in "my account is 87654321".
// That slot cannot change, and no other may take the value in its place.
func (sr slotReader) ofVerified(f *form, text string, m mention) bool {
	if len(sr.memory.Completed) == 0 {
		return false
	}
	before := padded(text[:m.Start])
	if slices.ContainsFunc(f.script.slots, func(own *slot) bool { return !f.Values[own.name].Locked && own.namedIn(before) }) {
		return false
	}
	whole := func(match entity.Match) bool { return !match.Partial && match.Text == m.Text }
	for _, s := range sr.order {
		for _, sl := range s.slots {
			if s.needed && f.Values[sl.name].Locked && !sl.greedy() && sl.namedIn(before) && slices.ContainsFunc(sl.entity.Find(m.Text, sr.env(true)), whole) {
				return true
			}
		}
	}
	return false
}

// fillsOf gives a reading's mentions to the slots that take them.
func (sr slotReader) fillsOf(f *form, r reading) []fill {
	given := assignWithMember(f, r)
	sr.withDayOfRange(f, given)
	for sl, matches := range given {
		given[sl] = sr.valid(f, sl, matches)
	}
	return merge(f, given)
}

// fromData returns the values in an event's data that are named as the form's slots are.
func (sr slotReader) fromData(f *form) []fill {
	given := map[*slot][]entity.Match{}
	for _, sl := range f.script.slots {
		for _, match := range sl.entity.Find(action.Text(sr.Input.Verbatim().Data[sl.name]), sr.env(true)) {
			if !match.Partial && !f.settled(sl) {
				given[sl] = append(given[sl], sr.valid(f, sl, []entity.Match{match})...)
			}
		}
	}
	return merge(f, given)
}

// leftFor returns the values that the words of a request offer a flow which it calls. The flow's question has not been
// asked, so a value must not be secure or one that the caller's form took, and digits must be of a fixed length or named.
func (sr slotReader) leftFor(f, caller *form, words string) []fill {
	if words == "" || len(f.script.slots) == 0 {
		return nil
	}
	return slices.DeleteFunc(sr.read(f, words).fills, func(found fill) bool {
		sl := found.slot
		taken := slices.ContainsFunc(caller.script.slots, func(own *slot) bool {
			return own.name != sl.name && caller.filled(own) && slices.ContainsFunc(own.entity.Find(found.Text, sr.env(true)),
				func(m entity.Match) bool { return m.Value == caller.Values[own.name].Text })
		})
		vague := sl.entity.Type() == "digits" && sl.longest == 0 && !sl.namedIn(padded(words))
		return sl.secure() || taken || vague || f.filled(sl)
	})
}

// valid returns matches without the values that their slot refuses. A value that comes before its turn is checked when that comes.
func (sr slotReader) valid(f *form, sl *slot, matches []entity.Match) []entity.Match {
	if sl.Valid == nil && !sl.listed() || f.early(sl) {
		return matches
	}
	if sl.listed() {
		matches = sr.onlyMembers(f, sl, matches)
	}
	if sl.Valid == nil {
		return matches
	}
	return keepValues(matches, func(text string) (string, bool) {
		variables := sr.rawVariables(f)
		variables[sl.name] = dialog.Value{Raw: sr.newValue(f, sl, text).raw()}
		return text, sr.Speaker.Holds(sl.Valid, variables)
	})
}

// keepValues returns matches with only the values that a function accepts, and as it rewrites them.
func keepValues(matches []entity.Match, accept func(string) (string, bool)) []entity.Match {
	var kept []entity.Match
	for _, match := range matches {
		readings := append([]string{match.Value}, match.Readings...)
		match.Value, match.Readings = "", nil
		for i, reading := range readings {
			if reading == "" {
				continue
			}
			switch accepted, ok := accept(reading); {
			case !ok:
			case i == 0:
				match.Value = accepted
			default:
				match.Readings = append(match.Readings, accepted)
			}
		}
		if match.Value != "" || len(match.Readings) > 0 {
			kept = append(kept, match)
		}
	}
	return kept
}

// recheck drops what a slot holds that it would refuse now. The steps before its question may have set what it is checked against.
func (sr slotReader) recheck(f *form, sl *slot) {
	v, filled := f.Values[sl.name]
	d, unsure := f.Doubts[sl.name]
	if v.Locked || sl.Valid == nil && !sl.listed() || !filled && !unsure || len(f.script.Steps) == 0 && !sl.listed() && len(f.script.Needs) == 0 {
		return
	}
	delete(f.Values, sl.name)
	delete(f.Doubts, sl.name)
	for _, found := range merge(f, map[*slot][]entity.Match{sl: sr.valid(f, sl, []entity.Match{{Text: d.Text, Value: v.Text, Readings: d.Readings}})}) {
		if found.Value == "" {
			f.Doubts[sl.name] = doubt{Text: d.Text, Readings: found.Readings}
			continue
		}
		accepted := sr.newValue(f, sl, found.Value)
		accepted.Secret, accepted.Confirmed = accepted.Secret || v.Secret, v.Confirmed
		if !accepted.Secret {
			found.Text = cmp.Or(v.Text, d.Text)
			accepted.Said = cmp.Or(v.Said, sr.nearMiss(f, found))
		}
		f.Values[sl.name] = accepted
	}
}

// mentionsFor finds the entities of a form's slots, in order. Bare forms count
// for the slot that was asked for, and for every filled one when revising.
func (sr slotReader) mentionsFor(f *form, text string, revising bool) []mention {
	asked := f.asked()
	var found []mention
	find := func(name string, lenient bool) {
		for _, match := range sr.entities[name].Find(text, sr.env(lenient)) {
			found = append(found, mention{match, name})
		}
	}
	if f.Question == askSlot && (asked.entity.Type() == freeText || sr.Input.Kind == dialog.Keys) {
		find(asked.Entity, true)
		return found
	}
	searched := map[string]bool{}
	for _, sl := range f.script.slots {
		wanted := asked != nil && asked.Entity == sl.Entity
		switch kind := sl.entity.Type(); {
		case searched[sl.Entity], kind == "yes_no" && (!wanted || f.Question != askSlot):
		case kind == freeText:
			found = append(found, sr.trailingText(f, sl, text)...)
		default:
			searched[sl.Entity] = true
			find(sl.Entity, wanted && f.Question != askReadBack || !sl.greedy() && (wanted || revising && f.filled(sl)))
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
func (sr slotReader) trailingText(f *form, sl *slot, text string) []mention {
	start := sl.cues.after(text)
	if f.filled(sl) || start < 0 {
		return nil
	}
	var found []mention
	for _, match := range sl.entity.Find(text[start:], sr.env(true)) {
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
