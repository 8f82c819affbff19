package llm_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog/llm"
	"trunkline/internal/capped"
	"trunkline/internal/sim"
)

func claude(server *sim.Anthropic, model string) llm.Config {
	return llm.Config{Provider: "anthropic", URL: server.URL, APIKey: sim.Key, Model: model, Timeout: time.Minute}
}

var weather = []llm.Tool{{Name: "weather", Schema: []byte(`{"type":"object","properties":{"city":{}},"anyOf":[{"required":["city"]}]}`)}}

func TestClaudeConformsAndThinksAsLittleAsItMay(t *testing.T) {
	for model, least := range map[string][]string{
		"claude-haiku-4-5": {`"temperature":0`, `"disabled"`}, "claude-haiku-5-5": {`"disabled"`}, "claude-sonnet-5-5": {`"between_tools"`}, "claude-opus-5-5": {`"effort":"low"`},
	} {
		for _, name := range []string{model, "alias"} {
			t.Run(model+" as "+name, func(t *testing.T) {
				server := sim.NewAnthropic(t)
				server.Deploy(name, model)
				server.Obey()
				conform(t, claude(server, name))
				refused := server.Requests() - len(server.Chats())
				if (name == model && refused > 0) || refused > 2 {
					t.Errorf("%d requests were refused", refused)
				}
				if sent := server.Chats()[0].Raw; !strings.Contains(sent, least[0]) && !strings.Contains(sent, least[len(least)-1]) {
					t.Errorf("sent %s", sent)
				}
			})
		}
	}
}

func TestClaudeGetsItsThoughtsBackOnlyAfterTheSamePrompt(t *testing.T) {
	server := sim.NewAnthropic(t)
	server.Script(sim.Step{Text: "One moment.", Calls: []sim.Call{{Name: "weather"}}}, sim.Step{Text: "Sunny.", Forever: true})
	config := claude(server, "claude-haiku-5-5")
	config.ReasoningEffort = "high"
	chain := llm.NewChain(quiet, config)
	request := llm.Request{Tools: weather, Messages: []llm.Message{{Role: llm.System, Text: "Help."}, {Role: llm.System, Text: "It is 9:00."}, question.Messages[0]}}
	text, response := ask(t, chain, request)
	if text != "One moment." || !strings.Contains(server.Chats()[0].Raw, `"adaptive"`) {
		t.Fatalf("got %q after %s", text, server.Chats()[0].Raw)
	}
	request.Messages = append(request.Messages,
		llm.Message{Role: llm.Assistant, Text: text, Calls: response.Calls}, llm.Message{Role: llm.ToolRole, CallID: response.Calls[0].ID, Text: "sun"})
	returned := func() bool {
		ask(t, chain, request)
		return strings.Contains(server.Chats()[len(server.Chats())-1].Raw, `"signature"`)
	}
	if !returned() {
		t.Error("the thoughts did not go back")
	}
	request.Messages[1].Text = "It is 9:01."
	if returned() || server.Requests() != 3 {
		t.Errorf("after an edit, there were %d requests in all", server.Requests())
	}
	request.Messages[1].Text, response.Calls[0].Thoughts.Blocks[0].Signature = "It is 9:00.", "of another account"
	if returned() {
		t.Error("thoughts that the server refuses went back")
	}
}

func TestEachTurnReadsTheLastOnesHistoryFromTheCache(t *testing.T) {
	server := sim.NewAnthropic(t)
	server.Script(sim.Step{Text: "Yes.", Forever: true})
	config := claude(server, "claude-haiku-5-5")
	config.Prices = map[string]llm.Price{config.Model: {Input: 1e6, Output: 5e6}}
	chain := llm.NewChain(quiet, config)
	history := []llm.Message{{Role: llm.System, Text: strings.Repeat("rule ", 800)}, {Role: llm.Assistant, Text: "Hello."}}
	written := 0 // by the turn before, with all that it read
	for turn := range 4 {
		words := llm.Message{Role: llm.User, Text: strings.Repeat("word", 99)}
		_, response := ask(t, chain, llm.Request{Tools: weather, Messages: append(slices.Clip(history), llm.Message{Role: llm.System, Text: fmt.Sprint("Turn ", turn)}, words)})
		const unmarked = 111 // the note and the words
		u := response.Usage
		want := float64(u.Cached)/10 + 1.25*float64(u.Input-unmarked-u.Cached) + unmarked + 5*sim.OutputTokens
		if u.Cached != written || math.Abs(u.Cost-want) > 1e-6 {
			t.Errorf("turn %d used %+v, want %d cached and a cost of %v", turn, u, written, want)
		}
		written, history = u.Input-unmarked, append(history, words, llm.Message{Role: llm.Assistant, Text: "Yes."})
	}
}

