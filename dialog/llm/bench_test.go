package llm_test

import (
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

// BenchmarkTurn asks for a reply of 30 events after 20 messages. It includes the simulator's work.
func BenchmarkTurn(b *testing.B) {
	openai, anthropic := sim.NewOpenAI(b), sim.NewAnthropic(b)
	reply := sim.Step{Text: strings.Repeat("ab ", 30), Forever: true}
	openai.Script(reply)
	anthropic.Script(reply)
	exchange := []llm.Message{{Role: llm.Assistant, Text: "How can I help you today?"}, {Role: llm.User, Text: "What is the weather like?"}}
	request := llm.Request{Tools: weather, Messages: slices.Repeat(exchange, 10)}
	for _, config := range []llm.Config{configOf(openai, "openai"), claude(anthropic, "claude-haiku-5-5")} {
		b.Run(config.Provider, func(b *testing.B) {
			chain := llm.NewChain(quiet, config)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := chain.Stream(b.Context(), request, new(llm.Text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
