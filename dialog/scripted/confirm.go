package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/consent"
)

// agreement reads the input as an answer to the form's read-back or confirmation. To any other question it is no yes.
func (t *turn) agreement(f *form, r reading) consent.Answer {
	if f.Step != askReadBack && f.Step != askConfirm {
		return consent.Answer{}
	}
	var repeated []string
	for _, m := range r.mentions {
		same := func(sl *slot) bool { return sl.Entity == m.entity && f.filled(sl) && f.Values[sl.name].Text == m.Value }
		if slices.ContainsFunc(f.script.slots, same) {
			repeated = append(repeated, m.Text)
		}
	}
	return t.readConsent(repeated)
}

// consents reports whether the input is a yes to the open question, and nothing more.
func (t *turn) consents() bool { return t.readConsent(nil).Verdict == consent.Yes }

func (t *turn) readConsent(values []string) consent.Answer {
	switch {
	case !t.HeardQuestion():
		return consent.Answer{}
	case t.Input.Text == yesKey, strings.EqualFold(t.Input.Text, t.Speaker.YesNo()[0].Title): // these work in every language
		return consent.Answer{Verdict: consent.Yes}
	}
	return consent.Read(t.words(), consent.Question{Text: t.State.Question(), Language: t.State.Language, Values: values})
}

// actsOnHedge reports whether a yes that says more would fill a yes_no slot which is all that stands before an action.
func (t *turn) actsOnHedge(f *form, r reading) bool {
	saysYes := func(found fill) bool { return found.slot.entity.Type() == "yes_no" && found.Value == yes }
	return len(r.fills) == 1 && saysYes(r.fills[0]) && len(f.script.Confirm) == 0 && t.changes(f.script) && !t.consents()
}

func (t *turn) answerReadBack(f *form, r reading, agreement consent.Answer) error {
	sl := f.asked()
	before := f.Values[sl.name]
	changed := t.apply(f, r)
	repeated := slices.ContainsFunc(r.fills, func(found fill) bool { return found.slot == sl })
	switch answer := t.yesNo(); {
	case f.Values[sl.name].Text != before.Text:
		f.Tries = 0
	case agreement.Verdict == consent.Yes, agreement.Verdict == consent.Repeats && repeated:
		before.Confirmed = true
		f.Values[sl.name] = before
	case changed: // the no was about another slot
	case answer == no || r.begun != "":
		f.Refusals++
		if f.Refusals <= mostRefusals {
			return t.askAgainFor(f, sl)
		}
		delete(f.Values, sl.name)
		t.giveUp()
		return nil
	default:
		t.miss(f)
		return nil
	}
	return t.advance(f)
}

// mostRefusals is how many read-backs a caller may refuse in one form before the agent stops trying.
const mostRefusals = 2

func (t *turn) answerConfirm(f *form, r reading, agreement consent.Answer) error {
	answer, named := t.yesNo(), t.named(f)
	switch {
	case t.apply(f, r):
		f.Tries = 0
	case agreement.Verdict == consent.Yes:
		f.Agreed = true
		return t.advanceWith(f, agreement.Aside)
	case agreement.Verdict == consent.Repeats:
		t.miss(f)
		return nil
	case len(named) > 0 && len(r.fills) == 0:
		return t.askAgainFor(f, named[0])
	case f.Step == askChange && refuses(t.Input.Text): // nothing, so it is confirmed anew
	case answer == no && (f.Step == askChange || !f.script.confirmsValues() || !slices.ContainsFunc(f.script.slots, f.changeable)):
		t.cancel()
		return nil
	case answer == no, f.Step == askConfirm && t.hedges():
		f.Step, f.Tries = askChange, 0
		t.prompt(f)
		return nil
	default:
		t.miss(f)
		return nil
	}
	return t.advance(f)
}

// advanceWith goes on with a form that has been agreed to, and then answers the question that came with the yes, if it can.
func (t *turn) advanceWith(f *form, aside string) error {
	if aside == "" || len(f.script.Exit) > 0 {
		return t.advance(f)
	}
	v, err := t.classifyText(aside)
	if err != nil || v.confidence() < fairlySure || t.changes(t.scripts[v.best()]) {
		return t.advance(f)
	}
	t.queued = t.scripts[v.best()]
	return t.advance(f)
}

func (t *turn) askAgainFor(f *form, sl *slot) error {
	delete(f.Values, sl.name)
	f.Agreed = false
	if len(sl.Prompt) == 0 {
		return t.advance(f)
	}
	f.Step, f.Slot, f.Tries = askSlot, sl.name, 0
	t.prompt(f)
	return nil
}

func (f *form) changeable(sl *slot) bool { return f.filled(sl) && sl.updatable() }

// named returns the filled slots that the input speaks of, as in "the day is wrong".
func (t *turn) named(f *form) []*slot {
	said := padded(t.Input.Text)
	return slices.DeleteFunc(slices.Clone(f.script.slots), func(sl *slot) bool {
		return !f.changeable(sl) || !sl.namedIn(said)
	})
}

// namedIn reports whether padded words speak of the slot.
func (s *slot) namedIn(said string) bool {
	names := append([]string{s.name, s.Entity}, s.Called...)
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(said, padded(name)) })
}

const (
	yes, no = "yes", "no"
	yesKey  = "1"
)

// yesNo returns the input's answer to a closed question: yes, no or nothing.
func (t *turn) yesNo() string {
	for i, button := range t.Speaker.YesNo() { // these work in every language
		if strings.EqualFold(t.Input.Text, button.Title) {
			return []string{yes, no}[i]
		}
	}
	if matches := t.entities[builtinPrefix+"yes_no"].Find(t.Input.Text, t.env(true)); len(matches) > 0 {
		return matches[0].Value
	}
	return ""
}

// firm reports whether a yes or no could mean nothing else, as "okay" and "right" could.
func (t *turn) firm() bool {
	return t.Input.Kind != dialog.Text || len(t.entities[builtinPrefix+"yes_no"].Find(t.Input.Text, t.env(false))) > 0
}

// hedges reports whether the input is a yes with a "but".
func (t *turn) hedges() bool {
	matches := t.entities[builtinPrefix+"yes_no"].Find(t.Input.Text, t.env(true))
	return len(matches) > 0 && len(matches[0].Readings) > 0
}

// bareAnswer is yesNo for an input that says nothing else of substance.
func (t *turn) bareAnswer() string {
	if refuses(t.Input.Text) {
		return no
	}
	matches := t.entities[builtinPrefix+"yes_no"].Find(t.Input.Text, t.env(true))
	if len(matches) == 1 && !courteous(t.Input.Text[:matches[0].Start]+" "+t.Input.Text[matches[0].End:]) {
		return ""
	}
	return t.yesNo()
}
