package scripted

import (
	"context"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/assist"
	"trunkline/dialog/entity"
)

// This file asks a language model about an input that the embedded engine is unsure of. What the model proposes
// is checked here and becomes ordinary commands. No command that gives consent is among them.

const (
	// assistLLM is the one value of understanding.assist.
	assistLLM  = "llm"
	assistRule = "assist"
	// A model gives no confidence. This one is low enough for curation to show authors the message.
	assistConfidence = 0.5
	// A model is told of this many intents at most, each with a few of its utterances.
	mostOffered  = 200
	mostExamples = 3
)

// assistant is the part of the understander that consults the model.
type assistant struct {
	understander
	open *form // nil if no question is open
}

// withAssistance returns the model's commands in place of those that the embedded engine is unsure of.
func (u understander) withAssistance(embedded []command) []command {
	a := assistant{u, u.memory.open()}
	if u.def.Understanding.Assist == "" || !a.unsure(embedded) || a.mayBeSecret() {
		return embedded
	}
	settings, question := u.def.Understanding, a.question()
	if question.IsEmpty() || !u.admitModel() {
		return embedded
	}
	ctx, cancel := context.WithTimeout(u.ctx, settings.AssistWithin)
	defer cancel()
	proposed, usage, err := assist.Ask(ctx, u.services.Model, settings.AssistModel, question)
	u.spend(usage)
	if err != nil {
		u.degrade("the language model gave no usable answer in time", err)
		return embedded
	}
	if len(proposed) == 0 && a.open == nil {
		u.explain(Fallback, u.result.Explain.Confidence, assistRule)
		return []command{fallBack{}}
	}
	if commands := a.commands(proposed, embedded); commands != nil {
		return commands
	}
	return embedded
}

func (a assistant) unsure(commands []command) bool {
	if len(commands) != 1 || a.Input.Kind != dialog.Text || a.Input.Early || a.bareAnswer() != "" {
		return false
	}
	switch commands[0].(type) {
	case fallBack, clarify, miss:
		return true
	case start:
		return a.result.Explain.Confidence < fairlySure
	}
	return false
}

// mayBeSecret reports whether the input answers a secure question, or may hold the value of a secure slot before its turn.
func (a assistant) mayBeSecret() bool {
	if a.Input.Secure || a.open == nil {
		return a.Input.Secure
	}
	return slices.ContainsFunc(a.open.script.slots, func(sl *slot) bool {
		return sl.secure() && !a.open.filled(sl) && len(sl.entity.Find(a.words(), a.env(false))) > 0
	})
}

func (a assistant) question() assist.Question {
	q := assist.Question{Message: a.withoutSecrets(a.Input.Text), Earlier: a.earlier(), Now: a.Input.Now}
	for _, s := range a.offered() {
		intent := assist.Intent{Name: s.name}
		utterances := s.utterances()
		for _, text := range utterances[:min(len(utterances), mostExamples)] {
			intent.Examples = append(intent.Examples, s.plain(text))
		}
		for _, sl := range s.slots {
			if sl.assisted() {
				intent.Slots = append(intent.Slots, a.describe(sl))
			}
		}
		q.Intents = append(q.Intents, intent)
	}
	if f := a.inHand(); f != nil {
		q.Request = f.Intent
		for _, sl := range f.script.slots {
			if settable(f, sl) {
				described := a.describe(sl)
				described.Value, described.Asked = a.withoutSecrets(f.Values[sl.name].Text), f == a.open && sl == f.asked()
				q.Slots = append(q.Slots, described)
			}
		}
	}
	for _, name := range []string{assist.GoBack, assist.Cancel, assist.Person} {
		if a.allowsRepair(name) {
			q.Repairs = append(q.Repairs, name)
		}
	}
	return q
}

// describe never lists the members of an among, which may be a customer's record.
func (a assistant) describe(sl *slot) assist.Slot {
	return assist.Slot{Name: sl.name, Type: sl.entity.Type(), Choices: sl.entity.Phrases()}
}

// inHand returns the form whose values the input may be about: the open one, or one that has just finished and may be corrected.
func (a assistant) inHand() *form {
	if a.open != nil {
		return a.open
	}
	return a.last.Done
}

// assisted reports whether a model may give the slot a value.
func (s *slot) assisted() bool { return !s.secure() && s.entity.Type() != "yes_no" }

func settable(f *form, sl *slot) bool {
	return sl != nil && sl.assisted() && !f.Values[sl.name].Secret && !f.settled(sl) && (!f.filled(sl) || f.changeable(sl))
}

func (a assistant) allowsRepair(name string) bool {
	on, set := a.def.Builtins[name]
	return (on || !set) && (a.open != nil || name == assist.Person)
}

// offered returns the intents that the model may start. If there are too many, those that the embedded engine scored are among them.
func (a assistant) offered() []*script {
	var offered []*script
	for _, s := range a.order {
		scored := slices.ContainsFunc(a.result.Explain.Scores, func(score dialog.Score) bool { return score.Intent == s.name })
		if (scored || len(offered) < mostOffered) && a.mayStart(s) {
			offered = append(offered, s)
		}
	}
	return offered
}

