package e2e

import (
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"trunkline/internal/peers"
	"trunkline/internal/sim"
)

const (
	frontAgent = `
id: front
public: true
start: rate
fallback: {agent: adviser}
flows: {rate: {steps: [{set: {risk: '"high"'}}]}}
intents:
  hours: {utterances: [opening hours], response: Nine to five.}
  advice: {utterances: [how can I save energy], exit: {agent: adviser}}
  reading: {utterances: [submit a reading of 70], slots: {units: {entity: number, prompt: "Units?"}}, response: Noted.}
  goodbye: {utterances: [goodbye], response: Bye., exit: end}
`
	adviserAgent = "id: adviser\nkind: autonomous\ngoal: Advise.\nwelcome: Adviser here."
)

// turns sends messages to a new chat, which ends after the last, and returns the answer to each.
func (u *user) turns(agent string, texts ...string) (answers []string) {
	var chat struct{ Resume string }
	for i, text := range texts {
		answers = append(answers, u.do("POST", "/v1/agents/"+agent+"/turns", object{"text": text, "resume": chat.Resume, "end": i == len(texts)-1}, &chat))
	}
	return answers
}

func TestAScriptedAgentsModelIsLimitedAndItsEndingHasTheContext(t *testing.T) {
	t.Parallel()
	var events output
	crm := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(&events, r.Body) }))
	defer crm.Close()
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Text: "Turn it down.", Forever: true})
	s := serve(t, speechFor(t, "front.yaml", "adviser.yaml")+servedBy(model, "llm")+fmt.Sprintf(`
limits: {answers_per_day: 2, answer_gap: 100ms}
webhooks: [{url: %q, secret: whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw, events: [ended]}]`, crm.URL), "front.yaml", frontAgent, "adviser.yaml", adviserAgent)
	avoidMidnight()
	visitor := s.stranger()

	if passed := visitor.turns("front", "how can I save energy")[0]; !strings.Contains(passed, "Turn it down.") || strings.Contains(passed, "Adviser here.") {
		t.Errorf("the next agent gave %s", passed)
	}
	answers := visitor.turns("front", "opening hours", "zzqx vrrk", "zzqx vrrk", "submit a reading of 12", "goodbye")
	expectInOrder(t, strings.Join(answers, "\n"), "Nine to five.", "Turn it down.", "didn't understand", "Noted.", `"context":{"intent":"reading","units":"12"}`)
	eventually(t, "the webhook", func() bool {
		return strings.Contains(events.String(), `"context":{"intent":"reading","risk":"high","units":"12"}`)
	})
	expectInOrder(t, visitor.turns("front", "how can I save energy")[0], "Adviser here.")
	expectInOrder(t, visitor.turns("front", "submit a reading of 9")[0], `"context":{"intent":"reading","units":"9"}`) // the caller leaves
	if asked := len(model.Chats()); asked != 2 {
		t.Errorf("the model was asked %d times, and the limit is 2", asked)
	}
}

func TestUserToUserHasTheConversationInATransferAndInTheBYE(t *testing.T) {
	t.Parallel()
	const agent = "id: %s\nstart: go\nintents: {a: {utterances: [a], response: A.}}\nflows: {go: {steps: [{set: {tier: '\"gold\"'}}, {exit: %s}]}}"
	s := serve(t, speechFor(t, "a.yaml", "b.yaml")+withDesk,
		"a.yaml", fmt.Sprintf(agent, "transfers", "handover"), "b.yaml", fmt.Sprintf(agent, "ends", "end"))
	demo := string(must(os.ReadFile("testdata/demo.xml")))
	answered := demo[:strings.Index(demo, "<pause")]
	for agent, c := range map[string]struct{ awaits, header string }{
		"transfers": {`<recv request="REFER">`, `Refer-To: <sip:desk@\S+User-to-User=00(\w+)`},
		"ends":      {`<recv request="BYE"/>`, `(?s)BYE sip:.*\nUser-to-User: 00(\w+);encoding=hex`},
	} {
		scenario := write(t, t.TempDir(), "call.xml", answered+demo[strings.Index(demo, c.awaits):])
		messages := peers.SIPp{Scenario: scenario, Target: s.sip, Service: agent}.Run(t)
		record, _ := s.ended()
		found := regexp.MustCompile(c.header).FindStringSubmatch(messages)
		if want := "conversation=" + record.ID + ";tier=gold"; found == nil || found[1] != hex.EncodeToString([]byte(want)) {
			t.Errorf("%s: want %s in:\n%s", agent, want, messages)
		}
	}
}

