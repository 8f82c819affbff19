package failover

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func pair() *List {
	return NewList(slog.New(slog.DiscardHandler), []Entry{{"first", time.Second}, {"last", time.Second}})
}

// tried runs a job that the first provider does with behave, and returns who was asked.
func tried(t *testing.T, l *List, behave func(ctx context.Context, progress func()) error) (asked []int) {
	err := l.Do(t.Context(), func(ctx context.Context, i int, progress func()) error {
		asked = append(asked, i)
		if i == 0 {
			return behave(ctx, progress)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return asked
}

func stall(ctx context.Context, _ func()) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAStalledProviderIsProbedAtGrowingIntervals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := pair(), time.Now()
		var probes []int
		for time.Since(start) < 200*time.Second {
			if at := time.Since(start); tried(t, l, stall)[0] == 0 {
				probes = append(probes, int(at.Seconds()))
			}
			time.Sleep(time.Second)
		}
		if want := []int{0, 11, 31, 71, 131, 191}; !slices.Equal(probes, want) {
			t.Errorf("it was tried at %v s, want %v", probes, want)
		}
	})
}

func TestScatteredErrorsLeaveTheBreakerClosed(t *testing.T) {
	l := pair()
	for i := range 20 {
		asked := tried(t, l, func(context.Context, func()) error {
			if i%3 == 0 {
				return nil
			}
			return errors.New("overloaded")
		})
		if asked[0] != 0 {
			t.Fatalf("request %d skipped the first provider", i)
		}
	}
}

func TestProgressRestartsTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asked := tried(t, pair(), func(ctx context.Context, progress func()) error {
			for range 10 {
				time.Sleep(900 * time.Millisecond)
				progress()
			}
			return ctx.Err()
		})
		if len(asked) != 1 {
			t.Errorf("asked %v", asked)
		}
	})
}

func TestTheLastProviderIsAlwaysTried(t *testing.T) {
	l := pair()
	var asked [2]int
	for range 10 {
		err := l.Do(t.Context(), func(_ context.Context, i int, _ func()) error {
			asked[i]++
			return errors.New("down")
		})
		if err == nil {
			t.Fatal("no error")
		}
	}
	if asked != [2]int{3, 20} {
		t.Errorf("they were asked %v times", asked)
	}
}
