package scripted

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/entity"
)

// On a call, where a caller cannot see what else to try, these many misses in a row bring a person by default.
const missesOnACall = 3

// turn is one run of the engine.
type turn struct {
	*Engine
	dialog.Turn
	ctx     context.Context
	memory  *memory
	last    lastTurn // memory.Last is for the next turn
	awaited bool     // the last question wanted a yes or a no
	queued  *script  // to start once the open form has finished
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
	t := &turn{Engine: e, Turn: given, ctx: ctx, memory: m, last: m.Last, awaited: given.State.Expect.YesNo}
	m.Last, t.State.Expect = lastTurn{}, dialog.Expect{}
	err = t.run()
	if err != nil || t.result.Exit != nil {
		m.Forms = nil
	}
	if t.State.Channel == dialog.Voice {
		t.expectKeys()
	}
	t.result.State = t.State
	t.result.State.Cards = m.removeCards(t.Input)
	t.result.State.Memory, _ = json.Marshal(m) // it holds only what came from JSON or YAML
	return t.result, err
}

func (t *turn) run() error {
	switch f := t.memory.open(); {
	case t.Input.Kind == dialog.Start:
		t.State.Expect.YesNo = t.awaitsYes()
		return nil
	case t.Input.Kind == dialog.Event:
		return t.event()
	case t.Input.Kind == dialog.Approval:
		return t.runPlan()
	case t.Input.Early:
		return t.interjection()
	case f != nil:
		return t.answer(f)
	}
	return t.request()
}

// interjection handles words that were said while an action ran. They answer no question, since none had been heard,
// and are most often impatience or the same request again. Only a clear request for something else is taken up.
func (t *turn) interjection() error {
	v, err := t.classify()
	if err != nil {
		return err
	}
	b := t.builtin()
	switch {
	case b != nil && b.name == "person":
		t.runBuiltin(b)
	case b == nil && t.bareAnswer() == "" && v.best() != t.last.Acted && v.confidence() >= fairlySure && !t.rash(v):
		t.explain(v.best(), v.confidence(), v.rule)
		return t.start(t.scripts[v.best()], t.words())
	default:
		t.explain(t.last.Acted, 1, "interjection")
		t.memory.Last = t.last
		t.keepQuestion()
		t.result.SameQuestion = true
	}
	return nil
}

// words returns the input's text for reading values from. It may hold a card number.
func (t *turn) words() string { return t.Input.Verbatim().Text }

// request handles an input when no form is open.
func (t *turn) request() error {
	if s := cmp.Or(t.pointedAt(), t.agreedTo()); s != nil {
		t.explain(s.name, 1, "chosen")
		return t.start(s, t.last.Unsure)
	}
	t.detectLanguage()
	v, err := t.classify()
	if err != nil {
		return err
	}
	if least := t.def.Understanding.FallbackBelow; least > 0 && v.confidence() < max(least, sure) { // otherwise the author's best intent wins
		if b := t.builtin(); b != nil && !t.authorWins(b, v) {
			t.runBuiltin(b)
			return nil
		}
	}
	if t.answersLastQuestion(v) {
		return nil
	}
	if f := t.last.Done; f != nil && t.corrects(f, v) {
		t.explain(f.Intent, 1, "correction")
		t.memory.Forms = append(t.memory.Forms, f)
		return t.advance(f)
	}
	switch rivals := v.rivals(t.def.Understanding); {
	case len(rivals) == 0 || t.doubtful(v):
		t.fallBack(v)
	case len(rivals) == 1 && !t.rash(v):
		t.explain(v.best(), v.confidence(), v.rule)
		return t.start(t.scripts[v.best()], t.words())
	default:
		t.askWhichIntent(v, rivals)
	}
	return nil
}

// fairlySure is the least confidence with which an intent ends the conversation,
// which cannot be undone, or takes a bare yes or no that it did not ask for.
const fairlySure = 0.6

// doubtful reports whether a match is too weak to act on, although it is above the threshold.
func (t *turn) doubtful(v *verdict) bool {
	if t.def.Understanding.FallbackBelow == 0 || v.confidence() >= fairlySure {
		return false
	}
	return t.scripts[v.best()].endsAtOnce() || (!t.awaited && t.bareAnswer() != "")
}

// pointedAt returns the intent that a button, a key or an answer to "did you mean" names.
func (t *turn) pointedAt() *script {
	switch t.Input.Kind {
	case dialog.Payload:
		if s := t.scripts[t.Input.Text]; s != nil && t.memory.allows(s) {
			return s
		}
	case dialog.Keys:
		return t.startedBy(func(s *script) string { return s.Key })
	}
	return nil
}

// agreedTo returns the one intent that "did you mean" offered, if the input is a yes.
func (t *turn) agreedTo() *script {
	if len(t.last.Among) != 1 || !t.consents() {
		return nil
	}
	return t.scripts[t.last.Among[0]]
}

// startedBy returns the intent whose trigger is the input, one with entry contexts before one without.
func (t *turn) startedBy(trigger func(*script) string) *script {
	var found *script
	for _, s := range t.order {
		matches := t.Input.Text != "" && trigger(s) == t.Input.Text && t.memory.allows(s)
		if matches && (found == nil || len(s.EntryContexts) > len(found.EntryContexts)) {
			found = s
		}
	}
	return found
}

// event starts the intent that names the event, or else offers its data to the open form.
func (t *turn) event() error {
	s, f := t.startedBy(func(s *script) string { return s.Event }), t.memory.open()
	if s != nil && (f == nil || f.script != s) {
		f = t.newForm(s)
	}
	if f == nil || (!t.fillFromData(f) && s == nil) {
		t.explain("", 0, "unknown_event")
		t.memory.Last = t.last
		t.keepQuestion()
		t.result.SameQuestion = true
		return nil
	}
	t.explain(f.Intent, 1, "event")
	return t.advance(f)
}

