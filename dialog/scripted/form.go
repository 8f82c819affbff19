package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// question is the kind of question that a form has open.
type question string

const (
	askSlot     question = "slot"
	askWhich    question = "which"
	askReadBack question = "read_back"
	askConfirm  question = "confirm"
	askChange   question = "change"
)

// form is one run of an intent or a flow: its values, its place in the steps, and the question that it has open.
type form struct {
	Intent string           `json:"intent"`
	Values values           `json:"values"`
	Doubts map[string]doubt `json:"doubts"`

	// Layout is that of the program which At and Trail are places in.
	Layout uint32 `json:"layout,omitempty"`
	At     int    `json:"at,omitempty"`
	// Trail holds the steps that led to At, so that the form can go back.
	Trail []passed `json:"trail,omitempty"`
	// Called says that the form below it is waiting for it, and Needed that it is, or serves, a flow under needs.
	Called bool `json:"called,omitempty"`
	Needed bool `json:"needed,omitempty"`

	Question question `json:"step,omitempty"`    // empty until it has asked something
	Slot     string   `json:"slot,omitempty"`    // that the question is about
	Recent   []string `json:"recent,omitempty"`  // the slots filled last
	Skipped  []string `json:"skipped,omitempty"` // optional slots that the caller has no value for
	Helped   string   `json:"helped,omitempty"`  // the slot whose help has been given
	// Defaulted holds the slots that have had their default, which a caller who turns it down must not get again.
	Defaulted []string `json:"defaulted,omitempty"`
	Begun     string   `json:"begun,omitempty"` // the words so far of a value that is said in pieces
	Tries     int      `json:"tries,omitempty"` // misses at this question
	Agreed    bool     `json:"agreed,omitempty"`
	// Refusals counts the read-backs that the caller said no to, and WrongTries the times that a step sent each slot back.
	Refusals   int            `json:"refusals,omitempty"`
	WrongTries map[string]int `json:"wrong_tries,omitempty"`
	// Request is the words that asked for it, if the agent may pass them on to another.
	Request string `json:"request,omitempty"`
	// Lost holds the variables whose card numbers went with a restart.
	Lost []string `json:"lost,omitempty"`
	// Introduced says that a flow which this one called has asked the first question.
	Introduced bool `json:"introduced,omitempty"`

	script *script
	// repeats holds what the steps had said that a correction has just gone back over.
	repeats []passed
}

// passed is a step that a form has taken.
type passed struct {
	At      int    `json:"at"`
	Said    uint32 `json:"said,omitempty"`    // a checksum of the words of a say
	Acted   bool   `json:"acted,omitempty"`   // it ran an action
	Changed bool   `json:"changed,omitempty"` // which may have changed something
}

// doubt is a mention that could mean several values.
type doubt struct {
	Text     string   `json:"text"`
	Readings []string `json:"readings"`
	Wordings []string `json:"wordings,omitempty"` // the caller's, if there is one for each reading
}

func (f *form) instruction() *flow.Instruction { return &f.script.program[f.At] }

// pass notes that the present step has been taken, and moves to another.
func (f *form) pass(step passed, next int) {
	step.At = f.At
	f.Trail, f.At = append(f.Trail, step), next
}

// asked returns the slot that the form's question is about, or nil.
func (f *form) asked() *slot { return f.script.slot(f.Slot) }

// closed reports whether the open question wants a yes or a no.
func (f *form) closed() bool { return f.Question == askReadBack || f.Question == askConfirm }

// open makes a question the form's open one.
func (f *form) open(kind question, slot string) {
	if f.Question != kind || f.Slot != slot {
		f.Question, f.Slot, f.Tries = kind, slot, 0
	}
}

func (f *form) filled(sl *slot) bool {
	_, ok := f.Values[sl.name]
	return ok
}

// acted reports whether the form has run an action.
func (f *form) acted() bool {
	return slices.ContainsFunc(f.Trail, func(p passed) bool { return p.Acted })
}

// changed reports whether one of the form's actions may have changed something.
func (f *form) changed() bool {
	return slices.ContainsFunc(f.Trail, func(p passed) bool { return p.Changed })
}

// didBusiness reports whether the form is more than a fixed answer.
func (f *form) didBusiness() bool { return len(f.script.slots) > 0 || f.acted() }

// askedAt returns the place in the trail from which the steps may have used a slot, or the trail's length if none has.
// For a slot that no step asks for, that is the start.
func (f *form) askedAt(sl *slot) int {
	if !f.script.asksFor(sl) {
		return 0
	}
	at := slices.IndexFunc(f.Trail, func(p passed) bool { return f.script.collects(f.script.program[p.At], sl) })
	if at < 0 {
		return len(f.Trail)
	}
	return at
}

// settled reports whether a slot can no longer be changed, because it was verified or an action has acted on it.
func (f *form) settled(sl *slot) bool {
	changed := func(p passed) bool { return p.Changed }
	return f.Values[sl.name].Locked || slices.ContainsFunc(f.Trail, changed) && slices.ContainsFunc(f.Trail[f.askedAt(sl):], changed)
}

func (f *form) changeable(sl *slot) bool { return f.filled(sl) && sl.updatable() && !f.settled(sl) }

// goBackTo returns to where a slot was asked for, so that every step which used its value runs again.
func (f *form) goBackTo(sl *slot) {
	at := f.askedAt(sl)
	if at == len(f.Trail) {
		return
	}
	f.repeats = append(f.repeats, f.Trail[at:]...)
	f.At, f.Trail, f.Agreed = f.Trail[at].At, f.Trail[:at], false
}

// forget drops a slot's value, and goes back to where it was asked for.
func (f *form) forget(sl *slot) {
	delete(f.Values, sl.name)
	delete(f.Doubts, sl.name)
	f.Skipped = slices.DeleteFunc(f.Skipped, func(name string) bool { return name == sl.name })
	f.Agreed = false
	f.goBackTo(sl)
}

// lastAnswered returns the slot that was asked for before the open question, or nil.
func (f *form) lastAnswered() *slot {
	for _, p := range slices.Backward(f.Trail) {
		for _, sl := range slices.Backward(f.script.allSlots()) {
			if f.script.collects(f.script.program[p.At], sl) && f.filled(sl) {
				return sl
			}
		}
	}
	return nil
}

// early reports whether other steps must run before a slot's turn comes. They may set what its value is checked against.
func (f *form) early(sl *slot) bool {
	if f.askedAt(sl) < len(f.Trail) || !f.script.asksFor(sl) {
		return false
	}
	for _, instruction := range f.script.program[f.At:] {
		if instruction.Op != flow.Ask || instruction.Name == sl.name {
			return instruction.Op != flow.Ask
		}
	}
	return true
}

// changedBy reports whether any of the fills would give a slot another value.
func (f *form) changedBy(fills []fill) bool {
	return slices.ContainsFunc(fills, func(found fill) bool { return !f.filled(found.slot) || f.Values[found.slot.name].Text != found.Value })
}

// shown returns the form's slots, and those of the flows that it needs, as they may be stored.
func (f *form) shown() map[string]string {
	slots := map[string]string{}
	for name, v := range f.Values {
		switch {
		case f.script.slot(name) == nil && (!v.Locked || v.Entity == ""):
		case v.Secret:
			slots[name] = dialog.Hidden
		default:
			slots[name] = v.Text
		}
	}
	return slots
}
