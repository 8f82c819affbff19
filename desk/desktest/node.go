// Package desktest runs a node and its desk for tests, on a real database and with no channels.
package desktest

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/cluster"
	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/store"
	"trunkline/telemetry"
)

// Node is a running node.
type Node struct {
	*desk.Desk
	Cluster *cluster.Node
	Store   *store.Store
	// Stop closes the node and its database. The end of the test also calls it.
	Stop func()
}

// Options are what a test may give a node.
type Options struct {
	At       store.Location // by default a new SQLite database
	Browsers phone.Browsers
}

// Start gives a host a node. Its conversations are recorded in the node's database, unless the host has Records.
func Start(t *testing.T, host *conversation.Host, o Options) *Node {
	t.Helper()
	if o.At == (store.Location{}) {
		o.At.Dir = t.TempDir()
	}
	db, err := store.Open(context.Background(), o.At, host.Log)
	if err != nil {
		t.Fatal(err)
	}
	leads := &desk.Leads{Store: db.Leads, Webhooks: webhooks{}}
	node, err := cluster.Open(t.Context(), cluster.Config{
		Store: db, Log: host.Log, Host: func() *conversation.Host { return host }, Leads: leads, Webhooks: webhooks{},
		Metrics: telemetry.NewMetrics(func(telemetry.Scrape) {}), Spans: &telemetry.Spans{}, Browsers: o.Browsers,
		MayListen: func(context.Context, string) bool { return true },
		CountCall: func(ctx context.Context) (context.Context, func()) { return ctx, func() {} },
		TakeOver:  func(context.Context, int32) error { return nil },
	}, host.Settings)
	if err != nil {
		t.Fatal(err)
	}
	host.Services = node.Services
	if host.Records == nil {
		host.Records = node.Records
	}
	stopNode, stopStore := start(node.Run), start(db.Run)
	stop := sync.OnceFunc(func() {
		stopNode()
		stopStore()
		node.Close()
		db.Close()
	})
	t.Cleanup(stop)
	return &Node{Desk: desk.New(node, leads, func(string) error { return nil }), Cluster: node, Store: db, Stop: stop}
}

func start(run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = run(ctx) }) // a test may close the database under it
	return func() {
		cancel()
		running.Wait()
	}
}

// endpoint is the one address that a test's webhooks are for. Nothing delivers them.
const endpoint = "test"

type webhooks struct{}

func (webhooks) Deliveries(event, subject string, _ any) []store.Delivery {
	return []store.Delivery{{Endpoint: endpoint, ID: event + "_" + subject, Created: time.Now(), Body: []byte("{}")}}
}

// Webhooks returns how many of an event the outbox holds.
func (n *Node) Webhooks(t *testing.T, event string) (count int) {
	t.Helper()
	now := time.Now()
	due, err := n.Store.Outbox.Claim(t.Context(), endpoint, 1000, now, now)
	if err != nil {
		t.Fatal(err)
	}
	for _, delivery := range due {
		if strings.HasPrefix(delivery.ID, event+"_") {
			count++
		}
	}
	return count
}