func TestTheStudioEditsAnAgentWithFlows(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	admin := s.signIn("administrator")
	_, source, _ := strings.Cut(string(must(os.ReadFile("../docs/flows.md"))), "id: energy\n")
	source, _, _ = strings.Cut(source, "```")
	source = strings.Replace(source, "      - ask: pin\n", "      # Never read back.\n      - ask: pin\n", 1) +
		"fallback:\n  knowledge:\n    documents: [{title: Meters, text: Smart meters are free.}]\n"
	admin.draft("energy", source)
	saved := func() string {
		var agent struct{ Source string }
		admin.do("GET", "/v1/agents/energy", nil, &agent)
		return agent.Source
	}

	b := admin.browse("agents/energy/profile")
	b.see("When no intent matches")
	b.shoot("flows-profile")
	b.visit("agents/energy/flows")
	b.see("Even if it fails")
	b.shoot("flows-start")
	b.click("verified")
	b.step("steps[3].then[1]")
	b.fill("Slot", "account")
	b.shoot("flows-verified")
	b.visit("agents/energy/intents")
	b.see("Needs verified")
	b.step("steps[1]")
	b.shoot("flows-intent")
	b.fill("Condition", "balance <= 0")
	eventually(t, "the draft to be saved", func() bool { return strings.Contains(saved(), "balance <= 0") })
	want := strings.NewReplacer("balance == 0", "balance <= 0", "again: pin", "again: account").Replace("id: energy\n" + source)
	if got := saved(); got != want {
		t.Errorf("the draft became\n%s\nwant\n%s", got, want)
	}
}

func TestAnAgentWithFlowsAndAStudioBaseIsTestedCountedAndTaught(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	admin := s.signIn("administrator")
	admin.do("POST", "/v1/knowledge", object{"name": "help", "language": "en"})
	admin.do("POST", "/v1/knowledge/help/files?name=meters.md", []byte("# Smart meters\nSmart meters are installed free of charge."))
	admin.draft("energy", `public: true
fallback: {knowledge: {base: help}}
flows:
  known: {slots: {account: {entity: digits, prompt: "Account?"}}}
intents:
  owed: {utterances: [what do I owe], needs: known, steps: [{say: Ten pounds.}, stop]}`)
	admin.refused("DELETE", "/v1/knowledge/help", nil, 409, "used by energy")
	admin.do("POST", "/v1/agents/energy/versions", object{})

	admin.do("POST", "/v1/agents/energy/cases.csv", []byte(`message,reset_context,expected_intent,expected_slots,expected_response
what do I owe,,owed,,Account?
are smart meters free,no,fallback.knowledge,,free of charge
1234,no,owed,account=1234,Ten pounds`))
	var run struct{ ID string }
	admin.do("POST", "/v1/agents/energy/runs", object{}, &run)
	var results string
	eventually(t, "the run to end", func() bool {
		results = admin.do("GET", "/v1/agents/energy/runs/"+run.ID, nil)
		return strings.Contains(results, `"results"`)
	})
	expectInOrder(t, results, `"passed":3,"partial":0,"failed":0`)

	s.stranger().turns("energy", "what do I owe", "are smart meters free", "1234", "zzqx vrrk")
	var open struct{ Groups [][]object }
	eventually(t, "the message in curation", func() bool {
		return strings.Contains(admin.do("GET", "/v1/curation/energy", nil, &open), `"intents":["owed"]`) && len(open.Groups) == 1
	})
	message := open.Groups[0][0]
	admin.do("POST", "/v1/curation/energy/resolutions", object{"action": "link", "intent": "owed", "messages": []object{{"conversation": message["conversation"], "turn": message["turn"]}}})
	expectInOrder(t, admin.do("GET", "/v1/agents/energy", nil), "what do I owe, zzqx vrrk", "needs: known, steps: [{say: Ten pounds.}, stop]")
	eventually(t, "the analytics", func() bool {
		report := admin.do("GET", "/v1/analytics?agent=energy", nil)
		return strings.Contains(report, `"fallback.knowledge"`) && strings.Contains(report, `"owed"`) && !strings.Contains(report, `"known"`)
	})
}
