package stt_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/stt"
)

// mortal opens streams that expire after ten minutes.
type mortal struct {
	silent
	opened, closed atomic.Int32
}

type mortalStream struct {
	*mortal
	expires time.Time
}

func (m *mortal) Open(context.Context, stt.Options, func(stt.Result)) (stt.Stream, error) {
	m.opened.Add(1)
	return mortalStream{m, time.Now().Add(10 * time.Minute)}, nil
}

func (mortalStream) Begin(int, stt.Expect) {}
func (s mortalStream) Close()              { s.closed.Add(1) }
func (s mortalStream) Expires() time.Time  { return s.expires }

func TestAStreamIsReplacedBeforeItsLimitAndNeverInAnUtterance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		provider := new(mortal)
		chain := chainOf(subject{Provider: stt.Provider{Recognizer: provider}})
		listener := chain.Listen(t.Context(), stt.Options{}, func(stt.Result) {})
		defer listener.Close()
		after := func(wait time.Duration, want int32) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			if opened := provider.opened.Load(); opened != want || provider.closed.Load() != want-1 || chain.Health()[0].Failed > 0 {
				t.Fatalf("%d streams were opened, not %d", opened, want)
			}
		}
		after(9*time.Minute, 1)
		after(10*time.Minute, 2)
		listener.Begin(1, stt.Expect{})
		after(2*time.Minute, 2)
		listener.End()
		after(0, 3)
		after(11*time.Minute, 4)
	})
}
