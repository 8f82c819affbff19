package scripted_test

import (
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

const assistedAgent = `
id: energy
understanding: {assist: llm, assist_within: 1m}
actions:
  change: {method: POST, url: "${secrets.api}/change"}
intents:
  hours: {utterances: [opening hours], response: Nine to five.}
  disconnect: {utterances: [disconnect my supply], action: change, response: Disconnected.}
  sometimes:
    utterances: [switch tariff]
    steps: [{if: caller == "x", then: [{confirm: "Sure?"}]}, {do: change}, {say: Switched.}]
  offer: {utterances: [special offers], response: "Upgrade now?", exit_contexts: [offered]}
  accept: {utterances: ["yes"], entry_contexts: [offered], action: change, response: Upgraded.}
  join: {utterances: [join the club], exit_contexts: [member], response: Joined.}
  members: {utterances: [members only], entry_contexts: [member], response: Secret.}
  visit:
    utterances: [book an engineer]
    slots:
      day: {entity: date, prompt: "Which day?"}
      hours: {entity: number, prompt: "How long?", valid: hours < 5}
    confirm: ${day.value} for ${hours}?
    action: change
    response: Booked.
  top_up:
    utterances: [top up]
    slots:
      units: {entity: number, prompt: "Units?"}
      agreed: {entity: yes_no, prompt: "Go ahead?"}
    action: change
    response: Topped up.
  note:
    utterances: [leave my name]
    slots:
      who: {entity: name, prompt: "Who?"}
      code: {entity: digits, prompt: "Code?", listen: {secure: true}}
    response: Thanks ${who}.
  plan:
    utterances: [choose a size]
    slots: {size: {entity: number, among: sizes, prompt: "Which size?"}}
    steps: [{set: {sizes: "[77013, 88013]"}}, {ask: size}, {say: "Size ${size}."}]
`

// The embedded engine makes nothing of these words.
const gibberish = "zzqx vrrk"

func commands(list ...string) sim.Step {
	for i, command := range list {
		fields := append(strings.SplitN(command, " ", 3), "", "")
		list[i] = `{"command": "` + fields[0] + `", "intent": "` + fields[1] + `", "slot": "` + fields[1] + `", "value": "` + fields[2] + `"}`
	}
	return words(`{"commands": [` + strings.Join(list, ",") + `]}`)
}

func TestAModelIsAskedOnlyWhenTheEngineIsUnsure(t *testing.T) {
	v := deploy(t, assistedAgent).visit("energy", dialog.Web)
	v.say("opening hours", "Nine to five.").
		say(gibberish, "Nine to five.", commands("start hours")).told(`"json_schema"`, `"strict":true`, "book an engineer", "!members", `!"tools"`)
	if e := v.caller.result.Explain; e.Rule != "assist" || e.Intent != "hours" || e.Usage.Cost != sim.OutputTokens {
		t.Errorf("explained as %+v", e)
	}
	v.say(gibberish, "How long?", commands("start visit", "set day 2027-03-09")).
		say(gibberish, "Sorry, I didn't get that. How long?", commands("set hours 9", "set hours 2")).
		say(gibberish, "2027-03-09 for 3?", commands("set hours 3")).
		say(gibberish, "2027-03-10 for 3?", commands("correct day 2027-03-10")).
		say(gibberish, "How long?", commands("correct hours")).
		say(gibberish, "Which day?", commands("go_back")).
		say(gibberish, "Nine to five. "+backToForm+" Which day?", commands("start hours")).
		say(gibberish, "All right, I've dropped that. What else can I help with?", commands("cancel")).
		say(gibberish, "Let me put you through to a person. [handover]", commands("person"))
}

func TestAModelsOwnWordsAndInventionsAreIgnored(t *testing.T) {
	d := deploy(t, assistedAgent)
	for _, answer := range []sim.Step{words("Your bill is paid!"), words(`{"say": "Paid"}`), commands(), commands("start members"), commands("start nothing"), commands("do change"), commands("cancel")} {
		d.visit("energy", dialog.Web).say(gibberish, notUnderstood, answer)
	}
	d.visit("energy", dialog.Web).say(gibberish, "Nine to five.", words("```json\n"+commands("start hours").Text+"\n```"))
	d.visit("energy", dialog.Web).say(gibberish, "Who?", commands("start note", "set who Mallory Evil", "set code 1234"))
	d.visit("energy", dialog.Web).say(gibberish, "Code?", commands("start note", "set who vrrk", "set code 1234"))
	d.visit("energy", dialog.Web).say("choose a size", "Which size?").
		say(gibberish, "Sorry, I didn't get that. Which size?", commands("set size 5")).told("!77013").
		say(gibberish, "Size 88013.", commands("set size 88013"))
}

func TestAModelCannotGiveConsent(t *testing.T) {
	d := deploy(t, assistedAgent)
	const yesOrNo = "Sorry, I need a yes or a no. "
	d.visit("energy", dialog.Web).say("book an engineer", "Which day?").say("9 March", "How long?").say("2", "2027-03-09 for 2?").
		say(gibberish, yesOrNo+"2027-03-09 for 2?", commands("confirm", "yes", "set hours 2")).
		say(gibberish, yesOrNo+"2027-03-09 for 2?", commands("start disconnect"))
	d.visit("energy", dialog.Web).say("special offers", "Upgrade now?").say(gibberish, notUnderstood, commands("start accept")).told("!accept")
	d.visit("energy", dialog.Web).say(gibberish, "Did you mean sometimes?", commands("start sometimes"))
	d.visit("energy", dialog.Web).say(gibberish, "Nine to five.", commands("start hours", "start disconnect"))
	d.visit("energy", dialog.Web).say("top up", "Units?").
		say(gibberish, "Do you mean 40?", commands("set units 40", "set agreed yes")).
		say("yes", "Go ahead?").
		say(gibberish, "Sorry, I didn't get that. Go ahead?", commands("set agreed yes"))
	v := d.visit("energy", dialog.Web).say(gibberish, "Did you mean disconnect?", commands("start disconnect"))
	if d.changes.Load() != 0 {
		t.Fatal("something was changed without the caller's yes")
	}
	v.say("yes", "Disconnected.")
}

func TestAModelSeesNoSecureInput(t *testing.T) {
	deploy(t, assistedAgent).visit("energy", dialog.Web).
		say("leave my name", "Who?").say("Ada", "Code?").
		say(gibberish, "Sorry, I didn't get that. Code?").say("90817", "Thanks Ada.").
		say("zzqx 90817 4111 1111 1111 1111", notUnderstood, commands()).told("Thanks Ada", "!90817", "!4111", "!vrrk")
}

func TestTheEmbeddedResultStandsWhenTheModelIsLateOrLimited(t *testing.T) {
	d := deploy(t, strings.Replace(assistedAgent, "1m", "50ms", 1))
	d.model.Script(sim.Step{Text: `{"commands": [`, Fault: sim.Stall})
	c := d.visit("energy", dialog.Voice).caller.say(gibberish)
	if c.heard() != notUnderstood || c.err != nil || c.result.Explain.Degraded == "" || c.result.Explain.Usage.Input == 0 {
		t.Errorf("heard %q with %v, explained as %+v", c.heard(), c.err, c.result.Explain)
	}
	d = deploy(t, assistedAgent)
	d.limited = true
	d.visit("energy", dialog.Voice).say(gibberish, notUnderstood)
}

// The model is too small to be right, so this checks only that a real server takes the schema and keeps to it.
func TestRealServer(t *testing.T) {
	url := os.Getenv("TRUNKLINE_LLAMA_URL")
	if url == "" {
		t.Skip("TRUNKLINE_LLAMA_URL does not name a llama.cpp server; scripts/llama.sh starts one")
	}
	d := newDeployment(t)
	d.services.LLM = llm.NewChain(slog.Default(), llm.Config{Provider: "llama.cpp", URL: url, MaxTokens: 400, Timeout: 3 * time.Minute})
	err := d.tryToPublish(`
id: energy
understanding: {assist: llm, assist_within: 3m}
builtins: {person: false}
intents:
  hours: {utterances: [opening hours], response: Nine to five.}
  prices: {utterances: [your prices], response: Ten pence.}
`)
	if err != nil {
		t.Fatal(err)
	}
	c := d.visit("energy", dialog.Web).caller.say("till when could somebody drop by")
	explain := c.result.Explain
	t.Logf("%q as %s by %s, for %+v", c.heard(), explain.Intent, explain.Rule, explain.Usage)
	if c.err != nil || explain.Degraded != "" || explain.Rule != "assist" || explain.Usage.Input < 100 || explain.Usage.Output == 0 {
		t.Errorf("the turn gave %v and %q", c.err, explain.Degraded)
	}
}
