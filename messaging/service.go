// Package messaging is what SMS, WhatsApp and email share. A channel hands it each message that comes in, and it stores
// that in the outbox before the channel acknowledges it (accept.go). Any node then gives the message to its sender's chat,
// in the commit that takes it out of the outbox (take.go). The chat's replies go into the outbox in the same way,
// and from there to the channel's Carrier (send.go). Both directions keep each sender's order.
//
// Service.Run has two webhook.Pumps for each line, and one goroutine for a line that fetches its own messages. It waits for them.
package messaging

import (
	"context"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/cluster"
	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/internal/wake"
	"trunkline/language"
	"trunkline/store"
	"trunkline/webhook"
)

// Line is one number or address at which an agent takes messages.
type Line struct {
	Channel conversation.Medium
	Agent   string
	// Address is the line's own. Its waiting messages and its opt-outs are stored under it.
	Address string
	Carrier Carrier
	// Claimed says that anybody can write in anybody's name.
	Claimed bool
	// MaxPerDay is how many of one sender's messages are answered automatically in a day.
	MaxPerDay int64
	// InFlight is how many messages a node sends at a time. It takes in four times as many.
	InFlight int
	// Settle is how long a message waits for any that its sender wrote before it.
	Settle time.Duration
	// RetryFor is how long a reply is tried again.
	RetryFor time.Duration
	// Texts limits the messages to callers who are on a call. It is nil for a line that sends none.
	Texts *TextLimits
}

// Carrier is a channel's way to its network.
type Carrier interface {
	// Send returns once the network has accepted a message. After any error but a *Refusal the message is tried again.
	Send(ctx context.Context, out chat.Outgoing, files store.Attachments) error
	// Probe tries the line's credentials without sending anything, and says what it found.
	Probe(ctx context.Context) (string, error)
}

// Fetcher is a Carrier whose messages name their files and do not hold them. Its errors are as for Send.
type Fetcher interface {
	Fetch(ctx context.Context, source string) (io.ReadCloser, error)
}

// Collector is a Carrier that has no webhook. Collect gives the service the line's messages until ctx ends.
type Collector interface {
	Collect(ctx context.Context, s *Service, line *Line)
}

func (l *Line) name() string { return string(l.Channel) + " " + l.Address }

// These are the line's names in the outbox and among the lists.
func (l *Line) incoming() string { return l.name() + " in" }
func (l *Line) outgoing() string { return l.name() + " out" }
func (l *Line) optOuts() string  { return l.name() + " opt-outs" }

// Service carries a node's messages. It is safe for concurrent use, and outlasts reloads.
type Service struct {
	Store *store.Store
	Log   *slog.Logger

	node    *cluster.Node
	lines   atomic.Pointer[[]*Line]
	changed chan struct{}
	wakers  sync.Map // a channel for each endpoint of the outbox
	counts  counts
}

// New returns a service with no lines.
func New(node *cluster.Node, log *slog.Logger) *Service {
	s := &Service{Store: node.Services.Store, Log: log, node: node, changed: make(chan struct{}, 1)}
	s.lines.Store(new([]*Line))
	return s
}

// Configure replaces the lines. One that keeps its address keeps its waiting messages.
func (s *Service) Configure(lines []*Line) {
	s.lines.Store(&lines)
	wake.Up(s.changed)
}

// Lines returns an agent's lines on one channel, or with no agent all of the channel's.
func (s *Service) Lines(channel conversation.Medium, agent string) (lines []*Line) {
	for _, line := range *s.lines.Load() {
		if line.Channel == channel && (line.Agent == agent || agent == "") {
			lines = append(lines, line)
		}
	}
	return lines
}

// Run carries messages until ctx ends, and lets those in flight finish. The rest wait in the outbox for the next node.
func (s *Service) Run(ctx context.Context) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	for ctx.Err() == nil {
		configured, cancel := context.WithCancel(ctx)
		select {
		case <-s.changed: // the lines are read next
		default:
		}
		for _, line := range *s.lines.Load() {
			workers.Go(func() { s.takeAll(configured, line) })
			workers.Go(func() { s.pump(configured, line.outgoing(), line.InFlight, sender{s, line}.handle) })
			if collector, ok := line.Carrier.(Collector); ok {
				workers.Go(func() { collector.Collect(configured, s, line) })
			}
		}
		select {
		case <-s.changed:
		case <-ctx.Done():
		}
		cancel()
	}
	return nil
}

// takeAll stops as soon as the node gives up its chats.
func (s *Service) takeAll(ctx context.Context, line *Line) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.node.Services.Closing, cancel)()
	s.pump(ctx, line.incoming(), 4*line.InFlight, taker{s, line}.handle)
}

func (s *Service) pump(ctx context.Context, endpoint string, inFlight int, handle func(store.Delivery) time.Time) {
	webhook.Pump{Outbox: s.Store.Outbox, Log: s.Log, Endpoint: endpoint, InFlight: inFlight, Wake: s.waker(endpoint), Handle: handle}.Run(ctx)
}

func (s *Service) waker(endpoint string) chan struct{} {
	waker, known := s.wakers.Load(endpoint)
	if !known {
		waker, _ = s.wakers.LoadOrStore(endpoint, make(chan struct{}, 1))
	}
	return waker.(chan struct{})
}

// Catalog returns the deployment's languages.
func (s *Service) Catalog() *language.Catalog { return s.node.Host().Catalog }

// LogFor returns a logger that names a line.
func (s *Service) LogFor(line *Line) *slog.Logger {
	return s.Log.With("channel", line.Channel, "line", line.Address)
}
