package intent

import (
	"hash/fnv"
	"io"
	"slices"
	"strings"
)

const (
	// revisable is the examples from which an agent's last whole fit is revised after an edit. A smaller one is fitted in under a second.
	revisable = 3000
	// A fit is revised while no more than one example in revisedShare has changed since. That bounds the drift in the words' rarity.
	revisedShare = 20
	// mostAstray is the score on another intent's new example above which a machine is fitted again.
	mostAstray = 0.05
)

// wholeFit is an agent's machines when all were last fitted, with a fingerprint of each example that they refer to.
type wholeFit struct {
	Examples []uint64
	Machines []machine
}

// fingerprints identify each example by its words and its intent.
func (m *Model) fingerprints(texts [][]string) []uint64 {
	prints := make([]uint64, len(texts))
	for i, words := range texts {
		hash, label := fnv.New64a(), m.labels[i]
		if label >= 0 {
			_, _ = io.WriteString(hash, m.intents[label])
		}
		_, _ = hash.Write([]byte{byte(min(label, 0))})
		_, _ = io.WriteString(hash, strings.Join(words, " "))
		prints[i] = hash.Sum64()
	}
	return prints
}

// revise returns the machines of an earlier fit that still hold, by intent, or nil if too much has changed.
func (m *Model) revise(earlier wholeFit, prints []uint64) map[int][]machine {
	places, added := trace(earlier.Examples, prints)
	removed := len(earlier.Examples) + len(added) - len(prints)
	if len(added)+removed > len(prints)/revisedShare {
		return nil
	}
	stale := map[int]bool{}
	var likenesses []func(int) float32
	for _, example := range added {
		stale[m.labels[example]] = true
		if m.labels[example] != claimed {
			likenesses = append(likenesses, m.examples.likeness(m.examples.points[example]))
		}
	}
	kept, members := map[int][]machine{}, map[int]int{}
	for _, old := range earlier.Machines {
		moved, whole := old.movedTo(places)
		if !whole {
			continue
		}
		moved.Intent = m.labels[moved.Examples[0]] // a member
		astray := func(likeness func(int) float32) bool { return moved.score(likeness) > mostAstray }
		if !stale[moved.Intent] && !slices.ContainsFunc(likenesses, astray) {
			kept[moved.Intent] = append(kept[moved.Intent], moved)
			members[moved.Intent] += moved.Members
		}
	}
	for label := range kept {
		if members[label] != m.sizes[label] {
			delete(kept, label)
		}
	}
	return kept
}

// trace returns the place of each earlier example among those of now, or -1, and the places that are new.
func trace(earlier, now []uint64) (places []int32, added []int) {
	left := map[uint64][]int32{}
	for place, fingerprint := range now {
		left[fingerprint] = append(left[fingerprint], int32(place))
	}
	places = slices.Repeat([]int32{-1}, len(earlier))
	for i, fingerprint := range earlier {
		if same := left[fingerprint]; len(same) > 0 {
			places[i], left[fingerprint] = same[0], same[1:]
		}
	}
	for _, same := range left {
		for _, place := range same {
			added = append(added, int(place))
		}
	}
	return places, added
}

// movedTo returns the machine with its examples in new places, and false if one of them is gone.
func (m machine) movedTo(places []int32) (machine, bool) {
	m.Examples = slices.Clone(m.Examples)
	for i, example := range m.Examples {
		m.Examples[i] = places[example]
	}
	return m, len(m.Examples) > 0 && !slices.Contains(m.Examples, -1)
}
