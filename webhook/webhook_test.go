package webhook

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"trunkline/store"
	"trunkline/store/storetest"
)

// secret is the one in the Standard Webhooks libraries' own test.
const secret = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"

func TestTheSignatureIsTheStandardOne(t *testing.T) {
	got := Endpoint{Secret: secret}.sign("msg_p5jXN8AQM9LWM0D4loKWxJek", "1614265330", []byte(`{"test": 2432232314}`))
	if want := "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="; got != want {
		t.Errorf("got %s", got)
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	var got string
	Endpoint{URL: "crm.example/hook", Secret: "hunter2", Events: []string{"endd"}}.Check(func(path, problem string) { got += path + ": " + problem + "\n" })
	for _, want := range []string{"url: ", "secret: ", `events[0]: "endd" is not known; did you mean "ended"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

// receiver counts the well-signed requests for each id. answer gives the status for the nth of them.
type receiver struct {
	Endpoint
	mu   sync.Mutex
	seen map[string]int
}

func newReceiver(t *testing.T, answer func(n int) int) *receiver {
	r := &receiver{seen: map[string]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		id := request.Header.Get("webhook-id")
		if request.Header.Get("webhook-signature") != (Endpoint{Secret: secret}).sign(id, request.Header.Get("webhook-timestamp"), body) {
			t.Errorf("%s is badly signed", id)
		}
		r.mu.Lock()
		r.seen[id]++
		n := r.seen[id]
		r.mu.Unlock()
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(answer(n))
	}))
	t.Cleanup(server.Close)
	r.Endpoint = Endpoint{URL: server.URL, Secret: secret}
	return r
}

// node runs a sender with a store of its own until stop is called or the test ends.
func node(t *testing.T, at store.Location, endpoints ...Endpoint) (s *Sender, stop func()) {
	log := slog.New(slog.DiscardHandler)
	outbox, err := store.Open(t.Context(), at, log)
	if err != nil {
		t.Fatal(err)
	}
	s = NewSender(outbox.Outbox, log)
	s.firstRetry = 20 * time.Millisecond
	s.Configure(endpoints)
	sending, stopSending := context.WithCancel(context.Background())
	writing, stopWriting := context.WithCancel(context.Background())
	var parts sync.WaitGroup
	parts.Go(func() { _ = outbox.Run(writing) })
	parts.Go(func() {
		_ = s.Run(sending)
		stopWriting()
	})
	stop = func() {
		stopSending()
		parts.Wait()
		outbox.Close()
	}
	t.Cleanup(stop)
	return s, stop
}

func await(t *testing.T, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain")
		}
	}
}

func TestTwoNodesDeliverEachEventOnceAfterItsFailures(t *testing.T) {
	for _, database := range []string{"sqlite", "postgres"} {
		t.Run(database, func(t *testing.T) {
			at := store.Location{Dir: t.TempDir()}
			if database == "postgres" {
				at.Postgres = storetest.StartPostgres(t).URL
			}
			crm := newReceiver(t, func(n int) int { return []int{500, 307, 204}[min(n, 3)-1] })
			crm.Events = []string{Ended}
			a, stopA := node(t, at, crm.Endpoint)
			b, stopB := node(t, at, crm.Endpoint)
			const events = 150
			for i := range events {
				a.Send(Started, fmt.Sprint(i), nil)
				a.Send(Ended, fmt.Sprint(i), i)
				b.Send(Ended, fmt.Sprint(i), i)
			}
			await(t, func() bool { return a.Counts().Delivered+b.Counts().Delivered >= events })
			stopA()
			stopB()
			for id, n := range crm.seen {
				if n != 3 || !strings.HasPrefix(id, "ended_") {
					t.Errorf("%s came %d times", id, n)
				}
			}
			if failed := a.Counts().Failed + b.Counts().Failed; len(crm.seen) != events || failed != 2*events {
				t.Errorf("%d events came, after %d failures", len(crm.seen), failed)
			}
		})
	}
}

func TestAStalledEndpointHoldsUpNoOther(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	stalled, well := newReceiver(t, func(int) int { <-release; return 200 }), newReceiver(t, func(int) int { return 200 })
	s, _ := node(t, store.Location{Dir: t.TempDir()}, stalled.Endpoint, well.Endpoint)
	for i := range 3 * inFlight {
		s.Send(Lead, fmt.Sprint(i), nil)
	}
	await(t, func() bool { return s.Counts().Delivered == 3*inFlight })
}

func TestAnOldEventIsGivenUp(t *testing.T) {
	down := newReceiver(t, func(int) int { return 503 })
	s, _ := node(t, store.Location{Dir: t.TempDir()}, down.Endpoint)
	s.outbox.Add(store.Delivery{Endpoint: down.outboxKey(), ID: "old", Created: time.Now().Add(-retryTime - time.Minute), Body: []byte("{}")})
	await(t, func() bool { return s.Counts() == Counts{Failed: 1, Abandoned: 1} })
}

func TestWaitingEventsFollowAChangedAddress(t *testing.T) {
	well := func(int) int { return 200 }
	down, audit, crm, leads := newReceiver(t, func(int) int { return 503 }), newReceiver(t, well), newReceiver(t, well), newReceiver(t, well)
	leads.Events = []string{Lead}
	at := store.Location{Dir: t.TempDir()}
	s, stop := node(t, at, down.Endpoint, audit.Endpoint)
	s.outbox.Add(store.Delivery{Endpoint: "sms +15550100 out", ID: "message_1", Created: time.Now(), Body: []byte("{}")})
	s.Send(Ended, "1", nil)
	s.Send(Lead, "1", nil)
	await(t, func() bool { return s.Counts().Delivered == 2 && s.Counts().Failed >= 2 })
	stop()

	s, stop = node(t, at, audit.Endpoint, leads.Endpoint, crm.Endpoint)
	await(t, func() bool {
		waiting, _ := s.outbox.Endpoints(t.Context())
		return len(waiting) == 1 && waiting[0] == "sms +15550100 out"
	})
	stop()
	if got := fmt.Sprint(audit.seen, crm.seen, leads.seen); got != "map[ended_1:1 lead_1:1] map[ended_1:1 lead_1:1] map[lead_1:1]" {
		t.Errorf("got %s", got)
	}
}
