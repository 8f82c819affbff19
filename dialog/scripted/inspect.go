package scripted

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
)

// This file shows an engine's insides to the tools that test an agent. Nothing that it returns may be changed.

// Actions returns the agent's actions.
func (e *Engine) Actions() (all []dialog.ActionInfo) {
	texts := func(i flow.Instruction) bool { return i.Op == flow.Text }
	if slices.ContainsFunc(e.order, func(s *script) bool { return s.program.Has(texts) }) {
		all = append(all, dialog.ActionInfo{Name: textAction})
	}
	for _, name := range slices.Sorted(maps.Keys(e.def.Actions)) {
		all = append(all, dialog.ActionInfo{Name: name, Changes: e.changes(name) && e.def.Actions[name].URL != ""})
	}
	return all
}

// Action returns the definition of an action.
func (e *Engine) Action(name string) action.Definition { return e.def.Actions[name] }

// StartFlow names the flow that runs before the welcome, if there is one.
func (e *Engine) StartFlow() string { return e.def.Start }

// Routine is an intent or a flow.
type Routine struct {
	*Intent
	Name, Path string
	// IsFlow says that no caller can start it, and Needed that another has it under needs.
	IsFlow, Needed bool
	Program        flow.Program
	Fields         []Field
}

// Field is a slot with its entity.
type Field struct {
	*Slot
	Name, Routine string
	Finder        *entity.Entity
	Limits        entity.Definition
	Optional      bool // a caller may decline to fill it
}

// Routines returns the intents and then the flows.
func (e *Engine) Routines() (all []Routine) {
	for _, s := range e.order {
		r := Routine{Intent: s.Intent, Name: s.name, Path: s.path, IsFlow: s.isFlow, Needed: s.needed, Program: s.program}
		for _, sl := range s.slots {
			r.Fields = append(r.Fields, e.field(sl))
		}
		all = append(all, r)
	}
	return all
}

func (e *Engine) field(sl *slot) Field {
	return Field{Slot: sl.Slot, Name: sl.name, Routine: sl.owner.name, Finder: sl.entity, Limits: e.def.Entities[sl.Entity], Optional: !sl.required()}
}

// Unmark returns an utterance as a caller would say it. The words of each marked slot go through replace.
func Unmark(utterance string, replace func(slot, words string) string) string {
	return annotation.ReplaceAllStringFunc(utterance, func(mark string) string {
		parts := annotation.FindStringSubmatch(mark)
		return replace(parts[2], parts[1])
	})
}

// Visit is a step that is about to be taken, or that waits for an answer.
type Visit struct {
	Routine string
	At      int // in its Program
	// Value gives the variables as conditions see them. It is set only for a step that is being taken.
	Value func(name string) any
}

type visitKey struct{ engine *Engine }

// Visiting returns a context in whose turns the engine calls visit before each step.
func (e *Engine) Visiting(ctx context.Context, visit func(Visit)) context.Context {
	return context.WithValue(ctx, visitKey{e}, visit)
}

func (in *interpreter) visit(f *form) {
	if visit, wanted := in.ctx.Value(visitKey{in.Engine}).(func(Visit)); wanted {
		visit(Visit{Routine: f.script.name, At: f.At, Value: in.Speaker.Raw(in.rawVariables(f))})
	}
}

// Situation is where a conversation stands between two turns.
type Situation struct {
	// Place is the same for conversations that wait at the same steps, with the same contexts and completed flows.
	Place string
	// Held has all that the conversation remembers under each name, in a fixed order.
	Held map[string][]any
	// Startable names the intents whose entry contexts hold.
	Startable []string

	// Waiting has the steps at which the open request waits, the innermost last. The rest is set only if it has any.
	Waiting []Visit
	// Field is the slot whose value is wanted. If it is nil, the question wants a yes or one of Readings.
	Field    *Field
	Readings []string
	// Members are the only values that the slot takes, if it has among.
	Members []string
}

// Situation reads a state that the engine has returned.
func (e *Engine) Situation(state dialog.State, now time.Time) Situation {
	m, err := e.recall(state)
	if err != nil {
		return Situation{}
	}
	contexts, completed := slices.Sorted(maps.Keys(m.Contexts)), slices.Sorted(maps.Keys(m.Completed))
	s := Situation{Place: fmt.Sprint(contexts, completed, state.Language), Held: map[string][]any{}}
	scopes := []values{m.Variables, m.Kept}
	for _, name := range contexts {
		scopes = append(scopes, m.Contexts[name].Values)
	}
	for _, name := range completed {
		scopes = append(scopes, m.Completed[name])
	}
	for _, f := range m.Forms {
		scopes = append(scopes, f.Values)
		s.Place += fmt.Sprint(" ", f.Intent, f.At, f.Question, f.Slot)
	}
	for _, scope := range scopes {
		for name, v := range scope {
			s.Held[name] = append(s.Held[name], v.raw())
		}
	}
	for _, intent := range e.order {
		if m.allows(intent) {
			s.Startable = append(s.Startable, intent.name)
		}
	}
	if m.open() != nil {
		t := &turn{Engine: e, Turn: dialog.Turn{State: state, Input: dialog.Input{Now: now}}, memory: m}
		t.describeQuestion(&s)
	}
	return s
}

func (t *turn) describeQuestion(s *Situation) {
	for _, f := range t.memory.request() {
		s.Waiting = append(s.Waiting, Visit{Routine: f.Intent, At: f.At})
	}
	f := t.memory.open()
	switch sl := f.asked(); f.Question {
	case askWhich:
		s.Readings = f.Doubts[f.Slot].Readings
	case askSlot:
		s.Field = new(t.field(sl))
		if sl.Among != "" {
			s.Members = t.members(f, sl)
		}
	}
}
