package scripted_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"trunkline/dialog"
)

const texting = `
understanding: {engine: lexical}
entities: {four: {type: digits, length: 4}}
intents:
  link:
    utterances: [send me the link]
    slots:
      order: {entity: four, prompt: "Which order?"}
      pin: {entity: four, prompt: "Your PIN?", listen: {secure: true}}
    steps:
      - ask: order
      - ask: pin
      - text: "Order ${order}, PIN ${pin}: https://shop.example/track"
        on_failure: [{say: I could not text you.}]
      - say: I have sent it.
  map:
    utterances: [where are you]
    steps: [{text: "https://shop.example/map"}, {say: I have sent a map.}]
`

func TestATextStep(t *testing.T) {
	agent := build(t, texting)
	var sent []string
	var fault error
	phone := dialog.WithTexter(t.Context(), func(_ context.Context, words string) error {
		sent = append(sent, words)
		return fault
	})
	finish := func(ctx context.Context, c *caller, words string, commit error) string {
		c.replies = nil
		c.result, c.err = agent.Turn(ctx, dialog.Turn{
			State: c.result.State, Input: dialog.Input{Kind: dialog.Text, Text: words},
			Emit: func(r dialog.Reply) { c.replies = append(c.replies, r) }, Commit: func(context.Context) error { return commit },
		})
		return c.heard()
	}
	askedForPIN := func() *caller { return dial(t, agent, dialog.Voice).say("send me the link").say("4921") }
	expect := func(got, want string, texts ...string) {
		t.Helper()
		if got != want || !slices.Equal(sent, texts) {
			t.Errorf("the caller heard %q, and was texted %q", got, sent)
		}
		sent = nil
	}
	link := "Order 4921, PIN " + dialog.Hidden + ": https://shop.example/track"

	expect(finish(phone, askedForPIN(), "7788", nil), "I have sent it.", link)
	expect(finish(phone, askedForPIN(), "7788", context.Canceled), "") // a guess that is thrown away
	expect(finish(t.Context(), askedForPIN(), "7788", nil), "I have sent it.")
	expect(finish(phone, dial(t, agent, dialog.Web), "where are you", nil), "https://shop.example/map I have sent a map.")
	fault = errors.New("a landline")
	expect(finish(phone, askedForPIN(), "7788", nil), "I could not text you.", link)
	expect(finish(phone, dial(t, agent, dialog.Voice), "where are you", nil),
		"Sorry, something went wrong on my side. Let me put you through to a person. [handover]", "https://shop.example/map")
}
