package scripted

import (
	"cmp"
	"maps"
	"slices"

	"trunkline/dialog/entity"
)

// mostReadings is how many values are worth asking between.
const mostReadings = 4

// assign gives mentions to slots: first by the words around them, and then by
// what is left. A mention that could still be either of two slots' goes to
// neither, so that the form asks.
func assign(f *form, r reading) map[*slot][]entity.Match {
	given := map[*slot][]entity.Match{}
	correcting, bare := r.part(0, len(r.text)).Corrects(), r.onlyValues()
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
		// An account number that is a digit short is not a guess at the PIN.
		options = slices.DeleteFunc(options, func(o fill) bool { return o.slot.secure() && o.slot != f.asked() && f.Question != "" })
		free := slices.DeleteFunc(slices.Clone(options), func(o fill) bool { return taken[o.slot] != nil && !alternative(r, taken[o.slot], o.Match) })
		if len(free) > 0 { // otherwise it is a second value for its slot, to be asked about
			options = free
		}
		if best, ok := likeliest(f, options, correcting); ok && (correcting || bare || !stray(f, best, r.text)) {
			given[best.slot] = append(given[best.slot], best.Match)
		}
	}
	return given
}

// stray reports whether a number that nobody asked for lacks the cues that the
// author has shown. A sentence has numbers for many reasons, and to ask costs less than to be wrong.
func stray(f *form, found fill, text string) bool {
	sl := found.slot
	return sl.counts() && sl.cues.marked && sl != f.asked() && sl.weigh(text, found.Match) == 0
}

// candidates groups, for each stretch of words, the slots that could take it.
func candidates(f *form, mentions []mention) [][]fill {
	var groups [][]fill
	for i, m := range mentions {
		if i == 0 || m.Start != mentions[i-1].Start || isMoment(f, mentions[i-1], m) {
			groups = append(groups, nil)
		}
		for _, sl := range f.script.slots {
			locked := f.settled(sl) || f.filled(sl) && !sl.updatable() && sl != f.asked()
			if sl.Entity == m.entity && !locked {
				groups[len(groups)-1] = append(groups[len(groups)-1], fill{Match: m.Match, slot: sl})
			}
		}
	}
	return groups
}

// isMoment reports whether the same words give both a date and a time, as "in half an hour" does.
// A bare answer to the prompt for one of them may only look like the other.
func isMoment(f *form, a, b mention) bool {
	var types []string
	for _, sl := range f.script.slots {
		if (sl.Entity == a.entity || sl.Entity == b.entity) && sl != f.asked() {
			types = append(types, sl.entity.Type())
		}
	}
	return slices.Contains(types, "date") && slices.Contains(types, "time")
}

// cued returns the one option that the words around it point to most.
func cued(options []fill, text string) (best fill, ok bool) {
	most := 0
	for _, option := range options {
		switch weight := option.slot.weigh(text, option.Match); {
		case weight > most:
			best, most, ok = option, weight, true
		case weight == most:
			ok = false
		}
	}
	return best, ok
}

// alternative reports whether a match follows the last of some others as in "on Monday or Tuesday".
func alternative(r reading, others []entity.Match, m entity.Match) bool {
	last := others[len(others)-1]
	if last.End > m.Start || m.Start-last.End > len(", or else on ") {
		return false
	}
	return r.part(last.End, m.Start).HasAlternative()
}

// likeliest picks among the slots for a mention that has no cue.
func likeliest(f *form, options []fill, correcting bool) (fill, bool) {
	revising := correcting || f.Question == askConfirm || f.Question == askChange
	for _, suits := range []func(*slot) bool{
		func(sl *slot) bool { return f.Question != askSlot && sl == f.asked() },
		func(sl *slot) bool { return correcting && f.Question == askSlot && slices.Contains(f.Recent, sl.name) },
		func(sl *slot) bool { return sl == f.asked() },
		func(sl *slot) bool { return !f.filled(sl) },
		func(sl *slot) bool { return revising || !sl.counts() || f.Question == "" },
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
		merged := fill{slot: sl}
		for _, match := range given[sl] {
			merged.add(match)
		}
		if len(merged.Readings) == 1 && !merged.Guess {
			merged.Value, merged.Readings = merged.Readings[0], nil
		}
		if len(given[sl]) > 0 && len(merged.Readings) <= mostReadings {
			fills = append(fills, merged)
		}
	}
	return fills
}

func (f *fill) add(match entity.Match) {
	f.Text, f.Guess = cmp.Or(f.Text, match.Text), f.Guess || match.Guess
	for _, reading := range append([]string{match.Value}, match.Readings...) {
		if reading == "" || len(f.Readings) > mostReadings || slices.Contains(f.Readings, reading) {
			continue
		}
		f.Readings = append(f.Readings, reading)
		if match.Value != "" {
			f.wordings = append(f.wordings, match.Text)
		}
	}
}
