package builtin

import (
	"encoding/json"
	"hash/crc32"
	"strings"
	"testing"

	"trunkline/dialog/consent"
	"trunkline/internal/dataset"
)

// rate counts how often something holds, apart for two halves of the data. Only the development half's
// failures are ever shown, so the examples cannot have been fitted to the other half.
type rate struct{ hits, all [2]int }

func (r *rate) add(t *testing.T, text string, hit, wanted bool, got any) {
	t.Helper()
	half := crc32.ChecksumIEEE([]byte(text)) % 2
	r.all[half]++
	if hit {
		r.hits[half]++
	}
	if hit != wanted && half == 0 && testing.Verbose() {
		t.Logf("%q: %v", text, got)
	}
}

// check compares the held-out half's percentage with its bounds.
func (r *rate) check(t *testing.T, what string, least, most float64) {
	t.Helper()
	percent := func(half int) float64 { return 100 * float64(r.hits[half]) / float64(r.all[half]) }
	t.Logf("%s: %.1f%% of %d held out (%.1f%% in development)", what, percent(1), r.all[1], percent(0))
	if percent(1) < least || percent(1) > most {
		t.Errorf("%s: want %.1f%% to %.1f%%", what, least, most)
	}
}

func TestRealCallersAreUnderstood(t *testing.T) {
	rows, in := dataset.Index(t, "intents-clinc150"), intents(t, embedded(t))
	// The set's "cancel" has many requests for silence, and its "greeting" much small talk.
	least := map[Name]float64{Robot: 80, Repeat: 85, Cancel: 45, Slower: 90, Greeting: 60, Thanks: 70, Goodbye: 45}
	for label, name := range map[string]Name{"are_you_a_bot": Robot, "repeat": Repeat, "cancel": Cancel, "change_speed": Slower, "greeting": Greeting, "thank_you": Thanks, "goodbye": Goodbye} {
		var found rate
		for _, row := range rows {
			if row["label"] == label && (name != Slower || strings.Contains(row["text"], "slow")) {
				match := find(t, in, row["text"])
				found.add(t, row["text"], match.Name == name, true, match)
			}
		}
		found.check(t, label, least[name], 100)
	}
}

func TestRealRequestsAreNoBuiltinIntent(t *testing.T) {
	const related = " are_you_a_bot repeat cancel change_speed greeting thank_you goodbye general_praise THANKS change_language maybe general_repeat general_commandstop general_explain CALL_CENTER CHAT_WITH_AGENT START_OVER GREETINGS_DAY CHAT_WITH_AN_AGENT "
	for engine, source := range map[string]Source{"embeddings": embedded(t), "lexical": {Language: "en"}} {
		in := intents(t, source)
		for set, step := range map[string]int{"intents-clinc150": 12, "intents-banking77": 8, "intents-hwu64": 8, "intents-hint3": 1} {
			var alarms rate
			for i, row := range dataset.Index(t, set) {
				if i%step == 0 && !strings.Contains(related, " "+row["label"]+" ") {
					match := find(t, in, row["text"])
					alarms.add(t, row["text"], match.Name != "", false, []any{match, row["label"]})
				}
			}
			alarms.check(t, set+", "+engine, 0, 4)
		}
	}
}

func TestRealRequestsInOtherLanguagesAreNoBuiltinIntentAndNoYes(t *testing.T) {
	rows := dataset.Index(t, "intents-xsid")
	for tag := range strings.FieldsSeq("en de it nl ar da id tr zh") {
		in := intents(t, Source{Language: tag})
		var alarms, yeses rate
		for _, row := range rows {
			if text := row["text"]; row["language"] == tag {
				match := find(t, in, text)
				alarms.add(t, text, match.Name != "", false, match)
				yeses.add(t, text, consent.Read(text, consent.Question{Language: tag}).Verdict == consent.Yes, false, "a yes")
			}
		}
		alarms.check(t, tag+", built-in intents", 0, 4)
		yeses.check(t, tag+", yeses", 0, 0)
	}
}

func TestRealNamesFit(t *testing.T) {
	names := judge(t, NewNameJudge, embedded(t))
	var taken rate
	for _, row := range dataset.Index(t, "entities-phone-evi") {
		if row["label"] == "name" {
			taken.add(t, row["text"], fits(t, names, row["text"]), true, "refused")
		}
	}
	for _, row := range dataset.Index(t, "slots-restaurants8k") {
		var spans map[string]string
		if err := json.Unmarshal([]byte(row["slots"]), &spans); err != nil {
			t.Fatal(err)
		}
		if name := strings.TrimSpace(spans["first_name"] + " " + spans["last_name"]); name != "" {
			taken.add(t, name, fits(t, names, name), true, "refused")
		}
	}
	taken.check(t, "names", 99, 100)
}
