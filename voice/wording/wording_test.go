package wording

import (
	"testing"

	"trunkline/dialog"
	"trunkline/internal/dataset"
	"trunkline/voice/turn"
)

func TestEnding(t *testing.T) {
	for want, texts := range map[turn.Ending][]string{
		turn.Question: {"What's my balance?", "Are you open on Sunday?"},
		turn.Neutral: {
			"I lost my card.", "yes it is", "I think so", "I can't log in", "turn it on", "tell me what the fee is", "that as well",
			"Who am I speaking to?", "thank you", "mm-hmm", "five five five one two three four", "no I don't", "just a little", "",
		},
		turn.Trailing: {"my number is five five five", "It's 555.", "I need", "what is that for", "I was", "could you", "so", "I wonder...", "can you give me", "Hello, this is Ann Lee."},
		turn.Unfinished: {
			"I'd like to, um", "I'd like to.", "my number is", "Can I get a?", "transfer money from", "it was Monday and", "john at example dot", "I",
		},
	} {
		for _, text := range texts {
			if got := Ending(text, "en-US", "", dialog.Unsure); got != want {
				t.Errorf("%q: got %d, want %d", text, got, want)
			}
		}
	}
}

func TestTheDialogOutranksGrammarButNotAFiller(t *testing.T) {
	for _, c := range []struct {
		text, language string
		view           dialog.Completeness
		want           turn.Ending
	}{
		{"plan a", "en", dialog.Complete, turn.Answered},
		{"one two", "en", dialog.Incomplete, turn.Unfinished},
		{"yes, um", "en", dialog.Complete, turn.Unfinished},
		{"quiero pagar la", "es-ES", dialog.Unsure, turn.Unfinished},
		{"je voudrais une", "fr", dialog.Unsure, turn.Unfinished},
		{"ich brauche eine", "de-DE", dialog.Unsure, turn.Unfinished},
		{"残高を教えてください", "ja", dialog.Unsure, turn.Neutral},
	} {
		if got := Ending(c.text, c.language, "", c.view); got != c.want {
			t.Errorf("%q: got %d, want %d", c.text, got, c.want)
		}
	}
}

func TestALoneYesOrNo(t *testing.T) {
	for _, c := range []struct {
		asked, text string
		want        turn.Ending
	}{
		{"Shall I book it?", "Yes.", turn.Answered},
		{"Anything else?", "No.", turn.Answered},
		{"Anything else?", "Yes.", turn.Opening},
		{"Which card is it?", "Okay.", turn.Opening},
	} {
		if got := Ending(c.text, "en", c.asked, dialog.Unsure); got != c.want {
			t.Errorf("%q to %q: got %d, want %d", c.text, c.asked, got, c.want)
		}
	}
}

func TestOverlap(t *testing.T) {
	telling := Speaking{Recent: "We will send you a new card", Clause: "We will send you a new card in the post."}
	echoing := Speaking{Recent: telling.Recent, Clause: telling.Clause, Echoes: true}
	for _, c := range []struct {
		text  string
		agent Speaking
		want  turn.Overlap
	}{
		{"Uh-huh.", telling, turn.Harmless},
		{"yeah, okay, got it", telling, turn.Harmless},
		{"yes", telling, turn.Harmless},
		{"I", telling, turn.Undecided},
		{"um", telling, turn.Undecided},
		{"I want", telling, turn.Interrupted},
		{"no", telling, turn.Interrupted},
		{"yes yes okay right sure fine", telling, turn.Interrupted},
		{"okay but", telling, turn.Interrupted},
		{"yes", Speaking{Clause: "Shall I send it to your home?"}, turn.Interrupted},
		{"yes", Speaking{Clause: "Say yes to go ahead.", YesNo: true}, turn.Interrupted},
		{"okay", Speaking{Clause: "What is your number?"}, turn.Harmless},
		{"new card", telling, turn.Interrupted},
		{"new card", echoing, turn.Harmless},
		{"send you a new card", telling, turn.Harmless},
		{"wait a moment", echoing, turn.Interrupted},
	} {
		if got := Overlap(c.text, "en-GB", c.agent); got != c.want {
			t.Errorf("%q over %+v: got %d, want %d", c.text, c.agent, got, c.want)
		}
	}
}

// The rules were not written from these consultations, so they show how the rules carry to another subject.
func TestFinishedTurnsAreSeldomHeldAndUnfinishedOnesOftenAre(t *testing.T) {
	held, all := map[string]int{}, map[string]int{}
	for _, row := range dataset.Index(t, "turns-text-primock") {
		all[row["label"]]++
		if Ending(row["text"], "en-GB", "", dialog.Unsure) >= turn.Trailing {
			held[row["label"]]++
		}
	}
	t.Logf("held %v of %v", held, all)
	if held["end"]*100 > all["end"]*10 {
		t.Error("more than 10% of finished turns are held")
	}
	if held["hold"] == 0 || held["hold"]*100 < all["hold"]*45 {
		t.Error("fewer than 45% of unfinished turns are held")
	}
}
