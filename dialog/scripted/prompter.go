package scripted

import (
	"cmp"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/flow"
)

// prompter words a form's open question, and tells a call what would answer it.
type prompter struct{ *turn }

// prompt asks the form's open question.
func (p prompter) prompt(f *form) {
	f.Begun = ""
	sl, values := f.asked(), p.variables(f)
	path := f.script.path + ".slots." + f.Slot
	switch f.Question {
	case askSlot:
		p.ask(path+".prompt", sl.Prompt, values, sl.Suggestions)
	case askWhich:
		p.askWhich(f, sl, f.Doubts[sl.name])
	case askReadBack:
		if own, _ := sl.readBack(); own != nil {
			p.ask(path+".confirm", own, values, p.yesNoChoices(sl))
		} else {
			p.ask("read_back", p.Speaker.Response("read_back"), p.about(f, sl), p.yesNoChoices(sl))
		}
	case askConfirm:
		step := f.confirmation()
		p.ask(step.Path, step.Response, values, p.yesNoChoices(nil))
	case askChange:
		p.ask("what_to_change", p.Speaker.Response("what_to_change"), nil, nil)
	}
	p.noteSlots()
	p.expect(f)
}

// confirmation returns the step whose question is open. A form that has been restarted has yet to reach it again.
func (f *form) confirmation() flow.Instruction {
	ahead := f.script.program[f.At:]
	return ahead[max(0, slices.IndexFunc(ahead, func(i flow.Instruction) bool { return i.Op == flow.Confirm }))]
}

func (p prompter) askWhich(f *form, sl *slot, d doubt) {
	choices := make([]dialog.Choice, len(d.Readings))
	for i, reading := range d.Readings {
		choices[i] = dialog.Choice{Title: p.display(f, sl, reading), Payload: reading}
		if len(d.Wordings) == len(d.Readings) && sl.entity.Type() == "date" {
			choices[i].Title = d.Wordings[i] // "Monday or Tuesday" is plainer than two dates
		}
	}
	if len(choices) == 1 {
		p.ask("which", p.Speaker.Response("which"), dialog.Values{"choices": {Text: choices[0].Title}}, p.yesNoChoices(sl))
	} else {
		p.offer("which", choices)
	}
}

// offer asks a standard question that names its choices.
func (p prompter) offer(name string, choices []dialog.Choice) {
	titles := make([]string, len(choices))
	for i, choice := range choices {
		titles[i] = choice.Title
	}
	p.ask(name, p.Speaker.Response(name), dialog.Values{"choices": {Text: p.Speaker.Either(titles)}}, choices)
}

// ask emits a question, with choices on its last reply unless that has its own.
func (p prompter) ask(name string, question dialog.Response, values dialog.Values, choices []dialog.Choice) {
	replies := p.Speaker.Render(name, question, values)
	for i, reply := range replies {
		if i == len(replies)-1 && reply.Type == "" && !reply.Asks() && len(reply.Attachments) == 0 && reply.File == "" {
			reply.Choices = slices.Clone(choices)
		}
		reply.Question = true
		p.Emit(reply)
	}
}

// yesNoChoices gives buttons to a screen, and keys to a caller who may not speak.
func (p prompter) yesNoChoices(sl *slot) []dialog.Choice {
	input := p.profile.Listen.Input
	if sl != nil && sl.Listen != nil {
		input = cmp.Or(sl.Listen.Input, input)
	}
	if p.spoken() && input != "keys" {
		return nil
	}
	return p.Speaker.YesNo()
}

// expect tells the call what would answer the form's question.
func (p prompter) expect(f *form) {
	sl := f.asked()
	if sl != nil {
		p.result.Listen = sl.Listen
	}
	switch {
	case f.closed(), f.Question == askWhich && len(f.Doubts[f.Slot].Readings) == 1, f.Question == askSlot && sl.entity.Type() == "yes_no":
		p.State.Expect = dialog.Expect{YesNo: true, Length: 1}
	case f.Question == askSlot:
		_, length := sl.entity.Keyed()
		digits := slices.Contains([]string{"digits", "phone", "card_number"}, sl.entity.Type())
		p.State.Expect = dialog.Expect{Digits: digits, Length: length, Phrases: sl.entity.Phrases(), Alternatives: p.takesAlternatives(sl)}
		p.expectMembers(f, sl, &p.State.Expect)
	}
	p.State.Expect.Pending = true
}

// keepQuestion leaves the open question as it is, for a turn that does not ask it again.
func (p prompter) keepQuestion() {
	if f := p.memory.open(); f != nil {
		p.result.Explain.Slots = p.memory.shown()
		p.expect(f)
	}
	p.State.Expect.YesNo = p.State.Expect.YesNo || p.memory.Last.FollowUp
}