func TestAConversationMovesBetweenVendorsWithItsTools(t *testing.T) {
	anthropic, gemini := sim.NewAnthropic(t), sim.NewOpenAI(t)
	other := configOf(gemini, "openai")
	other.Model = "gemini-3-flash"
	step := sim.Step{Calls: []sim.Call{{Name: "weather", Arguments: `{"city":"Oslo"}`}, {Name: "weather", Arguments: `["no object"]`}}, Forever: true}
	anthropic.Script(step)
	gemini.Script(step)
	chain, request := llm.NewChain(quiet, claude(anthropic, "claude-opus-5-5"), other), question
	request.Tools = weather
	for _, fault := range []sim.Fault{sim.None, sim.Refuse, sim.None, sim.Cut, sim.None} {
		anthropic.Fail(fault)
		_, response := ask(t, chain, request)
		response.Calls[1].ID = "tool:1" // as from a server that numbers each message's calls afresh
		request.Messages = append(slices.Clip(request.Messages), llm.Message{Role: llm.Assistant, Calls: response.Calls},
			llm.Message{Role: llm.ToolRole, CallID: response.Calls[0].ID, Text: "sun"}, llm.Message{Role: llm.ToolRole, CallID: "tool:1", Text: " "})
	}
	request.Tools = nil
	ask(t, chain, request)
	if health := chain.Health(); health[0].Succeeded != 4 || health[0].Failed != 2 || health[1].Succeeded != 2 || anthropic.Requests() != 6 {
		t.Errorf("got %+v after %d requests", health, anthropic.Requests())
	}
}

func TestClaudesFaultsGoToTheNextServer(t *testing.T) {
	for name, test := range map[string]struct {
		fault sim.Fault
		step  sim.Step
		log   string
	}{
		"overloaded":          {fault: sim.Refuse, log: "529, type overloaded_error"},
		"spend limit":         {fault: sim.NoCredit, log: "enforced_spend_limit_reached"},
		"rate limit":          {fault: sim.RateLimit, log: "rate_limit_error"},
		"empty":               {fault: sim.Empty, log: "empty"},
		"cut":                 {step: sim.Step{Text: "Half", Fault: sim.Cut}, log: "ended before"},
		"error in the stream": {step: sim.Step{Text: "Half", Fault: sim.Refuse}, log: "in the stream, type overloaded_error"},
		"only pings":          {step: sim.Step{Fault: sim.Stall}, log: "deadline"},
	} {
		t.Run(name, func(t *testing.T) {
			first, second := sim.NewAnthropic(t), sim.NewOpenAI(t)
			first.Fail(test.fault)
			first.Script(test.step)
			second.Script(sim.Step{Text: "Hello."})
			config, spare := claude(first, "claude-haiku-5-5"), configOf(second, "openai")
			if test.step.Fault == sim.Stall {
				config.Timeout = 200 * time.Millisecond
			}
			var log bytes.Buffer
			text, _ := ask(t, llm.NewChain(slog.New(slog.NewTextHandler(&log, nil)), config, spare), question)
			if text != "Hello." || first.Requests() > 1 || !strings.Contains(log.String(), test.log) || strings.Contains(log.String(), "secret") {
				t.Errorf("got %q after %d requests, and the log %q", text, first.Requests(), &log)
			}
		})
	}
}

func TestClaudeAlone(t *testing.T) {
	t.Setenv("ANTHROPIC_API_KEY", sim.Key)
	server := sim.NewAnthropic(t)
	config := claude(server, "claude-haiku-5-5")
	config.URL += "/v1/"
	chain := llm.NewChain(quiet, config)
	fails := func(chain *llm.Chain) error {
		_, err := chain.Stream(t.Context(), question, new(sentences))
		return err
	}

	chain.Warm(t.Context())
	if server.Connections() != 1 || server.Requests() != 0 {
		t.Errorf("warming made %d connections and %d requests", server.Connections(), server.Requests())
	}
	server.Script(sim.Step{Finish: "refusal"}, sim.Step{Text: "{}"})
	if _, response := ask(t, chain, question); !response.Filtered || server.Connections() != 1 {
		t.Errorf("a refusal gave %+v on connection %d", response, server.Connections())
	}
	ask(t, chain, llm.Request{Format: []byte(`{"properties":{"maxItems":{"anyOf":[{"type":"array","maxItems":6}]}}}`)})
	if sent := server.Chats()[1].Raw; strings.Count(sent, "maxItems") != 1 {
		t.Errorf("sent %s", sent)
	}

	config.APIKey = "sk-mistyped"
	if err := fails(llm.NewChain(quiet, config)); err == nil || !strings.Contains(err.Error(), "authentication_error") || strings.Contains(err.Error(), "mistyped") {
		t.Errorf("a wrong key gave %v", err)
	}
	server.Fail(sim.NoCredit)
	before := server.Requests()
	if err := fails(chain); err == nil || server.Requests() != before+1 {
		t.Errorf("a spend limit gave %v after %d requests", err, server.Requests()-before)
	}
	server.Fail(sim.Flood)
	if err := fails(chain); !errors.Is(err, capped.ErrTooLarge) {
		t.Errorf("a flood gave %v", err)
	}
}
