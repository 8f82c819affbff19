package autonomous_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
)

// BenchmarkTurn is the tenth turn of a call, with a server that does next to nothing.
func BenchmarkTurn(b *testing.B) {
	var events string
	for word := range strings.FieldsSeq("Certainly that is now noted on your account. Is there anything else today?") {
		events += fmt.Sprintf(`data: {"id":"x","object":"chat.completion.chunk","model":"m","choices":[{"index":0,"delta":{"content":" %s"}}]}`+"\n\n", word)
	}
	events += `data: {"choices":[{"delta":{},"finish_reason":"stop"}]}` + "\n\ndata: [DONE]\n\n"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, events)
	}))
	defer server.Close()
	def, _ := agentfile.Parse("agent.yaml", []byte(header), nil)
	var services agentfile.Services
	services.LLM = llm.NewChain(slog.Default(), llm.Config{Provider: "openai", URL: server.URL, Model: "m"})
	agent, err := agentfile.Build(b.Context(), def, services)
	if err != nil {
		b.Fatal(err)
	}
	turn := dialog.Turn{
		State: dialog.State{Channel: dialog.Voice},
		Input: dialog.Input{Kind: dialog.Text, Text: "I would like a large coffee with oat milk please"},
		Emit:  func(dialog.Reply) {},
	}
	for range 9 {
		result, _ := agent.Turn(b.Context(), turn)
		turn.State = result.State
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := agent.Turn(b.Context(), turn); err != nil {
			b.Fatal(err)
		}
	}
}
