package store

import (
	"errors"
	"reflect"
	"testing"
	"time"
)

func TestACorrectedCallCountsAsIfItWasNeverLost(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		settle := func() { succeed(errors.Join(s.Backlog.flush(), s.Analytics.Tally(ctx, time.UTC), s.Index.Update(ctx))) }
		first := Turn{Heard: "silver", Said: "Yes.", Intent: "plan", Understood: Matched, Variables: map[string]string{"plan": "silver"}}
		second := Turn{Heard: "gold", Said: "Done.", Intent: "plan", Understood: Matched, Variables: map[string]string{"plan": "gold"}}
		call := func(id, channel, outcome, reason string) Conversation {
			return Conversation{ID: id, Agent: "bank", Channel: channel, Version: "1", Started: sunday, Outcome: outcome, Reason: reason}
		}
		day := date("2027-01-31")
		scope := func(channel string) ReportScope {
			return ReportScope{Channel: channel, From: day, To: day, Granularity: Hourly}
		}

		talked(s, call("whole", "rtc", handled, "goodbye"), first, second)
		talked(s, call("whole", "rtc", errored, NodeLost)) // the other node is late
		talked(s, call("cut", "sip", errored, NodeLost), first)
		talked(s, call("mailbox", "sip", errored, NodeLost))
		settle()
		if got := must(s.Analytics.Report(ctx, scope("sip"))).Total; got.Errored != 2 || got.CallerMessages != 1 {
			t.Errorf("while they are lost: %+v", got)
		}
		for range 2 {
			talked(s, call("cut", "sip", handled, "goodbye"), first, second)
			talked(s, call("mailbox", "sip", machine, "message_left"))
			settle()
		}

		got, want := must(s.Analytics.Report(ctx, scope("sip"))), must(s.Analytics.Report(ctx, scope("rtc")))
		if !reflect.DeepEqual(got, want) || want.Total.Handled != 1 {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		if got, want := must(s.Analytics.Breakdown(ctx, scope("sip"), ByVersion)), must(s.Analytics.Breakdown(ctx, scope("rtc"), ByVersion)); !reflect.DeepEqual(got, want) {
			t.Errorf("by version: got %v, want %v", got, want)
		}
		if found := searchAll(t, s, "gold", ConversationFilter{Channel: "sip", Outcome: handled, Failed: new(false)}); len(found) != 1 {
			t.Errorf("a search finds %v", found)
		}
	})
}
