package scripted_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
)

const energy = `
start: find_caller
welcome: [{when: first_name != "", text: "Hello ${first_name}."}, Hello.]
entities: {account_number: {type: digits, length: 8}}
actions:
  lookup:    {url: "URL/callers/${caller}", pick: {first_name: name}}
  check_pin: {url: "URL/verify", body: {account: "${account}", pin: "${pin}"}, pick: {ok: ok}}
  get_bill:  {url: "URL/bills/${account}", pick: {balance: balance}}
  take_payment: {url: "URL/payments", body: {account: "${account}", amount: "${amount}"}, pick: {ok: ok}}
  get_times: {url: "URL/visits", pick: {times: times}}
  book: {url: "URL/book", body: {at: "${at}"}}
flows:
  find_caller:
    steps: [{do: lookup, on_failure: []}]
  verified:
    slots:
      account: {entity: account_number, prompt: "Account?"}
      pin: {entity: digits, prompt: "PIN?", listen: {secure: true}}
    steps:
      - ask: account
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: Wrong.}, {again: pin}]
  note:
    slots: {dog: {entity: yes_no, prompt: "Any dog?"}}
intents:
  pay:
    utterances: [pay my bill, make a payment]
    needs: verified
    slots:
      account: {entity: account_number, required: false}
      amount: {entity: number, prompt: "You owe ${balance}. How much?", valid: amount <= balance}
    steps:
      - do: get_bill
      - if: balance == 0
        then: [{say: Nothing to pay.}, stop]
      - ask: amount
      - confirm: Pay ${amount}?
      - do: take_payment
      - if: not ok
        then: [{say: Declined.}, {exit: handover}]
      - set: {left: balance - amount, payments: payments + 1}
      - say: Paid. ${left} left.
  balance:
    utterances: [what do I owe, what is my balance]
    needs: verified
    action: get_bill
    response: ${account} owes ${balance}.
  count:
    utterances: [how many payments]
    steps: [{if: payments > 0, then: [{say: "${payments} today."}], else: [{say: None.}, {set: {payments: 0}}]}]
  visit:
    utterances: [send an engineer, "an engineer at [9 am](at)"]
    slots:
      street: {entity: digits, prompt: "House number?"}
      at: {entity: time, among: times, prompt: "I have ${times}. Which?"}
    steps:
      - ask: street
      - do: get_times
      - say: One moment.
      - ask: at
      - run: note
      - {do: book, on_failure: [{say: That has gone.}, {again: at}]}
      - say: "${at.value} at ${street}, dog ${dog}."
  gas:
    urgent: true
    utterances: [I can smell gas, there is a gas leak]
    response: Leave the building.
    exit: handover
  bye: {utterances: [goodbye], exit: end}
`