func (a assistant) mayStart(s *script) bool {
	switch {
	case s == nil, !a.memory.allows(s), len(s.Utterances) == 0:
		return false
	case len(s.EntryContexts) > 0 && slices.ContainsFunc(s.utterances(), a.isYes): // it is the yes to a question of the author's own making
		return false
	case a.open != nil: // where "did you mean" cannot be asked
		return s.name != a.memory.intent() && (s.interrupts() || s.Urgent) && !a.needsConsent(s)
	}
	return true
}

// needsConsent reports whether starting an intent could do what cannot be undone, with no yes from the caller.
func (a assistant) needsConsent(s *script) bool {
	return s.endsAtOnce() || a.ahead(s, 0).changes || slices.ContainsFunc(s.utterances(), a.isYes)
}

// commands checks what the model proposed. It returns nil if nothing is left.
func (a assistant) commands(proposed []assist.Command, embedded []command) []command {
	var started []*script
	for _, p := range proposed {
		switch s := a.scripts[p.Intent]; {
		case p.Command == assist.Start && a.mayStart(s) && !slices.Contains(started, s):
			started = append(started, s)
		case p.IsRepair() && a.allowsRepair(p.Command) && (p.Command == assist.Person || len(proposed) == 1):
			a.explain(builtinPrefix+p.Command, assistConfidence, assistRule)
			return []command{map[string]repair{assist.GoBack: goBack, assist.Cancel: cancel, assist.Person: handOver}[p.Command]}
		}
	}
	if len(started) == 0 {
		return a.fills(proposed)
	}
	first := started[0]
	a.explain(first.name, assistConfidence, assistRule)
	if a.needsConsent(first) {
		if own, ok := embedded[0].(start); ok && own.script == first {
			return embedded
		}
		return []command{clarify{[]string{first.name}, a.Input.Text}}
	}
	commands := []command{startWith{first, proposed}}
	if len(started) > 1 && !a.needsConsent(started[1]) {
		commands = slices.Insert(commands, 0, command(start{script: started[1], later: true}))
	}
	return commands
}

// fills returns the command that gives the form in hand the model's values, or nil if none is good.
func (a assistant) fills(proposed []assist.Command) []command {
	f := a.inHand()
	if f == nil {
		return nil
	}
	forms := []*form{f}
	if f == a.open {
		forms = a.memory.request()
	}
	var c command
	switch fills, wrong := a.checkValues(forms, proposed), wrongSlot(f, proposed); {
	case len(fills) > 0 && f == a.open:
		c = fillSlots{fills}
	case len(fills) > 0:
		c = correct{f, fills}
	case wrong != nil && f == a.open:
		c = askAgainFor{wrong}
	default:
		return nil
	}
	a.explain(forms[0].Intent, assistConfidence, assistRule)
	return []command{c}
}

// wrongSlot returns a slot that the caller wants to change without saying to what, or nil.
func wrongSlot(f *form, proposed []assist.Command) *slot {
	for _, p := range proposed {
		if sl := f.script.slot(p.Slot); p.Command == assist.Correct && p.Value == "" && settable(f, sl) && f.filled(sl) {
			return sl
		}
	}
	return nil
}

// checkValues reads the model's values for the last of a request's forms as it would a caller's. Only the first value for a slot counts.
// A value that could reach an action which changes something, with no confirmation on the way, is put to the caller first.
func (t *turn) checkValues(request []*form, proposed []assist.Command) []fill {
	f, reader := request[len(request)-1], slotReader{t}
	given := map[*slot][]entity.Match{}
	for _, p := range proposed {
		sl := f.script.slot(p.Slot)
		_, tried := given[sl]
		// Free text would be the model's own words, unless the caller said it.
		if tried || !settable(f, sl) || sl.greedy() && !strings.Contains(padded(t.Input.Text), padded(p.Value)) {
			continue
		}
		whole := slices.DeleteFunc(sl.entity.Find(p.Value, t.env(true)), func(m entity.Match) bool { return m.Partial })
		given[sl] = reader.valid(f, sl, whole)
	}
	var fills []fill
	for _, found := range merge(f, given) {
		if !f.changedBy([]fill{found}) {
			continue
		}
		if _, readBack := found.slot.readBack(); found.Value != "" && !readBack && t.actsOn(request, found.slot) {
			found.Value, found.Readings, found.Guess = "", []string{found.Value}, true
		}
		fills = append(fills, found)
	}
	return fills
}

// startWith opens a request with the values that its words give, and the model's for the slots that are still empty.
type startWith struct {
	script   *script
	proposed []assist.Command
}

func (c startWith) run(in *interpreter) error {
	if err := (start{script: c.script, words: in.words(), later: true}).run(in); err != nil {
		return err
	}
	f := in.memory.open()
	fills := in.checkValues(in.memory.request(), c.proposed)
	in.fill(f, slices.DeleteFunc(fills, func(found fill) bool { return f.filled(found.slot) && !slices.Contains(f.Defaulted, found.slot.name) }))
	in.opening = in.words()
	return in.run()
}
