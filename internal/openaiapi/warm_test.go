package openaiapi

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyAnIdleTransportIsWarmed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var dials atomic.Int64
		transport := NewTransport("http://127.0.0.1")
		transport.pool.Proxy = nil
		transport.pool.DialContext = func(context.Context, string, string) (net.Conn, error) {
			dials.Add(1)
			return nil, net.ErrClosed
		}
		ctx, cancel := context.WithCancel(t.Context())
		var warmer sync.WaitGroup
		warmer.Go(func() { transport.KeepWarm(ctx) })
		time.Sleep(idleTime / 2)
		for i, want := range []int64{1, 2, 2, 3} {
			if dials.Load() != want {
				t.Errorf("after %d periods there were %d dials", i, dials.Load())
			}
			transport.used.Store(i == 1)
			time.Sleep(idleTime)
		}
		cancel()
		warmer.Wait()
	})
}