func (t *turn) fillFromData(f *form) bool {
	given := map[*slot][]entity.Match{}
	for _, sl := range f.script.slots {
		for _, match := range sl.entity.Find(action.Text(t.Input.Verbatim().Data[sl.name]), t.env(true)) {
			if !match.Partial {
				given[sl] = append(given[sl], t.valid(f, sl, []entity.Match{match})...)
			}
		}
	}
	fills := merge(f, given)
	t.apply(f, reading{fills: fills})
	return len(fills) > 0
}

// answersLastQuestion handles a bare yes or no to "anything else?" or "did you mean".
// An intent that waits in a context for that word has it instead.
func (t *turn) answersLastQuestion(v *verdict) bool {
	if (!t.last.FollowUp && len(t.last.Among) == 0) || (v.rule == contextRule && v.confidence() >= fairlySure) {
		return false
	}
	switch answer := t.bareAnswer(); {
	case answer == "" || (v.rule == exactRule && (!t.last.FollowUp || len(t.scripts[v.best()].Exit) > 0)):
		return false
	case answer == yes && t.last.FollowUp && !t.firm() && v.confidence() >= fairlySure: // "okay, thanks"
		return false
	case !t.last.FollowUp && answer == yes:
		t.askWhichIntent(&verdict{scores: []dialog.Score{{Intent: t.last.Among[0]}}}, t.last.Among)
		t.memory.Last.Unsure = t.last.Unsure
	case !t.last.FollowUp:
		t.fallBack(v)
	case answer == yes:
		t.explain(builtinPrefix+yes, 1, "follow_up")
		t.Speaker.Standard("how_can_i_help", nil)
	default:
		t.explain(builtinPrefix+no, 1, "follow_up")
		t.result.Exit = &dialog.Exit{Kind: dialog.End, Reason: "nothing_else"}
	}
	return true
}

func (t *turn) fallBack(v *verdict) {
	t.explain(Fallback, v.confidence(), Fallback)
	t.memory.Last.Fallbacks = t.last.Fallbacks + 1
	if !t.tooMany(t.memory.Last.Fallbacks, t.profile.Handover.Fallbacks, "fallbacks") {
		t.Speaker.Standard(dialog.FallbackResponse, nil)
	}
}

func (t *turn) askWhichIntent(v *verdict, rivals []string) {
	t.explain(v.best(), v.confidence(), "partial_match")
	t.result.Explain.Partial = rivals
	t.memory.Last = lastTurn{Partials: t.last.Partials + 1, Among: rivals, Unsure: t.Input.Text}
	if t.tooMany(t.memory.Last.Partials, t.profile.Handover.PartialMatches, "partial_matches") {
		return
	}
	t.State.Expect.YesNo = len(rivals) == 1
	choices := make([]dialog.Choice, len(rivals))
	for i, name := range rivals {
		title := t.Speaker.Phrase(t.scripts[name].Title, nil)
		choices[i] = dialog.Choice{Title: cmp.Or(title, strings.ReplaceAll(name, "_", " ")), Payload: name}
	}
	t.offer("partial_match", choices)
}

// offer asks a standard question that names its choices.
func (t *turn) offer(name string, choices []dialog.Choice) {
	titles := make([]string, len(choices))
	for i, choice := range choices {
		titles[i] = choice.Title
	}
	t.ask(name, t.Speaker.Response(name), dialog.Values{"choices": {Text: t.Speaker.Either(titles)}}, choices)
}

// ask emits a question, with choices on its last reply unless that has its own.
func (t *turn) ask(name string, question dialog.Response, values dialog.Values, choices []dialog.Choice) {
	replies := t.Speaker.Render(name, question, values)
	for i, reply := range replies {
		if i == len(replies)-1 && reply.Type == "" && len(reply.Choices)+len(reply.Cards)+len(reply.Fields) == 0 && reply.File == "" {
			reply.Choices = slices.Clone(choices)
		}
		reply.Question = true
		t.Emit(reply)
	}
}

// tooMany hands over, and says so, if a count has reached its rule.
func (t *turn) tooMany(count int, rule *int, reason string) bool {
	if rule == nil && t.State.Channel == dialog.Voice && t.State.CanHandOver() {
		rule = new(missesOnACall)
	}
	if rule == nil || *rule == 0 || count < *rule {
		return false
	}
	t.memory.Last = lastTurn{}
	t.handOver(reason)
	return true
}

func (t *turn) handOver(reason string) {
	t.Speaker.Announce(dialog.HandoverResponse, t.Speaker.Response(dialog.HandoverResponse), nil)
	t.result.Exit = &dialog.Exit{Kind: dialog.Handover, Reason: reason, Context: endContext(t.memory.open())}
}

// endContext tells whoever comes next what the caller was doing. The form may be nil.
func endContext(f *form) map[string]string {
	if f == nil {
		return nil
	}
	context := map[string]string{"intent": f.Intent}
	for _, sl := range f.script.slots {
		if v, ok := f.Values[sl.name]; ok && !v.Secret {
			context[sl.name] = v.Text
		}
	}
	return context
}

func (t *turn) explain(intent string, confidence float64, rule string) {
	e := &t.result.Explain
	e.Intent, e.Confidence, e.Rule = intent, confidence, rule
}

func (t *turn) env(asked bool) entity.Env {
	return entity.Env{Language: t.State.Language, Now: t.Input.Now, Asked: asked}
}

func (t *turn) setLanguage(tag string) {
	t.State.Language, _ = t.profile.Match(tag)
	t.Speaker.SetLanguage(t.State.Language)
}
