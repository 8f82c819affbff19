package llm_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/llm"
	"trunkline/internal/capped"
	"trunkline/internal/sim"
)

// useTool asks, answers the call that comes, and asks again.
func useTool(t *testing.T, server *sim.OpenAI, config llm.Config, history ...llm.Message) {
	t.Helper()
	server.Script(sim.Step{Calls: []sim.Call{{Name: "weather", Arguments: `{"city":"Oslo"}`}, {Name: "weather", Arguments: `{}`}}}, sim.Step{Text: "It is sunny."})
	chain, request := llm.NewChain(quiet, config), question
	request.Messages = append(history, request.Messages...)
	request.Temperature, request.Tools = new(0.3), []llm.Tool{{Name: "weather", Schema: []byte(`{"type":"object"}`)}}
	_, response := ask(t, chain, request)
	if calls := response.Calls; len(calls) != 2 || calls[0].Arguments != `{"city":"Oslo"}` || response.Usage.Cached != sim.CachedTokens {
		t.Fatalf("got %+v", response)
	}
	request.Messages = append(request.Messages, llm.Message{Role: llm.Assistant, Calls: response.Calls})
	for _, call := range response.Calls {
		request.Messages = append(request.Messages, llm.Message{Role: llm.ToolRole, CallID: call.ID, Text: "sun"})
	}
	before := server.Requests()
	if text, _ := ask(t, chain, request); text != "It is sunny." || server.Requests() != before+1 {
		t.Fatalf("got %q after %d requests", text, server.Requests()-before)
	}
}

func TestToolsWorkWithReasoningModels(t *testing.T) {
	for _, test := range []struct {
		model, effort, wantEffort string
		responses                 bool
	}{
		{"gpt-6-luna", "", "none", false}, {"gpt-5.6", "", "none", false}, {"gpt-6-luna", "high", "high", true},
		{"gpt-6-astra", "", "low", true}, {"gpt-6-astra", "none", "low", true}, {"o4-mini", "medium", "medium", false},
	} {
		for _, provider := range []string{"openai", "azure"} {
			for _, name := range []string{test.model, "my-deployment"} {
				t.Run(strings.Join([]string{provider, test.model, test.effort, name}, " "), func(t *testing.T) {
					server := sim.NewOpenAI(t)
					server.Deploy(name, test.model)
					config := configOf(server, provider)
					config.Model, config.ReasoningEffort = name, test.effort
					useTool(t, server, config)
					sent := server.Chats()[1]
					if sent.Responses != test.responses || sent.ReasoningEffort != test.wantEffort {
						t.Errorf("sent %s", sent.Raw)
					}
					if test.responses && (!strings.Contains(sent.Raw, `"store":false`) || !strings.Contains(sent.Raw, `"strict":false`)) {
						t.Errorf("sent %s", sent.Raw)
					}
				})
			}
		}
	}
}

func TestAModelReasonsAsLittleAsItMayUnlessAsked(t *testing.T) {
	const templateOff = `"chat_template_kwargs":{"enable_thinking":false}`
	for _, test := range []struct{ provider, model, effort, want string }{
		{"openai", "o4-mini", "", "low"}, {"openai", "gpt-5-mini", "", "minimal"}, {"openai", "gpt-4o", "", ""}, {"openai", "gpt-5.1", "", ""},
		{"openai", "gemini-2.5-flash", "", "none"}, {"openai", "gemini-3-flash", "", "minimal"}, {"openai", "gemini-3-pro", "", "low"},
		{"ollama", "qwen3", "", "none"}, {"ollama", "gpt-oss:20b", "", "low"}, {"ollama", "qwen3", "high", "high"},
		{"vllm", "qwen3", "", templateOff}, {"llama.cpp", "", "none", templateOff}, {"vllm", "qwen3", "high", "high"},
		{"openai", "o1-refuses", "", ""},
	} {
		server := sim.NewOpenAI(t)
		server.Deploy("o1-refuses", "gpt-4o")
		server.Obey()
		config := configOf(server, test.provider)
		config.Model, config.ReasoningEffort = test.model, test.effort
		ask(t, llm.NewChain(quiet, config), question)
		sent := server.Chats()[0]
		got := sent.ReasoningEffort
		if strings.Contains(sent.Raw, templateOff) {
			got += templateOff
		}
		if got != test.want {
			t.Errorf("%+v sent %s", test, sent.Raw)
		}
	}
}

func TestThoughtSignaturesGoBackToGeminiOnly(t *testing.T) {
	history := func(signature string) []llm.Message {
		call := llm.Call{ID: "earlier", Name: "weather", Arguments: "{}", Signature: signature}
		return []llm.Message{{Role: llm.Assistant, Calls: []llm.Call{call}}, {Role: llm.ToolRole, CallID: call.ID}}
	}
	for _, name := range []string{"gemini-3-flash", "alias"} {
		server := sim.NewOpenAI(t)
		server.Deploy(name, "gemini-3-flash")
		config := configOf(server, "openai")
		config.Model = name
		useTool(t, server, config, history("")...)
		if sent := server.Chats()[1].Raw; strings.Count(sent, sim.Signature) != 1 {
			t.Errorf("sent %s", sent)
		}
	}
	other := sim.NewOpenAI(t)
	useTool(t, other, configOf(other, "openai"), history(sim.Signature)...)
}

