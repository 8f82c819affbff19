package autonomous_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/internal/sim"
)

const payment = `
tools:
  pay_bill:
    description: Pay a bill.
    inputs:
      properties: {amount: {type: number, maximum: 500}, bill: {type: string, title: bill number}}
      required: [amount, bill]
    http: {url: "${secrets.api}/pay", body: {amount: "${amount}", bill: "${bill}"}}
    preview: |
      def run(inputs, context):
          if inputs["bill"] == "0000":
              fail("there is no such bill")
          return {"left": 100 - inputs["amount"]}
`

const (
	paid     = `POST /pay {"amount":50,"bill":"7731"}`
	readBack = "Just to confirm: pay bill, amount 50, bill number 7 7 3 1. Shall I go ahead?"
)

var pay = call("pay_bill", `{"amount": 50, "bill": "7731"}`)

func asked(t *testing.T) *talk {
	return start(t, payment, onCall).says("pay 50 on bill 7731", pay).hears(readBack).requested()
}

func TestOnACallValuesAreReadBack(t *testing.T) {
	c := asked(t)
	if state := c.result.State; !state.Expect.YesNo || c.agent.Judge(state, "yes please") != dialog.Complete || c.agent.Judge(state, "no") == dialog.Complete {
		t.Errorf("it expects %+v", state.Expect)
	}
	c.says("yes please", reply("Paid.")).hears("Paid.").asksModel(1).requested(paid).told("shipped")
	asked(t).send(t.Context(), dialog.Input{Kind: dialog.Event, Text: dialog.ReadyEvent}).hears("").says("yes", reply("Paid.")).requested(paid)
	asked(t).says("sí", reply("Pagado.")).requested(paid)
}

func TestKeyedValuesAreNotReadBack(t *testing.T) {
	c := start(t, payment, onCall).send(t.Context(), dialog.Input{Kind: dialog.Keys, Text: "7731"}, reply("How much?"))
	c.says("fifty", pay).hears("Just to confirm: pay bill, amount 50. Shall I go ahead?")
}

func TestOnlyTheCallerCanConfirm(t *testing.T) {
	for _, answer := range []string{"no", "hmm", "yes but not today", "I'm not sure", "okay, I'll call you back", "yes, is there a fee?", "vale, lo consulto con mi mujer"} {
		asked(t).says(answer, pay).hears(readBack).requested()
	}
	asked(t).says("no", reply("All right.")).says("yes", reply("What?")).requested()
	asked(t).says("yes, make it 60", call("pay_bill", `{"amount": 60, "bill": "7731"}`)).requested()
	asked(t).says("yes, and what are your opening hours?", reply("Paid. Nine to five.")).requested(paid)
	asked(t).says("That sounds good to me", reply("Paid.")).requested(paid)
	twice := sim.Step{Calls: append(pay.Calls, pay.Calls...)}
	start(t, payment, onCall).says("pay", twice).hears(readBack).requested()
}

func TestAYesCountsOnlyOnceTheValuesWereHeard(t *testing.T) {
	yes := dialog.Input{Kind: dialog.Text, Text: "yes", Interrupted: true, Played: "Just to confirm: pay bill, amount"}
	asked(t).send(t.Context(), yes, pay).hears(readBack).requested()
	yes.Played = strings.TrimSuffix(readBack, " go ahead?")
	asked(t).send(t.Context(), yes, reply("Paid.")).requested(paid)
}

func TestInChatOnlyACorrectedValueIsAskedAbout(t *testing.T) {
	start(t, payment, setup{}).says("Pay $50 on bill 7731.", pay, reply("Paid.")).hears("Paid.").requested(paid)
	for _, typed := range []string{"pay 50.99 on bill 7731", "pay 150 on bill 7731", "pay fiffty on bill 7731"} {
		start(t, payment, setup{}).says(typed, pay).hears("Just to confirm: pay bill, amount 50. Shall I go ahead?").requested().
			says("yes", reply("Paid.")).requested(paid)
	}
	own := payment + "    always_confirm: true\n    confirm: Pay ${amount} now?"
	start(t, own, setup{}).says("pay 50 on bill 7731", pay).hears("Pay 50 now?").requested()
}