// utility returns the agent above, and the requests that change something which its back end has had.
func utility(t *testing.T, edit ...string) (*dialog.Agent, *[]string) {
	changes := new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body map[string]any
		_ = json.NewDecoder(r.Body).Decode(&body)
		if r.Method == http.MethodPost {
			sent, _ := json.Marshal(body)
			*changes = append(*changes, r.URL.Path+" "+string(sent))
		}
		answers := map[string]any{
			"/callers/+15550100": map[string]any{"name": "Sam"},
			"/verify":            map[string]any{"ok": body["pin"] == "4321"},
			"/bills/12345678":    map[string]any{"balance": 142.5},
			"/bills/00000000":    map[string]any{"balance": 0},
			"/payments":          map[string]any{"ok": body["amount"] != 13.0},
			"/visits":            map[string]any{"times": []string{"09:00", "11:00", "14:00"}},
		}
		if r.URL.Path == "/book" && body["at"] != "11:00" {
			return
		}
		if answers[r.URL.Path] == nil {
			w.WriteHeader(http.StatusNotFound)
		}
		_ = json.NewEncoder(w).Encode(answers[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	return build(t, strings.ReplaceAll(strings.NewReplacer(edit...).Replace(energy), "URL", server.URL)), changes
}

func TestACallerIsVerifiedAndThenServed(t *testing.T) {
	agent, changes := utility(t)
	talk(t, agent, dialog.Web, `
		< Hello.
		> pay my bill
		< Account?
		> 12345678
		> 1111
		< Wrong. PIN?
		> 4321
		< You owe 142.5. How much?
		= pay account=12345678 pin=[secure]
		> 200
		< Sorry, I didn't get that. You owe 142.5. How much?
		> 40.2
		< Pay 40.2?
		> no, the account is 87654321
		< What would you like to change?
		> make it 40.3
		> yes
		< Paid. 102.2 left.
		> what is my balance
		< 12345678 owes 142.5.
		> start again
		> how many payments
		< 1 today.`)
	if want := `/payments {"account":"12345678","amount":40.3}`; len(*changes) != 3 || (*changes)[2] != want {
		t.Errorf("the back end got %q", *changes)
	}
	talk(t, agent, dialog.Web, `
		> pay my bill for account 00000000
		= pay account=00000000
		< PIN?
		> 4321
		< Nothing to pay.

		> make a payment of 500
		> 12345678
		> 4321
		< You owe 142.5. How much?
		> 13
		> yes
		< Declined. Let me put you through to a person. [handover]

		> make a payment of 50
		> 12345678
		> what do I owe
		> 12345678
		> 4321
		< 12345678 owes 142.5. Now, back to where we were. Pay 50?

		> how many payments
		< None.`)
}

func TestGuessesAtAPINAreCountedForTheWholeConversation(t *testing.T) {
	agent, changes := utility(t)
	c := dial(t, agent, dialog.Web)
	c.result.State.Context = map[string]string{"handover": "none"}
	for _, escape := range []string{"start again", "never mind", "start again", "start again", "never mind"} {
		c.say("what is my balance").say("12345678").say("1111").say(escape)
	}
	if c.say("what is my balance").say("12345678").say("4321"); len(*changes) != 3 || strings.Contains(c.heard(), "owes") {
		t.Errorf("after %q the caller heard %q", *changes, c.heard())
	}
}

func TestGuessesAreCountedHoweverTheyAreGivenOrTurnedDown(t *testing.T) {
	inTurn := func(c *caller, pin string) { c.say("12345678").say(pin) }
	const again = "{again: pin}"
	for name, test := range map[string]struct {
		edit  []string
		guess func(c *caller, pin string)
	}{
		"with the account": {nil, func(c *caller, pin string) { c.say("account 12345678 pin " + pin) }},
		"in a form": {nil, func(c *caller, pin string) {
			c.send(dialog.Input{Kind: dialog.Event, Text: "form", Data: map[string]any{"account": "12345678", "pin": pin}})
		}},
		"stop":          {[]string{again, "stop"}, inTurn},
		"exit":          {[]string{again, "{exit: handover}"}, inTurn},
		"failed action": {[]string{"URL/verify", "URL/refuse", "- do: check_pin", "- {do: check_pin, on_failure: [{say: Wrong.}]}"}, inTurn},
	} {
		t.Run(name, func(t *testing.T) {
			agent, changes := utility(t, test.edit...)
			c := dial(t, agent, dialog.Web)
			c.result.State.Context = map[string]string{"handover": "none"}
			for _, pin := range []string{"1111", "2222", "3333", "5555", "4321"} {
				test.guess(c.say("start again").say("what is my balance"), pin)
			}
			if len(*changes) != 3 || strings.Contains(c.heard(), "owes") {
				t.Errorf("after %q the caller heard %q", *changes, c.heard())
			}
		})
	}
}

func TestAnotherAccountIsNotTakenForAnAmount(t *testing.T) {
	agent, _ := utility(t, "      account: {entity: account_number, required: false}\n", "", ", valid: amount <= balance", "")
	talk(t, agent, dialog.Web, `
		> pay my bill
		> 12345678
		> 4321
		> actually my account is 87654321
		< Sorry, I didn't get that. You owe 142.5. How much?
		> put on my account 50
		< Pay 50?
		> no, the account is 87654321
		< What would you like to change?`)
}

func TestGoingBackLeavesAFlowForTheQuestionBeforeIt(t *testing.T) {
	agent, _ := utility(t)
	talk(t, agent, dialog.Web, `
		> send an engineer
		> 12
		> 9 am
		< Any dog?
		> go back
		< I have 09:00, 11:00 or 14:00. Which?
		> 2 pm
		> no
		< 14:00 at 12, dog no.`)
}

func TestALostCardIsAskedForAgainWhicheverFlowTookIt(t *testing.T) {
	for _, steps := range []string{
		"steps: [{run: card}, {confirm: Sure?}, {do: pay}]",
		"needs: card, steps: [{confirm: Sure?}, {do: pay}]",
		"steps: [{run: card}, {run: charge}]",
	} {
		var sent []any
		server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			var body map[string]any
			_ = json.NewDecoder(r.Body).Decode(&body)
			sent = append(sent, body["number"])
		}))
		t.Cleanup(server.Close)
		flows := `card: {slots: {number: {entity: card_number, prompt: "Card?"}}}`
		if strings.Contains(steps, "charge") {
			flows += `, charge: {confirm: "Sure?", action: pay}`
		}
		agent := build(t, `
actions: {pay: {url: "`+server.URL+`", body: {number: "${number}"}}}
flows: {`+flows+`}
intents: {pay: {utterances: [pay by card], `+strings.ReplaceAll(steps, "Sure?", `"Sure?"`)+`}}`)
		c := dial(t, agent, dialog.Web).say("pay by card").say("4012 8888 8888 1881")
		c.result.State.Cards = nil
		if c.say("yes"); c.heard() != "Card?" || len(sent) > 0 {
			t.Errorf("with %s the caller heard %q, and the bank got %q", steps, c.heard(), sent)
		}
		if c.say("4111 1111 1111 1111").say("yes"); !slices.Equal(sent, []any{"4111111111111111"}) {
			t.Errorf("with %s the bank got %q", steps, sent)
		}
	}
}

