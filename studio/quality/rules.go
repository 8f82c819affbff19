package quality

import (
	"fmt"
	"slices"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/internal/terms"
	"trunkline/store"
)

// part is where in a turn something happened. The parts come in this order, except that a record does not say whether a tool ran before or after a reply.
type part int

const (
	heard part = iota
	intent
	tool
	said
)

// moment is when something happened.
type moment struct {
	turn  int
	part  part
	index int    // among the words or the tools of that part
	what  string // as the start of a sentence
}

// after reports whether m is known to be later than another moment.
func (m moment) after(other moment) bool {
	switch {
	case m.turn != other.turn:
		return m.turn > other.turn
	case m.part == other.part:
		return m.index > other.index
	}
	return min(m.part, tool) > min(other.part, tool)
}

// exchange is a turn in the form that rules read.
type exchange struct {
	number      int
	heard, said []string
	intent      string
	tools       []string // that ran without a fault
}

// transcript is a conversation's turns. It has at least one.
type transcript []exchange

func newTranscript(turns []store.Turn) (all transcript) {
	for _, t := range turns {
		all = append(all, exchange{number: t.Number, heard: terms.Split(t.Heard), said: terms.Split(t.Said), intent: t.Intent, tools: toolsOf(t)})
	}
	return all
}

// toolsOf returns the names of the tools that ran in a turn without a fault.
func toolsOf(t store.Turn) (names []string) {
	for _, run := range conversation.ExplanationOf(t).Tools {
		if run.Error == "" {
			names = append(names, run.Name)
		}
	}
	return names
}

// first returns when something first happened, or nil if it never did.
func (t transcript) first(o *dialog.Occurrence) *moment {
	for _, e := range t {
		if index, phrase := firstPhrase(e.heard, o.Heard); index >= 0 {
			return &moment{e.number, heard, index, fmt.Sprintf("The caller said “%s”", phrase)}
		}
		if o.Intent != "" && e.intent == o.Intent {
			return &moment{e.number, intent, 0, "The intent " + o.Intent + " matched"}
		}
		if index := slices.Index(e.tools, o.Tool); index >= 0 {
			return &moment{e.number, tool, index, "The tool " + o.Tool + " ran"}
		}
		if index, phrase := firstPhrase(e.said, o.Said); index >= 0 {
			return &moment{e.number, said, index, fmt.Sprintf("“%s” was said", phrase)}
		}
	}
	return nil
}

// firstPhrase returns the phrase that comes first in some words, and its index, which is -1 if there is none.
func firstPhrase(words, phrases []string) (index int, found string) {
	index = -1
	for _, phrase := range phrases {
		wanted := terms.Split(phrase)
		for i := 0; i+len(wanted) <= len(words) && (index < 0 || i < index); i++ {
			if slices.Equal(words[i:i+len(wanted)], wanted) {
				index, found = i, phrase
			}
		}
	}
	return index, found
}

// finding is the part of a verdict that a rule or a model decides.
type finding struct {
	result store.Result
	turn   int
	reason string
}

// apply runs a check. A question that applies is left pending.
func (t transcript) apply(c dialog.QualityCheck) finding {
	turn := t[0].number
	if c.If != nil {
		trigger := t.first(c.If)
		if trigger == nil {
			return finding{store.NotApplicable, turn, ""}
		}
		turn = trigger.turn
	}
	switch {
	case c.Ask != "":
		return finding{store.Pending, turn, ""}
	case c.Before != nil:
		return inOrder(t.first(c.Must), t.first(c.Before), turn)
	case c.Never != nil:
		if m := t.first(c.Never); m != nil {
			return finding{store.Fail, m.turn, m.what + "."}
		}
		return finding{store.Pass, turn, ""}
	}
	if m := t.first(c.Must); m != nil {
		return finding{store.Pass, m.turn, m.what + "."}
	}
	return finding{store.Fail, turn, "This never happened."}
}

func inOrder(first, then *moment, otherwise int) finding {
	switch {
	case then == nil:
		return finding{store.NotApplicable, otherwise, ""}
	case first == nil || first.after(*then):
		return finding{store.Fail, then.turn, then.what + " without what must come first."}
	}
	return finding{store.Pass, first.turn, first.what + " first."}
}
