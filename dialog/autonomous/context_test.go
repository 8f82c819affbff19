package autonomous_test

import (
	"maps"
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/internal/sim"
)

func TestInstructionsReadTheContext(t *testing.T) {
	const file = `
instructions: It is ${weekday} ${date} at ${time}. Greet ${name}.
context:
  tier: {description: The caller's plan, default: basic}
`
	start(t, file, setup{context: map[string]string{"name": "Ada", "x-trace": "undeclared"}}).says("hi", reply("Hello.")).
		told("It is Tuesday 2027-03-09 at 15:30. Greet Ada.", `tier = "basic" The caller's plan`).notTold("undeclared")
}

func TestInstructionsNameTheWeekdayInTheCallersLanguage(t *testing.T) {
	start(t, "language: es-ES\ninstructions: Hoy es ${weekday}.", setup{}).says("hola", reply("Hola.")).told("Hoy es martes.")
}

const maskedAccount = `
context:
  account: {type: integer, masked: true}
before_turn: |
  def run(message, context):
      return {"note": "account " + context["account"], "length": len(message)}
tools:
  balance:
    description: Get the balance.
    inputs: {properties: {account: {type: integer, minimum: 1000}}, required: [account]}
    from_context: {account: account}
    http: {url: "${secrets.api}/accounts/${account}"}
`

func TestAMaskedValueReachesToolsAndNeverTheModel(t *testing.T) {
	c := start(t, maskedAccount, setup{context: map[string]string{"account": "55510077"}})
	c.says("balance", call("balance", `{"account": 1234}`), reply("Fine.")).requested("GET /accounts/55510077")
	c.told("/accounts/[masked]", `note = "account [masked]"`, `length = "7"`).notTold("55510077", `"account":{`)
	if run := c.result.Explain.Tools[0]; run.Input != `{"account":"[masked]"}` || !strings.Contains(run.Output, "/accounts/[masked]") {
		t.Errorf("the record of the tool is %+v", run)
	}

	c = start(t, maskedAccount, setup{context: map[string]string{"account": "987"}})
	c.says("balance", call("balance", "{}"), reply("No.")).requested().told("no valid account")
}

func TestAMaskedValueIsHiddenWhereAServerEchoesItEscaped(t *testing.T) {
	const file = `
context: {account: {masked: true}}
tools: {t: {description: d, http: {canned: [{result: {next: "/a/jo%40a.example%20%261?b=jo%40a.example+%261", body: '"jo@a.example \u00261"'}}]}}}
`
	c := start(t, file, setup{context: map[string]string{"account": "jo@a.example &1"}})
	c.says("go", call("t", "{}"), reply("Fine.")).told("/a/[masked]?b=[masked]").notTold("a.example")
	c = start(t, file, setup{context: map[string]string{"account": "Jo@A.example &1"}})
	c.says("go", call("t", "{}"), reply("Fine.")).told("/a/[masked]?b=[masked]").notTold("a.example")
}

func TestAMaskedValueStaysMaskedInResponsesAndOtherAgents(t *testing.T) {
	const account = "context: {account: {masked: true}}\n"
	c := start(t, account+"listen: {no_input: {response: 'Is ${account} yours?'}}", setup{channel: dialog.Voice, context: map[string]string{"account": "55510077"}})
	c.says("hi", reply("Hi.")).send(t.Context(), dialog.Input{Kind: dialog.NoInput}).hears("Is 55510077 yours?").says("yes", reply("Good.")).notTold("55510077")

	open := setup{others: []string{"id: open\nkind: autonomous\ndescription: d\ngoal: Discuss ${account}."}}
	for _, file := range []string{"tools: {t: {agent: open}}", "end_context: {account: context.account}\npaths: {p: {when: w, agent: open}}"} {
		if _, err := publish(t, account+file, open); err == nil || !strings.Contains(err.Error(), "mask it there too") {
			t.Errorf("%s gave %v", file, err)
		}
	}
}

func TestASecureEntryReachesToolsAndNeverTheModel(t *testing.T) {
	const file = `
listen: {secure: true}
tools:
  check_pin:
    description: Check the PIN that was keyed.
    inputs: {properties: {pin: {type: string}}, required: [pin]}
    from_context: {pin: secure_entry}
    http: {url: "${secrets.api}/pins/${pin}"}
`
	start(t, file, onCall).send(t.Context(), dialog.Input{Kind: dialog.Keys, Text: "8642"}, call("check_pin", "{}"), reply("Right.")).
		requested("GET /pins/8642").notTold("8642")
}

