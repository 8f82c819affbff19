package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/among"
	"trunkline/dialog/entity"
)

// maxMisheardNames bounds the lists that are searched by sound. In a longer one, something sounds like anything.
const maxMisheardNames = 200

// namesToHear returns the names of a list that is short enough to search by sound.
func namesToHear(values entity.Values) (names []string) {
	for _, v := range values {
		names = append(append(names, v.Value), v.Synonyms...)
		if len(names) > maxMisheardNames {
			return nil
		}
	}
	return names
}

// findMisheard adds to a reading the values of the form's lists that a recogniser has written as other words.
func (sr slotReader) findMisheard(f *form, r *reading) {
	if !sr.spoken() || sr.Input.Kind != dialog.Text {
		return
	}
	for _, sl := range f.script.slots {
		if found, ok := sr.misheard(f, sl, *r); ok {
			r.mentions = outermost(append(r.mentions, found))
		}
	}
}

func (sr slotReader) misheard(f *form, sl *slot, r reading) (mention, bool) {
	if len(sl.names) == 0 || sl.listed() || sl.secure() {
		return mention{}, false
	}
	match, ok := among.Misheard(sl.names, sl.entity, r.text, sr.env(false))
	if !ok && f.Question == askSlot && f.asked() == sl && len(r.mentions) == 0 {
		match, ok = among.SoundsLike(sl.names, sl.entity, r.text, sr.env(true))
	}
	// Words that are a value as they stand stay so, unless they are only a part of the misheard name.
	stands := func(m mention) bool {
		inside := match.Start <= m.Start && m.End <= match.End && m.End-m.Start < match.End-match.Start
		return m.Start < match.End && match.Start < m.End && !inside
	}
	if !ok || slices.ContainsFunc(r.mentions, stands) {
		return mention{}, false
	}
	value, ok := sl.entity.Normalise(match.Readings[0], sr.env(true))
	match.Readings = []string{value}
	if !match.Guess {
		match.Value, match.Readings = value, nil
	}
	return mention{match, sl.Entity}, ok
}
