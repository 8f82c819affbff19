package desk_test

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/command"
	"trunkline/desk/desktest"
	"trunkline/internal/refusal"
	"trunkline/store"
)

func TestCaseworkIsForTheSameCallerAndTheirOperator(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		node := desktest.Start(t, &conversation.Host{Log: slog.New(slog.DiscardHandler), Settings: conversation.DefaultSettings()}, desktest.Options{})
		defer node.Stop()
		ctx, ada := t.Context(), command.Person{ID: "ada", Name: "Ada"}
		for _, c := range []store.Conversation{
			{ID: "other site", Agent: "bank", Channel: "web", Caller: "42"},
			{ID: "extension", Agent: "shop", Channel: "sip", Caller: "42"},
			{ID: "same site", Agent: "shop", Channel: "web", Caller: "42"},
			{ID: "text", Agent: "bank", Channel: "sms", Caller: "+12025550143"},
			{ID: "stranger", Agent: "shop", Channel: "web"},
			{ID: "customer", Agent: "shop", Channel: "web", Caller: "42"},
			{ID: "call", Agent: "shop", Channel: "sip", Caller: "+12025550143"},
			{ID: "anonymous", Agent: "shop", Channel: "web"},
		} {
			c.Started = time.Now()
			node.Cluster.Records.Save(store.Update{Conversations: []store.Conversation{c}})
			time.Sleep(time.Second)
		}
		for id, want := range map[string][]string{"customer": {"same site"}, "call": {"text"}, "anonymous": nil} {
			if _, err := node.Earlier(ctx, ada, id); !errors.Is(err, refusal.NotYours) {
				t.Errorf("somebody else's %s: got %v", id, err)
			}
			node.Store.Desk.AddOperator(id, ada.ID)
			time.Sleep(time.Second)
			earlier, err := node.Earlier(ctx, ada, id)
			if err != nil || !slices.EqualFunc(earlier, want, func(c store.ListedConversation, id string) bool { return c.ID == id }) {
				t.Errorf("before %s: got %v, %v, want %v", id, earlier, err, want)
			}
		}

		if err := node.AddNote(ctx, ada, "call", "Pays by 4111 1111 1111 1111."); err != nil {
			t.Fatal(err)
		}
		if notes, _ := node.Store.Desk.Notes(ctx, "call"); len(notes) != 1 || notes[0].Text == "Pays by 4111 1111 1111 1111." {
			t.Errorf("got the notes %v", notes)
		}
		if err := node.WrapUp(ctx, ada, "call", "Made up"); refusal.Of(err) == nil {
			t.Errorf("an unknown code: got %v", err)
		}
		if err := node.Store.Erasure.Erase(ctx, []string{"call"}, time.UTC); err != nil {
			t.Fatal(err)
		}
		if notes, _ := node.Store.Desk.Notes(ctx, "call"); len(notes) > 0 {
			t.Errorf("erasure left %v", notes)
		}
	})
}
