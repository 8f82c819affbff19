package scripted_test

import (
	"fmt"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
)

const traced = `
actions:
  check: {canned: [{when: 'pin == "1234"', result: {ok: true, echo: "PIN ${pin}"}}, {result: {ok: false, echo: ""}}]}
  pay: {canned: [{result: {receipt: R1}}]}
flows:
  verified:
    slots: {pin: {entity: digits, prompt: "PIN?", listen: {secure: true}}}
    steps: [{ask: pin}, {do: check}, {if: not ok, then: [{again: pin}]}]
intents:
  pay:
    utterances: [pay my bill]
    needs: verified
    slots:
      note: {entity: date, required: false}
      amount: {entity: number, prompt: "How much?"}
    confirm: Sure?
    action: pay
    on_failure: {response: Declined., exit: handover}
    response: Paid.
`

func TestShorthandIsListedAsItsSteps(t *testing.T) {
	def, _ := agentfile.Inspect("draft", []byte(traced), nil)
	got := fmt.Sprint(def.Scripted().Intents[0].Value.ShortSteps())
	want := "[{ask slots.amount []} {confirm confirm []} {do action [{say on_failure.response []} {exit on_failure.exit []}]} {say response []}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestATraceHasTheStepsTakenAndNoSecureValue(t *testing.T) {
	agent := build(t, traced)
	c := dial(t, agent, dialog.Web)
	if c.result.Explain.Trace != nil {
		t.Error("a turn was traced unasked")
	}
	const pin, pay = "flows.verified.steps", "intents.pay."
	state := c.result.State
	for _, turn := range [][4]string{
		{"pay my bill", pay + "needs[0] " + pin + "[0]", pay + "needs[0] " + pin + "[0]", ""},
		{"9999", pin + "[0] " + pin + "[1] " + pin + "[2].if " + pin + "[2].then[0] " + pin + "[0]", pay + "needs[0] " + pin + "[0]", "echo: ok:false"},
		{
			"1234", pin + "[0] " + pin + "[1] " + pin + "[2].if flows.verified.end " + pay + "needs[0] " + pay + "slots.amount",
			pay + "slots.amount", "echo:[secure] ok:true pin:[secure]",
		},
		{"20", pay + "slots.amount " + pay + "confirm", pay + "confirm", "amount:20 echo:[secure] ok:true pin:[secure]"},
		{"yes", pay + "confirm " + pay + "action " + pay + "response " + pay + "end", "", "amount:20 echo:[secure] ok:true pin:[secure] receipt:R1"},
	} {
		result, err := agent.Turn(dialog.WithTrace(t.Context()), dialog.Turn{State: state, Input: dialog.Input{Kind: dialog.Text, Text: turn[0], Now: now}, Emit: func(dialog.Reply) {}})
		if err != nil {
			t.Fatal(err)
		}
		state = result.State
		trace := result.Explain.Trace
		if got, want := fmt.Sprint(trace.Steps, trace.Waiting, trace.Variables), fmt.Sprintf("[%s] [%s] map[%s]", turn[1], turn[2], turn[3]); got != want {
			t.Errorf("after %q\n got: %s\nwant: %s", turn[0], got, want)
		}
	}
}
