package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/consent"
)

// agreement reads the input as an answer to the form's read-back or confirmation. To any other question it is no yes.
func (u understander) agreement(f *form, r reading) consent.Answer {
	if !f.closed() {
		return consent.Answer{}
	}
	var repeated []string
	for _, m := range r.mentions {
		same := func(sl *slot) bool { return sl.Entity == m.entity && f.filled(sl) && f.Values[sl.name].Text == m.Value }
		if slices.ContainsFunc(f.script.slots, same) {
			repeated = append(repeated, m.Text)
		}
	}
	return u.readConsent(repeated)
}

// consents reports whether the input is a yes to the open question, and nothing more.
func (u understander) consents() bool { return u.readConsent(nil).Verdict == consent.Yes }

func (u understander) readConsent(values []string) consent.Answer {
	if !u.heardQuestion() {
		return consent.Answer{}
	}
	return u.readAnswer(values)
}

// agreesTooSoon reports whether the input would have been a yes, had the caller heard what was asked.
func (u understander) agreesTooSoon() bool {
	return !u.heardQuestion() && u.readAnswer(nil).Verdict == consent.Yes
}

func (u understander) heardQuestion() bool {
	var values []string
	if f := u.memory.open(); f != nil && u.Input.Interrupted {
		for _, v := range u.variables(f) {
			values = append(values, v.Text)
		}
	}
	return u.HeardQuestion(values)
}

// readAnswer judges the input's words, whenever they were said.
func (u understander) readAnswer(values []string) consent.Answer {
	if u.pressesYes() || strings.EqualFold(u.Input.Text, u.Speaker.YesNo()[0].Title) { // these work in every language
		return consent.Answer{Verdict: consent.Yes}
	}
	return consent.Read(u.words(), consent.Question{Text: u.State.Question(), Language: u.State.Language, Catalog: u.profile.Catalog, Values: values})
}

// pressesYes reports whether the input is the key for yes. Said or typed, it may instead correct a count.
func (u understander) pressesYes() bool {
	f := u.memory.open()
	counts := f != nil && slices.ContainsFunc(f.script.allSlots(), (*slot).counts)
	return u.Input.Text == yesKey && (u.Input.Kind != dialog.Text || !counts)
}

// actsOnHedge reports whether a yes that says more would fill a yes_no slot which is all that stands before an action.
func (u understander) actsOnHedge(f *form, r reading) bool {
	saysYes := func(found fill) bool { return found.slot.entity.Type() == "yes_no" && found.Value == yes }
	return len(r.fills) == 1 && saysYes(r.fills[0]) && f.script.unconfirmed && !u.consents()
}

func (u understander) answerReadBack(f *form, r reading, agreement consent.Answer) command {
	repeated := slices.ContainsFunc(r.fills, func(found fill) bool { return found.slot == f.asked() })
	switch {
	case f.changedBy(r.fills): // a no with them may be about another slot
		return fillSlots{r.fills}
	case agreement.Verdict == consent.Yes, agreement.Verdict == consent.Repeats && repeated:
		return agree{}
	case u.yesNo() == no || r.begun != "":
		return refuseReadBack{}
	}
	return miss{}
}

func (u understander) answerConfirm(f *form, r reading, agreement consent.Answer) []command {
	answer, named := u.yesNo(), u.named(f)
	var c command
	switch {
	case f.changedBy(r.fills):
		c = fillSlots{r.fills}
	case agreement.Verdict == consent.Yes:
		return append(u.aside(agreement.Aside), agree{})
	case agreement.Verdict == consent.Repeats:
		c = miss{}
	case len(named) > 0 && len(r.fills) == 0:
		c = askAgainFor{named[0]}
	case f.Question == askChange && (answer == yes || u.sentence(u.Input.Text).Declines()): // nothing, so it is confirmed anew
		c = fillSlots{}
	case answer == no && (f.Question == askChange || !f.script.confirmsValues() || !slices.ContainsFunc(f.script.allSlots(), f.changeable)):
		c = repair(cancel)
	case answer == no, f.Question == askConfirm && u.hedges():
		c = askWhatToChange{}
	default:
		c = miss{}
	}
	return []command{c}
}

// aside queues the intent that answers a question which came with a yes, if the agent has one.
func (u understander) aside(question string) []command {
	v, err := u.classifyText(question)
	if err != nil || v.confidence() < fairlySure || u.scripts[v.best()].changes {
		return nil // the yes stands without it
	}
	return []command{queue{u.scripts[v.best()]}}
}

// named returns the filled slots that the input speaks of, as in "the day is wrong".
func (u understander) named(f *form) []*slot {
	said := padded(u.Input.Text)
	typeNames := u.lang().Grammar().TypeNames
	return slices.DeleteFunc(f.script.allSlots(), func(sl *slot) bool {
		return !f.changeable(sl) || !sl.namedIn(said) && !hasOneOf(said, typeNames[sl.entity.Type()])
	})
}

// namedIn reports whether padded words speak of the slot.
func (s *slot) namedIn(said string) bool {
	return hasOneOf(said, append([]string{s.name, s.Entity}, s.Called...))
}

// hasOneOf reports whether padded words have one of the names.
func hasOneOf(said string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(said, padded(name)) })
}

const (
	yes, no = "yes", "no"
	yesKey  = "1"
)

// yesNo returns the input's answer to a closed question: yes, no or nothing.
func (u understander) yesNo() string {
	for i, button := range u.Speaker.YesNo() { // these work in every language
		if strings.EqualFold(u.Input.Text, button.Title) {
			return []string{yes, no}[i]
		}
	}
	if matches := u.entities[builtinPrefix+"yes_no"].Find(u.Input.Text, u.env(true)); len(matches) > 0 {
		return matches[0].Value
	}
	return ""
}

// firm reports whether a yes or no could mean nothing else, as "okay" and "right" could.
func (u understander) firm() bool {
	return u.Input.Kind != dialog.Text || len(u.entities[builtinPrefix+"yes_no"].Find(u.Input.Text, u.env(false))) > 0
}

// hedges reports whether the input is a yes with a "but".
func (u understander) hedges() bool {
	matches := u.entities[builtinPrefix+"yes_no"].Find(u.Input.Text, u.env(true))
	return len(matches) > 0 && len(matches[0].Readings) > 0
}

// bareAnswer is yesNo for an input that says nothing else of substance.
func (u understander) bareAnswer() string {
	if u.sentence(u.Input.Text).Declines() {
		return no
	}
	matches := u.entities[builtinPrefix+"yes_no"].Find(u.Input.Text, u.env(true))
	if len(matches) == 1 && !u.sentence(u.Input.Text[:matches[0].Start]+" "+u.Input.Text[matches[0].End:]).Courteous() {
		return ""
	}
	return u.yesNo()
}
