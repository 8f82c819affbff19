package scripted

import (
	"cmp"
	"slices"
	"strconv"

	"trunkline/dialog"
)

// mostForms is how deep side questions may go before the oldest form is dropped.
const mostForms = 3

// start opens an intent's form, and fills what it can from the words that asked for it.
func (t *turn) start(s *script, words string) error {
	f := t.newForm(s)
	if len(s.slots) > 0 && words != "" {
		r := t.read(f, words)
		if len(words) > longestSubstituted { // otherwise they were noted when it was classified
			t.noteEntities(r.mentions)
		}
		t.apply(f, r)
	}
	return t.advance(f)
}

func (t *turn) newForm(s *script) *form {
	f := &form{Intent: s.name, Values: t.memory.inherited(s), Doubts: map[string]doubt{}, script: s}
	for _, sl := range s.slots {
		if f.Values[sl.name].Entity != sl.Entity {
			delete(f.Values, sl.name)
		}
		if sl.Default == "" || f.filled(sl) {
			continue
		}
		if text := t.Speaker.Phrase(dialog.Plain(sl.Default), t.variables(f, false)); text != "" {
			f.Values[sl.name] = newValue(sl, text)
		}
	}
	waiting := slices.DeleteFunc(t.memory.Forms, func(other *form) bool { return other.script == s })
	t.memory.Forms = append(waiting[max(len(waiting)+1-mostForms, 0):], f)
	return f
}

// set gives a slot the value of a match, or notes the doubt if it has several.
func (t *turn) set(f *form, match fill) {
	sl := match.slot
	secret := t.Input.Secure || sl.secure()
	if secret {
		t.result.Heard = dialog.Hidden
	}
	if old, ok := f.Values[sl.name]; ok && old.Text == match.Value {
		return
	}
	f.Agreed = false
	delete(f.Values, sl.name)
	delete(f.Doubts, sl.name)
	switch {
	case match.Value != "":
		v := newValue(sl, match.Value)
		v.Secret = secret
		f.Values[sl.name] = v
	case !secret && t.words() == t.Input.Text: // to ask which would show and store the readings
		f.Doubts[sl.name] = doubt{match.Text, match.Readings, match.wordings}
	}
}

// advance asks the form's next question, or finishes its intent.
func (t *turn) advance(f *form) error {
	t.result.Explain.Slots = f.shown()
	first := f.Step == ""
	f.Begun = ""
	if !t.next(f) {
		return t.finish(f)
	}
	if first && len(f.script.Intro) > 0 {
		t.Speaker.Say("intents."+f.Intent+".intro", f.script.Intro, t.variables(f, t.spoken()))
	}
	t.prompt(f)
	return nil
}

// next moves the form to its next question, and reports whether it has one.
// What was just said is settled before anything new is asked for.
func (t *turn) next(f *form) bool {
	moveTo := func(step step, slot string) bool {
		if f.Step != step || f.Slot != slot {
			f.Step, f.Slot, f.Tries = step, slot, 0
		}
		return true
	}
	for _, sl := range f.script.slots {
		if _, unsure := f.Doubts[sl.name]; unsure {
			return moveTo(askWhich, sl.name)
		}
		if _, wanted := sl.readBack(); wanted && f.filled(sl) && !f.Values[sl.name].Confirmed {
			return moveTo(askReadBack, sl.name)
		}
	}
	for _, sl := range f.script.slots {
		if !f.filled(sl) && sl.required() && (sl.When == nil || t.Speaker.Holds(sl.When, t.variables(f, false))) {
			return moveTo(askSlot, sl.name)
		}
	}
	return len(f.script.Confirm) > 0 && !f.Agreed && moveTo(askConfirm, "")
}

// prompt asks the form's open question.
func (t *turn) prompt(f *form) {
	f.Begun = ""
	sl, path, values := f.asked(), "intents."+f.Intent, t.variables(f, t.spoken())
	if sl != nil {
		path += ".slots." + sl.name
	}
	switch f.Step {
	case askSlot:
		t.ask(path+".prompt", sl.Prompt, values, sl.Suggestions)
	case askWhich:
		if choices := t.readings(sl, f.Doubts[sl.name]); len(choices) == 1 {
			t.ask("which", t.Speaker.Response("which"), dialog.Values{"choices": {Text: choices[0].Title}}, t.yesNoChoices(sl))
		} else {
			t.offer("which", choices)
		}
	case askReadBack:
		if own, _ := sl.readBack(); own != nil {
			t.ask(path+".confirm", own, values, t.yesNoChoices(sl))
		} else {
			t.ask("read_back", t.Speaker.Response("read_back"), t.about(f, sl), t.yesNoChoices(sl))
		}
	case askConfirm:
		t.ask(path+".confirm", f.script.Confirm, values, t.yesNoChoices(nil))
	case askChange:
		t.ask("what_to_change", t.Speaker.Response("what_to_change"), nil, nil)
	}
	if t.result.Explain.Intent == f.Intent {
		t.result.Explain.Slots = f.shown()
	}
	t.expect(f)
}

