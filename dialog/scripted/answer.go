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

// answer handles an input while a form has a question open.
func (t *turn) answer(f *form) error {
	r := t.read(f, t.words())
	t.explain(f.Intent, 1, string(f.Step))
	t.noteEntities(r.mentions)
	if settled := t.settle(f, r); settled != nil {
		t.set(f, fill{Match: *settled, slot: f.asked()})
		return t.advance(f)
	}
	if f.Begun != "" && t.takePiece(f, r) {
		return t.afterPiece(f)
	}
	agreement := t.agreement(f, r)
	if !r.plain() && agreement.Verdict == consent.NotYes {
		if handled, err := t.digress(f, r); handled || err != nil {
			return err
		}
	}
	switch f.Step {
	case askReadBack:
		return t.answerReadBack(f, r, agreement)
	case askConfirm, askChange:
		return t.answerConfirm(f, r, agreement)
	}
	if f.Begun == "" && t.takePiece(f, r) {
		return t.afterPiece(f)
	}
	if len(r.fills) == 0 && f.Step == askWhich && t.bareAnswer() == no { // neither, so the slot is asked for again
		delete(f.Doubts, f.Slot)
		return t.advance(f)
	}
	if len(r.fills) == 0 || t.actsOnHedge(f, r) {
		t.miss(f)
		return nil
	}
	t.apply(f, r)
	return t.advance(f)
}

// digress handles a built-in intent or a side question, if the input is one.
func (t *turn) digress(f *form, r reading) (handled bool, err error) {
	if s := t.pointedAt(); s != nil && t.Input.Kind == dialog.Payload && len(r.fills) == 0 {
		t.explain(s.name, 1, "chosen")
		return true, t.start(s, "")
	}
	b, asked := t.builtin(), f.asked()
	closed := f.Step == askReadBack || f.Step == askConfirm
	dictated := f.Step == askSlot && asked.entity.Type() == freeText
	if b == nil && closed && t.bareAnswer() != "" || dictated && (b == nil || b.name == greeting) {
		return false, nil
	}
	v, err := t.classify()
	if err != nil {
		return false, err
	}
	if b != nil && !t.authorWins(b, v) {
		t.runBuiltin(b)
		return true, nil
	}
	if b == nil && !t.interrupts(f, r, v) || b != nil && b.name == greeting && !t.scripts[v.best()].interrupts() {
		return false, nil
	}
	if (b != nil && b.drops) || opensWith(t.Input.Text, changesOfMind) {
		t.memory.Forms = t.memory.Forms[:len(t.memory.Forms)-1]
	}
	t.explain(v.best(), v.confidence(), "side_question")
	return true, t.start(t.scripts[v.best()], t.words())
}

// interrupts reports whether the input asks for another intent, and is not an answer.
func (t *turn) interrupts(f *form, r reading, v *verdict) bool {
	settings := t.def.Understanding
	least := max(settings.FallbackBelow, sideQuestion)
	if v.best() == f.Intent || v.confidence() < least || !t.scripts[v.best()].interrupts() || t.doubtful(v) || t.rash(v) {
		return false
	}
	closed := f.Step == askReadBack || f.Step == askConfirm
	answers := len(r.fills) > 0 || (closed && t.yesNo() != "")
	inquires := v.rule == exactRule || opensWith(t.Input.Text, questionWords)
	// "I don't know my account number" is about the form, though it sounds like a request about accounts.
	speaksOfSlot := len(t.named(f)) > 0 && f.Step != askSlot || f.asked() != nil && f.asked().namedIn(padded(t.Input.Text))
	switch {
	case !inquires && (r.begun != "" || speaksOfSlot):
		return !answers && v.confidence() >= sure
	case !inquires && answers && settings.SlotsFirst:
		return false
	}
	return !answers || v.confidence() >= overAnswer
}

// settle returns the reading that answers "which?", if the input picks one.
func (t *turn) settle(f *form, r reading) *entity.Match {
	if f.Step != askWhich {
		return nil
	}
	sl, d := f.asked(), f.Doubts[f.Slot]
	if len(d.Readings) == 1 && t.consents() {
		return &entity.Match{Value: d.Readings[0]}
	}
	among := func(matches ...entity.Match) []string {
		return slices.DeleteFunc(slices.Clone(d.Readings), func(reading string) bool {
			return !slices.ContainsFunc(matches, func(m entity.Match) bool { return m.Value == reading || slices.Contains(m.Readings, reading) })
		})
	}
	left := among(entity.Match{Value: t.Input.Text})
	if i := slices.IndexFunc(r.fills, func(found fill) bool { return found.slot == sl }); i >= 0 && len(left) == 0 {
		left = among(r.fills[i].Match)
		if len(left) == 0 || len(r.fills) > 1 {
			return nil // a new value, or more than this one
		}
	}
	if len(left) != 1 { // "three" and then "in the afternoon"
		left = among(sl.entity.Find(d.Text+" "+t.Input.Text, t.env(true))...)
	}
	if len(left) != 1 && len(d.Readings) > 1 {
		left = t.singledOut(sl, d.Readings)
	}
	if len(left) != 1 {
		return nil
	}
	return &entity.Match{Value: left[0]}
}

// singledOut returns the readings that have a word of the input to themselves, as "March" picks "9 March" from "3 September".
func (t *turn) singledOut(sl *slot, readings []string) []string {
	said := dialog.Words(t.Input.Text)
	if slices.Contains(said, "not") {
		return nil
	}
	owners := map[string][]string{}
	for _, reading := range readings {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(dialog.Words(t.display(sl, reading))))) {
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

// apply puts what was read into the form, and reports whether anything changed.
// A value that replaces another is said back, unless a confirmation will cover it.
func (t *turn) apply(f *form, r reading) (changed bool) {
	if len(r.fills) > 0 {
		f.Recent = nil
	}
	for _, found := range r.fills {
		sl := found.slot
		old, had := f.Values[sl.name]
		t.set(f, found)
		f.Recent = append(f.Recent, sl.name)
		if had && old.Text == found.Value {
			continue
		}
		changed = true
		if _, readBack := sl.readBack(); had && f.filled(sl) && !readBack && f.Step == askSlot && sl != f.asked() {
			t.Speaker.Standard("updated", t.about(f, sl))
		}
	}
	return changed
}

// corrects applies "no, make it Tuesday" to the intent that has just finished.
func (t *turn) corrects(f *form, v *verdict) bool {
	if !opensWith(t.Input.Text, corrections) || (v.best() != f.Intent && v.confidence() >= overAnswer) {
		return false
	}
	f.Step, f.Slot = askChange, ""
	return t.apply(f, t.read(f, t.words()))
}
