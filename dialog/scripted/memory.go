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
	// Forms are the intents and flows under way. The last is open. Each of the others waits
	// for a flow that it has called, behind a side question, or for its turn to start.
	Forms    []*form            `json:"forms,omitempty"`
	Contexts map[string]carrier `json:"contexts,omitempty"`
	Kept     values             `json:"kept,omitempty"` // from intents that do not reset their slots
	GaveUp   int                `json:"gave_up,omitempty"`
	Last     lastTurn           `json:"last,omitzero"`
	// Planned holds the forms that wait for a member of staff to approve an action.
	Planned []*form `json:"planned,omitempty"`
	// Recent is the latest of the conversation, if the agent has a language model to show it to.
	Recent []dialog.Line `json:"recent,omitempty"`
	lasting
}

// lasting is what outlives "start again".
type lasting struct {
	Chosen    bool              `json:"chosen,omitempty"`    // the caller chose the language
	Variables values            `json:"variables,omitempty"` // from the start flow and from set steps
	Completed map[string]values `json:"completed,omitempty"` // the flows that needs has run or may run, with their values
	// WrongTries counts, by flow and slot, the wrong values that flows under needs have been given.
	WrongTries map[string]int `json:"wrong_tries,omitempty"`
	// Latest is the end context that the last intent with slots or an action left.
	Latest map[string]string `json:"latest,omitempty"`
	// Entered is the shared flow that another agent has led into, and waits for.
	Entered string       `json:"entered,omitempty"`
	Spent   dialog.Usage `json:"spent,omitzero"`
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

type values map[string]value

// value is a slot's value, a field of an action's result, or what a set step worked out.
type value struct {
	Text      string `json:"text"`
	Entity    string `json:"entity,omitempty"` // a slot's
	Raw       any    `json:"raw,omitempty"`    // if it is not text
	Secret    bool   `json:"secret,omitempty"`
	Confirmed bool   `json:"confirmed,omitempty"`
	Locked    bool   `json:"locked,omitempty"` // it comes from a flow under needs, so the caller cannot change it
	// Local is the moment that Text stands for, in the time zone of the picker that offered it. The caller is told this one.
	Local string `json:"local,omitempty"`
	// Said is the caller's words, if they were a near miss of a member that the agent must not give away.
	Said string `json:"said,omitempty"`
	// Card is the value's name in the state's Cards, if it holds a card number. Nothing else of such a value is stored.
	Card string `json:"card,omitempty"`
}

func (v value) raw() any {
	if v.Raw != nil {
		return v.Raw
	}
	return v.Text
}

// adopt copies in values that steps have worked out. They never replace what a caller gave to a flow under needs.
func (all values) adopt(others values) {
	for name, v := range others {
		if old := all[name]; !old.Locked || old.Entity == "" {
			v.Locked = v.Locked || old.Locked
			all[name] = v
		}
	}
}

func put[M ~map[string]T, T any](m *M, key string, value T) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// recall decodes a state's memory, and fits it to this version of the agent.
func (e *Engine) recall(state dialog.State) (*memory, error) {
	m := &memory{Contexts: map[string]carrier{}, Kept: values{}}
	if len(state.Memory) <= len("{}") {
		return m, nil
	}
	if err := decode(state.Memory, m); err != nil {
		return nil, err
	}
	m.Forms, m.Planned = e.attach(m.Forms), e.attach(m.Planned)
	if m.Last.Done != nil && len(e.attach([]*form{m.Last.Done})) == 0 {
		m.Last.Done = nil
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

// attach gives stored forms their scripts, and forgets those that the agent no longer has. If a request's steps
// have been edited it starts again with the values that it has, unless that could repeat an action that changes something.
func (e *Engine) attach(forms []*form) []*form {
	var kept []*form
	for len(forms) > 0 {
		first := requestStart(forms)
		request := forms[first:]
		forms = forms[:first]
		known, edited, changed := true, false, false
		for _, f := range request {
			f.script = e.scripts[f.Intent]
			known = known && f.script != nil && (f.Slot == "" || f.asked() != nil)
			edited = edited || known && f.Layout != f.script.layout
			changed = changed || f.changed()
		}
		switch {
		case !known, edited && changed:
		case edited:
			request[0].restart(len(request) == 1)
			kept = slices.Insert(kept, 0, request[0])
		default:
			kept = slices.Insert(kept, 0, request...)
		}
	}
	return kept
}

// restart puts a form at the start of its steps. Shorthand has one place for each question, so its open question stays open.
func (f *form) restart(ownQuestion bool) {
	f.Layout, f.At, f.Trail = f.script.layout, 0, nil
	f.Introduced = f.Introduced || f.Question != ""
	f.Defaulted = f.script.Slots.Keys()
	if !ownQuestion || len(f.script.Steps) > 0 {
		f.Question, f.Slot = "", ""
	}
}

// requestStart returns the place of the last form that no other has called.
func requestStart(forms []*form) int {
	at := max(len(forms)-1, 0)
	for at > 0 && forms[at].Called {
		at--
	}
	return at
}

// open returns the form whose question is open, or nil.
func (m *memory) open() *form {
	if len(m.Forms) == 0 {
		return nil
	}
	return m.Forms[len(m.Forms)-1]
}

// request returns the forms of what the caller asked for: the intent's, and then those of the flows that it is waiting for.
func (m *memory) request() []*form { return m.Forms[requestStart(m.Forms):] }

// intent returns the name of what the caller asked for, or nothing.
func (m *memory) intent() string {
	if len(m.Forms) == 0 {
		return ""
	}
	return m.request()[0].Intent
}

func (m *memory) dropRequest() { m.Forms = m.Forms[:requestStart(m.Forms)] }

// mostRequests is how many requests may be under way before the oldest is dropped.
const mostRequests = 3

// push opens a request above the others, in place of any earlier one for the same intent.
func (m *memory) push(f *form) {
	kept := []*form{f}
	for count := 1; len(m.Forms) > 0; m.dropRequest() {
		if m.intent() != f.Intent && count < mostRequests {
			kept = slices.Insert(kept, 0, m.request()...)
			count++
		}
	}
	m.Forms = kept
}

// shown returns the slots of the open request as they may be stored.
func (m *memory) shown() map[string]string {
	slots := map[string]string{}
	for _, f := range m.request() {
		maps.Copy(slots, f.shown())
	}
	return slots
}

func (m *memory) allows(s *script) bool {
	return !s.isFlow && m.active(s.EntryContexts)
}

func (m *memory) active(contexts []string) bool {
	return !slices.ContainsFunc(contexts, func(name string) bool { return m.Contexts[name].Lasts == 0 })
}

// inherited returns the values that earlier intents pass on to this one. Only its own needs can lock them.
func (m *memory) inherited(s *script) values {
	all := maps.Clone(m.Kept)
	for _, name := range s.EntryContexts {
		maps.Copy(all, m.Contexts[name].Values)
	}
	for name, v := range all {
		v.Locked = false
		all[name] = v
	}
	return all
}

// complete notes that a form has reached its end. An intent ages the contexts, and any form sets its own.
func (m *memory) complete(f *form) {
	if !f.Called {
		for name, context := range m.Contexts {
			context.Lasts--
			m.Contexts[name] = context
		}
	}
	if f.script.ResetContexts {
		clear(m.Contexts)
	}
	for _, set := range f.script.ExitContexts {
		context := carrier{Lasts: *cmp.Or(set.Lasts, new(defaultLasts))}
		if set.carries() {
			context.Values = f.Values
		}
		m.Contexts[set.Name] = context
	}
	maps.DeleteFunc(m.Contexts, func(_ string, context carrier) bool { return context.Lasts <= 0 })
	if f.script.keepsSlots() {
		maps.Copy(m.Kept, f.Values)
		// A slot that a step has emptied is to be asked for again.
		maps.DeleteFunc(m.Kept, func(_ string, v value) bool { return v.Text == "" })
	}
	if _, before := m.Completed[f.Intent]; f.script.needed && !before {
		put(&m.Completed, f.Intent, maps.Clone(f.Values))
	}
}

// forget drops a form's values from those kept, since they may be why its action failed.
func (m *memory) forget(f *form) {
	for _, sl := range f.script.slots {
		delete(m.Kept, sl.name)
	}
}

// endContext tells whoever comes next what the caller was doing, or did last, and what is known of them. It holds no secure value.
func (m *memory) endContext() map[string]string {
	context := map[string]string{}
	add := func(all values, slotsOnly bool) {
		for name, v := range all {
			if !v.Secret && (v.Entity != "" || !slotsOnly) {
				context[name] = v.Text
			}
		}
	}
	add(m.Variables, false)
	if len(m.Forms) == 0 {
		maps.Copy(context, m.Latest)
	} else if f := m.request()[0]; !f.script.isFlow || f.script.Shared {
		// The flows that it has called are left out: what they hold has not been checked yet.
		maps.Copy(context, f.endContext())
	}
	for _, name := range slices.Sorted(maps.Keys(m.Completed)) {
		add(m.Completed[name], true)
	}
	if len(context) == 0 {
		return nil
	}
	return context
}

func (f *form) endContext() map[string]string {
	context := map[string]string{"intent": f.Intent}
	for _, sl := range f.script.slots {
		if v, ok := f.Values[sl.name]; ok && !v.Secret {
			context[sl.name] = v.Text
		}
	}
	return context
}