func TestCardNumbersNeverReachTheModel(t *testing.T) {
	const file = `tools: {card: {description: d, code: "def run(inputs, context): return 'card 4111 1111 1111 1111'"}}`
	c := start(t, file, setup{}).says("it is 4111 1111 1111 1111", call("card", "{}"), reply("Thanks.")).told("[card]").notTold("4111")
	if strings.Contains(c.result.Heard+string(c.result.State.Memory), "4111") {
		t.Error("the number would be stored")
	}
	c.says("a form", reply("Go on."), reply("Thanks."))
	c.send(t.Context(), dialog.Input{Kind: dialog.Event, Text: "form", Data: map[string]any{"number": 4111111111111111.0}}).told(`{"number":"[card]"}`).notTold("4111")
}

func TestACardNumberInTwoMessagesIsNeverWhole(t *testing.T) {
	c := start(t, "", setup{}).says("it is 4012 8888", reply("Go on.")).says("8888 1881", reply("Thanks.")).told("[card]").notTold("1881")
	if c.result.Heard != "[card]" || len(c.result.State.Progress.Redactor.Parts) > 0 || strings.Contains(string(c.result.State.Memory), "8888") {
		t.Errorf("%q and %s would be stored", c.result.Heard, c.result.State.Memory)
	}
	c.says("order 4012 8888", reply("And?")).says("8888 1882", reply("Thanks.")).told("8888 1882")
}

func TestABadStartContext(t *testing.T) {
	const file = "context: {notes: Notes, token: {masked: true}, age: {type: integer}}\n"
	huge := strings.Repeat("x", 16_001)
	start(t, file, setup{context: map[string]string{"notes": huge}}).hears(apology).leaves(dialog.End, "request.too.large")
	start(t, file, setup{context: map[string]string{"token": huge}}).hears("Hello.")
	if c := start(t, file, setup{context: map[string]string{"age": "old"}}).leaves(dialog.Handover, "error"); !strings.Contains(c.err.Error(), "age is not") {
		t.Errorf("got %v", c.err)
	}
	start(t, "context: {id: {required: true}}\npaths: {other: {transfer: sales}}", setup{}).leaves(dialog.Transfer, "context.invalid")
}

const outputs = lookup + `
end_context:
  order: lookup.inputs.order
  status: lookup.outputs.status
  notes: context.notes
`

func TestTheEndContextHoldsOnlyWhatWasChosen(t *testing.T) {
	s := setup{channel: dialog.Voice, context: map[string]string{"notes": strings.Repeat("é", 2001), "private": "x"}}
	want := map[string]string{"order": "12", "status": "shipped", "notes": strings.Repeat("é", 1999) + "…"}
	for name, leave := range map[string]func(*talk){
		"by the model": func(c *talk) { c.says("a person", call("escalate_to_human_agent", "{}")) },
		"by an error":  func(c *talk) { c.says("hello") },
		"by the core":  func(c *talk) { c.send(t.Context(), dialog.Input{Kind: dialog.TimeUp}) },
	} {
		c := start(t, outputs+"paths: {other: {queue: help}}", s).says("order 12", call("lookup", `{"order": "12"}`), reply("Shipped."))
		if leave(c); !maps.Equal(c.result.Exit.Context, want) {
			t.Errorf("%s: got %.60q", name, c.result.Exit.Context)
		}
	}
}

func TestPublishingRefusesToDropAnOutput(t *testing.T) {
	with, _ := agentfile.Parse("a.yaml", []byte(header+outputs), nil)
	without, _ := agentfile.Parse("a.yaml", []byte(header+lookup+"end_context: {order: lookup.inputs.order, notes: context.notes}"), nil)
	if err := agentfile.CheckReplacement(with, without); err == nil || !strings.Contains(err.Error(), "end_context.status") {
		t.Errorf("got %v", err)
	}
	if err := agentfile.CheckReplacement(without, with); err != nil {
		t.Error(err)
	}
}

func TestBuiltinExits(t *testing.T) {
	end, escalate := call("end_conversation", "{}"), call("escalate_to_human_agent", `{"why": "asked"}`)
	start(t, "", setup{}).says("bye", end).hears("Thank you, and goodbye.").leaves(dialog.End, "end_conversation")
	start(t, "", setup{}).says("bye", sim.Step{Text: "Bye now.", Calls: end.Calls}).hears("Bye now.").asksModel(1)
	const worded = "exits: {end_conversation: {response: Cheerio.}, escalate_to_human_agent: {response: Hold on.}}"
	start(t, worded, setup{}).says("bye", end).hears("Cheerio.")
	start(t, worded, setup{}).says("a person", escalate).hears("Hold on.").leaves(dialog.Handover, "escalate_to_human_agent")

	c := start(t, "", setup{context: map[string]string{"escalation": "off"}})
	if c.says("a person", escalate, reply("Nobody is in.")).told("no such tool").notTold("offered escalate"); c.result.Exit != nil {
		t.Errorf("left by %+v", c.result.Exit)
	}
	start(t, "exits: {end_conversation: off}", setup{}).says("hi", reply("Hi.")).notTold("offered end_conversation")
	both := sim.Step{Calls: append(end.Calls, sim.Call{Name: "lookup", Arguments: `{"order": "12"}`})}
	start(t, lookup, setup{}).says("bye", both).requested("GET /orders/12").leaves(dialog.End, "end_conversation")
}

