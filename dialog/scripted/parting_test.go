package scripted_test

import (
	"strings"
	"testing"

	"trunkline/dialog"
)

const partingShop = `
intents:
  hours: {utterances: [when are you open], response: At nine.}
  tea:
    utterances: [order some tea]
    slots: {cups: {entity: number, prompt: "How many cups?"}}
    confirm: Shall I order it?
    response: Ordered.
`

func TestThanksAndGoodbyes(t *testing.T) {
	const welcome, goodbye = "You're welcome. Is there anything else that I can help with?", "Thank you, and goodbye. [end]"
	own := partingShop + "  bye: {utterances: [goodbye], response: Ta-ra., exit: end}"
	for _, c := range []struct {
		agent string
		said  []string
		want  string
	}{
		{partingShop, []string{"when are you open", "great, thanks"}, welcome},
		{partingShop, []string{"thank you", "no thanks"}, goodbye},
		{partingShop, []string{"thank you", "yes thanks"}, "How can I help?"},
		{partingShop, []string{"thank you", "that's all, thanks"}, goodbye},
		{partingShop, []string{"okay bye"}, goodbye},
		{partingShop, []string{"thanks, and when are you open"}, "At nine."},
		{partingShop, []string{"order some tea", "two thanks", "yes thank you"}, "Ordered."},
		{partingShop, []string{"order some tea", "that's all"}, "Sorry, I didn't get that. How many cups?"},
		{partingShop + "follow_up: More?", []string{"thanks a lot"}, "You're welcome. More?"},
		{partingShop + "language: de", []string{"danke, tschüss"}, "[end]"},
		{own, []string{"see you later"}, "Ta-ra. [end]"},
	} {
		call := dial(t, build(t, c.agent), dialog.Voice)
		for _, text := range c.said {
			call.say(text)
		}
		if got := call.heard(); !strings.HasSuffix(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.said, got, c.want)
		}
	}
}
