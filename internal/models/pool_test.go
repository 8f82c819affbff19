package models

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
)

func TestAFullLaneRefusesWorkAndLeavesOthersFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := Open(Config{Workers: 1}, nil)
		acquire := func(kind Lane) Worker {
			worker, err := l.Acquire(t.Context(), kind)
			if err != nil {
				t.Fatal(err)
			}
			return worker
		}
		busy := acquire(Synthesis)
		ctx, cancel := context.WithCancel(t.Context())
		for range cap(l.lanes[Synthesis].places) - 1 {
			go func() {
				if _, err := l.Acquire(ctx, Synthesis); !errors.Is(err, context.Canceled) {
					t.Errorf("a waiter got %v", err)
				}
			}()
		}
		synctest.Wait()
		if _, err := l.Acquire(ctx, Synthesis); !errors.Is(err, ErrBusy) || l.Refused(Synthesis) != 1 {
			t.Errorf("got %v after %d refusals", err, l.Refused(Synthesis))
		}
		acquire(Recognition).Release()
		cancel()
		synctest.Wait()
		busy.Release()
		acquire(Synthesis).Release()
	})
}

func TestLazyTriesAgainUntilItLoads(t *testing.T) {
	loads := 0
	lazy := NewLazy(func(context.Context) (int, error) {
		loads++
		if loads == 1 {
			return 0, errors.New("offline")
		}
		return loads, nil
	})
	for _, want := range []int{0, 2, 2} {
		if got, err := lazy.Get(t.Context()); got != want || (err != nil) != (want == 0) {
			t.Errorf("got %d, %v; want %d", got, err, want)
		}
	}
}
