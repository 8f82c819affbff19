package wording

import (
	"cmp"
	"strconv"
	"testing"
	"time"

	"trunkline/dialog"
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
