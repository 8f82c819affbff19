package knowledge

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"trunkline/internal/dataset"
)

func TestAPassageIsQuotedAsPlainText(t *testing.T) {
	filler := strings.Repeat("Our offices have a long history in the town. ", 12)
	for _, c := range []struct{ document, question, read, heard string }{
		{
			"# Help\n## Paying\nPay **online** at [our site](https://example.com/pay),\nor by `cheque` &amp; post.", "pay online",
			"Pay online at our site (https://example.com/pay), or by cheque & post.", "Pay online at our site, or by cheque & post.",
		},
		{"How do I move house?\n\nTell us a week before.", "move house", "Tell us a week before.", "Tell us a week before."},
		{"To read a meter:\n\n1. Press 9\n2. Note the figures", "read meter", "To read a meter:\n1. Press 9\n2. Note the figures", "To read a meter: Press 9. Note the figures."},
		{"| Plan | Fee |\n|---|---|\n| Gold | $5 |\n| Blue | $2 |", "gold fee", "Plan: Gold, Fee: $5\nPlan: Blue, Fee: $2", "Plan: Gold, Fee: $5. Plan: Blue, Fee: $2."},
		{"# Parking permits", "parking permits", "", ""},
		{filler + "Parking is free, except on Mondays. " + filler, "is parking free", "", "Parking is free, except on Mondays. " + filler[:8*45-1]},
	} {
		best := search(t, open(t, Options{Documents: []Document{{Title: "help", Text: c.document}}}), c.question, Query{})[0]
		if got := best.Quote(); got != c.read && len(c.document) < longestSpoken {
			t.Errorf("a chat reads %q, want %q", got, c.read)
		}
		if got := best.QuoteAloud(c.question, "en", nil); got != c.heard {
			t.Errorf("a call hears %q, want %q", got, c.heard)
		}
	}
}

func TestOneSharedWordIsNoAnswer(t *testing.T) {
	for _, options := range []Options{{}, {Embedder: miniLM(t)}} {
		options.Paths = []string{"testdata/support.md"}
		base := open(t, options)
		for question, want := range map[string]bool{"five": false, "phone": false, "working": false, "overdrafts": true} {
			if got := search(t, base, question, Query{})[0].Answers; got != want {
				t.Errorf("with the embedder %v, %q is answered: %v", options.Embedder != nil, question, got)
			}
		}
	}
}

// answerRates counts the questions that a base answers, and those whose answer a caller would read and hear.
type answerRates struct{ asked, answered, read, heard float64 }

func (r *answerRates) ask(t *testing.T, base *Base, question, answer string) {
	r.asked++
	results := search(t, base, question, Query{Limit: 1})
	if len(results) == 0 || !results[0].Answers {
		return
	}
	r.answered++
	if strings.Contains(results[0].Text, answer) {
		r.read++
	}
	if strings.Contains(results[0].QuoteAloud(question, "en", nil), answer) {
		r.heard++
	}
}

func (r *answerRates) percent(count float64) float64 { return 100 * count / r.asked }

// The thresholds were chosen on the first half of XQuAD's articles and on the training parts of the other sets. This uses the rest.
func TestAnswersWithoutAModel(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(dataset.Dir(t, "qa-xquad"), "docs", "*"))
	files = files[len(files)/2:]
	indexed := files[:len(files)/2]
	articles := open(t, Options{Paths: indexed, Embedder: miniLM(t)})
	bank := open(t, Options{Paths: []string{"testdata/support.md"}, Embedder: miniLM(t)})
	var answerable, absent, outOfScope, onTopic, neighbours answerRates
	for _, q := range dataset.Index(t, "qa-xquad") {
		if slices.Contains(indexed, q["file"]) {
			answerable.ask(t, articles, q["text"], q["answer"])
		} else if slices.Contains(files, q["file"]) {
			absent.ask(t, articles, q["text"], "")
		}
	}
	for _, q := range dataset.Index(t, "intents-clinc150") {
		if q["label"] == "oos" && q["part"] == "val" {
			outOfScope.ask(t, articles, q["text"], "")
			outOfScope.ask(t, bank, q["text"], "")
		}
	}
	headings := map[string]string{
		"lost_or_stolen_card": "Lost or stolen", "terminate_account": "Closing", "card_payment_not_recognised": "Disputes",
		"edit_personal_details": "Changing your address", "passcode_forgotten": "Resetting",
	}
	trained, err := dataset.Read(filepath.Join(dataset.Dir(t, "intents-banking77"), "train-10shot.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for i, q := range dataset.Index(t, "intents-banking77") {
		switch heading := headings[q["label"]]; {
		case i%20 != 0 && heading == "", slices.ContainsFunc(trained, func(row dataset.Row) bool { return row["text"] == q["text"] }):
		case heading == "":
			neighbours.ask(t, bank, q["text"], "")
		case i%3 == 0:
			onTopic.ask(t, bank, q["text"], heading)
		}
	}
	for name, r := range map[string]answerRates{"XQuAD": answerable, "other articles": absent, "out of scope": outOfScope, "bank": onTopic, "other banking subjects": neighbours} {
		t.Logf("%s: of %.0f, %.1f%% answered; %.1f%% read the answer and %.1f%% hear it", name, r.asked, r.percent(r.answered), r.percent(r.read), r.percent(r.heard))
	}
	if answerable.percent(answerable.read) < 80 || answerable.percent(answerable.heard) < 70 || absent.percent(absent.answered) > 3 || outOfScope.percent(outOfScope.answered) > 3 {
		t.Fail()
	}
}
