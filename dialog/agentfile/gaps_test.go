package agentfile

import (
	"strings"
	"testing"
	"testing/fstest"

	"trunkline/language"
)

func TestGapsNameOnlyWhatTheAgentUses(t *testing.T) {
	catalog, err := language.Load(fstest.MapFS{"zu/responses.yaml": {Data: []byte("standard: {accept_call: Cindezela.}")}})
	if err != nil {
		t.Fatal(err)
	}
	const form = "intents: {pay: {utterances: [pay], slots: {day: {entity: date, prompt: 'When?'}}, confirm: 'Sure?', response: Done.}}"
	const plain = "intents: {hours: {utterances: [hours], response: Nine.}}"
	for _, c := range []struct{ source, has, hasNot string }{
		{"public: true\n" + form, "", "has no"},
		{"languages: [en, zu]\npublic: true\n" + form, "apology|consent.yaml|words for date|built-in intents|turns.yaml|widget.yaml|version in zu of intents.pay.confirm", "accept_call|en has"},
		{"language: zu\nchannels: [sms]\nresponses: {apology: Uxolo.}\n" + plain, "said in English", "apology|consent|date|turns.yaml|spoken.yaml|widget|version in"},
		{"language: zu\nkind: autonomous\ngoal: Help.", "action_done", "built-in|consent|negation"},
	} {
		def, err := Reader{Catalog: catalog}.Parse("a.yaml", []byte("id: a\n"+c.source), nil)
		if err != nil {
			t.Fatal(err)
		}
		gaps := strings.Join(def.Gaps(), "\n")
		for want := range strings.SplitSeq(c.has, "|") {
			if !strings.Contains(gaps, want) {
				t.Errorf("%s\nlacks %q in:\n%s", c.source, want, gaps)
			}
		}
		for unwanted := range strings.SplitSeq(c.hasNot, "|") {
			if strings.Contains(gaps, unwanted) {
				t.Errorf("%s\nhas %q in:\n%s", c.source, unwanted, gaps)
			}
		}
	}
}