func TestTheStartFlowGivesTheWelcomeItsValues(t *testing.T) {
	agent, _ := utility(t)
	c := &caller{t: t, agent: agent, result: dialog.Result{State: dialog.State{Context: map[string]string{"caller": "+15550100"}}}}
	if c.send(dialog.Input{Kind: dialog.Start}); c.heard() != "Hello Sam." {
		t.Errorf("got %q", c.heard())
	}
}

func TestAFailedBookingOffersAnotherTime(t *testing.T) {
	agent, changes := utility(t)
	talk(t, agent, dialog.Web, `
		> send an engineer
		> 12
		< One moment. I have 09:00, 11:00 or 14:00. Which?
		> 10 am
		< Sorry, I didn't get that. I have 09:00, 11:00 or 14:00. Which?
		> neither
		< Sorry, those are the only ones that I have. I have 09:00, 11:00 or 14:00. Which?
		> eleven
		< Any dog?
		> no
		< That has gone. I have 09:00, 11:00 or 14:00. Which?
		> at two
		< 14:00 at 12, dog no.

		> an engineer at 9 am
		> 12
		< One moment. Any dog?

		> an engineer at 8 am
		> 12
		< One moment. I have 09:00, 11:00 or 14:00. Which?`)
	if want := []string{`/book {"at":"11:00"}`, `/book {"at":"14:00"}`}; !slices.Equal(*changes, want) {
		t.Errorf("the back end got %q", *changes)
	}
}

func TestAnAnswerCanBeChangedUntilAnActionHasUsedIt(t *testing.T) {
	agent, _ := utility(t, "      - run: note\n", "      - run: note\n      - confirm: ${at.value}, dog ${dog}?\n")
	talk(t, agent, dialog.Web, `
		> send an engineer
		> 12
		> 9 am
		> yes
		< 09:00, dog yes?
		> go back
		< Any dog?
		> no
		< 09:00, dog no?
		> the dog is wrong
		< Any dog?
		> yes
		> no, at 2 pm
		< 14:00, dog yes?`)
}

func TestAnUrgentIntentInterruptsAndIsAlwaysHeard(t *testing.T) {
	agent, _ := utility(t)
	talk(t, agent, dialog.Voice, `
		> pay my bill
		> I can smell gas
		< Leave the building. [handover]

		> pay my bill
		> 12345678
		> there is a gas leak
		< Leave the building. [handover]`)
	c := dial(t, agent, dialog.Voice)
	c.result.State.Context = map[string]string{"handover": "none"}
	if c.say("I can smell gas"); !strings.HasPrefix(c.heard(), "Leave the building. Sorry, there is no person") {
		t.Errorf("with nobody to hand over to, got %q", c.heard())
	}
}

func TestTheEndContextHoldsOnlyWhatWasChecked(t *testing.T) {
	agent, _ := utility(t)
	unverified := dial(t, agent, dialog.Web).say("pay my bill").say("12345678").say("operator").result.Exit.Context
	if !maps.Equal(unverified, map[string]string{"intent": "pay"}) {
		t.Errorf("before the PIN it is %v", unverified)
	}
	c := dial(t, agent, dialog.Web).say("pay my bill").say("12345678").say("4321").say("40").say("yes")
	want := map[string]string{"intent": "pay", "account": "12345678", "amount": "40", "left": "102.5", "payments": "1"}
	if got := agent.EndContext(c.result.State); !maps.Equal(got, want) {
		t.Errorf("if the caller leaves it is %v", got)
	}
	if got := c.say("goodbye").result.Exit.Context; !maps.Equal(got, want) {
		t.Errorf("after a goodbye it is %v", got)
	}
}

func TestAnEditedFlowStartsAgainAndNeverSkipsAStep(t *testing.T) {
	before, _ := utility(t)
	after, changes := utility(t, "      - do: get_bill\n", "      - say: New.\n      - do: get_bill\n")
	c := dial(t, before, dialog.Web).say("pay my bill").say("12345678").say("4321").say("40")
	c.agent = after
	if c.say("yes"); c.heard() != "New. Pay 40?" || len(*changes) != 0 {
		t.Errorf("got %q and %q", c.heard(), *changes)
	}
}

