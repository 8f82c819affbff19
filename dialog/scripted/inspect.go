package scripted

import (
	"context"
	"maps"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
	"trunkline/dialog/flow"
)

// This file shows an engine's insides to the tools that test an agent. Nothing that it returns may be changed.

// Actions returns the agent's actions, sorted.
func (e *Engine) Actions() (all []dialog.ActionInfo) {
	for _, name := range slices.Sorted(maps.Keys(e.def.Actions)) {
		all = append(all, dialog.ActionInfo{Name: name, Changes: e.changes(name) && e.def.Actions[name].URL != ""})
	}
	return all
}

// Action returns the definition of an action.
func (e *Engine) Action(name string) action.Definition { return e.def.Actions[name] }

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
	// Optional says that a caller may decline to fill it, and Tries is how often it may be asked for again.
	Optional bool
	Tries    int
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
	return Field{Slot: sl.Slot, Name: sl.name, Routine: sl.owner.name, Finder: sl.entity, Limits: e.def.Entities[sl.Entity], Optional: !sl.required(), Tries: sl.retries()}
}

// Unmark returns an utterance as a caller would say it. The words of each marked slot go through replace.
func Unmark(utterance string, replace func(slot, words string) string) string {
	return annotation.ReplaceAllStringFunc(utterance, func(mark string) string {
		parts := annotation.FindStringSubmatch(mark)
		return replace(parts[2], parts[1])
	})
}

// Visit is a step that is about to be taken.
type Visit struct {
	Routine string
	At      int // in its Program
	// Value gives the variables as conditions see them.
	Value func(name string) any
}

type traceKey struct{ engine *Engine }

// Traced returns a context in whose turns the engine calls visit before each step.
func (e *Engine) Traced(ctx context.Context, visit func(Visit)) context.Context {
	return context.WithValue(ctx, traceKey{e}, visit)
}

func (in *interpreter) trace(f *form) {
	if visit, traced := in.ctx.Value(traceKey{in.Engine}).(func(Visit)); traced {
		visit(Visit{Routine: f.script.name, At: f.At, Value: in.Speaker.Raw(in.rawVariables(f))})
	}
}

// Question is what an agent waits to be told before it goes on with a request.
type Question struct {
	// Field is the slot whose value is wanted. If it is nil, the question wants a yes or one of Readings.
	Field    *Field
	Readings []string
	// Members are the only values that the slot takes, if it has among.
	Members []string
	// Value gives the variables of the request, and not the built-in ones, as conditions see them.
	Value func(name string) (any, bool)
}

// Question returns the question that is open in a state, or false if no request waits for an answer.
func (e *Engine) Question(state dialog.State, now time.Time) (Question, bool) {
	m, err := e.recall(state)
	if err != nil || m.open() == nil {
		return Question{}, false
	}
	f, t := m.open(), &turn{Engine: e, Turn: dialog.Turn{State: state, Input: dialog.Input{Now: now}}, memory: m}
	variables := t.rawVariables(f)
	q := Question{Value: func(name string) (any, bool) {
		v, known := variables[name]
		return v.Raw, known
	}}
	switch sl := f.asked(); f.Question {
	case askWhich:
		q.Readings = f.Doubts[f.Slot].Readings
	case askSlot:
		q.Field = new(e.field(sl))
		if sl.Among != "" {
			q.Members = t.members(f, sl)
		}
	}
	return q, true
}
