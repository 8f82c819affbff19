package scripted_test

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/knowledge"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

// deployment is several agents, a simulated language model and a back end that counts its changes.
type deployment struct {
	t        *testing.T
	model    *sim.OpenAI
	services agentfile.Services
	agents   map[string]*dialog.Agent
	changes  atomic.Int32
	limited  bool // the limits allow no model
}

func newDeployment(t *testing.T) *deployment {
	d := &deployment{t: t, model: sim.NewOpenAI(t), agents: map[string]*dialog.Agent{}}
	backend := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.URL.Path == "/change" {
			d.changes.Add(1)
		}
		_, _ = io.WriteString(w, map[bool]string{true: `{"ok": true}`, false: `{"ok": false}`}[strings.Contains(string(body), "4821")])
	}))
	t.Cleanup(backend.Close)
	d.services.Secrets = map[string]string{"api": backend.URL}
	d.services.Agent = func(id string) *dialog.Agent { return d.agents[id] }
	config := llm.Config{Provider: "openai", URL: d.model.URL, APIKey: sim.Key, Model: "m", Timeout: time.Minute, Prices: map[string]llm.Price{"m": {Output: 1e6}}}
	d.services.LLM = llm.NewChain(slog.New(slog.DiscardHandler), config)
	return d
}

func (d *deployment) tryToPublish(sources ...string) error {
	definitions := map[string]*agentfile.Definition{}
	d.services.Definitions = func(id string) *agentfile.Definition { return definitions[id] }
	for _, source := range sources {
		def, err := agentfile.Parse("agent.yaml", []byte(source), nil)
		if err != nil {
			return err
		}
		definitions[def.ID] = def
	}
	for id, def := range definitions {
		agent, err := agentfile.Build(d.t.Context(), def, d.services)
		if err != nil {
			return err
		}
		d.agents[id] = agent
	}
	return nil
}

func deploy(t *testing.T, sources ...string) *deployment {
	t.Helper()
	d := newDeployment(t)
	if err := d.tryToPublish(sources...); err != nil {
		t.Fatal(err)
	}
	return d
}

// visit is a conversation that follows exits to other agents.
type visit struct {
	*deployment
	caller *caller
	heard  string
	asked  int // requests to the model in the last exchange
}

func (d *deployment) visit(id string, channel dialog.Channel) *visit {
	c := &caller{t: d.t, agent: d.agents[id], result: dialog.Result{State: dialog.State{Channel: channel}}}
	c.admit = func(context.Context) bool { return !d.limited }
	return &visit{deployment: d, caller: c.send(dialog.Input{Kind: dialog.Start})}
}

// say sends a message that the model answers with steps, and checks all that the caller then hears.
func (v *visit) say(text, want string, steps ...sim.Step) *visit {
	v.t.Helper()
	v.model.Script(steps...)
	before, c := len(v.model.Chats()), v.caller
	v.heard = c.say(text).heard()
	for hops := 0; hops < 5 && c.result.Exit != nil && c.result.Exit.Kind == dialog.ToAgent; hops++ {
		c.agent = v.agents[c.result.Exit.Target]
		v.heard += " " + c.send(dialog.Input{Kind: dialog.Start, Referral: c.result.Exit.Referral}).heard()
	}
	v.asked = len(v.model.Chats()) - before
	if got := strings.Join(strings.Fields(strings.ReplaceAll(v.heard, " | 1. Yes | 2. No", "")), " "); got != want || v.asked != len(steps) {
		v.t.Fatalf("after %q, with %d of %d requests to the model (%v)\n got: %s\nwant: %s", text, v.asked, len(steps), c.err, got, want)
	}
	return v
}

// told checks the model's last request for texts that it must have, and for those after a ! that it must not.
func (v *visit) told(texts ...string) *visit {
	v.t.Helper()
	chats := v.model.Chats()
	for _, text := range texts {
		text, absent := strings.CutPrefix(text, "!")
		if raw := chats[len(chats)-1].Raw; strings.Contains(raw, text) == absent {
			v.t.Fatalf("%q (wanted: %v) in the request %s", text, !absent, raw)
		}
	}
	return v
}