func TestAConditionThatCannotBeWorkedOutTakesNeitherWay(t *testing.T) {
	agent, _ := utility(t, "- if: not ok\n        then: [{say: Wrong.}", "- if: not account\n        then: [{say: Wrong.}")
	if c := dial(t, agent, dialog.Web).say("what is my balance").say("12345678").say("1111"); c.err == nil || strings.Contains(c.heard(), "owes") {
		t.Errorf("got %q", c.heard())
	}
}

func TestCheckFindsFaultsInFlows(t *testing.T) {
	const head = `id: test
actions: {get: {url: "https://example.com/a", pick: {balance: b}}, put: {url: "https://example.com/${n}"}}
intents:
  a:
    utterances: [hi]
    slots: {n: {entity: number, prompt: "N?"}}
`
	for rest, want := range map[string]string{
		"    steps: [{ask: m}]":                       `steps[0]: unknown slot "m"`,
		"    steps: [{do: gte}]":                      `unknown action "gte"; did you mean "get"`,
		"    steps: [{run: b}]":                       `unknown flow or intent "b"`,
		"    needs: b\n    response: A.":              `unknown flow or intent "b"`,
		"    response: A.\nstart: b":                  `unknown flow "b"`,
		"    steps: [{say: A., ask: n}]":              "a step does one thing",
		"    steps: [halt]":                           "a step is say",
		"    steps: [{say: A., then: [stop]}]":        "belong to an if",
		"    steps: [{say: A.}]\n    response: B.":    "as steps too",
		"    steps: [stop, {say: A.}]":                "steps[1].say: this step cannot be reached",
		"    steps: [{exit: end}, {say: A.}]":         "steps[1].say: this step cannot be reached",
		"    steps: [{if: 1 > 2, then: [{say: A.}]}]": "then[0].say: this step cannot be reached",
		"    steps: [{ask: n}, {if: n > 1, then: [stop], else: [{again: n}]}, {say: A.}]":                 "steps[2].say: this step cannot be reached",
		"    response: A.\nflows: {b: {steps: [{say: B.}]}}":                                              "this flow cannot be reached",
		"    steps: [{run: b}]\nflows: {b: {steps: [{say: B.}, {run: a}]}}":                               "a loop with no question in it: a runs b runs a",
		"    needs: a\n    response: A.":                                                                  "a loop with no question",
		"    steps: [{again: n}]":                                                                         "an ask of it must come first",
		"    steps: [{say: \"${balance}\"}, {do: get}]":                                                   "balance may be read here before it is set",
		"    steps: [{do: put}, {ask: n}]":                                                                "n may be read here before it is set",
		"    steps: [{do: get, on_failure: []}, {say: \"${balance.money}\"}]":                             "balance may be read here before it is set",
		"    steps: [{ask: n}, {if: n > 1, then: [{set: {m: 1}}]}, {say: \"${m}\"}]":                      "m may be read here before it is set",
		"    steps: [{do: get}, {say: \"${balance.cash}\"}]":                                              "after the dot comes a format",
		"    steps: [{run: b}]\nflows: {b: {steps: [{say: \"${n}\"}]}}":                                   `unknown variable "n"`,
		"    needs: b\n    steps: [{set: {k: 1}}]\nflows: {b: {slots: {k: {entity: number, prompt: K}}}}": "cannot be changed",

		"    needs: b\n    steps: [{say: \"${m}\"}, {set: {m: 1}}]\nflows: {b: {steps: [{say: B.}]}}": "m may be read here before it is set",
		"    steps: [{run: b}, {say: \"${m}\"}, {set: {m: 1}}]\nflows: {b: {steps: [{say: B.}]}}":     "m may be read here before it is set",
		"    steps: [{run: b}]\nflows: {b: {steps: [{say: \"${m}\"}, {set: {m: 1}}]}}":                "m may be read here before it is set",

		"    steps: [{ask: n}, {run: b}]\nflows: {b: {steps: [{say: \"${n}\"}]}}":                      "",
		"    steps: [{ask: n}, {if: n > 0, then: [{run: a}]}]":                                         "",
		"    steps: [{do: get, on_failure: []}, {if: balance != \"\", then: [{say: \"${balance}\"}]}]": "",
	} {
		_, err := agentfile.Parse("agent.yaml", []byte(head+rest), nil)
		if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s\n got: %v\nwant: %s", rest, err, want)
		}
	}
}
