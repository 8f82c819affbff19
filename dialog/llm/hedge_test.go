package llm_test

import (
	"testing"
	"time"

	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

func TestOnlyTheWinnersWordsAndCallsAreUsedAndBothArePaidFor(t *testing.T) {
	first, second := sim.NewOpenAI(t), sim.NewOpenAI(t)
	first.Script(sim.Step{Text: "\n", Endless: `{"reasoning_content":"hm"}`})
	second.Script(sim.Step{Text: "One moment.", Calls: []sim.Call{{Name: "pay", Arguments: "{}"}}})
	late := configOf(first, "openai")
	late.Timeout, late.Prices = 2*time.Second, map[string]llm.Price{"own": {Input: 1}}
	chain := llm.NewChain(quiet, late, configOf(second, "openai"))
	text, response := ask(t, chain, question)
	if text != "One moment." || len(response.Calls) != 1 || response.Usage.Input <= sim.InputTokens || response.Usage.Cost == 0 {
		t.Errorf("got %q and %+v", text, response)
	}
	if health := chain.Health(); health[0].Failed != 0 || health[1].HedgesWon != 1 {
		t.Errorf("got %+v", health)
	}
}
