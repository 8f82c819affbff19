package scripted

import "trunkline/dialog"

// personKey asks for a person.
const personKey = "0"

// Menu returns the keys that are whole requests when no form is open.
func (e *Engine) Menu(state dialog.State) string {
	m, err := e.recall(state)
	if err != nil {
		return ""
	}
	return e.menu(m)
}

func (e *Engine) menu(m *memory) string {
	keys := ""
	if e.hasBuiltin("person") {
		keys = personKey
	}
	for _, s := range e.order {
		if s.Key != "" && m.allows(s) {
			keys += s.Key
		}
	}
	return keys
}

// expectKeys tells a call which keys it need not wait after. While a question is open that is
// only the key for a person, unless the answer can be keyed and so may begin with that key.
func (t *turn) expectKeys() {
	f := t.memory.open()
	if f == nil {
		t.State.Expect.Menu = t.menu(t.memory)
		return
	}
	keyable := func(sl *slot) bool {
		keyed, _ := sl.entity.Keyed()
		return keyed || sl.greedy() || sl.listed() || sl.entity.Type() == "code" || sl.entity.Type() == "pattern"
	}
	if f.Question == askSlot && !keyable(f.asked()) && t.hasBuiltin("person") {
		t.State.Expect.Menu = personKey
	}
}
