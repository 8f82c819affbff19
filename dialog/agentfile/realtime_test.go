package agentfile

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"trunkline/dialog/llm"
)

const speaking = "id: shop\ngoal: Help.\nspeech: realtime\n"

func TestSpeechToSpeechIsRefusedWhatCannotHold(t *testing.T) {
	pay := func(input, rest string) string {
		return "tools: {pay: {description: Pays., http: {url: 'https://shop.example'}, inputs: {properties: {" + input + ": {type: string}}}" + rest + "}}"
	}
	for settings, want := range map[string]string{
		"guardrails: {blocked_output: [refund]}": "guardrails.blocked_output: with speech: realtime words cannot be blocked",
		"guardrails: {blocked_input: [refund]}":  "guardrails.blocked_input: with speech: realtime",
		"guardrails: {moderation: true}":         "guardrails.moderation: with speech: realtime",
		pay("cardNumber", ""):                    "from_context: {cardNumber: secure_entry}",
		pay("card_cvv", ""):                      "tools.pay.inputs: with speech: realtime a spoken card number",
		pay("company", ""):                       "",
		"listen: {secure: true}\n" + pay("card_number", ", from_context: {card_number: secure_entry}"): "",
	} {
		_, err := Parse("shop.yaml", []byte(speaking+settings), nil)
		if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "or set speech: pipeline")) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
		if _, err := Parse("shop.yaml", []byte(strings.Replace(speaking, "realtime", "pipeline", 1)+settings), nil); err != nil {
			t.Errorf("%s is refused in the pipeline: %v", settings, err)
		}
	}
}

func TestSpeechToSpeechIsRefusedAnAgentThatAsksForASecretAloud(t *testing.T) {
	for slot, refused := range map[string]bool{
		"entity: card_number":                        true,
		"entity: digits, listen: {secure: true}":     true,
		"entity: card_number, listen: {input: keys}": false,
		"entity: digits":                             false,
	} {
		all := map[string]*Definition{}
		for _, source := range []string{
			speaking + "tools: {help: {agent: helper, description: Helps.}}",
			"id: helper\ngoal: Help.\ntools: {pay: {agent: till, description: Pays.}}",
			"id: till\nintents: {pay: {utterances: [pay], response: Paid., slots: {number: {prompt: 'Which?', " + slot + "}}}}",
		} {
			def, err := Parse("agent.yaml", []byte(source), nil)
			if err != nil {
				t.Fatal(err)
			}
			all[def.ID] = def
		}
		find := func(id string) *Definition { return all[id] }
		err := all["shop"].CheckSpokenSecrets(find)
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), `intents.pay.slots.number of the agent "till"`) {
			t.Errorf("%s: got %v", slot, err)
		}
		if err := all["helper"].CheckSpokenSecrets(find); err != nil {
			t.Errorf("%s is refused in the pipeline: %v", slot, err)
		}
	}
}

func TestSpeechToSpeechNeedsAModel(t *testing.T) {
	def, err := Parse("shop.yaml", []byte(speaking), nil)
	if err != nil {
		t.Fatal(err)
	}
	var services Services
	services.LLM = llm.NewChain(slog.New(slog.DiscardHandler))
	if _, err := Build(t.Context(), def, services); !errors.Is(err, ErrNoRealtime) {
		t.Errorf("got %v", err)
	}
}
