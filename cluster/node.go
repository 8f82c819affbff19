// Package cluster knows which node has a conversation. It carries commands to that node (route.go, relay.go),
// and takes over the conversations of a node that has died (takeover.go). A gateway on SQLite is a cluster of one.
//
// Node.Run starts the queues' dispatcher, the chats' workers, the holder of the lifeline, the detector of dead
// nodes and, on PostgreSQL, the listener for notices. It waits for those, and for the conversations' Tasks.
package cluster

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/chat"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/conversation/records"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/telemetry"
)

// Config is what a node needs of its gateway.
type Config struct {
	Store *store.Store
	Log   *slog.Logger
	// Host returns the current deployment, for chats that resume and for callbacks.
	Host     func() *conversation.Host
	Leads    conversation.Leads
	Webhooks conversation.Webhooks
	Metrics  *telemetry.Metrics
	Spans    *telemetry.Spans
	// These are for call.Registry.
	Browsers  phone.Browsers
	MayListen func(ctx context.Context, user string) bool
	CountCall func(ctx context.Context) (_ context.Context, done func())
	// TakeOver ends what else a node that has died was doing. Doing it twice must be harmless.
	TakeOver func(ctx context.Context, dead int32) error
}

// Node is one gateway's part in the cluster. It is safe for concurrent use, and outlasts reloads.
type Node struct {
	// Services and Records go into each of the gateway's Hosts.
	Services *conversation.Services
	Records  *records.Writer
	Calls    *call.Registry
	Chats    *chat.Registry
	// Host returns the current deployment.
	Host func() *conversation.Host

	store        *store.Store
	log          *slog.Logger
	lifeline     *store.Lifeline
	takeOverRest func(ctx context.Context, dead int32) error
	startClosing context.CancelFunc
}

// Open takes the node's lifeline, reads the queues and adds those of the settings. Run and then Close must follow.
func Open(ctx context.Context, c Config, settings conversation.Settings) (*Node, error) {
	lifeline := c.Store.Nodes.NewLifeline()
	if err := lifeline.Hold(ctx); err != nil {
		return nil, err
	}
	queues, err := queue.NewDispatcher(ctx, c.Store.Queues, c.Log, configure(settings))
	if err != nil {
		lifeline.Close()
		return nil, err
	}
	n := &Node{
		Records: &records.Writer{Node: lifeline.Node(), Store: c.Store, Webhooks: c.Webhooks, Metrics: c.Metrics, Spans: c.Spans},
		Calls:   &call.Registry{Browsers: c.Browsers, MayListen: c.MayListen, CountCall: c.CountCall},
		Host:    c.Host, store: c.Store, log: c.Log, lifeline: lifeline, takeOverRest: c.TakeOver,
	}
	n.Services = &conversation.Services{
		Node: lifeline.Node(), Store: c.Store, Queues: queues, Watchers: live.NewWatchers(n.announceChange), Webhooks: c.Webhooks, Leads: c.Leads,
	}
	n.Services.Closing, n.startClosing = context.WithCancel(context.Background())
	n.Chats = chat.NewRegistry(chat.Config{Services: n.Services, Records: n.Records, Host: c.Host, Claimed: n.announceClaim})
	return n, nil
}

// Configure replaces the queues and operators of the deployment file. It does not block.
func (n *Node) Configure(settings conversation.Settings) { n.Services.Queues.Post(configure(settings)) }

func configure(settings conversation.Settings) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		b.Configure(settings.Queues, settings.Operators, now)
		return nil
	}
}

// Run serves until ctx ends, and then calls Leave.
func (n *Node) Run(ctx context.Context) error {
	// Chats and tasks need the inner parts until their last moment.
	needed, release := context.WithCancel(context.Background())
	var inner, outer sync.WaitGroup
	inner.Go(func() { n.Services.Queues.Run(needed) })
	inner.Go(func() { n.Chats.Run(needed) })
	outer.Go(func() { n.holdLifeline(ctx) })
	outer.Go(func() { n.watchOverOthers(n.Services.Closing) })
	if n.store.Nodes.Clustered() {
		outer.Go(func() { n.listen(ctx) })
	}
	<-ctx.Done()
	n.Leave()
	outer.Wait()
	n.Services.Tasks.Wait()
	release()
	inner.Wait()
	return nil
}

// Leave stores every chat for another node to resume, disconnects its caller, and takes on no more conversations.
func (n *Node) Leave() {
	n.startClosing()
	n.Chats.Close()
}

// Close frees the lifeline, so that the other nodes take over whatever is left. The node's records must have been written.
func (n *Node) Close() { n.lifeline.Close() }
