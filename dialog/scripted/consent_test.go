package scripted_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog"
)

// shop is an agent whose actions go to a server that notes their bodies.
func shop(t *testing.T, during func()) (agent *dialog.Agent, bodies *[]string) {
	bodies = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		*bodies = append(*bodies, string(body))
		during()
	}))
	t.Cleanup(server.Close)
	return build(t, strings.ReplaceAll(`
follow_up: Anything else?
actions:
  cancel: {url: URL, body: {day: Tuesday}}
  order: {url: URL, body: {cups: "${cups}"}}
  pay: {url: URL, body: {card: "${card}"}}
intents:
  cancel_visit: {utterances: [call off my visit], confirm: "Shall I cancel Tuesday's visit?", action: cancel, response: Cancelled.}
  order:
    utterances: [order some tea, I want tea]
    slots: {cups: {entity: number, prompt: "How many cups?"}}
    confirm: ${cups} cups?
    action: order
    response: Your order is placed. It comes at noon.
  last_order: {utterances: [one for the road], action: cancel, response: It is on its way. Goodbye., exit: end}
  paperless:
    utterances: [go paperless]
    slots: {sure: {entity: yes_no, prompt: "Stop your paper bills?"}}
    action: cancel
    response: Done.
  offer: {utterances: [any offers], exit_contexts: [offered], response: "Shall I add the sports channel?"}
  accept: {entry_contexts: [offered], utterances: ["yes", okay, yes please], action: cancel, response: Added.}
  pay:
    utterances: [pay by card]
    slots: {card: {entity: digits, prompt: "Card?"}, cups: {entity: number, prompt: "How many?"}}
    action: pay
    response: Paid.
  hours: {utterances: [what are your opening hours, when are you open], response: Nine to five.}
`, "URL", server.URL)), bodies
}

func TestAHedgeRunsNoAction(t *testing.T) {
	agent, sent := shop(t, func() {})
	hedges := []string{
		"right, I need to ask my wife first", "okay, I'll call you back", "fine, leave it as it is", "yes I want to keep it",
		"vale, lo consulto con mi mujer", "yes, as long as it's free", "yes, how much is that?", "okay let me think",
	}
	for _, request := range []string{"call off my visit", "go paperless", "any offers"} {
		for _, hedge := range hedges {
			if c := dial(t, agent, dialog.Voice).say(request).say(hedge); len(*sent) > 0 {
				t.Fatalf("after %q, %q ran the action: %s", request, hedge, c.heard())
			}
		}
	}
	talk(t, agent, dialog.Voice, `
		> call off my visit
		> okay, I'll call you back
		< Sorry, I need a yes or a no. Shall I cancel Tuesday's visit?
		> cancel it
		< Sorry, I need a yes or a no. Shall I cancel Tuesday's visit?
		> yes, cancel it
		< Cancelled. Anything else?

		> call off my visit
		> That sounds good to me
		< Cancelled. Anything else?

		> call off my visit
		> yes, and what are your opening hours?
		< Cancelled. Nine to five. Anything else?

		> I want tea
		> three
		> yes, three cups is right
		< Your order is placed. It comes at noon. Anything else?

		> any offers
		> yes please
		< Added. Anything else?`)
}

func TestACallIsToldWhenAYesWouldAct(t *testing.T) {
	agent, _ := shop(t, func() {})
	for request, want := range map[string]bool{"call off my visit": true, "go paperless": true, "any offers": true, "when are you open": false} {
		if got := dial(t, agent, dialog.Voice).say(request).result.State.Expect.Consent; got != want {
			t.Errorf("after %q it is %v", request, got)
		}
	}
}

func TestAYesBeforeTheQuestionIsNoConsent(t *testing.T) {
	const prompt = "That is 3 cups. There is a fee. Shall I charge 3 cups to account 4 4 7 1 now?"
	agent := build(t, `
intents:
  order:
    utterances: [order some tea]
    slots: {cups: {entity: number, prompt: "How many?"}, account: {entity: digits, prompt: "Which account?"}}
    confirm: That is ${cups} cups. There is a fee. Shall I charge ${cups} cups to account ${account} now?
    response: Ordered.
`)
	c := dial(t, agent, dialog.Voice).say("order some tea").say("3").say("4471")
	yesAfter := func(played string) string {
		c.send(dialog.Input{Kind: dialog.Text, Text: "yes please", Interrupted: true, Played: played})
		return c.heard()
	}
	for _, unheard := range []string{"That", "There", "Shall", "I charge", "7 1"} { // more than the retries allow
		played, _, _ := strings.Cut(prompt, unheard)
		if got := yesAfter(played); got != prompt {
			t.Fatalf("a yes after %q got %q", played, got)
		}
	}
	if got := yesAfter(strings.TrimSuffix(prompt, " now?")); got != "Ordered." {
		t.Errorf("a yes during the question got %q", got)
	}
}

func TestAResultIsToldWhateverWasSaidMeanwhile(t *testing.T) {
	const placed = "Your order is placed. It comes at noon. "
	for _, c := range []struct{ said, played, want string }{
		{"hello?", "", placed + "Anything else?"},
		{"no", "", placed + "Anything else?"},
		{"I want tea, two cups", "", placed + "Anything else?"},
		{"the dog is barking", "Your order", placed + "Anything else?"},
		{"when are you open", "", placed + "Nine to five. Anything else?"},
		{"when are you open", "Your order is placed. It", "It comes at noon. Nine to five. Anything else?"},
		{"no", placed + "Anything", "Thank you, and goodbye. [end]"},
	} {
		agent, sent := shop(t, func() {})
		caller := dial(t, agent, dialog.Voice).say("I want tea").say("2").say("yes")
		caller.send(dialog.Input{Kind: dialog.Text, Text: c.said, Interrupted: true, Played: c.played})
		if caller.heard() != c.want || len(*sent) != 1 {
			t.Errorf("%q after %q got %q and %d orders, want %q", c.said, c.played, caller.heard(), len(*sent), c.want)
		}
	}
}

