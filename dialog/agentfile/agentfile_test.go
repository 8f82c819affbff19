package agentfile

import (
	"strings"
	"testing"
)

func TestEveryProblemIsListedByLine(t *testing.T) {
	_, err := Parse("bank.yaml", []byte(`id: my bank
welcom: Hello
entities:
  account_number: {type: digits, length: 8}
intents:
  balance:
    utterances: ["what's in [123](acount)"]
    slots:
      account: {entity: acount_number, prompt: "Which?"}
    response: It has ${balance}.
    action: look_up
  bye:
    utterances: [bye]
    entry_contexts: [done]
    exit: hangup
`), nil)
	want := []string{
		"bank.yaml:1: id: give the agent an id",
		`bank.yaml:2: unknown key "welcom"; did you mean "welcome"?`,
		`bank.yaml:7: intents.balance.utterances[0]: the intent has no slot "acount"; did you mean "account"?`,
		`bank.yaml:9: intents.balance.slots.account.entity: unknown entity "acount_number"; did you mean "account_number"?`,
		`bank.yaml:10: intents.balance.response[0]: unknown variable "balance"; write context.balance for a value that a route`,
		`bank.yaml:11: intents.balance.action: unknown action "look_up"`,
		`bank.yaml:14: intents.bye.entry_contexts: no intent has "done"`,
		"bank.yaml:15: intents.bye.exit[0]: an exit is end, handover",
	}
	if err == nil {
		t.Fatal("the file was accepted")
	}
	for i, line := range strings.Split(err.Error(), "\n") {
		if i >= len(want) || !strings.HasPrefix(line, want[i]) {
			t.Errorf("problem %d is %s", i, line)
		}
	}
	if got := strings.Count(err.Error(), "\n") + 1; got != len(want) {
		t.Errorf("got %d problems", got)
	}
}

func TestBuildChecksWhatTheDeploymentGives(t *testing.T) {
	const intent = "id: a\nintents: {b: {utterances: [c], response: d, "
	services := Services{Targets: []string{"cards"}, Secrets: map[string]string{"web": "opens"}, Definitions: func(string) *Definition { return nil }}
	for source, want := range map[string]string{
		intent + "exit: {transfer: card}}}":                                             `did you mean "cards"`,
		intent + "exit: {agent: other}}}":                                               `no agent "other"`,
		intent + "}}\naccess_token: ${secrets.missing}":                                 "${secrets.missing} is not set",
		intent + "action: e}}\nactions: {e: {url: 'https://a.example/${secrets.key}'}}": "${secrets.key} is not set",
		intent + "}}\naccess_token: ${secrets.web}":                                     "",
	} {
		def, err := Parse("a.yaml", []byte(source), nil)
		if err != nil {
			t.Fatal(err)
		}
		agent, err := Build(t.Context(), def, services)
		if want == "" && (err != nil || agent.Profile().AccessToken != "opens") || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestAToolUsesOnlyVariablesThatExist(t *testing.T) {
	const agent = `id: a
goal: Help with the ${plan} plan.
context: {account: {masked: true}}
remember: {day: When to call}
before_turn: 'def run(message, context): return dict({"open": 1}, tier=2)'
tools:
  find:
    description: Find an order.
    inputs: {properties: {order: {type: string}}}
`
	for tool, want := range map[string]string{
		`http: {url: "https://a.example/${ordr}"}`:                                                                                                      `a.yaml:10: tools.find.http: unknown variable "ordr"; did you mean "order"?`,
		`http: {url: "https://a.example/", body: {a: ["${acount}"]}}`:                                                                                   `did you mean "account"?`,
		`http: {url: "https://a.example/", headers: {X-Shop: "${shop}"}}`:                                                                               "write context.shop for a value that a route",
		`http: {url: "https://a.example/"}` + "\n    confirm: Cancel ${oder}?":                                                                          `unknown variable "oder"; did you mean "order"?`,
		`http: {url: "https://a.example/"}` + "\n    confirm: ${details}, right?":                                                                       "",
		`http: {url: "https://a.example/${order}/${account}/${day}/${plan}/${open}/${tier}/${identity}/${caller}/${context.shop}", body: "${context}"}`: "",
	} {
		_, err := Parse("a.yaml", []byte(agent+"    "+tool), nil)
		if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", tool, err, want)
		}
	}
}

func TestWhatAliasesMultiplyIsBounded(t *testing.T) {
	const agent = "id: a\ngoal: Help.\n"
	patterns := func(count int) string {
		return agent + "guardrails: {blocked_input: [&p '" + strings.Repeat("a{1000}", 9) + "'" + strings.Repeat(", *p", count) + "]}"
	}
	if err := Screen(t.Context(), patterns(3)); err != nil {
		t.Error(err)
	}
	if err := Screen(t.Context(), patterns(100_000)); err == nil || !strings.Contains(err.Error(), "needs more than the limit") {
		t.Errorf("got %v", err)
	}
	for source, want := range map[string]string{
		agent + "welcome: [&w '${caller}${date}'" + strings.Repeat(", *w", 500) + "]": "welcome: uses variables more than the limit",
		`{"` + strings.Repeat("k", 5000) + `": [1]}`:                                  "limit of 4096 bytes",
	} {
		if _, err := Parse("a.yaml", []byte(source), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v", source, err)
		}
	}
}
