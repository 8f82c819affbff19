package gateway

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"trunkline/admission"
	"trunkline/conversation"
	"trunkline/internal/failover"
)

// Run serves until stop ends, and then drains: it takes nothing new, and lets
// calls and background tools finish until the deployment's deadline or the end of ctx.
func (g *Gateway) Run(ctx, stop context.Context) error {
	defer g.store.Close()
	defer g.indexer.Close()
	defer g.node.Close()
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
	run(&outer, func() error { return g.messages.Run(upper) })
	run(&outer, func() error { return g.calls.Watch(upper, g.load, g.services.Log) })
	run(&outer, func() error { return g.sip.Run(upper, g.admit) })
	run(&outer, func() error { return g.rtc.Run(upper) })
	run(&outer, func() error { return g.serveHTTP(upper) })
	run(&outer, func() error { return g.outbound.Run(upper) })
	run(&outer, func() error { return g.keepWarm(upper) })
	run(&outer, func() error { return g.follow(upper) })
	run(&outer, func() error { return g.studio.insight.Run(upper) })
	run(&outer, func() error { return g.studio.library.Run(upper) })
	run(&outer, func() error { return g.studio.trials.Run(upper) })
	run(&outer, func() error { return g.node.Run(upper) })

	select {
	case <-stop.Done():
	case <-failed.Done():
	}
	draining, stopDraining := context.WithTimeout(failed, g.current.Load().config.Drain)
	defer stopDraining()
	g.drain(draining)

	// Every step from here on writes to the database, and none must wait long for one that has gone silent.
	watching, stopWatching := context.WithCancel(context.Background())
	var watchdog sync.WaitGroup
	watchdog.Go(func() { g.store.DisconnectIfSilent(watching) })
	defer watchdog.Wait()
	defer stopWatching()
	g.endConversations(draining)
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

// drain refuses new calls and sockets, and waits for the calls and then for the background tools, or until ctx ends.
func (g *Gateway) drain(ctx context.Context) {
	g.sip.Drain()
	g.calls.Drain()
	g.previews.Drain()
	g.chats.Sockets.Drain()
	g.await(ctx, "calls", &g.calls.Counter)
	g.await(ctx, "tools", &g.node.Services.Tools)
}

// endConversations ends the calls that are left, and hands the chats to the next gateway.
func (g *Gateway) endConversations(draining context.Context) {
	g.close(conversation.ErrShutdown)
	<-g.calls.Idle()
	g.node.Leave()
	<-g.previews.Idle()
	parting, cancel := context.WithTimeout(context.Background(), answerTime) // a slow reader of a chat gets the rest when it resumes
	defer cancel()
	for _, sockets := range []*admission.Counter{&g.chats.Sockets, &g.socketCalls} {
		select {
		case <-sockets.Idle():
		case <-parting.Done():
		}
	}
	g.await(draining, "tools", &g.node.Services.Tools) // those that the chats' last turns have started
}

func (g *Gateway) await(ctx context.Context, what string, work *admission.Counter) {
	if n := work.Count(); n > 0 && ctx.Err() == nil {
		g.services.Log.Info("waiting for "+what+" to end; signal again to end them now", what, n, "limit", g.current.Load().config.Drain)
	}
	select {
	case <-work.Idle():
	case <-ctx.Done():
	}
}

// keepWarm caches the prompts of each deployment in turn, and keeps its providers connected.
func (g *Gateway) keepWarm(ctx context.Context) error {
	for ctx.Err() == nil {
		warming, cancel := context.WithCancel(ctx)
		var warmer sync.WaitGroup
		current := g.current.Load()
		warmer.Go(func() { current.warm(warming) })
		warmer.Go(func() { failover.KeepWarm(warming, current.providers...) })
		select {
		case <-g.deployed:
		case <-ctx.Done():
		}
		cancel()
		warmer.Wait()
	}
	return nil
}
