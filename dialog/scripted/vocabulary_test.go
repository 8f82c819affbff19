package scripted_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/internal/dataset"
	"trunkline/internal/ngram"
)

const cafe = `
kind: scripted
entities:
  size: {values: [small, medium, twelve ounce]}
  roast: {values: [dark roast, medium roast]}
  drink: {values: {latte: [], mocha: [], iced mocha: [], coffee: [], house coffee: [], iced coffee: [], cappuccino: [cap]}}
  milk: {values: [milk, skim milk, a bit of skim milk, soy milk, whole milk]}
  verdict: {values: [okay, terrible]}
intents:
  order:
    utterances:
      - a small latte
      - brew a medium mocha with milk
      - can I get a [small](size) [coffee](drink)
      - can I have a small dark roast coffee
      - get me a medium latte
      - give me a small mocha
      - I want a small latte for 5 dollars
      - make me a medium cappuccino
      - I'd like something to drink
    slots:
      drink: {entity: drink, prompt: "Which drink?"}
      size: {entity: size, required: false}
      roast: {entity: roast, required: false}
      milk: {entity: milk, required: false}
    response: Done.
    exit_contexts: [offer]
  agree:
    entry_contexts: [offer]
    utterances: [yes, absolutely, yes please]
    response: Good.
`

func TestTheModelLearnsUtterancesWithEveryValue(t *testing.T) {
	agent := build(t, cafe)
	model := agent.Model("en-US")()
	for text, want := range map[string]bool{
		"brew a twelve ounce iced mocha with soy milk": true, "can I get a 12 ounce cap": true, "brew a mocha small": false,
		"I want a small latte for 5 dollars": false, "yes please": false, "absolutely": false,
	} {
		if got := model.Knows(text); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
	if model != agent.Model("")() {
		t.Error("the model was built twice")
	}
	if model.Values.Found("okay ") != 0 || model.Values.Found("terrible ") != 1 {
		t.Errorf("the values are %q", model.Values)
	}
}

func TestHintsAreValuesAndThenLongWordsButNeverAYes(t *testing.T) {
	hints := build(t, cafe).Hints("en")
	value, word := slices.Index(hints, "iced mocha"), slices.Index(hints, "something")
	if value < 0 || word < value || slices.Contains(hints, "okay") || slices.Contains(hints, "absolutely") {
		t.Errorf("got %q", hints)
	}
}

func TestAHugeAgentGivesABoundedSampleOfEveryIntent(t *testing.T) {
	var source strings.Builder
	source.WriteString("kind: scripted\nintents:\n")
	for _, name := range []string{"first", "last"} {
		fmt.Fprintf(&source, "  %s:\n    response: Done.\n    utterances:\n", name)
		for i := range 5500 {
			fmt.Fprintf(&source, "      - %s w%c%c%c\n", name, 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
		}
	}
	model := build(t, source.String()).Model("")()
	words := model.StartingWith("w")
	if count := words.To - words.From; count > 5500 || count < 4000 || model.Probability(ngram.Context{}, model.Find("last")) < 0.4 {
		t.Errorf("it has %d words", count)
	}
}

func TestARequestThatStopsAtALeadingValueIsIncomplete(t *testing.T) {
	c := dial(t, build(t, cafe), dialog.Voice)
	for text, want := range map[string]dialog.Completeness{
		"Can I get a small.": dialog.Incomplete, "a small latte": dialog.Unsure, "a latte, small": dialog.Unsure,
		"is the small one cheaper": dialog.Unsure, "dark roast": dialog.Unsure, // too few utterances have a roast
	} {
		if got := c.agent.Judge(c.result.State, text); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}

func TestMisheardListValues(t *testing.T) {
	agent := build(t, cafe)
	const ask = "I'd like something to drink | "
	for texts, want := range map[string]string{
		"get me a latte with a bit of skin milk | yes": "order drink=latte milk=a bit of skim milk",
		"get me a medium toast coffee | yes":           "order drink=coffee roast=medium roast",
		"get me an ice mocha | yes":                    "order drink=iced mocha",
		"get me a hot coffee":                          "order drink=coffee",
		"get me a nice coffee":                         "order drink=coffee",
		"get me a latte with oat milk":                 "order drink=latte milk=milk",
		ask + "capuchino | yes":                        "order drink=cappuccino",
		ask + "a lot a | yes":                          "order drink=latte",
		ask + "a lot a":                                "order",
	} {
		c := dial(t, agent, dialog.Voice)
		for text := range strings.SplitSeq(texts, " | ") {
			c.say(text)
		}
		if got := c.understood(); got != want {
			t.Errorf("%q gives %q and %q", texts, got, c.heard())
		}
	}
	if got := dial(t, agent, dialog.Web).say("get me a latte with skin milk").understood(); got != "order drink=latte milk=milk" {
		t.Errorf("typed words give %q", got)
	}
}

func TestSoundAddsNoValueToOtherSpeech(t *testing.T) {
	rows := slices.Concat(dataset.Index(t, "slots-restaurants8k"), dataset.Index(t, "slots-nlupp"))
	const stride = 5
	agent, questions := build(t, cafe), 0
	for some := range slices.Chunk(rows, stride) {
		row := some[0]
		spoken := dial(t, agent, dialog.Voice).say("I'd like something to drink").say(row["text"])
		typed := dial(t, agent, dialog.Web).say("I'd like something to drink").say(row["text"])
		if len(spoken.result.Explain.Slots) > len(typed.result.Explain.Slots) {
			t.Errorf("%q gives %q", row["text"], spoken.understood())
		}
		if spoken.result.State.Expect.YesNo && !typed.result.State.Expect.YesNo {
			questions++
			t.Logf("%q gives %q", row["text"], spoken.heard())
		}
	}
	t.Logf("%d of %d texts lead to a question", questions, len(rows)/stride)
	if 200*questions > len(rows)/stride {
		t.Error("more than one in two hundred do")
	}
}
