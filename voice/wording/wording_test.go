package wording

import (
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/language"
	"trunkline/voice/turn"
)

func TestEnding(t *testing.T) {
	for want, texts := range map[turn.Ending][]string{
		turn.Question: {"What's my balance?", "Are you open on Sunday?", "Who am I speaking to?"},
		turn.Neutral: {
			"I lost my card.", "yes it is", "I think so", "I can't log in", "turn it on", "tell me what the fee is", "that as well",
			"what is that for", "thank you", "mm-hmm", "five five five one two three four", "no I don't", "just a little", "",
			"Tomorrow at 10 AM.", "16th of May", "Not really.", "Yes, please do.", "my name is Will", "at 8:30", "under $400", "April 14, 2018",
			"this is not the card I asked for", "repeat what you just said", "turn the heating on", "a table for my wife and I",
			"that's wrong actually", "where am I", "when is it booked for", "Um, I have lost my card",
		},
		turn.Hesitant: {"it started on, um, Monday night"},
		turn.Trailing: {"my number is five five five", "It's 555.", "I need", "what is the price of", "it was on", "so I guess, you know", "tell me about",
			"I was", "could you", "so", "I wonder...", "can you give me", "Hello, this is Ann Lee."},
		turn.Unfinished: {
			"I'd like to, um", "I'd like to.", "my number is", "Can I get a?", "transfer money from", "it was Monday and", "john at example dot", "I",
			"what kind of", "it's really", "but probably", "I lost my card and I", "I lost my card I need to", "how do I pay with", "what currencies can",
		},
	} {
		for _, text := range texts {
			if got := Ending(text, language.For("en-US"), "", dialog.Unsure); got != want {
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
		if got := Ending(c.text, language.For(c.language), "", c.view); got != c.want {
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
		if got := Ending(c.text, language.For("en"), c.asked, dialog.Unsure); got != c.want {
			t.Errorf("%q to %q: got %d, want %d", c.text, c.asked, got, c.want)
		}
	}
}

func TestOverlap(t *testing.T) {
	telling := Speaking{Recent: "We will send you a new card", Clause: "We will send you a new card in the post."}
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
		{"no wait", telling, turn.Interrupted},
		{"no problem", telling, turn.Harmless},
		{"oh, splendid", telling, turn.Harmless},
		{"splendid but", telling, turn.Interrupted},
		{"splendid", Speaking{}, turn.Interrupted},
		{"splendid", Speaking{Clause: "Shall I send it?"}, turn.Interrupted},
		{"absolutely", Speaking{Clause: "Shall I send it?"}, turn.Interrupted},
		{"no", telling, turn.Interrupted},
		{"yes yes okay right sure fine", telling, turn.Interrupted},
		{"okay but", telling, turn.Interrupted},
		{"yes", Speaking{Clause: "Shall I send it to your home?"}, turn.Interrupted},
		{"yes", Speaking{Clause: "Say yes to go ahead.", YesNo: true}, turn.Interrupted},
		{"okay", Speaking{Clause: "What is your number?"}, turn.Harmless},
		{"new card", telling, turn.Interrupted},
		{"send you a new card", telling, turn.Harmless},
	} {
		if got := Overlap(c.text, language.For("en-GB"), c.agent, func(text string) bool { return strings.Contains(text, "splendid") }); got != c.want {
			t.Errorf("%q over %+v: got %d, want %d", c.text, c.agent, got, c.want)
		}
	}
}
