package replay

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"trunkline/conversation"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/store"
)

const source = `
id: a
welcome: [Hello., Hi., Good day.]
entities: {pin: {type: digits, length: 4}}
actions:
  check: {url: "SERVER/${pin}", pick: {ok: ok, owed: owed}}
  extra: {url: SERVER}
intents:
  balance:
    utterances: [what do I owe]
    slots:
      pin: {entity: pin, prompt: "Your PIN?", listen: {secure: true}}
    steps:
      - ask: pin
      - do: check
      - {if: not ok, then: [{say: Wrong.}, {again: pin}]}
      - {if: owed > 100, then: {say: "You owe ${owed}."}, else: {say: Not much.}}
  hours: {utterances: [when are you open], response: Nine to five.}
`

type recorder struct{ turns []store.Turn }

func (r *recorder) Save(update store.Update) { r.turns = append(r.turns, update.Turns...) }

func TestADraftIsComparedOnWhatCallersSaid(t *testing.T) {
	requests := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests++
		fmt.Fprintf(w, `{"ok": %t, "owed": 142.5}`, r.URL.Path == "/9173")
	}))
	defer server.Close()
	build := func(edits ...string) map[string]*dialog.Agent {
		def, err := agentfile.Parse("a.yaml", []byte(strings.NewReplacer(append(edits, "SERVER", server.URL)...).Replace(source)), nil)
		if err != nil {
			t.Fatal(err)
		}
		agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
		if err != nil {
			t.Fatal(err)
		}
		return map[string]*dialog.Agent{"a": agent}
	}
	published, stored := build(), &recorder{}
	host := rehearsal.Host(published["a"], nil)
	host.Records = stored
	chat := rehearsal.Open(host, conversation.Opening{Agent: "a", Medium: dialog.Web})
	chat.Start(t.Context(), func(dialog.Reply) {})
	for _, text := range []string{"what do I owe", "1111", "9173", "when are you open"} {
		chat.Send(t.Context(), conversation.Message{Text: text}, func(dialog.Reply) {})
	}

	for want, edits := range map[string][]string{
		"": nil,
		"2 what do I owe: Your PIN? > PIN, please? (wording); 3 [secure]: Wrong. Your PIN? > Wrong. PIN, please? (wording); ": {"Your PIN?", "PIN, please?"},
		"4 [secure]: You owe 142.5. > Not much. (wording); ":                                                                  {"owed > 100", "owed > 200"},
		"4 [secure]: You owe 142.5. > [secure] owes. (wording); ":                                                             {"You owe ${owed}", "${pin} owes"},
		"5 when are you open: hours > fallback; ":                                                                             {"when are you open", "directions"},
		"5 when are you open: hours > hours (unmocked); ":                                                                     {"response: Nine", "action: extra, response: Nine"},
	} {
		differences, whole := Versions{Published: published, Draft: build(edits...)}.Compare(t.Context(), store.Conversation{ID: "c", Agent: "a", Channel: "web"}, stored.turns)
		got := ""
		for _, d := range differences {
			switch {
			case d.Wording:
				got += fmt.Sprintf("%d %s: %s > %s (wording); ", d.Turn, d.Heard, d.Published.Said, d.Draft.Said)
			case d.Unmocked:
				got += fmt.Sprintf("%d %s: %s > %s (unmocked); ", d.Turn, d.Heard, d.Published.Intent, d.Draft.Intent)
			default:
				got += fmt.Sprintf("%d %s: %s > %s; ", d.Turn, d.Heard, d.Published.Intent, d.Draft.Intent)
			}
		}
		if got != want || !whole {
			t.Errorf("with %q got %s, whole: %t", edits, got, whole)
		}
	}
	if requests != 2 {
		t.Errorf("the server had %d requests, and only the real conversation's two are due", requests)
	}
}
