package rehearsal

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/store"
)

const shop = `
id: shop
understanding: {engine: lexical}
intents:
  hours: {utterances: [when are you open], response: Nine to five.}
  address: {utterances: [where is the shop], response: In the square., exit: end}
  leave: {utterances: [goodbye], response: Come again., exit: end}
  boots:
    utterances: [show me boots]
    response: [{cards: [{title: Walker, text: For hills}]}]
  quote:
    utterances: [send me a quote]
    response: [{text: About you, name: details, fields: [{name: size, label: Shoe size}]}]
  details:
    event: details
    slots: {size: {entity: number, prompt: Which size?}}
    response: We will write.
  order:
    utterances: [place an order]
    slots: {pairs: {entity: number, prompt: How many pairs?}}
    confirm: Shall I order?
    response: Ordered.
`

type keptRecords struct {
	Unrecorded
	turns []store.Turn
	last  store.Conversation
}

func (k *keptRecords) Save(update store.Update) {
	k.turns = append(k.turns, update.Turns...)
	for _, c := range update.Conversations {
		k.last = c
	}
}

// visitShop has a chat in which there is no person to hand over to. The message "form" sends the form.
func visitShop(t *testing.T, messages ...string) *keptRecords {
	def, err := agentfile.Parse("agent.yaml", []byte(shop), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	kept := &keptRecords{}
	host := &conversation.Host{Agents: map[string]*dialog.Agent{"shop": agent}, Records: kept, Log: slog.New(slog.DiscardHandler)}
	chat := &Chat{host.Open(conversation.Opening{Agent: "shop", Medium: dialog.Web}, false)}
	chat.Start(t.Context(), func(dialog.Reply) {})
	for _, text := range messages {
		message := conversation.Message{Text: text}
		if text == "form" {
			message = conversation.Message{Event: "details", Data: map[string]any{"size": "42"}}
		}
		chat.Send(t.Context(), message, func(dialog.Reply) {})
	}
	chat.Close()
	return kept
}

func TestOutcomesSayWhetherTheCallerWasHelped(t *testing.T) {
	for messages, want := range map[string]string{
		"send me a quote|form":                  "handled",
		"form":                                  "handled",
		"when are you open|goodbye":             "handled",
		"zxqv blorp|where is the shop":          "handled",
		"hello":                                 "abandoned",
		"zxqv blorp|zxqv blorp|goodbye":         "abandoned",
		"zxqv blorp|hello":                      "abandoned",
		"place an order|cancel":                 "abandoned",
		"talk to a person|goodbye":              "abandoned with a handover",
		"talk to a person|when are you open":    "handled with a handover",
		"place an order|two|yes|goodbye":        "handled",
		"when are you open|can you repeat that": "handled",
	} {
		kept := visitShop(t, strings.Split(messages, "|")...)
		got := kept.last.Outcome
		for _, turn := range kept.turns {
			if turn.Handover {
				got += " with a handover"
			}
		}
		if got != want || !kept.last.Answered {
			t.Errorf("%s: got %s, answered %v; want %s", messages, got, kept.last.Answered, want)
		}
	}
	if visitShop(t).last.Answered {
		t.Error("a welcome alone counts as an answer")
	}
}

func TestTranscriptsHaveCardsAndForms(t *testing.T) {
	turns := visitShop(t, "show me boots", "send me a quote", "form").turns
	got := fmt.Sprintf("%s|%s|%s %s", turns[1].Said, turns[2].Said, turns[3].Kind, turns[3].Heard)
	if want := "Walker: For hills|About you\n- Shoe size|form details\nShoe size: 42"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTurnsMarkTheStepsOfAFlow(t *testing.T) {
	for messages, want := range map[string]string{
		"place an order|zxqv blorp":       "reached .slots.pairs, repeated .slots.pairs",
		"place an order|talk to a person": "reached .slots.pairs, person .slots.pairs",
		"place an order|two|yes":          "reached .slots.pairs, reached .confirm, reached .response, completed ",
		"when are you open":               "",
	} {
		var marks []string
		seen := map[store.StepMark]bool{}
		for _, turn := range visitShop(t, strings.Split(messages, "|")...).turns {
			for _, m := range turn.Steps {
				if !seen[m] {
					marks = append(marks, m.Event+" "+strings.TrimPrefix(m.Step, "intents.order"))
				}
				seen[m] = true
			}
		}
		if got := strings.Join(marks, ", "); got != want {
			t.Errorf("%s: got %q, want %q", messages, got, want)
		}
	}
}
