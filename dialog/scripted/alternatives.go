package scripted

import (
	"slices"

	"trunkline/dialog/entity"
)

// This file uses a recogniser's other transcripts where an answer's form shows which is right: a list's member, or a date with its year.

func (t *turn) takesAlternatives(sl *slot) bool {
	return !sl.secure() && (sl.listed() || t.def.Entities[sl.Entity].NeedsYear)
}

// alternatives returns the other transcripts of a text, if it is the input's.
func (t *turn) alternatives(text string) []string {
	if text != t.Input.Text {
		return nil
	}
	return t.Input.Alternatives
}

// weighDates weighs the date in the best transcript against those in the others.
// Where it has none, theirs is offered to the caller. Where most of them give another date, the agent asks which was meant.
func (sr slotReader) weighDates(f *form, r *reading) {
	sl := f.asked()
	if f.Question != askSlot || sl.listed() || !sr.takesAlternatives(sl) {
		return
	}
	var dates []string
	for _, alternative := range sr.alternatives(r.text) {
		if matches := sl.entity.Find(alternative, sr.env(true)); len(matches) == 1 && matches[0].Value != "" {
			dates = append(dates, matches[0].Value)
		}
	}
	if len(r.mentions) == 0 && len(dates) > 0 {
		r.mentions = []mention{{entity.Match{End: len(r.text), Text: r.text, Readings: dates[:1], Guess: true}, sl.Entity}}
	}
	if len(r.mentions) != 1 || r.mentions[0].entity != sl.Entity || r.mentions[0].Value == "" {
		return
	}
	best := &r.mentions[0]
	others := slices.DeleteFunc(slices.Clone(dates), func(date string) bool { return date == best.Value })
	if len(others) > 1 && 2*len(others) > len(dates) {
		best.Value, best.Readings = "", []string{best.Value, others[0]}
	}
}