func (t *turn) readings(sl *slot, d doubt) []dialog.Choice {
	choices := make([]dialog.Choice, len(d.Readings))
	for i, reading := range d.Readings {
		choices[i] = dialog.Choice{Title: t.display(sl, reading), Payload: reading}
		if len(d.Wordings) == len(d.Readings) && sl.entity.Type() == "date" {
			choices[i].Title = d.Wordings[i] // "Monday or Tuesday" is plainer than two dates
		}
	}
	return choices
}

// yesNoChoices gives buttons to a screen, and keys to a caller who may not speak.
func (t *turn) yesNoChoices(sl *slot) []dialog.Choice {
	input := t.profile.Listen.Input
	if sl != nil && sl.Listen != nil {
		input = cmp.Or(sl.Listen.Input, input)
	}
	if t.State.Channel == dialog.Voice && input != "keys" {
		return nil
	}
	return t.Speaker.YesNo()
}

// expect tells the call what would answer the form's question.
func (t *turn) expect(f *form) {
	sl := f.asked()
	if sl != nil {
		t.result.Listen = sl.Listen
	}
	switch {
	case f.Step == askReadBack, f.Step == askConfirm, f.Step == askWhich && len(f.Doubts[f.Slot].Readings) == 1,
		f.Step == askSlot && sl.entity.Type() == "yes_no":
		t.State.Expect = dialog.Expect{YesNo: true, Length: 1}
	case f.Step == askSlot:
		_, length := sl.entity.Keyed()
		digits := sl.entity.Type() == "digits" || sl.entity.Type() == "phone"
		t.State.Expect = dialog.Expect{Digits: digits, Length: length, Phrases: sl.entity.Phrases()}
	}
	t.State.Expect.Pending = true
}

// keepQuestion leaves the open question as it is, for a turn that does not ask it again.
func (t *turn) keepQuestion() {
	if f := t.memory.open(); f != nil {
		t.result.Explain.Slots = f.shown()
		t.expect(f)
	}
	t.State.Expect.YesNo = t.State.Expect.YesNo || t.memory.Last.FollowUp
}

// miss asks again after an input that did not answer, until the retries are used up.
func (t *turn) miss(f *form) {
	t.explain(f.Intent, 1, "retry")
	t.result.Explain.Slots = f.shown()
	sl, retries := f.asked(), defaultRetries
	if sl != nil && sl.Retries != nil {
		retries = *sl.Retries
	}
	f.Begun = ""
	f.Tries++
	switch {
	case f.Tries > retries:
		t.giveUp()
		return
	case f.Step == askSlot && len(sl.Retry) > 0:
		t.ask("intents."+f.Intent+".slots."+sl.name+".retry", sl.Retry, t.variables(f, t.spoken()), sl.Suggestions)
		t.expect(f)
		return
	case f.Step == askSlot && sl.entity.Type() == "digits" && t.def.Entities[sl.Entity].Length > 0:
		t.Speaker.Standard("retry_digits", dialog.Values{"length": {Text: strconv.Itoa(t.def.Entities[sl.Entity].Length)}})
	case f.Step == askReadBack, f.Step == askConfirm:
		t.Speaker.Standard("yes_or_no", nil)
	default:
		t.Speaker.Standard("retry", nil)
	}
	t.prompt(f)
}

func (t *turn) giveUp() {
	t.result.Explain.Rule = "slot_retries"
	t.Speaker.Standard("gave_up", nil)
	t.memory.GaveUp++
	if rule := *cmp.Or(t.profile.Handover.SlotRetries, new(1)); rule > 0 && t.memory.GaveUp >= rule {
		t.memory.GaveUp = 0
		t.handOver("slot_retries")
		return
	}
	t.memory.Forms = nil
	t.Speaker.Standard("how_can_i_help", nil)
}
