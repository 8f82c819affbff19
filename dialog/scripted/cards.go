package scripted

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
	"trunkline/language"
)

// This file keeps card numbers, which an action may need, out of the memory that is stored.

// begunKey names, among a state's Cards, the first pieces of a secure value.
const begunKey = "begun"

// removeCards takes out of the memory every value that holds a card number or a part of one, and returns them for State.Cards.
func (m *memory) removeCards(input dialog.Input, catalog *language.Catalog) map[string]string {
	var cards map[string]string
	all := append(slices.Collect(maps.Values(m.Completed)), m.Kept, m.Variables)
	for _, f := range m.allForms() {
		all = append(all, f.Values)
		f.Request = input.Redact(f.Request)
	}
	for _, context := range m.Contexts {
		all = append(all, context.Values)
	}
	for _, values := range all {
		for name, v := range values {
			// A form and a context may share their values, so one may have been taken out already.
			if v.Text == "" || v.Card == "" && input.Redact(v.Text) == v.Text {
				continue
			}
			if cards == nil {
				cards = map[string]string{}
			}
			// A later turn cannot tell a part from any other number, so it is marked.
			v.Secret = v.Secret || entity.RedactCards(v.Text, catalog) == v.Text
			v.Card = cmp.Or(v.Card, rand.Text())
			encoded, _ := json.Marshal(v) // it holds only what came from JSON or YAML
			cards[v.Card], values[name] = string(encoded), value{Card: v.Card}
		}
	}
	if f := m.open(); f != nil && f.Begun != "" && f.asked() != nil && f.asked().secure() {
		put(&cards, begunKey, f.Begun)
		f.Begun = ""
	}
	for name, text := range m.Latest {
		m.Latest[name] = input.Redact(text)
	}
	return cards
}

// restoreCards undoes removeCards. A form asks again for a card that has been lost, and a context that carried one ends, and a flow that took one must be completed again.
func (m *memory) restoreCards(cards map[string]string) {
	if f := m.open(); f != nil {
		f.Begun = cmp.Or(f.Begun, cards[begunKey])
	}
	m.Kept.restore(cards)
	maps.DeleteFunc(m.Contexts, func(_ string, context carrier) bool { return !context.Values.restore(cards) })
	maps.DeleteFunc(m.Completed, func(_ string, given values) bool { return !given.restore(cards) })
	m.Variables.restore(cards)
	var lost []*form
	for _, f := range m.allForms() {
		before := slices.Collect(maps.Keys(f.Values))
		if !f.Values.restore(cards) {
			f.Lost = append(f.Lost, slices.DeleteFunc(before, f.Values.has)...)
			lost = append(lost, f)
		}
	}
	for _, f := range lost {
		// The flows that a form is waiting for start afresh if it goes back, so none of them may have changed anything.
		first := slices.Index(m.Forms, f) + 1
		end := first
		for first > 0 && end < len(m.Forms) && m.Forms[end].Called {
			end++
		}
		if !slices.ContainsFunc(m.Forms[first:end], (*form).changed) && f.askAgainForLost(m.Completed) {
			m.Forms = slices.Delete(m.Forms, first, end)
		}
	}
}

// askAgainForLost goes back to the step that gave a value which is now missing, unless an action has already used it. It reports whether it did.
func (f *form) askAgainForLost(completed map[string]values) (wentBack bool) {
	for _, sl := range f.script.allSlots() {
		if !f.filled(sl) && !f.settled(sl) && (f.askedAt(sl) < len(f.Trail) || sl == f.asked() && f.closed()) {
			f.goBackTo(sl)
			f.Question, wentBack = "", true
		}
	}
	undone := func(p passed) bool {
		step := f.script.program[p.At]
		_, holds := completed[step.Name]
		return step.Op == flow.Need && !holds
	}
	if slices.ContainsFunc(f.Trail, undone) && !f.changed() {
		f.repeats = append(f.repeats, f.Trail...)
		f.At, f.Trail, f.Agreed, f.Question, wentBack = 0, nil, false, "", true
	}
	return wentBack
}

func (all values) has(name string) bool {
	_, ok := all[name]
	return ok
}

// lacksCard reports whether any of an action's variables held a card number that has been lost, and not given again.
func (m *memory) lacksCard(f *form, variables []string) bool {
	return slices.ContainsFunc(variables, func(variable string) bool {
		name, _, _ := strings.Cut(variable, ".")
		return !f.Values.has(name) && slices.ContainsFunc(m.request(), func(waiting *form) bool { return slices.Contains(waiting.Lost, name) })
	})
}

// restore puts back the values that hold card numbers, and reports whether all were still there.
func (all values) restore(cards map[string]string) bool {
	whole := true
	for name, v := range all {
		if v.Card == "" {
			continue
		}
		if decode([]byte(cards[v.Card]), &v) != nil {
			delete(all, name)
			whole = false
			continue
		}
		all[name] = v
	}
	return whole
}

func (m *memory) allForms() []*form {
	return slices.DeleteFunc(slices.Concat([]*form{m.Last.Done}, m.Planned, m.Forms), func(f *form) bool { return f == nil })
}
