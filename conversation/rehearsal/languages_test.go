package rehearsal

import (
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"

	"trunkline/conversation"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/language"
)

func TestADeploymentsWordsReachAWholeConversation(t *testing.T) {
	catalog, err := language.Load(fstest.MapFS{
		"is/responses.yaml": {Data: []byte("standard: {welcome: Góðan dag., handover: Augnablik.}")},
		"is/consent.yaml":   {Data: []byte("yes: [endilega]")},
		"is/numbers.yaml":   {Data: []byte("cardinals: [{words: {1: einn, 4: fjórir}}]")},
		"is/builtins.yaml":  {Data: []byte("intents: {person: [fá starfsmann]}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	def, err := agentfile.Reader{Catalog: catalog}.Parse("agent.yaml", []byte(`
id: a
language: is-IS
intents:
  pay: {utterances: [borga reikning], slots: {n: {entity: number, prompt: "Hversu mikið?"}}, confirm: "Borga ${n}?", response: Greitt.}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	host := &conversation.Host{Agents: map[string]*dialog.Agent{"a": agent}, Records: Unrecorded{}, Log: slog.New(slog.DiscardHandler), Catalog: catalog}
	chat := Open(host, conversation.Opening{Agent: "a", Medium: dialog.Web})
	defer chat.Close()
	var said []string
	emit := func(reply dialog.Reply) { said = append(said, reply.Text) }
	chat.Start(t.Context(), emit)
	for _, text := range []string{"borga reikning", "fjórir", "endilega", "fá starfsmann"} {
		chat.Send(t.Context(), conversation.Message{Text: text}, emit)
	}
	if got := strings.Join(said, " "); got != "Góðan dag. Hversu mikið? Borga 4? Greitt. Augnablik." {
		t.Errorf("the agent said %q", got)
	}
	if got := chat.conv.Receive(dialog.Input{Kind: dialog.Text, Text: "fjórir" + strings.Repeat(" einn", 15)}).Text; got != "[card]" {
		t.Errorf("a card number was kept as %q", got)
	}
}
