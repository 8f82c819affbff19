package scripted_test

import (
	"testing"

	"trunkline/dialog"
)

func TestAChangeIsNotMadeOnWordsThatMayMeanTheOpposite(t *testing.T) {
	agent := build(t, `
actions: {change: {method: POST, canned: [{result: {}}]}}
intents:
  block: {title: block the card, utterances: [block my card, block the card now], action: change, response: Blocked.}
  pay: {utterances: [pay my bill], confirm: "Pay it?", action: change, response: Paid.}
  cancel_order: {utterances: [cancel my order], confirm: "Cancel it?", action: change, response: Cancelled.}
`)
	for _, text := range []string{"unblock my card now", "why did you block my card"} {
		if c := dial(t, agent, dialog.Voice).say(text); c.result.Explain.Rule != "partial_match" || len(c.result.Explain.Tools) > 0 {
			t.Errorf("%q gave %q", text, c.heard())
		} else if c.say("no"); len(c.result.Explain.Tools) > 0 {
			t.Errorf("a no after %q gave %q", text, c.heard())
		}
	}
	talk(t, agent, dialog.Voice, `
		> please block my card now
		< Blocked.

		> don't block my card
		= fallback

		> do not block the card now
		= fallback

		> I don't have it, block my card now
		> yes
		< Blocked.

		> 4111 1111 1111 1111
		= fallback

		> pay my bill
		> fine, cancel it
		< Sorry, I need a yes or a no. Pay it?

		> cancel my order
		> fine, cancel it
		< Cancelled.`)
}