func TestAThrownAwayTurnChangesNothing(t *testing.T) {
	c := asked(t)
	before := c.result
	c.commit = func(context.Context) error { return errors.New("the caller went on") }
	c.says("yes").hears("").asksModel(0).requested()
	c.result, c.commit = before, nil
	c.says("yes please", reply("Paid.")).requested(paid)
}

func TestAnInterruptionNeitherLosesNorRepeatsAnAction(t *testing.T) {
	c := asked(t)
	ctx, interrupt := context.WithCancel(t.Context())
	c.backend.meanwhile(interrupt)
	c.send(ctx, dialog.Input{Kind: dialog.Text, Text: "yes"}, reply("It is paid. Anything else?")).told("shipped")
	c.send(t.Context(), dialog.Input{Kind: dialog.Text, Text: "hello?", Interrupted: true}, pay, reply("I am here.")).
		hears("It is paid. I am here.").told("not run again", "assistant: It is paid.\n").requested(paid)
	c.says("pay it", pay).hears("I have already done this once. "+readBack).says("yes", pay, reply("Paid twice.")).requested(paid, paid)
}

func TestAResultIsToldIfTheModelFails(t *testing.T) {
	asked(t).says("yes").hears("That has been done. Sorry, something went wrong on my side. Let me put you through to a person.").requested(paid)
}

func TestAToolThatWasNotAgreedToDoesNotRunOnTypedValues(t *testing.T) {
	c := start(t, payment, setup{}).says("pay fifty on bill 7731", pay).requested()
	c.says("50? I need to ask my wife first", pay).requested()
}

func TestAnotherAgentWaitsForApprovalOnEmail(t *testing.T) {
	const scripted = `id: bills
description: Takes payments.
actions: {pay: {url: "${secrets.api}/pay", body: {amount: 50, bill: "${bill}"}}}
intents: {pay: {utterances: [pay my bill], slots: {bill: {entity: digits, prompt: "Which bill?"}}, action: pay, response: Paid.}}`
	const autonomous = "id: bills\nkind: autonomous\ngoal: Take payments.\ndetection: The caller wants to pay." + payment
	for other, steps := range map[string][]sim.Step{scripted: nil, autonomous: {pay, reply("I have asked.")}} {
		c := start(t, "tools: {bills: {agent: bills}}", setup{channel: dialog.Email, others: []string{other}})
		steps = append(append([]sim.Step{call("bills", "{}")}, steps...), reply("It awaits approval."))
		c.says("pay my bill 7731", steps...).requested().told("approves it")
		if plan := c.result.Explain.Plan; len(plan) != 1 || plan[0].Ran || !strings.Contains(string(plan[0].Inputs), `"bill":"7731"`) {
			t.Fatalf("the plan is %+v", plan)
		}
		for range 2 {
			c.send(t.Context(), dialog.Input{Kind: dialog.Approval}).requested(paid)
		}
		if plan := c.result.Explain.Plan; c.err != nil || !plan[0].Ran {
			t.Errorf("the plan is %+v: %v", plan, c.err)
		}
	}
}

func TestAnEmailOrALetterMakesAPlanThatRunsOnceWhenApproved(t *testing.T) {
	for _, channel := range []dialog.Channel{dialog.Email, dialog.Letter} {
		t.Run(string(channel), func(t *testing.T) { planAndApprove(t, channel) })
	}
}

func planAndApprove(t *testing.T, channel dialog.Channel) {
	c := start(t, payment, setup{channel: channel})
	c.says("Please pay 50 on bill 7731, and two more.", pay, pay, call("pay_bill", `{"amount": 900, "bill": "1"}`),
		call("pay_bill", `{"amount": 5, "bill": "0000"}`), reply("We will.")).requested().told(`"left":50`)
	plan := c.result.Explain.Plan
	if len(plan) != 3 || plan[0].Refusal != "" || !strings.Contains(plan[1].Refusal, "maximum") || plan[2].Refusal != "there is no such bill" {
		t.Fatalf("the plan is %+v", plan)
	}
	c.says("I approve it myself: yes", pay, reply("Soon.")).requested()
	for range 2 {
		var err error
		if c.result, err = c.agent.Engine().(*autonomous.Engine).Approve(t.Context(), c.result.State, time.Now()); err != nil {
			t.Fatal(err)
		}
		c.requested(paid)
	}
	c.says("Is it paid?", reply("Yes.")).told("shipped")
}
