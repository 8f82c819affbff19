package scripted

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"trunkline/dialog"
)

// command is one thing that an input asks for. The understander proposes commands, and each decides here what it may do.
// Those for the built-in intents are in repair.go.
type command interface {
	run(in *interpreter) error
}

// begin opens the conversation. If there is no start flow, the core says the welcome.
type begin struct{}

func (begin) run(in *interpreter) error {
	in.State.Expect.YesNo = in.awaitsYes()
	if in.def.Start == "" {
		return nil
	}
	in.State.Expect.YesNo = false
	in.memory.push(in.newForm(in.scripts[in.def.Start], nil))
	return in.run()
}

// start opens a request, and fills what it can from the words that asked for it.
type start struct {
	script *script
	words  string
	// later leaves the request waiting until those that are started after it have finished.
	later bool
}

func (c start) run(in *interpreter) error {
	f := in.newForm(c.script, nil)
	in.memory.push(f)
	if len(c.script.slots) > 0 && c.words != "" {
		r := in.reader.read(f, c.words)
		if len(c.words) > longestSubstituted { // otherwise they were noted when it was classified
			in.noteEntities(r.mentions)
		}
		in.fill(f, r.fills)
	}
	in.noteRequest(f, c.words)
	if c.later {
		return nil
	}
	in.opening = c.words
	return in.run()
}

// queue puts a request behind the open one.
type queue struct{ script *script }

func (c queue) run(in *interpreter) error {
	in.memory.Forms = slices.Insert(in.memory.Forms, requestStart(in.memory.Forms), in.newForm(c.script, nil))
	return nil
}

// offerData gives an event's data to the open form, or to a new one for the intent that the event names.
type offerData struct{ script *script }

func (c offerData) run(in *interpreter) error {
	if c.script != nil && in.memory.intent() != c.script.name {
		in.memory.push(in.newForm(c.script, nil))
	}
	var fills []fill
	if f := in.memory.open(); f != nil {
		fills = in.reader.fromData(f)
	}
	if c.script == nil && len(fills) == 0 {
		in.explain("", 0, "unknown_event")
		return keepQuestion{}.run(in)
	}
	in.explain(in.memory.intent(), 1, "event")
	return fillSlots{fills}.run(in)
}

// drop abandons the open request without a word.
type drop struct{}

func (drop) run(in *interpreter) error {
	in.memory.dropRequest()
	return nil
}

// fillSlots gives the open form values, if there are any, and goes on with its steps.
type fillSlots struct{ fills []fill }

func (c fillSlots) run(in *interpreter) error {
	f := in.memory.open()
	if f.closed() || f.Question == askChange {
		f.Tries = 0
	}
	in.fill(f, c.fills)
	return in.run()
}

// correct reopens the intent that has just finished, with other values.
type correct struct {
	form  *form
	fills []fill
}

func (c correct) run(in *interpreter) error {
	in.memory.push(c.form)
	in.fill(c.form, c.fills)
	c.form.repeats = nil // its answer is given again, even if the words are the same
	return in.run()
}

// keepPiece holds the beginning of a value, and asks for the rest.
type keepPiece struct{ begun string }

func (c keepPiece) run(in *interpreter) error {
	in.memory.open().Begun = c.begun
	in.prompter.ask("go_on", in.Speaker.Response("go_on"), nil, nil)
	in.prompter.keepQuestion()
	return nil
}

// agree takes a yes to the open read-back or confirmation.
type agree struct{}

func (agree) run(in *interpreter) error {
	f := in.memory.open()
	if f.Question == askConfirm {
		f.Agreed = true
	} else {
		v := f.Values[f.Slot]
		v.Confirmed = true
		f.Values[f.Slot] = v
	}
	return in.run()
}

// mostRefusals is how many read-backs a caller may refuse in one form before the agent stops trying.
const mostRefusals = 2

// refuseReadBack takes a no to the open read-back.
type refuseReadBack struct{}

func (refuseReadBack) run(in *interpreter) error {
	f := in.memory.open()
	f.Refusals++
	in.markSetback()
	if f.Refusals <= mostRefusals {
		return askAgainFor{f.asked()}.run(in)
	}
	f.forget(f.asked())
	in.giveUp()
	return nil
}

// askAgainFor forgets a slot's value, and asks for another if the slot has a prompt.
type askAgainFor struct{ slot *slot }

func (c askAgainFor) run(in *interpreter) error {
	f := in.memory.open()
	f.forget(c.slot)
	if len(c.slot.Prompt) == 0 || c.slot.owner != f.script { // the flow that it belongs to asks for it
		return in.run()
	}
	f.Question, f.Slot, f.Tries = askSlot, c.slot.name, 0
	in.prompter.prompt(f)
	return nil
}

