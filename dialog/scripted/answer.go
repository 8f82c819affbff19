package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/among"
	"trunkline/dialog/builtin"
	"trunkline/dialog/consent"
	"trunkline/dialog/entity"
	"trunkline/dialog/sentence"
)

// answer reads an input while a form has a question open.
func (u understander) answer(f *form) ([]command, error) {
	reader := slotReader(u)
	r, err := reader.offered(f, reader.read(f, u.words()))
	if err != nil {
		return nil, err
	}
	u.explain(u.memory.intent(), 1, string(f.Question))
	u.noteEntities(r.mentions)
	if settled := u.settle(f, r); settled != nil {
		return one(fillSlots{[]fill{{Match: *settled, slot: f.asked()}}})
	}
	if rest := reader.restOfValue(f, r); rest != nil {
		return one(rest)
	}
	if u.declinesList(f, r) {
		return one(decline{})
	}
	if f.closed() && u.agreesTooSoon() {
		return one(repeatPrompt{})
	}
	agreement := u.agreement(f, r)
	// "Just a second" is no date, though it has nothing else.
	onlyValues := r.plain() && u.known().intents.Exact(u.Input.Text) != builtin.Wait
	if !onlyValues && agreement.Verdict == consent.NotYes {
		if commands, err := (digression{u, f, r}).read(); commands != nil || err != nil {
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
	case f.Begun == "" && r.begun != "" && f.takesPieces() && (u.Input.Kind == dialog.Text || f.asked().entity.Type() == "card_number"):
		return keepPiece{r.begun}
	case f.Question == askWhich && u.bareAnswer() == no:
		return dropDoubt{}
	case f.Question == askSlot && f.asked().listed() && u.bareAnswer() == no:
		return decline{}
	}
	return miss{}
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
	narrow := func(matches ...entity.Match) []string {
		return slices.DeleteFunc(slices.Clone(d.Readings), func(reading string) bool {
			return !slices.ContainsFunc(matches, func(m entity.Match) bool { return m.Value == reading || slices.Contains(m.Readings, reading) })
		})
	}
	left := narrow(entity.Match{Value: u.Input.Text})
	if i := slices.IndexFunc(r.fills, func(found fill) bool { return found.slot == sl }); i >= 0 && len(left) == 0 {
		left = narrow(r.fills[i].Match)
		if len(left) == 0 || len(r.fills) > 1 {
			return nil // a new value, or more than this one
		}
	}
	if len(left) != 1 { // "three" and then "in the afternoon"
		joined := sl.entity.Find(d.Text+" "+u.Input.Text, u.env(true))
		left = narrow(slices.DeleteFunc(joined, func(m entity.Match) bool { return m.End <= len(d.Text) })...)
	}
	if len(left) != 1 && len(d.Readings) > 1 && sl.listed() && !u.sentence(u.Input.Text).HasNegation() { // "Wednesday", of two days that have a 9:00
		named := among.List{Members: d.Readings, Entity: sl.entity, Zone: u.zoneOf(f, sl), Named: true}
		match, _ := named.Match(u.Input.Text, nil, u.env(true))
		left = narrow(match)
	}
	if len(left) != 1 && len(d.Readings) > 1 {
		left = u.singledOut(f, sl, d.Readings)
	}
	if len(left) != 1 {
		return nil
	}
	return &entity.Match{Value: left[0]}
}

// singledOut returns the readings that have a word of the input to themselves, as "March" picks "9 March" from "3 September".
func (u understander) singledOut(f *form, sl *slot, readings []string) []string {
	said := dialog.Words(u.Input.Text)
	if u.sentence(u.Input.Text).HasNegation() {
		return nil
	}
	owners := map[string][]string{}
	for _, reading := range readings {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(dialog.Words(u.display(f, sl, reading))))) {
			owners[word] = append(owners[word], reading)
		}
	}
	var picked []string
	for _, word := range said {
		if len(owners[word]) == 1 && !sentence.IsArticle(word, u.profile.Catalog) && !slices.Contains(picked, owners[word][0]) {
			picked = append(picked, owners[word][0])
		}
	}
	return picked
}
