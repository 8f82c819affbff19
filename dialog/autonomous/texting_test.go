package autonomous_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"trunkline/dialog"
)

func TestATextToolSendsTheAuthorsWords(t *testing.T) {
	const agent = `
tools:
  send_link:
    description: Text the caller a link to their order.
    inputs: {properties: {order: {type: string, pattern: "^[0-9]+$"}}, required: [order]}
    text: "Follow it at https://shop.example/orders/${order}"
`
	var sent []string
	var fault error
	phone := dialog.WithTexter(t.Context(), func(_ context.Context, words string) error {
		sent = append(sent, words)
		return fault
	})
	ask := func(channel dialog.Channel) *talk {
		return start(t, agent, setup{channel: channel}).send(phone, dialog.Input{Kind: dialog.Text, Text: "send me a link"}, call("send_link", `{"order": "4921"}`), reply("Done."))
	}
	ask(dialog.Voice).told("sent")
	ask(dialog.Web).told("there is no such tool")
	if !slices.Equal(sent, []string{"Follow it at https://shop.example/orders/4921"}) {
		t.Errorf("the caller was texted %q", sent)
	}
	fault = errors.New("the number is a landline")
	ask(dialog.Voice).told("the number is a landline")
}
