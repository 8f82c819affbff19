package store

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestALanesDeliveriesAreClaimedOneAtATimeInOrder(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, now := must(open()), time.Now()
		defer s.Close()
		add := func(id, lane string, place int64) error {
			return s.Outbox.AddNow(Delivery{Endpoint: "e", ID: id, Created: now, Body: []byte("{}"), Lane: lane, Place: place})
		}
		expect := func(want ...string) {
			t.Helper()
			var got []string
			for _, d := range must(s.Outbox.Claim(t.Context(), "e", 10, now, now.Add(time.Minute))) {
				got = append(got, d.ID)
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Fatalf("claimed %v, not %v", got, want)
			}
		}
		succeed(errors.Join(add("a3", "ann", 3), add("a2", "ann", 2), add("b9", "bob", 9), add("x", "", 0), add("y", "", 0)))
		expect("a2", "b9", "x", "y")
		succeed(add("a1", "ann", 1))
		expect()
		s.Outbox.FinishNow(Delivery{Endpoint: "e", ID: "a2"})
		expect("a1")
		if err := add("a2", "ann", 2); !errors.Is(err, ErrConflict) {
			t.Errorf("a finished delivery was added again: %v", err)
		}
	})
}

func TestARedirectedDeliveryCanComeBack(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, now, ctx := must(open()), time.Now(), t.Context()
		defer s.Close()
		succeed(s.Outbox.AddNow(Delivery{Endpoint: "right", ID: "a", Created: now, Body: []byte("{}"), Delay: time.Hour}))
		for _, move := range [][]string{{"right", "mistyped"}, {"mistyped", "right"}} {
			if moved := must(s.Outbox.Redirect(ctx, move[0], func(string) []string { return move[1:] })); moved != 1 {
				t.Errorf("%v moved %d", move, moved)
			}
		}
		claimed := must(s.Outbox.Claim(ctx, "right", 10, now, now.Add(time.Minute)))
		if left := must(s.Outbox.Endpoints(ctx)); len(claimed) != 1 || string(claimed[0].Body) != "{}" || len(left) != 1 {
			t.Errorf("claimed %v, and %v have deliveries", claimed, left)
		}
	})
}

func TestThreadsOutlastAChangeOfTheKey(t *testing.T) {
	ctx, at := t.Context(), Location{Dir: t.TempDir()}
	before := must(Open(ctx, at, quiet))
	succeed(before.db.commit([]write{before.keys.addThread(Thread{Name: "+15550123", Conversation: "c1"})}))
	before.Close()
	must(RotateKey(ctx, at, noProgress))
	after := must(Open(ctx, at, quiet))
	defer after.Close()
	if got := must(after.Threads.Find(ctx, "+15550124", "+15550123")); got != "c1" || filesHolding(after, "15550123") != nil {
		t.Errorf("found %q, or the number is in a file", got)
	}
}