func TestABrokenResponseIsAnError(t *testing.T) {
	for _, fault := range []sim.Fault{sim.Cut, sim.Refuse} {
		server := sim.NewOpenAI(t)
		server.Script(sim.Step{Text: "Half", Fault: fault, Forever: true})
		request := question
		request.Model, request.Tools = "gpt-6-astra", []llm.Tool{{Name: "weather", Schema: []byte(`{}`)}}
		if _, err := llm.NewChain(quiet, configOf(server, "openai")).Stream(t.Context(), request, new(sentences)); err == nil {
			t.Errorf("fault %d gave no error", fault)
		}
	}
}

func TestThoughtsAreNotSaid(t *testing.T) {
	server := sim.NewOpenAI(t)
	chain := llm.NewChain(quiet, configOf(server, "llama.cpp"))
	for _, test := range [][2]string{
		{"<think>\nThe PIN is 1. Hide it.\n</think>\n\nHello.", "Hello."},
		{"One. <THINKING>Hm.</THINKING> Two.", "One. Two."},
		{"Is 1 <2, and <b>3</b> <thin", "Is 1 <2, and <b>3</b> <thin"},
		{"Yes.<think>It never ends. ", "Yes."},
		// Some templates open the thoughts themselves. After one such reply, nothing is passed on before the closing tag.
		{"Hm</think>Hello.", "Hello."},
		{"The PIN is 1. Hide it.</think>Hello.", "Hello."},
		{"No thoughts.", "No thoughts."},
	} {
		server.Script(sim.Step{Text: test[0]})
		if text, _ := ask(t, chain, question); text != test[1] {
			t.Errorf("%q was said as %q", test[0], text)
		}
	}
}

func TestAKnownThinkerIsNotHeardEvenOnce(t *testing.T) {
	server := sim.NewOpenAI(t)
	server.Script(sim.Step{Text: "The PIN is 1. Hide it.</think>Hello."})
	request := question
	request.Model = "deepseek-ai/DeepSeek-R1"
	if text, _ := ask(t, llm.NewChain(quiet, configOf(server, "vllm")), request); text != "Hello." {
		t.Errorf("got %q", text)
	}
}

func TestAModelThatNeverAnswersIsLeft(t *testing.T) {
	for name, delta := range map[string]string{
		"reasoning": `{"reasoning_content":"hm "}`, "thoughts": `{"content":"<think>hm "}`, "newlines": `{"content":"\n"}`, "dots": `{"content":"-"}`,
		"arguments": `{"tool_calls":[{"index":0,"function":{"name":"a","arguments":"1,"}}]}`, "nothing": `{}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, second := sim.NewOpenAI(t), sim.NewOpenAI(t)
			first.Script(sim.Step{Endless: delta})
			second.Script(sim.Step{Text: "Hello."})
			impatient := configOf(first, "openai")
			impatient.Timeout = 200 * time.Millisecond
			start := time.Now()
			if text, _ := ask(t, llm.NewChain(quiet, impatient, configOf(second, "openai")), question); text != "Hello." || time.Since(start) > 20*time.Second {
				t.Errorf("got %q after %v", text, time.Since(start))
			}
		})
	}
}

func TestAHugeReplyIsNotRead(t *testing.T) {
	for _, fault := range []sim.Fault{sim.Flood, sim.FloodError} {
		server := sim.NewOpenAI(t)
		server.Fail(fault)
		_, err := llm.NewChain(quiet, configOf(server, "openai")).Stream(t.Context(), question, new(sentences))
		if err == nil || errors.Is(err, capped.ErrTooLarge) != (fault == sim.Flood) || server.Flooded() > sim.FloodBytes/5 {
			t.Errorf("got %v after %d bytes", err, server.Flooded())
		}
	}
}

func TestRefusalsSayWhenToAskAgain(t *testing.T) {
	for fault, requests := range map[sim.Fault]int{sim.RateLimit: 2, sim.NoCredit: 1} {
		server, spare := sim.NewOpenAI(t), sim.NewOpenAI(t)
		server.Fail(fault)
		start := time.Now()
		_, err := llm.NewChain(quiet, configOf(server, "openai")).Stream(t.Context(), question, new(sentences))
		if waited := time.Since(start); err == nil || server.Requests() != requests || (fault == sim.RateLimit && waited < sim.RetryAfter) {
			t.Errorf("got %v after %d requests and %v", err, server.Requests(), waited)
		}
		spare.Script(sim.Step{Text: "Hello.", Forever: true})
		chain := llm.NewChain(quiet, configOf(server, "openai"), configOf(spare, "openai"))
		ask(t, chain, question)
		ask(t, chain, question)
		if server.Requests() != requests+1 {
			t.Errorf("with another server to turn to, it was asked %d times", server.Requests()-requests)
		}
	}
}
