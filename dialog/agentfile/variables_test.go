package agentfile

import (
	"slices"
	"strings"
	"testing"

	"trunkline/dialog"
)

// The texts that are asked about are half written, as they are while an author types.
const halfWritten = `id: energy
start: find
welcome: "Hello ${"
actions:
  lookup: {url: "https://crm.example/", pick: {first_name: name}}
  get_bill: {url: "https://crm.example/${", pick: {balance: balance}}
  unused: {url: "https://crm.example/${"}
flows:
  find: {steps: [{do: lookup, on_failure: []}]}
  greeted: {steps: [{say: Hi.}]}
  fresh:
    slots: {day: {entity: date, prompt: When?}}
    steps: [{ask: day}, {say: "${"}]
intents:
  pay:
    utterances: [pay]
    needs: greeted
    slots: {amount: {entity: money, prompt: "${", valid: "am >"}}
    steps:
      - say: "${"
      - do: get_bill
        on_failure: [{say: "${"}]
      - if: "bal >"
      - ask: amount
      - set: {left: "balance -"}
      - do: get_bill
`

const withTool = `id: helper
kind: autonomous
goal: "Help ${"
context: {tier: The tier, token: {masked: true}}
tools:
  order: {description: Finds it, inputs: {properties: {number: {type: string}}}, http: {url: "https://shop.example/${"}}
`

func TestATextIsOfferedTheVariablesThatExistAtItsPlace(t *testing.T) {
	for _, c := range []struct{ source, path, want string }{
		{halfWritten, "welcome[0].text", "template first_name"},
		{halfWritten, "intents.pay.steps[0].say[0].text", "template first_name"},
		{halfWritten, "intents.pay.steps[1].on_failure[0].say[0].text", "template first_name http_status"},
		{halfWritten, "intents.pay.steps[2].if", "expression balance first_name amount? left?"},
		{halfWritten, "intents.pay.slots.amount.prompt[0].text", "template balance first_name"},
		{halfWritten, "intents.pay.slots.amount.valid", "expression amount balance first_name left?"},
		{halfWritten, "intents.pay.steps[4].set.left", "expression amount balance first_name left?"},
		{halfWritten, "flows.fresh.steps[1].say[0].text", "template day first_name left?"},
		{halfWritten, "actions.get_bill.url", "request first_name"},
		{halfWritten, "actions.unused.headers.Key", "request amount balance day first_name left"},
		{halfWritten, "actions.get_bill.pick.balance", ""},
		{halfWritten, "intents.pay.utterances[0].text[0]", ""},
		{withTool, "goal", "template tier"},
		{withTool, "tools.order.http.url", "request tier token number identity"},
	} {
		def, _ := Inspect("draft", []byte(c.source), nil)
		syntax, variables := def.VariablesAt(c.path)
		got := string(syntax)
		for _, v := range variables {
			if !slices.Contains(dialog.BuiltinVariables(), v.Name) {
				got += " " + v.Name
			}
			if strings.Contains(v.About, "unset") {
				got += "?"
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.path, got, c.want)
		}
	}
}
