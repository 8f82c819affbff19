package conversation

import "trunkline/dialog"

// Verdict is an outcome and its reason. A chat stores it under these names.
type Verdict struct {
	Outcome Outcome
	Reason  string
}

// BeginSurvey reopens a conversation that an agent or an operator has just ended, and returns the input that asks for a rating.
// The outcome is put aside until the end. It reports false if the agent has no survey or the caller has been asked, and in a rehearsal.
func (c *Conversation) BeginSurvey() (dialog.Input, bool) {
	if !c.Agent.Profile().Survey || c.Record.Surveyed || c.Host.Services == nil || c.Direction == Outbound || c.State.Channel.Correspondence() {
		return dialog.Input{}, false
	}
	c.Deferred, c.Outcome, c.Record.Surveyed = Verdict{c.Outcome, c.Record.Reason}, "", true
	return dialog.Input{Kind: dialog.Survey}, true
}

// noteSurvey keeps a rating. If the caller has gone on with the agent instead, the outcome is open again, unless a person has had them.
func (c *Conversation) noteSurvey(t *Turn) {
	explain := t.Result.Explain
	if explain.Rating > 0 {
		c.Record.Rating = explain.Rating
	}
	if explain.Rule != dialog.SurveyReason && t.fromCaller() && c.Deferred.Outcome != Escalated {
		c.Deferred = Verdict{}
	}
}
