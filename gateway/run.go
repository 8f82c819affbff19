package gateway

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trunkline/conversation"
)

// Run serves until stop ends, and then drains: it takes nothing new, and lets
// calls finish until the deployment's deadline or the end of ctx.
func (g *Gateway) Run(ctx, stop context.Context) error {
	defer g.store.Close()
	defer g.indexer.Close()
	defer g.ops.lifeline.Close()
	// Channels stop before the clock and the store, which their last moments need.
	lower, stopLower := context.WithCancel(context.Background())
	upper, stopUpper := context.WithCancel(context.Background())
	var inner, outer errgroup.Group
	failed, fail := context.WithCancel(ctx)
	defer fail()
	run := func(group *errgroup.Group, part func() error) {
		group.Go(func() error {
			defer fail()
			return part()
		})
	}
	run(&inner, func() error { return g.clock.Run(lower) })
	run(&inner, func() error { return g.detector.Run(lower) })
	run(&inner, func() error { return g.writeRecords(lower) })
	run(&inner, func() error { return g.ops.spans.Run(lower) })
	run(&outer, func() error { return g.ops.webhooks.Run(upper) })
	run(&outer, func() error { return g.keepAlive(upper) })
	run(&outer, func() error { return g.watchLoad(upper) })
	run(&outer, func() error { return g.sip.Run(upper, g.admit) })
	run(&outer, func() error { return g.rtc.Run(upper) })
	run(&outer, func() error { return g.serveHTTP(upper) })
	run(&outer, func() error { return g.keepWarm(upper) })
	run(&outer, func() error { return g.follow(upper) })
	run(&outer, func() error { return g.studio.insight.Run(upper) })
	run(&outer, func() error { return g.studio.library.Run(upper) })
	run(&outer, func() error { return g.studio.trials.Run(upper) })
	run(&outer, func() error { return g.switchboard.Run(upper) })

	select {
	case <-stop.Done():
	case <-failed.Done():
	}
	g.drain(failed)
	stopUpper()
	err := outer.Wait()
	stopLower()
	return errors.Join(err, inner.Wait())
}

// writeRecords runs the store. What the database has not taken by the end waits in the data folder.
func (g *Gateway) writeRecords(ctx context.Context) error {
	if g.store.Run(ctx) != nil {
		return g.store.Backlog.Hold()
	}
	return nil
}

func (g *Gateway) drain(ctx context.Context) {
	g.sip.Drain()
	calls, chats := g.calls.close(), g.chats.close()
	limit := g.current.Load().config.Drain
	if n := g.calls.count(); n > 0 {
		g.services.Log.Info("waiting for calls to end; signal again to end them now", "calls", n, "limit", limit)
	}
	select {
	case <-calls:
	case <-time.After(limit):
	case <-ctx.Done():
	}
	g.close(conversation.ErrShutdown)
	<-calls
	g.switchboard.Close()
	<-chats
}

// keepWarm caches the prompts of each deployment in turn.
func (g *Gateway) keepWarm(ctx context.Context) error {
	for ctx.Err() == nil {
		warming, cancel := context.WithCancel(ctx)
		var warmer sync.WaitGroup
		warmer.Go(func() { g.current.Load().warm(warming) })
		select {
		case <-g.deployed:
		case <-ctx.Done():
		}
		cancel()
		warmer.Wait()
	}
	return nil
}
