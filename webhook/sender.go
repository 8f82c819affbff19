// Package webhook tells other systems what happened, with requests signed as
// https://www.standardwebhooks.com describes.
//
// Events wait in an outbox in the database, from which any node may claim them. A Pump does that, also for package messaging.
// Sender.Run has a goroutine for each endpoint and one for each request in flight, and waits for them.
package webhook

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/internal/wake"
	"trunkline/store"
)

const (
	// keepTime is how long the outbox has a delivery. It outlasts the last retry, and the week in which WhatsApp may repeat a message.
	keepTime = 8 * 24 * time.Hour
	tidyTime = 10 * time.Minute
)

// Sender queues events and delivers them.
type Sender struct {
	outbox    store.Outbox
	log       *slog.Logger
	client    *http.Client
	endpoints atomic.Pointer[[]Endpoint]
	changed   chan struct{}
	// firstRetry is a field so that tests can shorten it.
	firstRetry time.Duration

	delivered, failed, abandoned atomic.Uint64
}

// Counts are what a Sender has done since it was made.
type Counts struct {
	Delivered uint64
	Failed    uint64 // attempts
	Abandoned uint64 // deliveries that were given up
}

// NewSender returns a sender with no endpoints.
func NewSender(outbox store.Outbox, log *slog.Logger) *Sender {
	client := &http.Client{
		Timeout:       requestTime,
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: inFlight, IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	s := &Sender{outbox: outbox, log: log, client: client, changed: make(chan struct{}, 1), firstRetry: 5 * time.Second}
	s.endpoints.Store(new([]Endpoint))
	return s
}

// Configure replaces the endpoints. One that keeps its address keeps its waiting deliveries, and those of an address that is gone are redirected.
func (s *Sender) Configure(endpoints []Endpoint) {
	s.endpoints.Store(&endpoints)
	wake.Up(s.changed)
}

// Counts returns the figures so far.
func (s *Sender) Counts() Counts {
	return Counts{Delivered: s.delivered.Load(), Failed: s.failed.Load(), Abandoned: s.abandoned.Load()}
}

// Send queues an event for the endpoints that want it. It does not block.
func (s *Sender) Send(event, subject string, data any) {
	for _, delivery := range s.Deliveries(event, subject, data) {
		s.outbox.Add(delivery)
	}
}

// Deliveries returns an event's rows of the outbox, for a transaction that also stores what the event reports.
// subject names what it is about: an event is queued once for each subject, whichever nodes send it.
func (s *Sender) Deliveries(event, subject string, data any) []store.Delivery {
	var deliveries []store.Delivery
	var body []byte
	now := time.Now()
	for _, endpoint := range *s.endpoints.Load() {
		if !endpoint.wants(event) {
			continue
		}
		if body == nil {
			var err error
			body, err = json.Marshal(map[string]any{"type": event, "timestamp": now.UTC(), "data": data})
			if err != nil {
				s.log.Error("a webhook's data is not JSON", "event", event, "error", err)
				return nil
			}
		}
		deliveries = append(deliveries, store.Delivery{Endpoint: endpoint.outboxKey(), ID: event + "_" + subject, Created: now, Body: body})
	}
	return deliveries
}

// Run delivers until ctx ends, and lets the requests in flight finish.
func (s *Sender) Run(ctx context.Context) error {
	defer s.client.CloseIdleConnections()
	var workers sync.WaitGroup
	defer workers.Wait()
	for ctx.Err() == nil {
		configured, cancel := context.WithCancel(ctx)
		for _, endpoint := range *s.endpoints.Load() {
			workers.Go(func() { s.deliverAll(configured, endpoint) })
		}
		s.tidyUntilChanged(ctx)
		cancel()
	}
	return nil
}

func (s *Sender) tidyUntilChanged(ctx context.Context) {
	for {
		s.redirect(ctx) // in each round, since other nodes may have had the old address for longer
		select {
		case <-s.changed:
			return
		case <-ctx.Done():
			return
		case <-time.After(tidyTime):
		}
		// An error is ignored: the store logs that the database is away, and the next round prunes what this one missed.
		if unsent, _ := s.outbox.Prune(ctx, time.Now().Add(-keepTime)); unsent > 0 {
			s.abandoned.Add(uint64(unsent))
			s.log.Error("webhooks were given up, since no node sent them in time", "deliveries", unsent)
		}
	}
}
