package dialog

import (
	"context"
	"slices"
)

// Referral is what one agent passes to another with Start, so that the caller need not ask again.
// The engine gets it twice: with Start, and then with the Question as Text. It holds nothing secure.
type Referral struct {
	// Question is the caller's request, in their own words.
	Question string
	// From holds the agents that have passed it on. It is never passed back to one of them.
	From []string
	// Flow names a shared flow for a scripted agent to run. The agent's part ends with that flow.
	Flow string
	// Once asks an autonomous agent for one answer and no more, and Earlier is the conversation before the question.
	Once    bool
	Earlier []Line
}

// Line is one thing that was said, as a language model may see it.
type Line struct {
	Caller bool   `json:"caller,omitempty"` // the caller said it, and not the agent
	Text   string `json:"text"`
}

// The reasons of the End with which a scripted agent leaves a Referral's Flow.
const (
	FlowCompleted = "flow_completed"
	FlowStopped   = "flow_stopped"
)

// GreetingRule is the Rule of a turn that says the welcome and leaves a referred question unanswered.
const GreetingRule = "greeting"

// Passed reports whether an agent has passed the referral on. The referral may be nil.
func (r *Referral) Passed(agent string) bool { return r != nil && slices.Contains(r.From, agent) }

// MayUseModel reports whether the conversation's limits let a language model work on the turn, and counts the turn if they do.
func (t Turn) MayUseModel(ctx context.Context) bool { return t.AdmitModel == nil || t.AdmitModel(ctx) }

// takeOver starts the engine and gives it the referred question. The welcome is said only if the engine has no answer.
func (r *coreTurn) takeOver(ctx context.Context) (Result, error) {
	start := r.input
	r.holdsWelcome = true
	begun, err := r.consult(ctx)
	r.holdsWelcome = false
	if err != nil || begun.Exit != nil {
		return begun, err
	}
	if r.profile.Kind == Autonomous && r.admit != nil && !r.admit(ctx) {
		r.greet()
		begun.Explain.Rule = GreetingRule
		r.expect(&begun)
		return begun, nil
	}
	r.state, r.retold = begun.State, len(r.said)
	r.input.Kind, r.input.Text = Text, start.Referral.Question
	result, err := r.consult(ctx)
	r.input = start // the question is in the records already
	result.Explain.Tools = slices.Concat(begun.Explain.Tools, result.Explain.Tools)
	return result, err
}

// greet says the welcome that takeOver held back, if there is one.
func (r *coreTurn) greet() {
	for _, reply := range r.welcome {
		r.Emit(reply)
	}
}

// refer completes the referral that goes with an exit to another agent, or drops one that would go round in a circle.
func (r *coreTurn) refer(exit *Exit) {
	if exit == nil || exit.Referral == nil {
		return
	}
	referral := *exit.Referral
	referral.From = []string{r.profile.ID}
	if given := r.input.Referral; given != nil {
		referral.From = append(referral.From, given.From...)
	}
	exit.Referral = &referral
	if referral.Passed(exit.Target) {
		exit.Referral = nil
	}
}
