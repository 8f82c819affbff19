package wording

import (
	"cmp"
	"strconv"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/builtin"
	"trunkline/internal/dataset"
	"trunkline/language"
	"trunkline/voice/turn"
)

func TestFinishedRequestsAreSeldomHeld(t *testing.T) {
	held, all := 0, 0
	for _, set := range []string{
		"intents-banking77", "intents-clinc150", "intents-hint3", "intents-hwu64", "intents-xsid", "slots-nlupp", "slots-restaurants8k",
	} {
		for _, row := range dataset.Index(t, set) {
			all++
			if Ending(row["text"], language.For(cmp.Or(row["language"], "en")), "", dialog.Unsure) >= turn.Hesitant {
				held++
			}
		}
	}
	if share := 100 * float64(held) / float64(all); share > 0.5 {
		t.Errorf("%.2f%% of %d finished requests are held", share, all)
	}
}

func TestMostPausesInsideATurnDoNotEndIt(t *testing.T) {
	outlasted, held, all := 0, map[string]int{}, map[string]int{}
	for _, row := range dataset.Index(t, "turns-text-primock") {
		ending := Ending(row["text"], language.For("en-GB"), "", dialog.Unsure)
		gap, _ := strconv.Atoi(row["gap_after_ms"])
		all[row["label"]]++
		if ending >= turn.Hesitant {
			held[row["label"]]++
		}
		if row["label"] == "hold" && ending.Wait() > time.Duration(gap)*time.Millisecond {
			outlasted++
		}
	}
	t.Logf("held %v of %v, and outlasted %d pauses", held, all, outlasted)
	if outlasted*100 < all["hold"]*75 {
		t.Error("fewer than 75% of the pauses are outlasted")
	}
	if held["end"]*100 > all["end"]*15 {
		t.Error("more than 15% of finished turns are held")
	}
}

// Every second request is held back: it is counted and never shown, so that the word lists cannot be fitted to it.
func TestRequestsInOtherLanguagesAreNeitherHeldNorTalkedOver(t *testing.T) {
	rows := dataset.Index(t, "intents-xsid")
	for _, tag := range []string{"en", "de", "it", "nl"} {
		var reactions Reactions
		if err := reactions.Learn(t.Context(), builtin.Source{Language: tag}); err != nil {
			t.Fatal(err)
		}
		lang, counts := language.For(tag), map[string]int{}
		onlyReacts := func(text string) bool { return reactions.Only(t.Context(), text, lang) }
		for i, row := range rows {
			if row["language"] != tag {
				continue
			}
			for what, holds := range map[string]bool{
				"all":     true,
				"held":    Ending(row["text"], lang, "", dialog.Unsure) >= turn.Hesitant,
				"ignored": Overlap(row["text"], lang, Speaking{Clause: "..."}, onlyReacts) == turn.Harmless,
			} {
				if holds && i%2 == 1 {
					counts[what]++
				} else if holds && what != "all" {
					t.Logf("%s: %q", what, row["text"])
				}
			}
		}
		t.Log(tag, counts)
		if (counts["held"]+counts["ignored"])*100 > counts["all"]*3 {
			t.Errorf("%s: more than 3%% are held or ignored", tag)
		}
	}
}