func words(text string) sim.Step { return sim.Step{Text: text} }

func toolCall(name string) sim.Step {
	return sim.Step{Calls: []sim.Call{{Name: name, Arguments: "{}"}}}
}

const (
	notUnderstood = "Sorry, I didn't understand that. Could you put it another way?"
	backToForm    = "Now, back to where we were."

	helperAgent = `
id: helper
kind: autonomous
goal: Answer questions about energy.
paths: {sales: {when: They want to buy, agent: helper}}
tools:
  tariffs: {description: Lists tariffs, http: {url: "${secrets.api}/tariffs"}}
  close_account: {description: Closes it, http: {method: POST, url: "${secrets.api}/change"}}
`
	helpedAgent = `
id: energy
follow_up: Anything else?
fallback:
  agent: helper
  knowledge:
    documents:
      - {title: Meters, text: "# Smart meters\nSmart meters are **installed** free of charge."}
      - {title: Solar, text: "Solar panels earn 15p for each exported unit."}
intents:
  hours: {utterances: [opening hours], response: Nine to five.}
  offer: {utterances: [special offers], response: "Half price. Upgrade now?", exit_contexts: [offered]}
  accept: {utterances: ["yes"], entry_contexts: [offered], response: Upgraded.}
  reading:
    utterances: [submit a reading]
    slots:
      pin: {entity: digits, prompt: "PIN?", listen: {secure: true}}
      units: {entity: number, prompt: "Units?", retries: 1}
    response: Noted ${units}.
`
)

func TestKnowledgeAnswersBeforeTheAgentDoes(t *testing.T) {
	v := deploy(t, helpedAgent, helperAgent).visit("energy", dialog.Web)
	v.say("are smart meters installed free", "Smart meters are installed free of charge. Anything else?")
	if e := v.caller.result.Explain; e.Intent != "fallback.knowledge" || len(e.Sources) != 1 || e.Usage.Input != 0 {
		t.Errorf("explained as %+v", e)
	}
	v.say("why do lights flicker", "Often a loose bulb. Anything else?", words("Often a loose bulb.")).
		told("are smart meters installed free", "Smart meters are installed", `"tariffs"`, "!close_account", "!end_conversation", `!"sales"`)
	if e := v.caller.result.Explain; e.Intent != "fallback.agent" || e.Usage.Cost != sim.OutputTokens || e.Spent != e.Usage {
		t.Errorf("explained as %+v", e)
	}
	v.say("opening hours", "Nine to five. Anything else?")
}

func TestASideQuestionCostsNoRetryAndShowsNoSecret(t *testing.T) {
	v := deploy(t, helpedAgent, helperAgent).visit("energy", dialog.Voice)
	v.say("submit a reading", "PIN?").
		say("what do solar panels earn", "Solar panels earn 15p for each exported unit. "+backToForm+" PIN?").
		say("why do lights flicker", "Sorry, I didn't get that. PIN?").
		say("4821", "Units?")
	for range 3 {
		v.say("why do lights flicker", "A loose bulb. "+backToForm+" Units?", words("A loose bulb.")).told("Units?", "!4821")
	}
	if !v.caller.result.State.Expect.Pending {
		t.Error("the call is not waiting for the form's answer")
	}
	v.say("solar panels", "Sorry, I didn't get that. Units?").say("70", "Noted 70. Anything else?")
	if stored := string(v.caller.result.State.Memory); strings.Count(stored, "4821") > 1 { // the finished form may still be corrected
		t.Errorf("the recent conversation has the PIN: %s", stored)
	}
	v.say("does 4821 look like somebody's birthday", "No. Anything else?", words("No.")).told("birthday", "!4821")
}

func TestAQuestionWithAValueInItIsAnAnswerUnlessTheDocumentsClearlyHaveIt(t *testing.T) {
	deploy(t, helpedAgent, helperAgent).visit("energy", dialog.Web).say("submit a reading", "PIN?").say("4821", "Units?").
		say("what do 2 solar panels earn for each exported unit", "Solar panels earn 15p for each exported unit. "+backToForm+" Units?").
		say("smart meters installed free of charge", "Smart meters are installed free of charge. "+backToForm+" Units?").
		say("can you make it 70", "Noted 70. Anything else?")
}

