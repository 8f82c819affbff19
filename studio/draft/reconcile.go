package draft

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Edits are two people's changes to one text.
type Edits struct {
	Base   string   `json:"base" doc:"What both began with."`
	Mine   string   `json:"mine"`
	Theirs string   `json:"theirs"`
	Keep   []string `json:"keep,omitempty" enum:"mine,theirs" doc:"Whose version to keep of each clash, in their order. By default it is mine."`
}

// Reconciled is a text with both people's changes.
type Reconciled struct {
	Text    string  `json:"text"`
	Clashes []Clash `json:"clashes"`
}

// Clash is a part that two people have changed in different ways. It is empty for one who removed it.
type Clash struct {
	Path   string `json:"path" doc:"Such as intents.hours.response; empty for lines of plain text."`
	Mine   string `json:"mine"`
	Theirs string `json:"theirs"`
}

// Lines merges the edits of a plain text, line by line.
func (e Edits) Lines() Reconciled {
	r := referee{keep: e.Keep, clashes: []Clash{}}
	merged := r.lines("", e.Base, e.Mine, e.Theirs)
	return Reconciled{merged, r.clashes}
}

// referee notes each clash, and settles it as the author has chosen.
type referee struct {
	keep    []string
	clashes []Clash
}

func (r *referee) keepsMine(clash Clash) bool {
	at := len(r.clashes)
	r.clashes = append(r.clashes, clash)
	return at >= len(r.keep) || r.keep[at] != "theirs"
}

func (r *referee) lines(path, base, mine, theirs string) string {
	merger := listMerger[string]{identity: func(line string) string { return line }}
	merger.both = func(_ int, _, mine, theirs []string) []string {
		if r.keepsMine(Clash{path, strings.Join(mine, "\n"), strings.Join(theirs, "\n")}) {
			return mine
		}
		return theirs
	}
	return strings.Join(merger.merge(linesOf(base), linesOf(mine), linesOf(theirs)), "\n")
}

func linesOf(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

// listMerger merges two edits of a list, as diff3 does. Unlike diff3 it takes changes to
// neighbouring items, and keeps what both have added in one place.
type listMerger[T any] struct {
	identity func(T) string
	// both merges a stretch that each has changed in their own way. It starts at an index of the base.
	both func(at int, base, mine, theirs []T) []T
}

// hunk replaces the items of the base from start up to end.
type hunk[T any] struct {
	start, end int
	items      []T
	mine       bool
}

func (m listMerger[T]) merge(base, mine, theirs []T) []T {
	hunks := slices.Concat(m.hunks(base, theirs, false), m.hunks(base, mine, true))
	slices.SortStableFunc(hunks, func(a, b hunk[T]) int {
		if a.start != b.start {
			return a.start - b.start
		}
		return a.end - b.end
	})
	var merged []T
	done := 0
	for len(hunks) > 0 {
		start, end, count := hunks[0].start, hunks[0].end, 1
		for count < len(hunks) && (hunks[count].start < end || hunks[count].end == start) {
			end = max(end, hunks[count].end)
			count++
		}
		merged = append(merged, base[done:start]...)
		merged = append(merged, m.overlap(base, start, end, hunks[:count])...)
		hunks, done = hunks[count:], end
	}
	return append(merged, base[done:]...)
}

// hunks returns one person's changes. Items that were edited in their places get a hunk each, so that a clash is as small as it can be.
func (m listMerger[T]) hunks(base, edited []T, mine bool) []hunk[T] {
	var hunks []hunk[T]
	for _, d := range lcs.DiffLines(m.identities(base), m.identities(edited)) {
		items := edited[d.ReplStart:d.ReplEnd]
		if len(items) != d.End-d.Start {
			hunks = append(hunks, hunk[T]{d.Start, d.End, items, mine})
			continue
		}
		for i := range items {
			hunks = append(hunks, hunk[T]{d.Start + i, d.Start + i + 1, items[i : i+1], mine})
		}
	}
	return hunks
}

// overlap returns what becomes of a stretch of the base that some hunks cover.
func (m listMerger[T]) overlap(base []T, start, end int, hunks []hunk[T]) []T {
	edited := func(mine bool) (items []T) {
		done := start
		for _, h := range hunks {
			if h.mine == mine {
				items = append(append(items, base[done:h.start]...), h.items...)
				done = h.end
			}
		}
		return append(items, base[done:end]...)
	}
	old, mine, theirs := base[start:end], edited(true), edited(false)
	switch {
	case m.same(mine, old), m.same(mine, theirs):
		return theirs
	case m.same(theirs, old):
		return mine
	case start == end:
		return m.union(theirs, mine)
	}
	return m.both(start, old, mine, theirs)
}

// union joins two insertions. What they start or end with in common is kept once.
func (m listMerger[T]) union(first, second []T) []T {
	head := 0
	for head < min(len(first), len(second)) && m.identity(first[head]) == m.identity(second[head]) {
		head++
	}
	tail := 0
	for head+tail < min(len(first), len(second)) && m.identity(first[len(first)-1-tail]) == m.identity(second[len(second)-1-tail]) {
		tail++
	}
	return slices.Concat(first[:len(first)-tail], second[head:])
}

func (m listMerger[T]) same(a, b []T) bool { return slices.Equal(m.identities(a), m.identities(b)) }

func (m listMerger[T]) identities(items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = m.identity(item)
	}
	return all
}
