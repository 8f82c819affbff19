package store

import (
	"errors"
	"testing"
	"time"
)

func TestErasingAConversationErasesTheCallThatLedToIt(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		for _, id := range []string{"erased", "kept"} {
			talked(s, Conversation{ID: id, Started: sunday, Outcome: machine})
			call := OutboundCall{ID: "call " + id, State: CallDone, Created: sunday, Due: sunday, Conversation: id, Content: []byte("{}")}
			succeed(errors.Join(s.OutboundCalls.Create(ctx, id, call), s.OutboundCalls.Save(ctx, call)))
		}
		succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(ctx, time.UTC), s.Erasure.Erase(ctx, []string{"erased"}, time.UTC)))
		if left := must(s.OutboundCalls.List(ctx, "", "", 10)); len(left) != 1 || left[0].ID != "call kept" {
			t.Errorf("these are left: %+v", left)
		}
		succeed(s.OutboundCalls.DeleteBefore(ctx, sunday.Add(time.Hour)))
		if _, err := s.OutboundCalls.ByKey(ctx, "kept"); !errors.Is(err, ErrNotFound) {
			t.Errorf("a call past its retention gave %v", err)
		}
	})
}
