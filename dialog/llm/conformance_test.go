package llm_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"math"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/llm"
	"trunkline/doctor/conformance"
	"trunkline/internal/sim"
)

// sentences passes on whole sentences only, as an engine does.
type sentences struct{ text string }

func (s *sentences) Write(delta string) { s.text += delta }

func (s *sentences) Restart() string {
	s.text = s.text[:strings.LastIndex(s.text, ".")+1]
	return s.text
}

var (
	quiet    = slog.New(slog.DiscardHandler)
	question = llm.Request{Messages: []llm.Message{{Role: llm.User, Text: "my secret question"}}}
)

func configOf(server *sim.OpenAI, provider string) llm.Config {
	return llm.Config{Provider: provider, URL: server.URL, APIKey: sim.Key, Model: "own", Timeout: time.Minute}
}

func ask(t *testing.T, chain *llm.Chain, request llm.Request) (string, llm.Response) {
	t.Helper()
	var output sentences
	response, err := chain.Stream(t.Context(), request, &output)
	if err != nil {
		t.Fatal(err)
	}
	return output.text, response
}

func TestConformance(t *testing.T) {
	for _, provider := range []string{"openai", "azure", "llama.cpp", "ollama", "vllm"} {
		t.Run(provider, func(t *testing.T) {
			server := sim.NewOpenAI(t)
			server.Obey()
			conform(t, configOf(server, provider))
		})
	}
}

func conform(t *testing.T, config llm.Config) {
	model := conformance.Model{Chain: llm.NewChain(quiet, config), Caches: config.Provider == "anthropic"}
	for _, c := range model.Cases() {
		if err := c.Run(t.Context()); err != nil {
			t.Errorf("%s: %v", c.Name, err)
		}
	}
}

func TestSeveralCallsUsageAndSettings(t *testing.T) {
	for _, provider := range []string{"openai", "azure", "llama.cpp", "ollama", "vllm"} {
		t.Run(provider, func(t *testing.T) {
			server := sim.NewOpenAI(t)
			config := configOf(server, provider)
			config.MaxTokens, config.Prices = 50, map[string]llm.Price{"own": {Input: 2, Cached: new(0.5), Output: 8}}
			chain := llm.NewChain(quiet, config)
			calls := []sim.Call{{Name: "weather", Arguments: `{"city":"Zürich"}`}, {Name: "clock", Arguments: ""}}
			server.Script(sim.Step{Text: "Let me look.", Calls: calls}, sim.Step{Text: "It is sunny."})

			request := question
			request.Temperature, request.Tools = new(0.0), []llm.Tool{{Name: "weather", Schema: []byte(`{"type":"object"}`)}}
			text, response := ask(t, chain, request)
			if text != "Let me look." || len(response.Calls) != 2 || response.Calls[0].Arguments != calls[0].Arguments || response.Calls[1].Name != "clock" {
				t.Fatalf("got %q and %+v", text, response.Calls)
			}
			if u := response.Usage; u.Input != 100 || u.Cached != 40 || u.Output != 10 || math.Abs(u.Cost-220e-6) > 1e-12 {
				t.Errorf("the usage is %+v", u)
			}

			request.Messages = append(request.Messages, llm.Message{Role: llm.Assistant, Calls: response.Calls},
				llm.Message{Role: llm.ToolRole, CallID: response.Calls[0].ID, Text: "sun"},
				llm.Message{Role: llm.ToolRole, CallID: response.Calls[1].ID})
			if text, _ := ask(t, chain, request); text != "It is sunny." {
				t.Errorf("got %q", text)
			}
			sent := server.Chats()[0]
			limit := sent.MaxTokens
			if provider == "openai" || provider == "azure" {
				limit = sent.MaxCompletionTokens
			}
			if limit != 50 || sent.Temperature == nil || *sent.Temperature > 0.001 {
				t.Errorf("sent %s", sent.Raw)
			}
		})
	}
}

