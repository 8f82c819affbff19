package conversation

import (
	"slices"

	"trunkline/dialog"
)

// This file ends a call that gets nowhere, such as a line that is left on a radio.

// maxMisses is how many turns in a row may help nobody, on a call that cannot reach a person.
const maxMisses = 6

// notUnderstood is the reason with which such a call ends.
const notUnderstood = "not_understood"

// misses counts the turns in a row in which the agent could not help.
type misses struct {
	count          int
	handoverFailed bool // in one of them
}

func (m *misses) note(t *Turn) {
	switch {
	case t.Input.Kind == dialog.HandoverFailed:
		m.count++
		m.handoverFailed = true
	case t.missed():
		m.count++
	case FromCaller(t.Input.Kind) && t.Result.Exit == nil:
		*m = misses{}
	}
}

// onLastChance reports whether the call ends if the agent cannot help with this input either.
func (c *Conversation) onLastChance(input dialog.Input) bool {
	noPerson := !c.State.CanHandOver() || c.misses.handoverFailed
	return c.IsCall() && FromCaller(input.Kind) && noPerson && c.misses.count >= maxMisses-1
}

// missed reports whether the agent only said that it had not understood, or that no person is available.
func (t *Turn) missed() bool {
	explain := t.Result.Explain
	unhelpful := func(name string) bool {
		return name == dialog.FallbackResponse || name == dialog.NoTargetResponse || name == "use_keys"
	}
	return explain.Intent == dialog.FallbackResponse || len(explain.Partial) > 0 || slices.ContainsFunc(explain.Responses, unhelpful)
}

// askOrSayGoodbye holds the agent's replies back, and says goodbye in their place if the turn is one more miss.
func (t *Turn) askOrSayGoodbye(emit func(dialog.Reply)) {
	var replies []dialog.Reply
	t.ask(func(reply dialog.Reply) { replies = append(replies, reply) })
	wantsPerson := t.Result.Exit != nil && t.Result.Exit.Kind == dialog.Handover
	if (t.missed() || wantsPerson) && !t.Acted() {
		replies = t.agent.Say(t.Result.State, dialog.GoodbyeResponse, nil)
		t.Result.Exit = &dialog.Exit{Kind: dialog.End, Reason: notUnderstood}
		t.Result.Explain.Responses = []string{dialog.GoodbyeResponse}
	}
	for _, reply := range replies {
		emit(reply)
	}
}
