package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/consent"
	"trunkline/dialog/entity"
)

const (
	// sideQuestion is the least confidence with which an intent interrupts a form,
	// however low the fallback threshold is.
	sideQuestion = 0.5
	// overAnswer is the least with which it does so although the words would fill a slot.
	overAnswer = 0.7
)

// answer reads an input while a form has a question open.
func (u understander) answer(f *form) ([]command, error) {
	reader := slotReader{u.turn}
	r := reader.read(f, u.words())
	u.explain(u.memory.intent(), 1, string(f.Question))
	u.noteEntities(r.mentions)
	if settled := u.settle(f, r); settled != nil {
		return one(fillSlots{[]fill{{Match: *settled, slot: f.asked()}}})
	}
	if rest := reader.restOfValue(f, r); rest != nil {
		return one(rest)
	}
	agreement := u.agreement(f, r)
	if !r.plain() && agreement.Verdict == consent.NotYes {
		if commands, err := u.digress(f, r); commands != nil || err != nil {
			return commands, err
		}
	}
	switch f.Question {
	case askReadBack:
		return one(u.answerReadBack(f, r, agreement))
	case askConfirm, askChange:
		return u.answerConfirm(f, r, agreement), nil
	}
	return one(u.answerSlot(f, r))
}

func (u understander) answerSlot(f *form, r reading) command {
	switch {
	case len(r.fills) > 0 && !u.actsOnHedge(f, r):
		return fillSlots{r.fills}
	case f.Begun == "" && r.begun != "" && u.Input.Kind == dialog.Text && u.takesPieces(f):
		return keepPiece{r.begun}
	case f.Question == askWhich && u.bareAnswer() == no:
		return dropDoubt{}
	case f.Question == askSlot && f.asked().Among != "" && u.bareAnswer() == no:
		return decline{}
	}
	return miss{}
}

// digress reads the input as a built-in intent or a side question. It returns nothing if the input is neither.
func (u understander) digress(f *form, r reading) ([]command, error) {
	if s := u.pointedAt(); s != nil && u.Input.Kind == dialog.Payload && len(r.fills) == 0 {
		u.explain(s.name, 1, "chosen")
		return one(start{script: s})
	}
	b := u.builtin()
	if b == nil && f.closed() && u.bareAnswer() != "" {
		return nil, nil
	}
	text := u.Input.Text
	if u.Input.Secure && r.mayHoldSecret(f) {
		text = ""
	}
	v, err := u.classifyText(text)
	if err != nil {
		return nil, err
	}
	dictated := f.Question == askSlot && f.asked().entity.Type() == freeText
	switch {
	case u.urgent(v):
		return u.startBest(v, "urgent")
	case dictated && (b == nil || b.name == greeting):
		return nil, nil
	case b != nil && !u.authorWins(b, v):
		return u.repairFor(b)
	case b == nil && !u.interrupts(f, r, v), b != nil && b.name == greeting && !u.scripts[v.best()].interrupts():
		return nil, nil
	}
	commands, err := u.startBest(v, "side_question")
	if (b != nil && b.drops) || opensWith(u.Input.Text, changesOfMind) {
		commands = slices.Insert(commands, 0, command(drop{}))
	}
	return commands, err
}

// urgent reports whether the best intent is one that interrupts any question.
func (u understander) urgent(v *verdict) bool {
	return v.confidence() >= max(u.def.Understanding.FallbackBelow, sideQuestion) && u.scripts[v.best()].Urgent && v.best() != u.memory.intent()
}

// interrupts reports whether the input asks for another intent, and is not an answer.
func (u understander) interrupts(f *form, r reading, v *verdict) bool {
	settings := u.def.Understanding
	least := max(settings.FallbackBelow, sideQuestion)
	if v.best() == u.memory.intent() || v.confidence() < least || !u.scripts[v.best()].interrupts() || u.doubtful(v) || u.rash(v) {
		return false
	}
	answers := len(r.fills) > 0 || (f.closed() && u.yesNo() != "")
	inquires := v.rule == exactRule || opensWith(u.Input.Text, questionWords)
	// "I don't know my account number" is about the form, though it sounds like a request about accounts.
	speaksOfSlot := len(u.named(f)) > 0 && f.Question != askSlot || f.asked() != nil && f.asked().namedIn(padded(u.Input.Text))
	switch {
	case !inquires && (r.begun != "" || speaksOfSlot):
		return !answers && v.confidence() >= sure
	case !inquires && answers && settings.SlotsFirst:
		return false
	}
	return !answers || v.confidence() >= overAnswer
}

// settle returns the reading that answers "which?", if the input picks one.
func (u understander) settle(f *form, r reading) *entity.Match {
	if f.Question != askWhich {
		return nil
	}
	sl, d := f.asked(), f.Doubts[f.Slot]
	if len(d.Readings) == 1 && u.consents() {
		return &entity.Match{Value: d.Readings[0]}
	}
	among := func(matches ...entity.Match) []string {
		return slices.DeleteFunc(slices.Clone(d.Readings), func(reading string) bool {
			return !slices.ContainsFunc(matches, func(m entity.Match) bool { return m.Value == reading || slices.Contains(m.Readings, reading) })
		})
	}
	left := among(entity.Match{Value: u.Input.Text})
	if i := slices.IndexFunc(r.fills, func(found fill) bool { return found.slot == sl }); i >= 0 && len(left) == 0 {
		left = among(r.fills[i].Match)
		if len(left) == 0 || len(r.fills) > 1 {
			return nil // a new value, or more than this one
		}
	}
	if len(left) != 1 { // "three" and then "in the afternoon"
		left = among(sl.entity.Find(d.Text+" "+u.Input.Text, u.env(true))...)
	}
	if len(left) != 1 && len(d.Readings) > 1 {
		left = u.singledOut(sl, d.Readings)
	}
	if len(left) != 1 {
		return nil
	}
	return &entity.Match{Value: left[0]}
}

// singledOut returns the readings that have a word of the input to themselves, as "March" picks "9 March" from "3 September".
func (u understander) singledOut(sl *slot, readings []string) []string {
	said := dialog.Words(u.Input.Text)
	if slices.Contains(said, "not") {
		return nil
	}
	owners := map[string][]string{}
	for _, reading := range readings {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(dialog.Words(u.display(sl, reading))))) {
			owners[word] = append(owners[word], reading)
		}
	}
	var picked []string
	for _, word := range said {
		if len(owners[word]) == 1 && !slices.Contains(articles, word) && !slices.Contains(picked, owners[word][0]) {
			picked = append(picked, owners[word][0])
		}
	}
	return picked
}
