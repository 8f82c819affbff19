package scripted

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/intent"
	"trunkline/language"
)

// turn is what the parts of the engine share while they answer one input.
type turn struct {
	*Engine
	dialog.Turn
	ctx     context.Context
	memory  *memory
	last    lastTurn // memory.Last is for the next turn
	awaited bool     // the last question wanted a yes or a no
	memo    intent.Memo
	result  dialog.Result
}

// Turn answers one input.
func (e *Engine) Turn(ctx context.Context, given dialog.Turn) (dialog.Result, error) {
	m, err := e.recall(given.State)
	if err != nil {
		given.State.Memory = nil
		return dialog.Result{State: given.State}, fmt.Errorf("read the conversation's state: %w", err)
	}
	if given.Input.Reopened {
		m.Forms, m.Last = nil, lastTurn{}
	}
	t := &turn{Engine: e, Turn: given, ctx: ctx, memory: m, memo: intent.Memo{}, last: m.Last, awaited: given.State.Expect.YesNo}
	m.Last, t.State.Expect = lastTurn{}, dialog.Expect{}
	waiting := t.waitingSteps()
	t.beginTrace()
	err = t.run()
	t.markPerson(waiting)
	t.noteExchange()
	if err != nil || t.result.Exit != nil {
		m.Latest, m.Forms = m.endContext(), nil
	}
	t.endTrace()
	if t.State.Channel == dialog.Voice {
		t.expectKeys()
		t.State.Expect.Consent = t.State.Expect.YesNo && t.yesMayAct()
	}
	t.result.State = t.State
	t.result.State.Cards = m.removeCards(t.Input, t.profile.Catalog)
	t.result.State.Memory, _ = json.Marshal(m) // it holds only what came from JSON or YAML
	return t.result, err
}

func (t *turn) run() error {
	t.detectLanguage()
	commands, err := understander{t}.commands()
	if err != nil {
		return err
	}
	in := newInterpreter(t)
	for _, c := range commands {
		if err := c.run(in); err != nil || t.result.Exit != nil {
			return err
		}
	}
	in.giveBackIfDropped()
	return nil
}

// yesMayAct reports whether a yes to the open question could lead straight to an action that changes something.
func (t *turn) yesMayAct() bool {
	if t.memory.open() != nil {
		return slices.ContainsFunc(t.memory.request(), func(f *form) bool { return f.script.changes })
	}
	return slices.ContainsFunc(t.order, func(s *script) bool {
		offered := slices.Contains(t.memory.Last.Among, s.name) || len(s.EntryContexts) > 0 && t.memory.allows(s)
		return offered && s.unconfirmed
	})
}

// words returns the input's text for reading values from. It may hold a card number.
func (t *turn) words() string { return t.Input.Verbatim().Text }

func (t *turn) spoken() bool { return t.State.Channel == dialog.Voice }

func (t *turn) explain(intent string, confidence float64, rule string) {
	e := &t.result.Explain
	e.Intent, e.Confidence, e.Rule = intent, confidence, rule
}

// noteSlots puts the open request's slots in the explanation, if the turn is about that request.
func (t *turn) noteSlots() {
	if t.result.Explain.Intent == t.memory.intent() {
		t.result.Explain.Slots = t.memory.shown()
	}
}

func (t *turn) env(asked bool) entity.Env {
	return entity.Env{Language: t.State.Language, Catalog: t.profile.Catalog, Now: t.Input.Now, Asked: asked}
}

// lang returns the words of the conversation's language.
func (t *turn) lang() *language.Language { return t.profile.Catalog.For(t.State.Language) }

func (t *turn) setLanguage(tag string) {
	t.State.Language, _ = t.profile.Match(tag)
	t.Speaker.SetLanguage(t.State.Language)
}