func TestACallDoesNotEndWithItsResultUntold(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	agent, _ := shop(t, interrupt)
	c := dial(t, agent, dialog.Voice)
	turn := dialog.Turn{State: c.result.State, Input: dialog.Input{Kind: dialog.Text, Text: "one for the road"}, Emit: func(dialog.Reply) {}}
	if c.result, c.err = agent.Turn(ctx, turn); c.err != nil || c.result.Exit != nil {
		t.Fatalf("the interrupted turn gave %+v, %v", c.result.Exit, c.err)
	}
	if c.send(dialog.Input{Kind: dialog.Text, Text: "hello?", Interrupted: true}); c.heard() != "It is on its way. Goodbye. [end]" {
		t.Errorf("got %q", c.heard())
	}
}

func TestWordsDoNotPickTheYesButtonByItsPlace(t *testing.T) {
	agent, sent := shop(t, func() {})
	for _, channel := range []dialog.Channel{dialog.Web, dialog.Voice} {
		for _, answer := range []string{"one", "I want one", "one please", "1", "first", "yes 👎"} {
			if c := dial(t, agent, channel).say("order some tea").say("3").say(answer); len(*sent) > 0 {
				t.Fatalf("on %s, %q ran the action: %s", channel, answer, c.heard())
			}
		}
	}
	dial(t, agent, dialog.Web).say("order some tea").say("3").say("I want two").say("Yes!")
	dial(t, agent, dialog.SMS).say("order some tea").say("3").say("1")
	if want := []string{`{"cups":2}`, `{"cups":3}`}; !slices.Equal(*sent, want) {
		t.Errorf("the shop got %q", *sent)
	}
}

func TestThePartsOfACardInSlotsAreNotPassedOn(t *testing.T) {
	agent := build(t, `
intents:
  note:
    utterances: [take a note]
    slots: {first: {entity: digits, prompt: "First?"}, second: {entity: digits, prompt: "Second?"}, cups: {entity: number, prompt: "Cups for ${first}?"}}
    response: Noted ${first}.
    exit: end`)
	c := dial(t, agent, dialog.Web).say("take a note").say("40128888").say("88881881")
	if stored, _ := json.Marshal(c.result.State.Record()); c.heard() != "Cups for 40128888?" || strings.Contains(string(stored), "8888") {
		t.Errorf("%q left %s", c.heard(), stored)
	}
	c.say("2")
	if stored, _ := json.Marshal([]any{c.result.State.Record(), c.result.Explain, c.result.Exit}); c.result.Exit == nil || strings.Contains(string(stored), "8888") {
		t.Errorf("it left %s", stored)
	}
}

func TestACardReachesItsActionButNotTheStoredState(t *testing.T) {
	for name, give := range map[string]func(c *caller){
		"typed": func(c *caller) { c.say("4012 8888 8888 1881") },
		"in a form": func(c *caller) {
			c.send(dialog.Input{Kind: dialog.Event, Text: "form", Data: map[string]any{"card": 4012888888881881.0}})
		},
	} {
		agent, sent := shop(t, func() {})
		c := dial(t, agent, dialog.Web).say("pay by card")
		give(c)
		if stored, _ := json.Marshal([]any{c.result.State.Record(), c.result.Explain, c.result.Heard}); strings.Contains(string(stored), "8888") {
			t.Errorf("%s, it left %s", name, stored)
		}
		resumed := *c
		resumed.result.State.Cards = nil
		if resumed.say("2").heard() != "Card?" {
			t.Errorf("%s and then lost, got %q", name, resumed.heard())
		}
		if c.say("2"); !slices.Equal(*sent, []string{`{"card":"4012888888881881"}`}) {
			t.Errorf("%s, the action got %q", name, *sent)
		}
	}
}

func TestMenuKeysNeedNoPause(t *testing.T) {
	agent := build(t, `
entities: {size: {values: {small: [], large: []}}}
intents:
  a: {key: "1", utterances: [my balance], slots: {account: {entity: digits, prompt: "Account?"}}, response: A.}
  b: {key: "2", utterances: [a coffee], slots: {size: {entity: size, prompt: "Size?"}}, response: B.}
  c: {key: "3", utterances: [opening hours], response: C.}`)
	for said, want := range map[string]string{"opening hours": "0123", "my balance": "", "a coffee": "0"} {
		if got := dial(t, agent, dialog.Voice).say(said).result.State.Expect.Menu; got != want {
			t.Errorf("after %q the menu is %q, want %q", said, got, want)
		}
	}
}

func TestAnActionNeverRunsWithoutACardThatWasLost(t *testing.T) {
	agent := build(t, `
actions:
  hold: {method: POST, canned: [{result: {held: 1}}]}
  charge: {method: POST, canned: [{result: {charged: "${card}"}}]}
intents:
  pay:
    utterances: [pay by card]
    slots: {card: {entity: digits, prompt: "Card?"}}
    steps: [{ask: card}, {do: hold}, {confirm: "Sure?"}, {do: charge}, {say: Paid.}]`)
	c := dial(t, agent, dialog.Web).say("pay by card").say("4012 8888 8888 1881")
	c.result.State.Cards = nil
	if c.say("yes"); c.err == nil || strings.Contains(c.heard(), "Paid") {
		t.Errorf("got %q", c.heard())
	}
}
