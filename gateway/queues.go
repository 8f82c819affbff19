package gateway

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/dialog/llm"
	"trunkline/queue"
	"trunkline/sip"
	"trunkline/telemetry"
)

func (g *Gateway) openSwitchboard(ctx context.Context) (err error) {
	g.switchboard, err = conversation.NewSwitchboard(ctx, conversation.Wiring{
		Store: g.store, Node: g.ops.lifeline.Node(), Log: g.services.Log,
		Host:     func() *conversation.Host { return g.current.Load().host },
		Browsers: g.rtc.Serve, CheckURI: sip.CheckTarget, CountCall: g.countCall,
	}, g.services.Config.Settings)
	return err
}

// Desk returns what operators and supervisors work through. It stays the same across reloads.
func (g *Gateway) Desk() *conversation.Desk { return g.switchboard.Desk() }

func (g *Gateway) countCall(ctx context.Context) (context.Context, func()) {
	leave := g.calls.enter()
	ctx, release := g.bound(ctx)
	return ctx, func() {
		release()
		leave()
	}
}

// summariser returns the deployment's language models, or nil if it has none.
func (s *Services) summariser() *llm.Chain {
	if len(s.Config.LLM) == 0 {
		return nil
	}
	return s.llm
}

// scrapeQueues gives figures for the whole cluster, so every node shows the same.
func (g *Gateway) scrapeQueues(s telemetry.Scrape) {
	figures := g.Desk().Figures()
	for _, q := range figures.Queues {
		var longest time.Duration
		if q.Waiting > 0 {
			longest = time.Since(q.Oldest)
		}
		s.Gauge("queue_waiting", "Callers who wait in a queue.", float64(q.Waiting), "queue", q.ID)
		s.Gauge("queue_longest_wait_seconds", "How long the first of them has waited.", longest.Seconds(), "queue", q.ID)
		s.Gauge("queue_active", "A queue's conversations that are with operators.", float64(q.Active), "queue", q.ID)
		s.Gauge("queue_staffed", "Available operators who serve a queue.", float64(q.Staffed), "queue", q.ID)
	}
	counts := map[queue.Presence]float64{}
	for _, o := range figures.Operators {
		counts[o.Presence]++
	}
	for _, presence := range []queue.Presence{queue.Available, queue.Away, queue.Offline} {
		s.Gauge("operators", "Operators, by presence.", counts[presence], "presence", string(presence))
	}
}
