package scripted

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
)

const (
	// A slot's variable with these suffixes gives one form of its value on every channel.
	spokenSuffix = ".spoken"
	valueSuffix  = ".value"
	// statusVariable gives a failure branch the HTTP status, or 0 if there was no answer.
	statusVariable = "http_status"
)

// finish runs a complete form's action, responds, and goes on to whatever is next.
func (t *turn) finish(f *form) error {
	s := f.script
	t.memory.Forms = t.memory.Forms[:len(t.memory.Forms)-1]
	if t.needsApproval(s) {
		t.plan(f)
		return nil
	}
	if s.SetLanguage != "" {
		t.setLanguage(s.SetLanguage)
		t.memory.Chosen = true
	}
	path, outcome := "intents."+s.name, &s.Outcome
	err := t.act(f)
	if failure, failed := errors.AsType[*action.Failure](err); failed {
		t.memory.forget(f)
		f.Values[statusVariable] = value{Text: strconv.Itoa(failure.Status), Raw: failure.Status}
		path, outcome = path+".on_failure", s.OnFailure
		if outcome == nil {
			return err
		}
	} else if err != nil {
		return err
	} else {
		t.memory.complete(f)
	}
	asked := t.respond(f, path, outcome)
	if t.changes(s) {
		t.memory.Last.Acted = s.name
	}
	switch next := t.queued; {
	case t.result.Exit != nil:
	case next != nil && !asked:
		t.queued = nil
		return t.start(next, "")
	default:
		t.carryOn(f, asked)
	}
	return nil
}

// act runs the intent's action, if it has one, and adds the results to the form's values.
func (t *turn) act(f *form) error {
	name := f.script.Action
	if name == "" {
		return nil
	}
	for _, reply := range t.Speaker.Render("intents."+f.Intent+".comfort", f.script.Comfort, t.variables(f, true)) {
		reply.Type = dialog.ComfortReply
		t.Emit(reply)
	}
	given, began := t.variables(f, false), time.Now()
	results, err := t.actions[name].Run(t.ctx, t.Turn, func(name string) any { return given[name].Raw })
	run := dialog.ToolRun{Name: name, Took: time.Since(began), Input: f.forRecord(slices.Collect(maps.Keys(f.Values)))}
	if failure, failed := errors.AsType[*action.Failure](err); failed {
		run.Error = failure.Reason
	}
	defined := t.def.Actions[name]
	for _, field := range defined.Results() {
		if text := action.Text(results[field]); err == nil {
			f.Values[field] = value{Text: text, Raw: results[field], Secret: f.reveals(text)}
		}
	}
	if err == nil {
		run.Output = f.forRecord(defined.Results())
	}
	t.result.Explain.Tools = append(t.result.Explain.Tools, run)
	return err
}

// forRecord returns some of the form's values as JSON, without the secure ones.
func (f *form) forRecord(names []string) string {
	shown := map[string]string{}
	for _, name := range names {
		shown[name] = f.Values[name].Text
		if f.Values[name].Secret {
			shown[name] = dialog.Hidden
		}
	}
	text, _ := json.Marshal(shown) // strings cannot fail
	return string(text)
}

// reveals reports whether a text holds one of the form's secure values.
func (f *form) reveals(text string) bool {
	for _, v := range f.Values {
		if v.Secret && v.Text != "" && strings.Contains(text, v.Text) {
			return true
		}
	}
	return false
}

// respond says an outcome's response and takes its exit. It reports whether the response asks something.
func (t *turn) respond(f *form, path string, outcome *Outcome) (asked bool) {
	values := t.variables(f, t.spoken())
	if i := slices.IndexFunc(outcome.Exit, func(e Exit) bool { return e.When == nil || t.Speaker.Holds(e.When, values) }); i >= 0 {
		exit := outcome.Exit[i]
		t.result.Exit = &dialog.Exit{Kind: exit.kind(), Target: cmp.Or(exit.Transfer, exit.Agent), Reason: f.Intent, Context: endContext(f)}
	}
	// After an action the response has news, which the caller needs even if there is no person to go to.
	handover := t.result.Exit != nil && t.result.Exit.Kind == dialog.Handover
	for _, reply := range t.Speaker.Render(path+".response", outcome.Response, values) {
		reply.Announces, reply.News = handover && f.script.Action == "", t.changes(f.script)
		asked = strings.HasSuffix(reply.Text, "?") || len(reply.Choices)+len(reply.Cards)+len(reply.Fields) > 0
		t.Emit(reply)
	}
	if handover && f.script.Action != "" {
		t.Speaker.Announce(dialog.HandoverResponse, t.Speaker.Response(dialog.HandoverResponse), nil)
	}
	return asked
}

// carryOn goes back to the form that a side question interrupted, or else asks the follow-up.
func (t *turn) carryOn(done *form, asked bool) {
	t.result.Listen = done.script.Listen
	if asked && len(done.script.ExitContexts) > 0 {
		t.memory.Forms = nil // the response opens a conversation of its own
	}
	if f := t.memory.open(); f != nil {
		t.Speaker.Standard("resume", nil)
		t.prompt(f)
		return
	}
	if done.script.Action == "" && len(done.script.slots) > 0 {
		t.memory.Last.Done = done
	}
	t.State.Expect.YesNo = asked && t.awaitsYes()
	if !asked && len(t.def.FollowUp) > 0 {
		t.ask("follow_up", t.def.FollowUp, nil, nil)
		t.memory.Last.FollowUp, t.State.Expect.YesNo = true, true
	}
}

func newValue(sl *slot, text string) value {
	v := value{Text: text, Entity: sl.Entity, Secret: sl.secure()}
	if _, err := strconv.ParseFloat(text, 64); err == nil && json.Valid([]byte(text)) && (sl.counts() || sl.entity.Type() == "money") {
		v.Raw = json.Number(text)
	}
	return v
}

func (t *turn) spoken() bool { return t.State.Channel == dialog.Voice }

// variables returns a form's values for templates and conditions.
func (t *turn) variables(f *form, spoken bool) dialog.Values {
	if len(f.script.slots)+len(f.Values) == 0 {
		return nil
	}
	all := dialog.Values{}
	for _, sl := range f.script.slots { // an empty slot named date must not become today's
		for _, suffix := range []string{"", spokenSuffix, valueSuffix} {
			all[sl.name+suffix] = dialog.Value{Raw: ""}
		}
	}
	for name, v := range f.Values {
		written := dialog.Value{Text: v.Text, Raw: v.raw(), Secret: v.Secret}
		said := written
		if of := t.entities[v.Entity]; of != nil {
			said.Text = of.Say(v.Text, t.env(false))
		}
		all[name], all[name+valueSuffix] = written, written
		all[name+spokenSuffix] = dialog.Value{Text: said.Text, Raw: said.Text, Secret: v.Secret}
		if spoken {
			all[name] = said
		}
	}
	return all
}

// display writes a value for one of the engine's own questions. On a screen, digits are left as they were typed.
func (t *turn) display(sl *slot, text string) string {
	if !t.spoken() && !slices.Contains([]string{"date", "time", "duration", "money", "yes_no"}, sl.entity.Type()) {
		return text
	}
	return sl.entity.Say(text, t.env(false))
}

// about gives a standard response a slot's value.
func (t *turn) about(f *form, sl *slot) dialog.Values {
	v := f.Values[sl.name]
	return dialog.Values{"value": {Text: t.display(sl, v.Text), Secret: v.Secret}}
}
