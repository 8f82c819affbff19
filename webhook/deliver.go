package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"trunkline/store"
)

const (
	inFlight    = 32 // requests to one endpoint from one node
	requestTime = 15 * time.Second
	// Waits double up to longestWait, until retryTime after the event.
	longestWait = time.Hour
	retryTime   = 3 * 24 * time.Hour
)

// deliverAll sends an endpoint's deliveries until ctx ends.
func (s *Sender) deliverAll(ctx context.Context, endpoint Endpoint) {
	handle := func(d store.Delivery) time.Time { return s.deliver(endpoint, d) }
	Pump{Outbox: s.outbox, Log: s.log, Endpoint: endpoint.outboxKey(), InFlight: inFlight, Wake: make(chan struct{}, 1), Handle: handle}.Run(ctx)
}

func (s *Sender) deliver(endpoint Endpoint, d store.Delivery) (again time.Time) {
	err := s.post(endpoint, d)
	if err == nil {
		s.delivered.Add(1)
		s.outbox.Finish(d)
		return time.Time{}
	}
	s.failed.Add(1)
	address, _ := url.Parse(endpoint.URL) // Check has parsed it
	log := s.log.With("host", address.Host, "webhook", d.ID, "attempts", d.Attempts, "error", err)
	if time.Since(d.Created) > retryTime || d.Body == nil {
		s.abandoned.Add(1)
		s.outbox.Finish(d)
		log.Error("a webhook is given up")
		return time.Time{}
	}
	if d.Attempts == 1 {
		log.Warn("a webhook failed and will be tried again")
	}
	return Backoff(d, s.firstRetry, longestWait)
}

func (s *Sender) post(endpoint Endpoint, d store.Delivery) error {
	if d.Body == nil {
		return errors.New("its stored body is damaged")
	}
	request, err := http.NewRequest(http.MethodPost, endpoint.URL, bytes.NewReader(d.Body))
	if err != nil {
		return err
	}
	timestamp := strconv.FormatInt(time.Now().Unix(), 10)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Trunkline")
	request.Header.Set("Webhook-Id", d.ID)
	request.Header.Set("Webhook-Timestamp", timestamp)
	request.Header.Set("Webhook-Signature", endpoint.sign(d.ID, timestamp, d.Body))
	response, err := s.client.Do(request)
	if err != nil {
		return errors.Unwrap(err) // without the address, which may hold a secret
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10) // only so that the connection can be used again
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
