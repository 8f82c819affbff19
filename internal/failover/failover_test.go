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
	return NewList(slog.New(slog.DiscardHandler), []Entry{{Name: "first", Timeout: time.Second}, {Name: "last", Timeout: time.Second}})
}

// tried runs a job that the first provider does with behave, and returns who was asked.
func tried(t *testing.T, l *List, behave func(ctx context.Context, watchdog *Watchdog) error) (asked []int) {
	err := l.Do(t.Context(), func(ctx context.Context, i int, watchdog *Watchdog) error {
		asked = append(asked, i)
		if i == 0 {
			return behave(ctx, watchdog)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return asked
}

func stall(ctx context.Context, _ *Watchdog) error {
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
		asked := tried(t, l, func(context.Context, *Watchdog) error {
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

func TestOutputMustComeAtAUsefulRate(t *testing.T) {
	for name, test := range map[string]struct {
		each func(*Watchdog) // every 100 ms
		want time.Duration   // when the provider, whose timeout is a second, is left
	}{
		"speech":         {func(w *Watchdog) { w.Delivered(60 * time.Millisecond) }, shortestJob},
		"a trickle":      {func(w *Watchdog) { w.Delivered(time.Millisecond) }, 1120 * time.Millisecond},
		"work":           {(*Watchdog).Working, 3 * time.Second},
		"work with dots": {func(w *Watchdog) { w.Working(); w.Delivered(time.Millisecond) }, 3160 * time.Millisecond},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			tried(t, pair(), func(ctx context.Context, watchdog *Watchdog) error {
				for {
					select {
					case <-ctx.Done():
						return ctx.Err()
					case <-time.After(100 * time.Millisecond):
						test.each(watchdog)
					}
				}
			})
			if got := time.Since(start); got != test.want {
				t.Errorf("%s: it was left after %v", name, got)
			}
		})
	}
}

func TestTheLastProviderIsAlwaysTried(t *testing.T) {
	l := pair()
	var asked [2]int
	for range 10 {
		err := l.Do(t.Context(), func(_ context.Context, i int, _ *Watchdog) error {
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
