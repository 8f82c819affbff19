package records

import (
	"log/slog"
	"testing"
	"time"

	"trunkline/store"
	"trunkline/webhook"
)

func TestACallThatWasTakenForLostStillSendsItsOwnEnding(t *testing.T) {
	sender := webhook.NewSender(store.Outbox{}, slog.Default())
	sender.Configure([]webhook.Endpoint{{URL: "https://crm.example"}})
	w := &Writer{Webhooks: sender}
	for reason, want := range map[string]string{store.NodeLost: "ended_c1/node_lost", "goodbye": "ended_c1"} {
		update := w.withWebhooks(store.Update{Conversations: []store.Conversation{{ID: "c1", Ended: time.Now(), Reason: reason}}})
		if got := update.Deliveries[0].ID; got != want {
			t.Errorf("%s: the event's id is %s, want %s", reason, got, want)
		}
	}
}
