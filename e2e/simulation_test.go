package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"trunkline/internal/sim"
)

const orderAgent = `id: shop
public: true
welcome: Hello.
entities: {boxes: {type: number, max: "20"}}
actions:
  place: {url: "SERVER", body: {count: "${count}"}, pick: {reference: reference}}
intents:
  order:
    utterances: [order some boxes]
    key: "1"
    slots:
      count: {entity: boxes, prompt: "How many?"}
      pallets: {entity: boxes, prompt: "On how many pallets?", when: count > 10, valid: pallets > 50}
    action: place
    response: Ordered, as ${reference}.
    exit: end
`

const orderScenarios = `# A regular.
runs: 1
mocks: {place: {result: {reference: R7}}}
scenarios:
  - {name: Regular, goal: Order three boxes., expect: {action: place, inputs: {count: 3}}}
`

// orderServer counts the requests that are marked as a test's, and the others.
func orderServer(t *testing.T) (url string, marked, others *atomic.Int32) {
	marked, others = new(atomic.Int32), new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		map[bool]*atomic.Int32{true: marked, false: others}[r.Header.Get("Trunkline-Test") != ""].Add(1)
		fmt.Fprint(w, `{"reference": "REAL"}`)
	}))
	t.Cleanup(server.Close)
	return server.URL, marked, others
}

func says(lines ...string) (steps []sim.Step) {
	for _, line := range lines {
		steps = append(steps, sim.Step{Text: line})
	}
	return steps
}

func TestASimulatedCallerMakesARealCall(t *testing.T) {
	heavy(t)
	t.Parallel()
	url, marked, others := orderServer(t)
	model, dir := sim.NewOpenAI(t), t.TempDir()
	config := write(t, dir, "trunkline.yaml", "agents: [.]"+servedBy(model, "llm", "stt", "tts"))
	write(t, dir, "shop.yaml", strings.NewReplacer("SERVER", url, "exit: end", "exit: handover").Replace(orderAgent)+"listen: {no_input: {after: 50s}}\n")
	scenarios, saved := write(t, dir, "scenarios.yaml", orderScenarios), filepath.Join(dir, "failures.csv")
	model.Script(says("[KEYS 1]", "[KEYS 4#]", "[END]")...)

	stdout, stderr, err := try(t, "", "--config", config, "simulate", "shop", scenarios, "--voice", "--save-cases", saved)
	if err == nil {
		t.Error("a failed scenario did not fail the command")
	}
	expectInOrder(t, stdout+stderr, `its input count is "4", not "3"`, "caller: [KEYS 4#]", "Ordered, as R7", "exit: handover", "Regular: 0 of 1 passed")
	expectInOrder(t, string(must(os.ReadFile(saved))), "1,Regular", "R7", "keys,voice", "count=3", "review")
	if marked.Load()+others.Load() > 0 {
		t.Error("the simulation sent a request")
	}
}

func TestTheStudioSimulatesAndReplays(t *testing.T) {
	t.Parallel()
	url, marked, others := orderServer(t)
	s, model := serveStudio(t, "studio: {allow: {networks: [127.0.0.1/32]}}")
	author, source := s.signIn("author+transcripts"), strings.Replace(orderAgent, "SERVER", url, 1)
	author.do("POST", "/v1/agents", object{"source": source})
	author.do("POST", "/v1/agents/shop/versions", object{})
	author.do("PUT", "/v1/agents/shop/scenarios", object{"revision": 0, "source": orderScenarios})
	author.refused("PUT", "/v1/agents/shop/scenarios", object{"revision": 0, "source": ""}, 409)

	b := author.browse("agents/shop/tests/callers")
	b.click("New scenario")
	b.fill("The caller wants to", "Order two boxes.")
	b.fill("Facts", "account: 007")
	b.fill("This action has run", "place")
	b.fill("With these inputs", "count: 2")
	b.shoot("scenario")
	b.click("Save")
	b.see("2 scenarios")
	b.shoot("scenarios")
	expectInOrder(t, author.do("GET", "/v1/agents/shop/scenarios", nil), "# A regular.", "R7", "Order two boxes.", "007")

	b.click("Walk the flows")
	b.see("no answer satisfies pallets > 50")
	b.shoot("walk")

	model.Script(says("order some boxes", "four")...)
	b.click("Callers")
	b.click("Play Regular")
	b.see(`its input count is "4", not "3"`)
	b.shoot("simulation")
	b.click("Make a test case")
	b.see("Added to the test cases")
	b.click("Cases")
	b.click("Run all") // it has mocks, so there is nothing to ask
	b.see("1 failed")

	author.do("POST", "/v1/agents/shop/cases", object{"cases": []object{
		{"message": "order some boxes"}, {"message": "two", "reset_context": "no", "expected_response": "REAL"},
	}})
	for _, choice := range []struct{ button, result string }{{"Use mocks", "2 failed"}, {"Send them", "4 passed"}} {
		b.click("Cases")
		b.reload()
		b.click("Run all")
		b.see("change something: place")
		b.shoot("ask")
		if marked.Load() > 0 {
			t.Fatal("a request was sent unasked")
		}
		b.click(choice.button)
		b.see(choice.result)
	}

	var chat struct{ Resume string }
	visitor := s.stranger()
	visitor.do("POST", "/v1/agents/shop/turns", object{"text": "order some boxes"}, &chat)
	visitor.do("POST", "/v1/agents/shop/turns", object{"text": "two", "resume": chat.Resume})
	author.do("PUT", "/v1/agents/shop/draft", object{"revision": 1, "source": strings.Replace(source, "count > 10", "count > 1", 1)})
	s.signIn("author").refused("POST", "/v1/agents/shop/replays", object{}, 403)
	eventually(t, "the conversation's record", func() bool {
		return strings.Contains(author.do("POST", "/v1/agents/shop/replays", object{}), `"replayed":1`)
	})
	b.reload()
	b.click("Publish")
	b.see("answer otherwise in 1 of 1 recent conversation")
	b.see("Ordered, as REAL.")
	b.see("On how many pallets?")
	b.shoot("replay")
	expectInOrder(t, s.signIn("administrator").do("GET", "/v1/changes?kind=reading", nil), "in a replay")
	if marked.Load() != 1 || others.Load() != 1 {
		t.Errorf("the server had %d requests from tests and %d others, and one of each is due", marked.Load(), others.Load())
	}
}