func TestAPassageThatClearlyFitsWinsOverADoubtfulIntent(t *testing.T) {
	deploy(t, `
id: meters
understanding: {fallback_below: 0.05, partial_gap: 1}
fallback: {knowledge: {documents: [{title: Meters, text: "# How do I get a smart meter?\nAsk in the app."}]}}
intents:
  reading: {utterances: [give a meter reading], response: Noted.}
  visit: {utterances: [my meter is broken], response: Booked.}
`).visit("meters", dialog.Voice).say("how do I get a smart meter", "Ask in the app.").say("a reading", "Did you mean reading or visit?")
}

func TestAQuestionThatAwaitsAYesIsAskedAgainAfterAnAnswer(t *testing.T) {
	deploy(t, helpedAgent, helperAgent).visit("energy", dialog.Web).say("special offers", "Half price. Upgrade now?").
		say("why do lights flicker", "A bulb. Want details? "+backToForm+" Upgrade now?", words("A bulb. Want details?")).
		say("yes", "Upgraded. Anything else?")
}

func TestAnAgentThatCannotAnswerLeavesTheFallbackResponse(t *testing.T) {
	d := deploy(t, helpedAgent, helperAgent)
	refusal := sim.Step{Calls: []sim.Call{{Name: "refuse_request", Arguments: `{"reason": "off_topic"}`}}}
	d.visit("energy", dialog.Web).say("bake bread", notUnderstood, refusal)
	d.visit("energy", dialog.Web).say("bake bread", "I cannot. Anything else?", toolCall("close_account"), words("I cannot."))
	d.visit("energy", dialog.Web).say("sparks everywhere", "Let me put you through to a person. [handover]", toolCall("escalate_to_human_agent"))
	if d.changes.Load() != 0 {
		t.Error("the fallback's agent changed something")
	}

	d.model.Script(sim.Step{Fault: sim.Refuse, Forever: true})
	if c := d.visit("energy", dialog.Web).caller.say("bake bread"); c.heard() != notUnderstood || c.err != nil || c.result.Explain.Degraded == "" {
		t.Errorf("with the model down: %s, %v", c.heard(), c.err)
	}
	d.limited = true
	d.visit("energy", dialog.Web).say("bake bread", notUnderstood).say("what do solar panels earn", "Solar panels earn 15p for each exported unit. Anything else?")
}

func TestTheFallbackSearchesABaseOfTheStudio(t *testing.T) {
	base, err := knowledge.Open(t.Context(), knowledge.Options{Documents: []knowledge.Document{
		{Title: "staff", Category: "internal", Text: "Parking is free for staff."}, {Title: "visits", Category: "public", Text: "Visitors pay for parking, which is never free."},
	}})
	if err != nil {
		t.Fatal(err)
	}
	d := newDeployment(t)
	d.services.Bases = func(context.Context, string) (knowledge.Search, error) { return base.Search, nil }
	if err := d.tryToPublish("id: faq\nfallback: {knowledge: {base: help, categories: [public]}}"); err != nil {
		t.Fatal(err)
	}
	d.visit("faq", dialog.Web).say("is parking free", "Visitors pay for parking, which is never free.").say("bake bread", notUnderstood)
}

func TestWhatHelpNeedsIsChecked(t *testing.T) {
	const intents = "\nintents: {a: {utterances: [a], response: A}}"
	for source, want := range map[string]string{
		"fallback: {agent: nobody}":          `has no agent "nobody"`,
		"fallback: {agent: x}":               "is scripted",
		"fallback: {knowledge: ../secrets}":  "must be in the folder",
		"understanding: {assist: gpt}":       "llm",
		"understanding: {assist: llm}":       "needs a language model",
		"understanding: {assist_within: 0s}": "more than 0s",
	} {
		d := newDeployment(t)
		d.services.LLM = nil
		if err := d.tryToPublish("id: x\n" + source + intents); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", source, err)
		}
	}
}
