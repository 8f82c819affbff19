package conversation

import (
	"slices"
	"strings"

	"trunkline/dialog"
)

// This file works out from the turns whether the caller got what they came for.

// noteService updates Served and Unmet. A turn that makes no request, such as a greeting or a goodbye, leaves them as they were.
func (c *Conversation) noteService(t *Turn) {
	asked := t.fromCaller() || t.Input.Referral != nil
	if t.fromCaller() && len(t.Replies) > 0 && !t.Before.Surveying() {
		c.Record.Answered = true
	}
	switch {
	case t.refusedPerson():
		c.Served, c.Unmet = false, true
	case !asked || t.Result.Explain.Rule == dialog.SurveyReason:
	case !t.served():
		c.Served, c.Unmet = false, true
	case t.Input.Referral != nil && t.Result.Explain.Rule == dialog.GreetingRule:
		c.Served = false
	case !t.smallTalk():
		c.Served, c.Unmet = true, false
	}
}

// fromCaller reports whether the input is the caller's own message or form, and not just an event of their software.
func (t *Turn) fromCaller() bool {
	return t.Input.Kind == dialog.Text || t.Input.Kind == dialog.Keys || t.Input.Kind == dialog.Payload || t.submitsForm()
}

// served reports whether the turn dealt with the request, and did not fail, give up or ask for more.
func (t *Turn) served() bool {
	explain := t.Result.Explain
	failed := t.Err != nil || t.missed() || slices.Contains([]string{dialog.FallbackResponse, dialog.GaveUpRule, "no_source"}, explain.Rule)
	gaveUp := t.declined || t.Result.Exit != nil && t.Result.Exit.Reason == notUnderstood
	return !failed && !gaveUp && !t.Result.State.Expect.Pending
}

// smallTalk reports whether the turn was about the conversation itself: a built-in intent, or a goodbye.
func (t *Turn) smallTalk() bool {
	explain, exit := t.Result.Explain, t.Result.Exit
	modelEnds := explain.Intent == "" && exit != nil && exit.Kind == dialog.End && !t.Acted()
	return explain.Farewell || modelEnds || strings.HasPrefix(explain.Intent, "builtin.")
}

// refusedPerson reports whether the caller was told that there is no person for them.
func (t *Turn) refusedPerson() bool {
	return slices.Contains(t.Result.Explain.Responses, dialog.NoTargetResponse)
}