func TestEveryFaultGoesToTheNextServer(t *testing.T) {
	for name, fault := range map[string]sim.Fault{"refuse": sim.Refuse, "stall": sim.Stall, "empty": sim.Empty, "cut": sim.Cut} {
		t.Run(name, func(t *testing.T) {
			first, second := sim.NewOpenAI(t), sim.NewOpenAI(t)
			first.Script(sim.Step{Text: "Half of this is lost."})
			first.Fail(fault)
			second.Script(sim.Step{Text: "Hello."})
			impatient := configOf(first, "openai")
			impatient.Timeout = 200 * time.Millisecond
			var log bytes.Buffer
			request := question
			request.Model = "the agent's"
			text, _ := ask(t, llm.NewChain(slog.New(slog.NewTextHandler(&log, nil)), impatient, configOf(second, "vllm")), request)
			if text != "Hello." || second.Chats()[0].Model != "own" {
				t.Errorf("got %q from the model %q", text, second.Chats()[0].Model)
			}
			if !strings.Contains(log.String(), "provider failed") || strings.Contains(log.String(), "secret") {
				t.Errorf("the log is %q", &log)
			}
		})
	}
}

func TestABrokenReplyCarriesOnFromWhatWasSaid(t *testing.T) {
	for _, fault := range []sim.Fault{sim.Cut, sim.Refuse} {
		server := sim.NewOpenAI(t)
		server.Script(sim.Step{Text: "We open at nine. We clo", Fault: fault}, sim.Step{Text: " We close at five."})
		text, response := ask(t, llm.NewChain(quiet, configOf(server, "openai")), question)
		if text != "We open at nine. We close at five." || server.Chats()[1].Messages[1].Content != "We open at nine." {
			t.Errorf("got %q after asking %s", text, server.Chats()[1].Raw)
		}
		if response.Usage.Output <= sim.OutputTokens {
			t.Errorf("the broken attempt was not counted: %+v", response.Usage)
		}
	}
}

type canceller struct{ cancel func() }

func (c canceller) Write(string)    { c.cancel() }
func (c canceller) Restart() string { return "" }

func TestCancellingIsNoFault(t *testing.T) {
	first, second := sim.NewOpenAI(t), sim.NewOpenAI(t)
	first.Script(sim.Step{Text: "Well", Fault: sim.Stall, Forever: true})
	chain := llm.NewChain(quiet, configOf(first, "openai"), configOf(second, "openai"))
	for range 5 {
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := chain.Stream(ctx, question, canceller{cancel}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	if second.Requests() != 0 {
		t.Error("the second server was asked")
	}
}

func TestAWrongKeyIsNamedWithoutBeingQuoted(t *testing.T) {
	config := configOf(sim.NewOpenAI(t), "openai")
	config.APIKey = "sk-mistyped"
	_, err := llm.NewChain(quiet, config).Stream(t.Context(), question, new(sentences))
	if err == nil || !strings.Contains(err.Error(), "invalid_api_key") || strings.Contains(err.Error(), "mistyped") {
		t.Errorf("got %v", err)
	}
}

func TestConnectionsAreReused(t *testing.T) {
	server := sim.NewOpenAI(t)
	server.Script(sim.Step{Text: "Hello.", Forever: true})
	chain := llm.NewChain(quiet, configOf(server, "openai"))
	const requests = 30
	for range requests {
		ask(t, chain, question)
	}
	if server.Connections() > requests/2 { // a starved machine may miss the end of a few bodies
		t.Errorf("%d connections were made", server.Connections())
	}
}

func TestCheck(t *testing.T) {
	var paths []string
	llm.Config{Provider: "azure", URL: "example.com/v1", MaxTokens: -1}.Check(func(path, _ string) { paths = append(paths, path) })
	if got := strings.Join(paths, " "); got != "model max_tokens url" {
		t.Errorf("got %q", got)
	}
}

func TestOpenModelsGetAlternatingRoles(t *testing.T) {
	server := sim.NewOpenAI(t)
	server.Script(sim.Step{Text: "Hello."})
	var request llm.Request
	for _, role := range []llm.Role{llm.System, llm.Assistant, llm.User, llm.System, llm.User} {
		request.Messages = append(request.Messages, llm.Message{Role: role, Text: "words"})
	}
	ask(t, llm.NewChain(quiet, configOf(server, "vllm")), request)
	var roles []string
	for _, message := range server.Chats()[0].Messages {
		roles = append(roles, message.Role)
	}
	if sent := server.Chats()[0].Raw; strings.Join(roles, " ") != "system user assistant user" || strings.Count(sent, "words") != 5 {
		t.Errorf("sent %s", sent)
	}
}
