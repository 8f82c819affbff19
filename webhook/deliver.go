package webhook

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"trunkline/store"
)

const (
	inFlight    = 32 // requests to one endpoint from one node
	requestTime = 15 * time.Second
	// claimTime is how long a claimed delivery is hidden from other nodes. If its node dies, it is due again after that.
	claimTime = 2 * requestTime
	pollTime  = 250 * time.Millisecond
	// Waits double up to longestWait, until retryTime after the event.
	longestWait = time.Hour
	retryTime   = 3 * 24 * time.Hour
)

// deliverAll claims and sends an endpoint's deliveries, up to inFlight at a time, until ctx ends.
func (s *Sender) deliverAll(ctx context.Context, endpoint Endpoint) {
	var requests sync.WaitGroup
	defer requests.Wait()
	slots := make(chan struct{}, inFlight)
	for ctx.Err() == nil {
		room := inFlight - len(slots)
		claimed := s.claim(ctx, endpoint, room)
		for _, delivery := range claimed {
			slots <- struct{}{}
			requests.Go(func() {
				s.deliver(endpoint, delivery)
				<-slots
			})
		}
		wait := pollTime
		if len(claimed) == room { // more are due; a short wait lets several requests end, so that one claim replaces them all
			wait = 10 * time.Millisecond
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func (s *Sender) claim(ctx context.Context, endpoint Endpoint, room int) []store.Delivery {
	if room == 0 {
		return nil
	}
	// The claim is not cancelled with ctx: if it were made and its answer lost, nobody would send those deliveries for claimTime.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	now := time.Now()
	claimed, err := s.outbox.Claim(ctx, endpoint.outboxKey(), room, now, now.Add(claimTime))
	if err != nil {
		s.log.Debug("cannot read the webhook outbox", "error", err)
	}
	return claimed
}

func (s *Sender) deliver(endpoint Endpoint, d store.Delivery) {
	err := s.post(endpoint, d)
	if err == nil {
		s.delivered.Add(1)
		s.outbox.Finish(d)
		return
	}
	s.failed.Add(1)
	address, _ := url.Parse(endpoint.URL) // Check has parsed it
	log := s.log.With("host", address.Host, "webhook", d.ID, "attempts", d.Attempts, "error", err)
	if time.Since(d.Created) > retryTime {
		s.abandoned.Add(1)
		s.outbox.Finish(d)
		log.Error("a webhook is given up")
		return
	}
	if d.Attempts == 1 {
		log.Warn("a webhook failed and will be tried again")
	}
	wait := min(s.firstRetry<<min(d.Attempts-1, 20), longestWait)
	s.outbox.Retry(d, time.Now().Add(wait-rand.N(wait/4)))
}

func (s *Sender) post(endpoint Endpoint, d store.Delivery) error {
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
