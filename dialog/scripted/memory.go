package scripted

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"trunkline/dialog"
)

// memory is the engine's part of a conversation's state. Each turn decodes its own copy.
type memory struct {
	// Forms are the intents under way. The last is open; the others wait behind side questions.
	Forms    []*form            `json:"forms,omitempty"`
	Contexts map[string]carrier `json:"contexts,omitempty"`
	Kept     values             `json:"kept,omitempty"`   // from intents that do not reset their slots
	Chosen   bool               `json:"chosen,omitempty"` // the caller chose the language
	GaveUp   int                `json:"gave_up,omitempty"`
	Last     lastTurn           `json:"last,omitzero"`
	Planned  *form              `json:"planned,omitempty"` // complete, and waiting for a member of staff to approve its action
}

// lastTurn is what matters to the next turn only.
type lastTurn struct {
	Done      *form    `json:"done,omitempty"`  // may still be corrected
	Acted     string   `json:"acted,omitempty"` // the intent whose action changed something
	FollowUp  bool     `json:"follow_up,omitempty"`
	Unsure    string   `json:"unsure,omitempty"` // the words that matched partly
	Among     []string `json:"among,omitempty"`
	Fallbacks int      `json:"fallbacks,omitempty"`
	Partials  int      `json:"partials,omitempty"`
}

// carrier is an active context, with the values of the intent that set it.
type carrier struct {
	Lasts  int    `json:"lasts"`
	Values values `json:"values,omitempty"`
}

// step is the question that a form has open.
type step string

const (
	askSlot     step = "slot"
	askWhich    step = "which"
	askReadBack step = "read_back"
	askConfirm  step = "confirm"
	askChange   step = "change"
)

// form is an intent that is being filled in.
type form struct {
	Intent string           `json:"intent"`
	Values values           `json:"values"`
	Doubts map[string]doubt `json:"doubts"`
	Step   step             `json:"step,omitempty"`
	Slot   string           `json:"slot,omitempty"`   // that the step is about
	Recent []string         `json:"recent,omitempty"` // the slots filled last
	Begun  string           `json:"begun,omitempty"`  // the words so far of a value that is said in pieces
	Tries  int              `json:"tries,omitempty"`  // misses at this step
	Agreed bool             `json:"agreed,omitempty"`
	// Refusals counts the read-backs that the caller said no to.
	Refusals int `json:"refusals,omitempty"`

	script *script
}

// doubt is a mention that could mean several values.
type doubt struct {
	Text     string   `json:"text"`
	Readings []string `json:"readings"`
	Wordings []string `json:"wordings,omitempty"` // the caller's, if there is one for each reading
}

type values map[string]value

// value is a slot's value or a field of an action's result.
type value struct {
	Text      string `json:"text"`
	Entity    string `json:"entity,omitempty"` // empty for an action's
	Raw       any    `json:"raw,omitempty"`    // if it is not text
	Secret    bool   `json:"secret,omitempty"`
	Confirmed bool   `json:"confirmed,omitempty"`
	// Card is the value's name in the state's Cards, if it holds a card number. Nothing else of such a value is stored.
	Card string `json:"card,omitempty"`
}

func (v value) raw() any {
	if v.Raw != nil {
		return v.Raw
	}
	return v.Text
}

// recall decodes a state's memory. What a later version of the agent no longer defines is forgotten.
func (e *Engine) recall(state dialog.State) (*memory, error) {
	m := &memory{Contexts: map[string]carrier{}, Kept: values{}}
	if len(state.Memory) <= len("{}") {
		return m, nil
	}
	if err := decode(state.Memory, m); err != nil {
		return nil, err
	}
	m.Forms = slices.DeleteFunc(m.Forms, func(f *form) bool { return !e.attach(f) })
	if m.Last.Done != nil && !e.attach(m.Last.Done) {
		m.Last.Done = nil
	}
	if m.Planned != nil && !e.attach(m.Planned) {
		m.Planned = nil
	}
	m.restoreCards(state.Cards)
	return m, nil
}

// decode keeps numbers as they were written.
func decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func (e *Engine) attach(f *form) bool {
	f.script = e.scripts[f.Intent]
	return f.script != nil && (f.Slot == "" || f.script.slot(f.Slot) != nil)
}

// open returns the form whose question is open, or nil.
func (m *memory) open() *form {
	if len(m.Forms) == 0 {
		return nil
	}
	return m.Forms[len(m.Forms)-1]
}

func (m *memory) allows(s *script) bool {
	return m.active(s.EntryContexts)
}

func (m *memory) active(contexts []string) bool {
	return !slices.ContainsFunc(contexts, func(name string) bool { return m.Contexts[name].Lasts == 0 })
}

// inherited returns the values that earlier intents pass on to this one.
func (m *memory) inherited(s *script) values {
	all := maps.Clone(m.Kept)
	for _, name := range s.EntryContexts {
		maps.Copy(all, m.Contexts[name].Values)
	}
	return all
}

// complete ages the contexts, and sets those of an intent that has just finished.
func (m *memory) complete(f *form) {
	for name, context := range m.Contexts {
		context.Lasts--
		m.Contexts[name] = context
	}
	for _, set := range f.script.ExitContexts {
		m.Contexts[set.Name] = carrier{Lasts: *cmp.Or(set.Lasts, new(defaultLasts)), Values: f.Values}
	}
	maps.DeleteFunc(m.Contexts, func(_ string, context carrier) bool { return context.Lasts <= 0 })
	if f.script.keepsSlots() {
		maps.Copy(m.Kept, f.Values)
	}
}

// forget drops a form's values from those kept, since they may be why its action failed.
func (m *memory) forget(f *form) {
	for _, sl := range f.script.slots {
		delete(m.Kept, sl.name)
	}
}

// asked returns the slot that the form's question is about, or nil.
func (f *form) asked() *slot { return f.script.slot(f.Slot) }

func (f *form) filled(sl *slot) bool {
	_, ok := f.Values[sl.name]
	return ok
}

// shown returns the form's slots as they may be stored.
func (f *form) shown() map[string]string {
	slots := map[string]string{}
	for _, sl := range f.script.slots {
		if v, ok := f.Values[sl.name]; ok && v.Secret {
			slots[sl.name] = dialog.Hidden
		} else if ok {
			slots[sl.name] = v.Text
		}
	}
	return slots
}