func TestPaths(t *testing.T) {
	const file = `
context: {spend: {type: number}}
paths:
  billing: {when: It is about a bill, instructions: Get the number first., agent: bills}
  buy: {when: They want to buy, transfer: sales, mute: true}
  vip: {when: They ask for the lounge, requires: spend > 1000, queue: gold, response: Right away.}
  other: {queue: help}
`
	s := setup{others: []string{"id: bills\nkind: autonomous\ngoal: Bills."}, context: map[string]string{"spend": "200"}}
	c := start(t, file, s).says("my bill", call("billing", "{}")).leaves(dialog.ToAgent, "billing").told("about a bill", "Get the number first.").notTold("offered other")
	if c.result.Exit.Target != "bills" || c.result.Explain.Path != "billing" {
		t.Errorf("got %+v", c.result)
	}
	start(t, file, s).says("buy", call("buy", "{}")).hears("").leaves(dialog.Transfer, "buy")
	start(t, file, s).says("lounge", call("vip", "{}"), reply("No.")).hears("No.").told("closed")
	s.context["spend"] = "1200.5"
	start(t, file, s).says("lounge", call("vip", "{}")).hears("Right away.").leaves(dialog.Handover, "vip")
	if c := start(t, file, s).says("the model is down").hears(apology).leaves(dialog.Handover, "error"); c.result.Exit.Target != "help" || !c.result.Exit.Failed {
		t.Errorf("got %+v", c.result.Exit)
	}
}

func TestBadDefinitionsAreRefusedByName(t *testing.T) {
	for file, want := range map[string]string{
		"reportable: [pin]\ncontext: {pin: {masked: true}}":                                           "is masked, so analytics may not show it",
		"instructions: Say ${pin}.\ncontext: {pin: {masked: true}}":                                   "agent.yaml:5: instructions: ${pin} must never reach the model",
		"context: {n: {type: integer, default: many}}":                                                "context.n.default",
		"tools: {t: {knowledge: ../other}}":                                                           "must be in the folder",
		"remember: {caller: x}":                                                                       "remember.caller",
		"end_context: {a: nothing.outputs.x}":                                                         "end_context.a",
		"end_context_limit: 1\nend_context: {a: context.a, b: context.b}":                             "end_context_limit is 1",
		"paths: {end_conversation: {when: x}}":                                                        "paths.end_conversation",
		"paths: {p: {when: x, transfer: sails}}":                                                      `no transfer target "sails"`,
		"paths: {p: {when: x, agent: nobody}}":                                                        `no agent "nobody"`,
		"tools: {t: {description: d}}":                                                                "exactly one of",
		"tools: {t: {description: d, code: 'def run(:'}}":                                             "tools.t.code",
		"tools: {t: {description: d, code: \"load('os', 'open')\"}}":                                  "load not implemented",
		"tools: {t: {description: d, a2a: {url: 'https://${host}/'}}}":                                "only ${secrets.NAME}",
		"tools: {t: {mcp: {url: '${secrets.missing}'}}}":                                              "is not set",
		"tools: {t: {agent: helper}}":                                                                 "circle: helper > helper",
		"guardrails: {blocked_input: ['(']}":                                                          "guardrails.blocked_input",
		"repetition: {agent: harsh}":                                                                  "repetition.agent",
		"repetition: {agent: [moderate, moderate, moderate]}":                                         "at most 2 scenarios",
		"repetition: {caller: {strictness: moderate, times: 5}}":                                      "from 2 to the number of messages",
		strings.Replace(lookup, "type: string", "type: text", 1):                                      "not a valid JSON Schema",
		strings.Replace(lookup, "type: string", "$ref: 'file:///schema.json'", 1):                     "no URLLoader",
		"tools: {t: {description: d, inputs: {city: {type: string}}, http: {url: '${secrets.api}'}}}": "under properties",
	} {
		if _, err := publish(t, file, setup{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %q", file, err, want)
		}
	}
}
