package scripted

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/flow"
)

// This file holds the steps that the caller or another system can notice: say, do and exit.

func (in *interpreter) say(f *form, step *flow.Instruction) {
	replies := in.Speaker.Render(step.Path, step.Response, in.variables(f))
	said := passed{At: f.At, Said: crc32.ChecksumIEEE([]byte(dialog.Transcript(replies)))}
	// Words before a handover only announce it, and are dropped if there is nobody. After an action, or in an emergency, they have news.
	exit := in.exitAt(f, f.script.program.After(f.At))
	announces := exit != nil && exit.Kind() == dialog.Handover && !in.hasNews(f)
	if !slices.Contains(f.repeats, said) {
		for _, reply := range replies {
			reply.Announces, reply.News = announces, in.changed || in.memory.request()[0].script.Urgent
			in.asked = strings.HasSuffix(reply.Text, "?") || reply.Asks()
			in.Emit(reply)
		}
	}
	f.pass(said, f.At+1)
}

func (in *interpreter) hasNews(f *form) bool {
	return f.acted() || in.memory.request()[0].script.Urgent
}

// exitAt returns the exit that the step at a place would take now, or nil.
func (in *interpreter) exitAt(f *form, at int) *flow.Exit {
	exits := f.script.program[at].Exits
	for i, exit := range exits {
		if exit.When == nil || in.Speaker.Holds(exit.When, in.variables(f)) {
			return &exits[i]
		}
	}
	return nil
}

func (in *interpreter) leave(f *form, step *flow.Instruction) {
	exit := in.exitAt(f, f.At)
	if exit == nil {
		f.pass(passed{}, f.At+1)
		return
	}
	in.markExit()
	in.result.Explain.Farewell = exit.Kind() == dialog.End && !f.Called && in.isFarewell(f.script)
	// An exit that is the last step completes an intent. It never completes a flow that guards others.
	if f.script.program[f.script.program.After(f.At)].Op == flow.End && !f.script.needed {
		in.memory.complete(f)
	}
	in.countFailure(in.memory.request()...)
	in.result.Exit = &dialog.Exit{Kind: exit.Kind(), Target: cmp.Or(exit.Transfer, exit.Agent), Reason: in.memory.intent(), Referral: in.referral(exit)}
	if exit.Kind() == dialog.End && !f.Called && !f.didBusiness() { // a goodbye passes on what the intent before it left
		in.memory.Forms = nil
	}
	in.result.Exit.Context = in.memory.endContext()
	if exit.Kind() == dialog.Handover && f.acted() {
		in.Speaker.Announce(dialog.HandoverResponse, in.Speaker.Response(dialog.HandoverResponse), nil)
	}
}

// do runs an action, and adds its results to the form's values.
func (in *interpreter) do(f *form, step *flow.Instruction) error {
	defined, changes := in.def.Actions[step.Name], in.changes(step.Name)
	if in.memory.lacksCard(f, defined.Variables()) {
		return fmt.Errorf("action %s: the card number that it needs was lost in a restart", step.Name)
	}
	if changes && in.needsApproval() {
		in.plan(f, step)
		return nil
	}
	for _, reply := range in.Speaker.Render(step.Path+".comfort", step.Response, in.variables(f)) {
		reply.Type = dialog.ComfortReply
		in.Emit(reply)
	}
	given, began := in.rawVariables(f), time.Now()
	results, err := in.actions[step.Name].Run(in.ctx, in.Turn, func(name string) any {
		v, _ := given.Lookup(name)
		return v.Raw
	})
	run := dialog.ToolRun{Name: step.Name, Took: time.Since(began), Input: in.inputsOf(f, defined.Variables()).forRecord()}
	next := f.At + 1
	failure, failed := errors.AsType[*action.Failure](err)
	switch {
	case failed:
		run.Error, next = failure.Reason, step.Target
		in.memory.forget(f)
		f.takeFailure(defined.Results(), failure)
	case err == nil:
		f.takeResults(defined.Results(), results)
		run.Output = f.Values.only(defined.Results()).forRecord()
	}
	in.result.Explain.Tools = append(in.result.Explain.Tools, run)
	if err != nil && (!failed || step.Target == flow.NoTarget) {
		return err
	}
	if changes {
		in.changed, in.memory.Last.Acted = true, in.memory.intent()
	}
	f.pass(passed{Acted: true, Changed: changes}, next)
	return nil
}

func (f *form) takeResults(names []string, results map[string]any) {
	for _, name := range names {
		v := resultValue(results[name])
		v.Secret = f.reveals(v.Text)
		f.Values.adopt(values{name: v})
	}
}

// takeFailure drops what an earlier run of the action gave, so that it cannot pass for this run's.
func (f *form) takeFailure(names []string, failure *action.Failure) {
	maps.DeleteFunc(f.Values, func(name string, v value) bool { return slices.Contains(names, name) && v.Entity == "" })
	f.Values[flow.StatusVariable] = value{Text: strconv.Itoa(failure.Status), Raw: failure.Status}
}

// inputsOf returns a form's values, and those of the conversation's variables that an action reads.
func (in *interpreter) inputsOf(f *form, read []string) values {
	inputs := values{}
	for _, name := range read {
		name, _, _ = strings.Cut(name, ".")
		if v, set := in.memory.Variables[name]; set {
			inputs[name] = v
		}
	}
	maps.Copy(inputs, f.Values)
	return inputs
}

func (all values) only(names []string) values {
	some := values{}
	for _, name := range names {
		some[name] = all[name]
	}
	return some
}

// forRecord returns the values as JSON, without the secure ones.
func (all values) forRecord() string {
	shown := map[string]string{}
	for name, v := range all {
		shown[name] = v.Text
		if v.Secret {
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
