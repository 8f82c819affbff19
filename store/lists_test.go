package store

import (
	"errors"
	"testing"
	"time"
)

func TestAListKnowsItsAddressesWithoutHoldingThem(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		ctx, s := t.Context(), must(open())
		defer s.Close()
		first := Listing{Source: "caller", Added: time.UnixMilli(1_800_000_000_000)}
		succeed(s.Lists.Add(ctx, "calls", "+15550123", first))
		succeed(s.Lists.AddAll(ctx, "calls", []string{"+15550123", "+15550124"}, Listing{Source: "api", Added: time.Now()}))
		if got := must(s.Lists.Find(ctx, "calls", "+15550123")); got != first || must(s.Lists.Count(ctx, "calls")) != 2 {
			t.Errorf("got %+v", got)
		}
		if must(s.Lists.Has(ctx, "texts", "+15550123")) || filesHolding(s, "15550123") != nil {
			t.Error("the number is on another list, or in a file")
		}
		succeed(s.Lists.Remove(ctx, "calls", "+15550123"))
		if err := s.Lists.Remove(ctx, "calls", "+15550123"); !errors.Is(err, ErrNotFound) || must(s.Lists.Has(ctx, "calls", "+15550123")) {
			t.Errorf("removing it again gave %v", err)
		}
	})
}

func TestListsOutlastChangesOfTheKey(t *testing.T) {
	ctx, at := t.Context(), Location{Dir: t.TempDir()}
	for _, number := range []string{"+15550123", "+15550124"} {
		before := must(Open(ctx, at, quiet))
		succeed(before.Lists.Add(ctx, "calls", number, Listing{}))
		before.Close()
		must(RotateKey(ctx, at, noProgress))
		after := must(Open(ctx, at, quiet))
		if !must(after.Lists.Has(ctx, "calls", "+15550123")) || !must(after.Lists.Has(ctx, "calls", number)) {
			t.Errorf("%s or the first number is lost", number)
		}
		if found := filesHolding(after, before.Lists.hash("calls", number)); found != nil {
			t.Errorf("%v still hold a hash that the old key can test", found)
		}
		after.Close()
	}
}
