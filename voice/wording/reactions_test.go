package wording

import (
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/builtin"
	"trunkline/dialog/embed"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/voice/turn"
)

// interrupts returns whether a text ends a reply that is only telling something.
func interrupts(t *testing.T, source builtin.Source) func(text string) bool {
	var reactions Reactions
	if err := reactions.Learn(t.Context(), source); err != nil {
		t.Fatal(err)
	}
	onlyReacts := func(text string) bool { return reactions.Only(t.Context(), text, source.Lang()) }
	return func(text string) bool {
		return Overlap(text, source.Lang(), Speaking{Clause: "It is in the post."}, onlyReacts) == turn.Interrupted
	}
}

func english(t *testing.T) builtin.Source {
	return builtin.Source{Language: "en-US", Embedder: embed.NewMiniLM(modelstest.Open(t))}
}

// These are model-written, and none is among the examples.
func TestReactionsThatNoListNamesLetAReplyGoOn(t *testing.T) {
	stops := interrupts(t, english(t))
	reactions := strings.Split("splendid|terrific|fabulous|how lovely|that's neat|good stuff|oh my word|good heavens|goodness me|makes perfect sense|"+
		"sounds like a plan|I appreciate that|thanks so much|that's very useful|good to hear|most certainly|undoubtedly|right you are|spot on|"+
		"no trouble at all|that is correct|oh I get that|well that's nice|fascinating|beautiful|jolly good|duly noted|wow okay great|crikey|"+
		"that's a relief|love it|happy days|fair point|oh that's sad|gee|you got it|copy that|very nice|works for me|I'm glad", "|")
	if lost := slices.DeleteFunc(slices.Clone(reactions), func(text string) bool { return !stops(text) }); len(lost)*100 > len(reactions)*15 {
		t.Errorf("these end a reply: %q", lost)
	} else {
		t.Log(lost)
	}
	for text := range strings.SplitSeq("stop|wait|no|operator|oh no wait|okay stop|please stop|hold up|one sec|just a minute|that's incorrect|not correct|"+
		"not okay|that's not good|no thank you|yes but|speak up|real person|my bill|mortgages|Tuesday|seven|what was that|great, and my balance|"+
		"thanks, goodbye|I never said that|that's too much|I don't agree|too slow|a cappuccino|change address|not interested|definitely not", "|") {
		if !stops(text) {
			t.Errorf("%q is talked over", text)
		}
	}
}

func TestOtherLanguagesJudgeReactionsByWording(t *testing.T) {
	for tag, texts := range map[string][2]string{"es": {"ah, perfecto", "mi factura"}, "fr": {"oui, tout à fait", "ma facture"}, "de": {"ja, stimmt", "meine Rechnung"}} {
		if stops := interrupts(t, builtin.Source{Language: tag}); stops(texts[0]) || !stops(texts[1]) {
			t.Errorf("%q are not told apart", texts)
		}
	}
}

func TestShortRequestsInterruptAndShortAgreementDoesNot(t *testing.T) {
	stops := interrupts(t, english(t))
	share := func(want bool, keep func(dataset.Row) bool, sets ...string) float64 {
		wrong, all := 0, 0
		for _, set := range sets {
			for _, row := range dataset.Index(t, set) {
				if len(words(row["text"])) <= 3 && keep(row) {
					all++
					if stops(row["text"]) != want {
						wrong++
					}
				}
			}
		}
		t.Logf("%d of %d are misjudged", wrong, all)
		return 100 * float64(wrong) / float64(all)
	}
	agreeing := []string{"yes", "thank_you", "general_affirm", "general_praise"}
	agrees := func(row dataset.Row) bool { return slices.Contains(agreeing, row["label"]) }
	if got := share(true, func(row dataset.Row) bool { return !agrees(row) }, "intents-clinc150", "intents-hwu64", "intents-banking77"); got > 2.5 {
		t.Errorf("%.1f%% of short requests are talked over", got)
	}
	if got := share(false, agrees, "intents-clinc150", "answers-sgd"); got > 10 {
		t.Errorf("%.1f%% of short agreements end a reply", got)
	}
}