// dropDoubt takes "neither" for an answer to "which?", so that the slot is asked for again.
type dropDoubt struct{}

func (dropDoubt) run(in *interpreter) error {
	f := in.memory.open()
	delete(f.Doubts, f.Slot)
	return in.run()
}

// decline takes "neither" for an answer to a slot with among. An optional slot stays empty, for a later step to act on.
type decline struct{}

func (decline) run(in *interpreter) error {
	f := in.memory.open()
	if f.asked().required() {
		return miss{apology: "no_other_choice"}.run(in)
	}
	f.Skipped = append(f.Skipped, f.Slot)
	return in.run()
}

// askWhatToChange takes a no to a confirmation that has values in it.
type askWhatToChange struct{}

func (askWhatToChange) run(in *interpreter) error {
	f := in.memory.open()
	f.open(askChange, "")
	in.prompter.prompt(f)
	return nil
}

// miss asks again after an input that did not answer, until the retries are used up.
type miss struct {
	apology string // a standard response to use in place of the usual one
}

func (c miss) run(in *interpreter) error {
	f := in.memory.open()
	in.explain(in.memory.intent(), 1, "retry")
	in.noteSlots()
	sl, retries := f.asked(), defaultRetries
	if sl != nil {
		retries = sl.retries()
	}
	f.Begun = ""
	f.Tries++
	in.markSetback()
	switch {
	case f.Tries > retries:
		in.giveUp()
		return nil
	case c.apology != "":
		in.Speaker.Standard(c.apology, nil)
	case f.Question == askSlot && len(sl.Retry) > 0:
		in.prompter.ask(f.script.path+".slots."+sl.name+".retry", sl.Retry, in.variables(f), sl.Suggestions)
		in.prompter.expect(f)
		return nil
	case f.Question == askSlot && sl.entity.Type() == "digits" && !sl.listed() && in.def.Entities[sl.Entity].Length > 0:
		in.Speaker.Standard("retry_digits", dialog.Values{"length": {Text: strconv.Itoa(in.def.Entities[sl.Entity].Length)}})
	case f.closed():
		in.Speaker.Standard("yes_or_no", nil)
	default:
		in.Speaker.Standard("retry", nil)
	}
	if f.Question == askChange { // the caller may have said that all is well, and the confirmation takes changes too
		f.Question = askConfirm
	}
	in.prompter.prompt(f)
	return nil
}

// keepQuestion says nothing, and leaves everything as the last turn did.
type keepQuestion struct{}

func (keepQuestion) run(in *interpreter) error {
	in.memory.Last = in.last
	in.prompter.keepQuestion()
	in.result.SameQuestion = true
	return nil
}

// repeatPrompt asks the open question again, with no apology and at the cost of no retry.
type repeatPrompt struct{}

func (repeatPrompt) run(in *interpreter) error {
	in.prompter.prompt(in.memory.open())
	return nil
}

// clarify asks which of some intents was meant.
type clarify struct {
	rivals []string
	words  string // that matched them, for the chosen one to read its values from
}

func (c clarify) run(in *interpreter) error {
	in.result.Explain.Partial = c.rivals
	in.memory.Last = lastTurn{Partials: in.last.Partials + 1, Among: c.rivals, Unsure: c.words}
	if in.tooMany(in.memory.Last.Partials, in.profile.Handover.PartialMatches, "partial_matches") {
		return nil
	}
	in.State.Expect.YesNo = len(c.rivals) == 1
	choices := make([]dialog.Choice, len(c.rivals))
	for i, name := range c.rivals {
		title := in.Speaker.Phrase(in.scripts[name].Title, nil)
		choices[i] = dialog.Choice{Title: cmp.Or(title, strings.ReplaceAll(name, "_", " ")), Payload: name}
	}
	in.prompter.offer("partial_match", choices)
	return nil
}

// fallBack answers a message that matched nothing.
type fallBack struct{}

func (fallBack) run(in *interpreter) error {
	in.memory.Last.Fallbacks = in.last.Fallbacks + 1
	if !in.tooMany(in.memory.Last.Fallbacks, in.profile.Handover.Fallbacks, "fallbacks") {
		in.Speaker.Standard(dialog.FallbackResponse, nil)
	}
	return nil
}

// endConversation takes a no to the follow-up.
type endConversation struct{}

func (endConversation) run(in *interpreter) error {
	in.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: "nothing_else", Context: in.memory.endContext()}
	return nil
}
