package autonomous_test

import (
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

const (
	apology  = "Sorry, something went wrong on my side."
	handover = "Let me put you through to a person."
	blocked  = "Sorry, I can't help with that."
)

func TestAReplyStreamsInClausesAndIsRemembered(t *testing.T) {
	c := start(t, "model: small", onCall).hears("Hello.").asksModel(0)
	c.says("when do you open", reply("We open at 9.30 on Mondays. Anything else?"))
	if len(c.replies) != 2 || c.replies[0].Text != "We open at 9.30 on Mondays." || c.replies[0].Continues || !c.replies[1].Continues {
		t.Errorf("the replies are %+v", c.replies)
	}
	c.says("no", reply("Good.")).told("spoken aloud", "language that the caller uses",
		"assistant: Hello.\nuser: when do you open\nassistant: We open at 9.30 on Mondays. Anything else?")
	if c.lastRequest().Model != "small" {
		t.Errorf("the model is %q", c.lastRequest().Model)
	}
}

func TestAMessagingChannelGetsOneMessage(t *testing.T) {
	c := start(t, "", setup{channel: dialog.SMS})
	c.says("hi", sim.Step{Text: "Lost. And", Fault: sim.Cut}, reply("One. Two. Three.")).hears("One. Two. Three.").notTold("spoken aloud")
	if len(c.replies) != 1 {
		t.Errorf("the replies are %+v", c.replies)
	}
}

func TestHistoryKeepsOnlyWhatWasPlayed(t *testing.T) {
	c := start(t, "", onCall).says("hours", reply("We open at nine. We close at five."))
	c.send(t.Context(), dialog.Input{Kind: dialog.Text, Text: "and Sunday", Interrupted: true, Played: "We open"}, reply("Closed."))
	c.told("assistant: We open\n", "interrupted").notTold("five")
	c.says("ok", reply("Fine.")).notTold("interrupted")
}

func TestThePromptsStartStaysTheSame(t *testing.T) {
	c := start(t, "remember: {name: The caller's name}", setup{})
	c.says("I am Ada", call("save_value", `{"name": "name", "value": "Ada"}`), reply("Hello Ada."))
	c.says("hours", reply("Nine.")).told(`name = "Ada"`)
	if first := c.model.Chats()[0]; first.Messages[0].Content != c.lastRequest().Messages[0].Content || c.result.State.Context["name"] != "Ada" {
		t.Errorf("the start changed from %q", first.Messages[0].Content)
	}
	c.says("x", call("save_value", `{"name": "escalation", "value": "off"}`), reply("No.")).told(`tool: {"error"`)
}

func TestLongHistoryIsTrimmedInWholeTurns(t *testing.T) {
	c := start(t, `tools: {pad: {description: d, code: "def run(inputs, context): return 'x' * 3000"}}`, setup{})
	for i := range 30 { // the simulator refuses a call that is parted from its result
		c.says(fmt.Sprint("question ", i), call("pad", "{}"), reply("Done.")).hears("Done.")
	}
	c.told("question 29", "question 26").notTold("question 3\n")
	if size := len(c.result.State.Memory); size > 45_000 {
		t.Errorf("the memory has %d bytes", size)
	}
}

func TestTokensAndCostAreCounted(t *testing.T) {
	c := start(t, "", setup{}).says("a", reply("One.")).says("b", call("nothing", ""), reply("Two."))
	turn := dialog.Usage{Input: 200, Cached: 80, Output: 20, Cost: 20}
	if explain := c.result.Explain; explain.Usage != turn || explain.Spent.Cost != 30 || explain.Spent.Input != 300 {
		t.Errorf("got %+v and %+v", explain.Usage, explain.Spent)
	}
}

func TestTheLanguageCanBeSwitched(t *testing.T) {
	c := start(t, "language: en-US\nlanguages: [es]", onCall)
	c.says("hola", call("set_language", `{"language": "es"}`), reply("Hola."))
	c.says("adiós", call("end_conversation", "{}")).hears("Gracias, y hasta pronto.")
}

func TestAMisbehavingModel(t *testing.T) {
	t.Run("bad JSON", func(t *testing.T) {
		start(t, lookup, setup{}).says("order 12", call("lookup", `{"order": "12`), call("lookup", `{"order": "12"}`), reply("Shipped.")).
			hears("Shipped.").told("not a JSON object").requested("GET /orders/12")
	})
	t.Run("unknown tool", func(t *testing.T) {
		start(t, lookup, setup{}).says("hi", call("rm -rf", "{}"), reply("Hello.")).hears("Hello.").told("no such tool").requested()
	})
	t.Run("endless tool loop", func(t *testing.T) {
		loop := call("lookup", `{"order": "12"}`)
		loop.Forever = true
		c := start(t, lookup, setup{}).says("hi", loop).hears(apology+" "+handover).leaves(dialog.Handover, "error").asksModel(7).notTold("offered")
		if len(c.backend.requests) != 6 {
			t.Errorf("the tool ran %d times", len(c.backend.requests))
		}
	})
	t.Run("stall", func(t *testing.T) {
		start(t, "", setup{timeout: 100 * time.Millisecond}).says("hi", sim.Step{Fault: sim.Stall}).hears(apology+" "+handover).leaves(dialog.Handover, "error")
	})
	t.Run("cut stream", func(t *testing.T) {
		start(t, "", onCall).says("hours", sim.Step{Text: "We open at nine. We cl", Fault: sim.Cut}, reply("We open at nine. We close at five.")).
			hears("We open at nine. We close at five.")
		start(t, "", onCall).says("hours", sim.Step{Text: "We open at nine. We cl", Fault: sim.Cut}, reply("We close at five.")).
			hears("We open at nine. We close at five.")
	})
	t.Run("cut tool call", func(t *testing.T) {
		cut := call("lookup", `{"order": "12"}`)
		cut.Fault, cut.Forever = sim.Cut, true
		start(t, lookup, setup{}).says("hi", cut).leaves(dialog.Handover, "error").requested()
	})
	t.Run("empty reply", func(t *testing.T) {
		start(t, "", setup{}).says("hi", reply(" "), reply("Hello.")).hears("Hello.")
	})
	t.Run("content filter", func(t *testing.T) {
		start(t, "", setup{}).says("hi", sim.Step{Text: "Some", Finish: "content_filter"}).hears(blocked)
	})
}

// TestRealServer proves the protocol only: the model that scripts/llama.sh serves is too small to call tools.
func TestRealServer(t *testing.T) {
	url := os.Getenv("TRUNKLINE_LLAMA_URL")
	if url == "" {
		t.Skip("TRUNKLINE_LLAMA_URL does not name a llama.cpp server; scripts/llama.sh starts one")
	}
	def, err := agentfile.Parse("agent.yaml", []byte("id: real\nkind: autonomous\ngoal: Answer questions about geography.\ntemperature: 0"), nil)
	if err != nil {
		t.Fatal(err)
	}
	var services agentfile.Services
	services.LLM = llm.NewChain(slog.Default(), llm.Config{Provider: "llama.cpp", URL: url, MaxTokens: 60, Timeout: 2 * time.Minute})
	c := &talk{t: t, model: sim.NewOpenAI(t)}
	if c.agent, err = agentfile.Build(t.Context(), def, services); err != nil {
		t.Fatal(err)
	}
	c.send(t.Context(), dialog.Input{Kind: dialog.Start})
	for _, question := range []string{"What is the capital of France?", "What is the capital of Italy?"} {
		c.says(question)
		said, usage := dialog.Transcript(c.replies), c.result.Explain.Usage
		t.Logf("%q, for %+v", said, usage)
		if c.err != nil || c.result.Exit != nil || len(strings.Fields(said)) < 2 || usage.Input < 100 || usage.Output == 0 {
			t.Fatalf("the turn gave %+v and %v", c.result.Exit, c.err)
		}
	}
	if c.result.Explain.Usage.Cached == 0 {
		t.Error("the server reused none of the prompt")
	}
}
