package scripted

import (
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/among"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
)

// This file reads the value of a slot that must be one of a list's members.

// members returns the values that a slot's list variable holds. A variable that is no list is a list of one.
func (t *turn) members(f *form, sl *slot) []string {
	if sl.picksTime {
		return t.Speaker.Starts(sl.Prompt, t.rawVariables(f))
	}
	list := t.rawVariables(f)[sl.Among]
	texts := []string{list.Text}
	if items, ok := list.Raw.([]any); ok {
		texts = textsOf(items)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func (t *turn) list(f *form, sl *slot) among.List {
	return among.List{
		Members: t.members(f, sl), Entity: sl.entity, Zone: t.zoneOf(f, sl),
		Named: t.listNamed(f, sl), Secure: sl.secure() || t.Input.Secure,
	}
}

// zoneOf returns the time zone of a slot's time picker, or nil if it has none.
func (t *turn) zoneOf(f *form, sl *slot) *time.Location {
	if !sl.picksTime {
		return nil
	}
	return t.Speaker.PickerZone(sl.Prompt, t.rawVariables(f))
}

// listNamed reports whether the caller has been told a slot's list, by its prompt or by a step before it.
func (t *turn) listNamed(f *form, sl *slot) bool {
	variables := t.rawVariables(f)
	return sl.picksTime || t.Speaker.Shows(sl.Prompt, sl.Among, variables) || slices.ContainsFunc(f.Trail, func(p passed) bool {
		step := f.script.program[p.At]
		return step.Op == flow.Say && t.Speaker.Shows(step.Response, sl.Among, variables)
	})
}

// findMember answers the question for a slot with among from the whole text, where the entity alone may have found nothing.
// The member takes the place of all that was read in the same words, unless they are for another slot of the same entity.
func (sr slotReader) findMember(f *form, r *reading) {
	sl := f.asked()
	if f.Question != askSlot || !sl.listed() {
		return
	}
	match, ok := sr.list(f, sl).Match(r.text, sr.alternatives(r.text), sr.env(true))
	if !ok {
		return
	}
	overlapping := func(other entity.Match) bool { return other.Start < match.End && match.Start < other.End }
	for other, matches := range assign(f, *r) {
		if other != sl && other.Entity == sl.Entity && slices.ContainsFunc(matches, overlapping) {
			return
		}
	}
	r.member = &mention{match, sl.Entity}
	r.mentions = slices.DeleteFunc(r.mentions, func(m mention) bool { return overlapping(m.Match) })
	r.mentions = outermost(append(r.mentions, *r.member))
}

// declinesList reports whether a reply turns down every member of a list that the caller has heard, and asks for nothing else.
func (u understander) declinesList(f *form, r reading) bool {
	if f.Question != askSlot || !f.asked().listed() || len(r.fills) > 0 || len(u.sentence(r.text).Clauses()) > 1 {
		return false
	}
	return (u.bareAnswer() == no || among.Declines(r.text, u.env(true))) && u.listNamed(f, f.asked())
}

func (r reading) isMember(m mention) bool { return r.member != nil && r.member.Start == m.Start }

// assignWithMember is assign, except that a question with among is answered by the reading's member or not at all.
func assignWithMember(f *form, r reading) map[*slot][]entity.Match {
	offered := slices.ContainsFunc(r.mentions, r.isMember)
	r.mentions = slices.DeleteFunc(slices.Clone(r.mentions), r.isMember)
	given := assign(f, r)
	if f.Question == askSlot && f.asked().listed() {
		delete(given, f.asked())
	}
	if offered {
		given[f.asked()] = []entity.Match{r.member.Match}
	}
	return given
}

// onlyMembers returns matches with each value replaced by the member that it stands for, and without the other values.
// Of a list that was not named it gives one member or none, since to ask which was meant would give members away.
func (sr slotReader) onlyMembers(f *form, sl *slot, matches []entity.Match) []entity.Match {
	list := sr.list(f, sl)
	if !list.Named && slices.ContainsFunc(matches, func(m entity.Match) bool { return m.Value != matches[0].Value }) {
		return nil // they are several guesses
	}
	matches = keepValues(matches, func(value string) (string, bool) { return list.Member(value, sr.env(true)) })
	if list.Named || len(matches) == 0 {
		return matches
	}
	only := fill{}
	for _, match := range matches {
		only.add(match)
	}
	if len(only.Readings) != 1 || only.Guess && list.Secure {
		return nil
	}
	match := matches[0]
	match.Value, match.Readings, match.Guess = only.Readings[0], nil, false
	return []entity.Match{match}
}

// nearMiss returns the caller's own words if they were only close to a member that the agent has not named.
// The agent says those back in the member's place.
func (t *turn) nearMiss(f *form, found fill) string {
	sl := found.slot
	if !sl.listed() || f.early(sl) || t.listNamed(f, sl) {
		return ""
	}
	said, _ := sl.entity.Normalise(found.Text, t.env(true))
	member, ok := sl.entity.Normalise(found.Value, t.env(true))
	if ok && sl.entity.Same(said, member) {
		return ""
	}
	return found.Text
}

// expectMembers tells the recogniser of a list that the caller has heard. One that may be a customer's record must not sway it.
func (t *turn) expectMembers(f *form, sl *slot, expect *dialog.Expect) {
	if sl.Among == "" {
		return
	}
	if keyed, _ := sl.entity.Keyed(); !keyed && t.listNamed(f, sl) {
		expect.Phrases = t.members(f, sl)
	}
}
