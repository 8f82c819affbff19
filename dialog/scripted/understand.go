package scripted

import (
	"cmp"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
)

// understander turns an input into commands. It reads the memory and never changes it.
type understander struct{ *turn }

// one returns a single command.
func one(c command) ([]command, error) { return []command{c}, nil }

func (u understander) understand() ([]command, error) {
	switch f := u.memory.open(); {
	case u.Input.Kind == dialog.Start:
		return one(begin{})
	case u.Input.Kind == dialog.Approval:
		return one(runPlan{})
	case u.Input.Kind == dialog.Event:
		return one(offerData{u.startedBy(func(s *script) string { return s.Event })})
	case u.Input.Early:
		return u.interjection()
	case f == nil:
		return u.request()
	case f.Question == "": // its steps have been edited, so the input answers a question that may be gone
		u.explain(u.memory.intent(), 1, "restart")
		return one(fillSlots{})
	default:
		return u.answer(f)
	}
}

// interjection reads words that were said while an action ran. They answer no question, since none had been heard,
// and are most often impatience or the same request again. Only a clear request for something else is taken up.
func (u understander) interjection() ([]command, error) {
	v, err := u.classify()
	if err != nil {
		return nil, err
	}
	b, err := u.builtin()
	switch {
	case err != nil:
		return nil, err
	case b.Name == builtin.Person:
		return u.repairFor(b)
	case b.Confidence < v.confidence() && u.bareAnswer() == "" && v.best() != u.last.Acted && v.confidence() >= fairlySure && !u.rash(v):
		return u.startBest(v, v.rule)
	}
	u.explain(u.last.Acted, 1, "interjection")
	return one(keepQuestion{})
}

// request reads an input when no form is open.
func (u understander) request() ([]command, error) {
	if s := cmp.Or(u.pointedAt(), u.agreedTo()); s != nil {
		u.explain(s.name, 1, "chosen")
		return one(start{script: s, words: u.last.Unsure})
	}
	v, err := u.classify()
	if err != nil {
		return nil, err
	}
	if commands, err := u.pressing(v); commands != nil || err != nil {
		return commands, err
	}
	if c := cmp.Or(u.answerToLastQuestion(v), u.correction(v)); c != nil {
		return one(c)
	}
	rivals := v.rivals(u.def.Understanding)
	switch {
	case len(rivals) == 0 || u.doubtful(v):
		u.explain(Fallback, v.confidence(), Fallback)
		return one(fallBack{})
	case len(rivals) == 1 && !u.rash(v):
		return u.startBest(v, v.rule)
	}
	u.explain(v.best(), v.confidence(), "partial_match")
	return one(clarify{rivals, u.Input.Text})
}

// pressing returns the commands for what comes before the best intent of a message as a whole:
// several requests, an urgent one, or a built-in intent. It returns nothing if the message has none of them.
func (u understander) pressing(v *verdict) ([]command, error) {
	reader := requestReader{u}
	requests, err := reader.several(v)
	if err != nil {
		return nil, err
	}
	if requests != nil {
		return reader.startAll(requests, "several"), nil
	}
	urgent, err := reader.urgent(v)
	if err != nil {
		return nil, err
	}
	if urgent != nil && (urgent != v || len(v.rivals(u.def.Understanding)) == 1) && !u.rash(urgent) {
		return u.startBest(urgent, urgent.rule)
	}
	b, err := u.builtinRequest(v)
	if err != nil || b.Name == "" {
		return nil, err
	}
	return u.repairFor(b)
}

func (u understander) startBest(v *verdict, rule string) ([]command, error) {
	return requestReader{u}.startAll([]*verdict{v}, rule), nil
}

// fairlySure is the least confidence with which an intent ends the conversation,
// which cannot be undone, or takes a bare yes or no that it did not ask for.
const fairlySure = 0.6

// doubtful reports whether a match is too weak to act on, although it is above the threshold.
func (u understander) doubtful(v *verdict) bool {
	if u.def.Understanding.FallbackBelow == 0 || v.confidence() >= fairlySure {
		return false
	}
	return u.scripts[v.best()].endsAtOnce() || (!u.awaited && u.bareAnswer() != "")
}

// pointedAt returns the intent that a button, a key or an answer to "did you mean" names.
func (u understander) pointedAt() *script {
	switch u.Input.Kind {
	case dialog.Payload:
		if s := u.scripts[u.Input.Text]; s != nil && u.memory.allows(s) {
			return s
		}
	case dialog.Keys:
		return u.startedBy(func(s *script) string { return s.Key })
	}
	return nil
}

// agreedTo returns the one intent that "did you mean" offered, if the input is a yes.
func (u understander) agreedTo() *script {
	if len(u.last.Among) != 1 || !u.consents() {
		return nil
	}
	return u.scripts[u.last.Among[0]]
}

// startedBy returns the intent whose trigger is the input, one with entry contexts before one without.
func (u understander) startedBy(trigger func(*script) string) *script {
	var found *script
	for _, s := range u.order {
		matches := u.Input.Text != "" && trigger(s) == u.Input.Text && u.memory.allows(s)
		if matches && (found == nil || len(s.EntryContexts) > len(found.EntryContexts)) {
			found = s
		}
	}
	return found
}

// answerToLastQuestion reads a bare yes or no to "anything else?" or "did you mean", or returns nil.
// An intent that waits in a context for that word has it instead.
func (u understander) answerToLastQuestion(v *verdict) command {
	if (!u.last.FollowUp && len(u.last.Among) == 0) || (v.rule == contextRule && v.confidence() >= fairlySure) {
		return nil
	}
	switch answer := u.bareAnswer(); {
	case answer == "" || (v.rule == exactRule && (!u.last.FollowUp || len(u.scripts[v.best()].Exit) > 0)):
		return nil
	case answer == yes && u.last.FollowUp && !u.firm() && v.confidence() >= fairlySure: // "okay, thanks"
		return nil
	case !u.last.FollowUp && answer == yes:
		u.explain(u.last.Among[0], 0, "partial_match")
		return clarify{u.last.Among, u.last.Unsure}
	case !u.last.FollowUp:
		u.explain(Fallback, v.confidence(), Fallback)
		return fallBack{}
	case answer == yes:
		u.explain(builtinPrefix+yes, 1, "follow_up")
		return repair(askAgain)
	}
	u.explain(builtinPrefix+no, 1, "follow_up")
	return endConversation{}
}

// correction reads "no, make it Tuesday" as a change to the intent that has just finished, or returns nil.
func (u understander) correction(v *verdict) command {
	if u.last.Done == nil || !u.sentence(u.Input.Text).Corrects() || (v.best() != u.last.Done.Intent && v.confidence() >= overAnswer) {
		return nil
	}
	f := *u.last.Done
	f.Question, f.Slot = askChange, ""
	fills := slotReader(u).read(&f, u.words()).fills
	if !f.changedBy(fills) {
		return nil
	}
	u.explain(f.Intent, 1, "correction")
	return correct{&f, fills}
}
