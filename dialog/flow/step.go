// Package flow holds the steps that an intent or a flow is made of: how authors write them, the program
// that they compile to, and the checks on that program. Package scripted runs it. It starts no goroutines.
package flow

import (
	"trunkline/dialog"
	"trunkline/internal/yamlfile"
)

// Step is one thing that a flow does. An author sets one of its kinds, and the keys that go with that kind.
type Step struct {
	Say     dialog.Response `yaml:"say,omitempty"`
	Ask     string          `yaml:"ask,omitempty"` // a slot
	Confirm dialog.Response `yaml:"confirm,omitempty"`

	Do      string          `yaml:"do,omitempty"`      // an action
	Comfort dialog.Response `yaml:"comfort,omitempty"` // said if the action is slow
	Text    dialog.Response `yaml:"text,omitempty"`    // sent to the phone of a caller
	// OnFailure is nil if a failure is the agent's error, and empty if the flow goes on regardless.
	OnFailure []Step `yaml:"on_failure,omitempty"`

	Again string                           `yaml:"again,omitempty"` // a slot
	Set   yamlfile.Map[*dialog.Expression] `yaml:"set,omitempty"`

	If   *dialog.Condition `yaml:"if,omitempty"`
	Then []Step            `yaml:"then,omitempty"`
	Else []Step            `yaml:"else,omitempty"`

	Run  string `yaml:"run,omitempty"`  // a flow or an intent
	Exit []Exit `yaml:"exit,omitempty"` // the first that applies is taken
	Stop string `yaml:"stop,omitempty"` // the word stop, or true
}

// Shorthand lets a step be the word stop alone.
func (Step) Shorthand() string { return "stop" }

// kinds returns the kinds of step whose keys are set.
func (s *Step) kinds() []Op {
	var kinds []Op
	for op, set := range []bool{
		Say: len(s.Say) > 0, Ask: s.Ask != "", Confirm: len(s.Confirm) > 0, Do: s.Do != "", Again: s.Again != "",
		Set: len(s.Set) > 0, If: s.If != nil, Run: s.Run != "", Leave: len(s.Exit) > 0, Stop: s.Stop != "", Text: len(s.Text) > 0,
	} {
		if set {
			kinds = append(kinds, Op(op))
		}
	}
	return kinds
}

// Exit ends the agent's part. It sets one of To, Transfer and Agent.
type Exit struct {
	When     *dialog.Condition `yaml:"when,omitempty"`
	To       string            `yaml:"to,omitempty"` // end or handover
	Transfer string            `yaml:"transfer,omitempty"`
	Agent    string            `yaml:"agent,omitempty"`
	// Greet makes that agent say its welcome, and not answer the caller's request.
	Greet bool `yaml:"greet,omitempty"`
}

// Shorthand allows `exit: end`.
func (Exit) Shorthand() string { return "to" }

// Kind says where the exit leads.
func (e Exit) Kind() dialog.ExitKind {
	switch {
	case e.Transfer != "":
		return dialog.Transfer
	case e.Agent != "":
		return dialog.ToAgent
	}
	return dialog.ExitKind(e.To)
}
