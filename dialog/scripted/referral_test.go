package scripted_test

import (
	"strings"
	"testing"

	"trunkline/dialog"
)

const (
	verifying = `
actions:
  check: {url: "${secrets.api}/check", body: {pin: "${pin}"}, pick: {ok: ok}}
  change: {method: POST, url: "${secrets.api}/change"}
flows:
  verified:
    shared: true
    slots:
      account: {entity: digits, prompt: "Account?"}
      pin: {entity: digits, prompt: "PIN?", retries: 1, listen: {secure: true}}
    steps: [{ask: account}, {ask: pin}, {do: check}, {if: not ok, then: [{say: Wrong.}, {again: pin}]}]
`
	frontDesk = "id: front\nwelcome: Front desk." + verifying + `
intents:
  bills: {utterances: [what do I owe, billing department, ping pong, round trip], key: "1", exit: {agent: bills}}
  high: {utterances: [why is my bill so high], needs: verified, exit: {agent: helper}}
  advice: {utterances: [save energy], exit: {agent: helper}}
  greeted: {utterances: [late fees], exit: {agent: bills, greet: true}}
  pay: {utterances: [pay now], action: change, response: Paid., exit: {agent: bills}}
  moving: {utterances: [moving house on Friday], exit: {agent: moves}}
  reset: {utterances: ["reset code [1234](code)"], slots: {code: {entity: digits, prompt: "Code?", listen: {secure: true}}}, exit: {agent: helper}}
`
	billsDesk = `
id: bills
welcome: Billing here.
intents:
  owed: {utterances: [what do I owe, late fees, pay now], response: Ten pounds.}
  round: {utterances: [round trip], steps: [{run: back}]}
  back: {utterances: [ping pong], response: Going back., exit: {agent: front}}
`
	movesDesk = `
id: moves
start: ask_name
flows: {ask_name: {slots: {who: {entity: name, prompt: "Your name?"}}}}
intents:
  move: {utterances: [moving house on Friday], slots: {day: {entity: date, prompt: "When?"}}, response: "${day.value}, ${who}."}
`
)

func TestAnExitCarriesTheCallersRequest(t *testing.T) {
	d := deploy(t, frontDesk, billsDesk, movesDesk, helperAgent)
	front := func() *visit { return d.visit("front", dialog.Voice) }
	v := front().say("what do I owe", "[agent bills] Ten pounds.")
	if v.caller.result.Heard != "" {
		t.Errorf("the request is recorded again: %q", v.caller.result.Heard)
	}
	front().say("save energy", "[agent helper] Turn it down.", words("Turn it down.")).told("save energy", "!Hello")
	front().say("why is my bill so high", "Account?").say("555123", "PIN?").
		say("4821", "[agent helper] It was cold.", words("It was cold.")).told("so high", "!4821")
	front().say("moving house on Friday", "[agent moves] Your name?").say("Ada", "2027-03-05, Ada.")
}

func TestTheNextAgentGreetsWhenThereIsNothingToAnswer(t *testing.T) {
	d := deploy(t, frontDesk, billsDesk, movesDesk, helperAgent)
	front := func() *visit { return d.visit("front", dialog.Voice) }
	front().say("billing department", "[agent bills] Billing here.").say("say that again", "Billing here.").say("what do I owe", "Ten pounds.")
	front().say("ping pong", "[agent bills] Billing here.")
	front().say("round trip", "[agent bills] Going back. [agent front] Front desk.")
	front().say("late fees", "[agent bills] Billing here.")
	front().say("pay now", "Paid. [agent bills] Billing here.")
	front().say("reset code 1234", "[agent helper] Hello, how can I help?")
	d.limited = true
	front().say("save energy", "[agent helper] Hello, how can I help?")
}

const concierge = `
id: concierge
kind: autonomous
goal: Help.
context: {account: The verified account}
end_context: {checked: verify.outputs.account}
paths:
  verify: {when: The caller must be verified, agent: security, flow: verified}
  bills: {when: The caller asks about a bill, agent: bills}
`

func TestAnAutonomousAgentPassesOnAFirstMessageOnly(t *testing.T) {
	d := deploy(t, concierge, "id: security"+verifying, billsDesk, frontDesk, movesDesk, helperAgent)
	d.visit("concierge", dialog.Web).say("what do I owe", "[agent bills] Ten pounds.", toolCall("bills"))
	d.visit("concierge", dialog.Web).say("hello", "Hi.", words("Hi.")).say("late fees", "[agent bills] Billing here.", toolCall("bills"))
}

func TestAPathLeadsIntoAFlowAndGetsItsResult(t *testing.T) {
	d := deploy(t, concierge, "id: security"+verifying, billsDesk, frontDesk, movesDesk, helperAgent)
	v := d.visit("concierge", dialog.Voice).say("my balance", "Account?", toolCall("verify")).say("555123", "PIN?")
	if expect := v.caller.result.State.Expect; !expect.Digits || !expect.Listen.Secure {
		t.Errorf("the call listens with %+v", expect)
	}
	v.say("4821", "You owe ten.", words("You owe ten.")).told("flow_completed", `\"ok\":\"true\"`, `account = \"555123\"`, "!4821")
	if got := v.caller.agent.EndContext(v.caller.result.State); got["checked"] != "555123" {
		t.Errorf("the end context is %v", got)
	}

	// Leaving the flow gives no values, and entering it again gives no more tries.
	v = d.visit("concierge", dialog.Voice).say("my balance", "Account?", toolCall("verify")).say("555123", "PIN?").say("1111", "Wrong. PIN?").
		say("cancel", "All right, I've dropped that. What else can I help with?").
		say("my balance", "Account?", toolCall("verify")).told("flow_stopped", "!account = ", "!1111").
		say("555123", "PIN?").say("2222", "Wrong. Sorry, I'm not able to get that. Let me put you through to a person. [handover]")
	if got := v.caller.result.Exit.Context; len(got) > 0 {
		t.Errorf("an account that was not verified is passed on: %v", got)
	}
}

func TestAPathNeedsASharedFlow(t *testing.T) {
	private := strings.Replace(frontDesk, "shared: true", "shared: false", 1)
	err := newDeployment(t).tryToPublish(strings.Replace(concierge, "security", "front", 1), private, billsDesk, movesDesk, helperAgent)
	if err == nil || !strings.Contains(err.Error(), "shared: true") {
		t.Errorf("got %v", err)
	}
}
