package outbound

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/store"
)

const london = "+442079460000"

// exchange is a service in virtual time, which starts at midnight UTC on a Saturday. Every call rings for a while and is answered.
type exchange struct {
	*Service
	t *testing.T

	mu       sync.Mutex
	settings Settings
	draining bool
	dialled  []time.Duration // since the start
}

const ringTime = 20 * time.Second

func open(t testing.TB) *exchange {
	log := slog.New(slog.DiscardHandler)
	db, err := store.OpenSQLite(t.Context(), t.TempDir(), log)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	e := &exchange{settings: DefaultSettings()}
	e.settings.Allow = []string{"GB"}
	e.Service = New(Config{Store: db, Webhooks: e, Log: log, Node: 1, Deployment: e.deployment, Admit: e.admit})
	return e
}

// atExchange starts the test as calling hours begin in London.
func atExchange(t *testing.T, test func(*exchange)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(9 * time.Hour)
		e := open(t)
		e.t = t
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		running.Go(func() { _ = e.Run(ctx) })
		test(e)
	})
}

func (e *exchange) Deliveries(string, string, any) []store.Delivery { return nil }

func (e *exchange) locked(f func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	f()
}

func (e *exchange) admit() (_ context.Context, done func(), ok bool) {
	e.locked(func() { ok = !e.draining })
	return context.Background(), func() {}, ok
}

func (e *exchange) deployment() (d Deployment) {
	e.locked(func() { d.Settings = e.settings })
	d.Number = func(written string) string { return strings.ReplaceAll(written, " ", "") }
	d.Speaks = func(agent string) bool { return agent == "reminder" }
	d.Place = func(_, ringing context.Context, _ Request) Attempt {
		e.locked(func() { e.dialled = append(e.dialled, time.Since(utc("2000-01-01 09:00")).Truncate(time.Second)) })
		select {
		case <-time.After(ringTime):
			return Attempt{Outcome: Answered}
		case <-ringing.Done():
			return Attempt{Outcome: NoAnswer}
		}
	}
	return d
}

func (e *exchange) ask(to string, after time.Duration) string {
	e.t.Helper()
	call, _, err := e.Create(e.t.Context(), "", Request{To: to, Agent: "reminder", At: time.Now().Add(after), Until: time.Now().Add(after + time.Minute)})
	if err != nil {
		e.t.Fatal(err)
	}
	return call.ID
}

func (e *exchange) expect(id, want string) {
	e.t.Helper()
	call, err := e.Get(e.t.Context(), id)
	if got := strings.TrimSpace(fmt.Sprint(call.State, " ", call.Outcome, " ", call.Reason)); err != nil || got != want {
		e.t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func (e *exchange) expectDialled(seconds ...time.Duration) {
	e.t.Helper()
	e.locked(func() {
		if !slices.EqualFunc(e.dialled, seconds, func(got, want time.Duration) bool { return got == want*time.Second }) {
			e.t.Errorf("dialled at %v", e.dialled)
		}
	})
}

func TestAKeyPlacesOneCall(t *testing.T) {
	atExchange(t, func(e *exchange) {
		var senders sync.WaitGroup
		for range 5 {
			senders.Go(func() {
				if _, _, err := e.Create(e.t.Context(), "key", Request{To: "+44 20 7946 0000", Agent: "reminder"}); err != nil {
					t.Error(err)
				}
			})
		}
		senders.Wait()
		time.Sleep(ringTime + time.Second)
		if again, created, err := e.Create(e.t.Context(), "key", Request{To: london, Agent: "reminder"}); created || err != nil || again.Outcome != Answered {
			t.Errorf("a late repeat got %+v, %v", again, err)
		}
		if _, _, err := e.Create(e.t.Context(), "key", Request{To: "+442079460001", Agent: "reminder"}); !errors.Is(err, ErrKeyReused) {
			t.Errorf("another request with the key got %v", err)
		}
		e.expectDialled(0)
	})
}

func TestCallsKeepToTheirTimeAndThePace(t *testing.T) {
	atExchange(t, func(e *exchange) {
		e.locked(func() { e.settings.CallsPerMinute, e.settings.MaxCalls = 20, 3 })
		for range 4 {
			e.ask(london, 10*time.Second)
		}
		time.Sleep(time.Minute)
		e.expectDialled(10, 13, 16, 30)
	})
}

func TestTheRulesAreAppliedAgainWhenACallIsDue(t *testing.T) {
	atExchange(t, func(e *exchange) {
		listed, dropped, late := e.ask(london, time.Second), e.ask("+441614960000", time.Second), e.ask("+442079460001", time.Second)
		if err := e.Block(e.t.Context(), []string{london}); err != nil {
			t.Fatal(err)
		}
		e.locked(func() { e.settings.Allow, e.draining = []string{"+4420"}, true })
		time.Sleep(30 * time.Second)
		e.expect(late, "scheduled")
		time.Sleep(35 * time.Second)
		e.expect(listed, "done blocked do_not_call")
		e.expect(dropped, "done blocked not_allowed")
		e.expect(late, "done expired")
		e.expectDialled()
	})
}

func TestCancellingStopsTheRingingAndTheRetries(t *testing.T) {
	atExchange(t, func(e *exchange) {
		ringing, waiting := e.ask(london, 0), e.ask(london, 5*time.Second)
		time.Sleep(time.Second)
		for _, id := range []string{ringing, waiting} {
			if _, err := e.Cancel(e.t.Context(), id); err != nil {
				t.Fatal(err)
			}
		}
		time.Sleep(10 * time.Second)
		e.expect(ringing, "cancelled no_answer")
		e.expect(waiting, "cancelled")
		e.expectDialled(0)
	})
}

// BenchmarkCreate stores each call with a synced commit of its own.
func BenchmarkCreate(b *testing.B) {
	e := open(b)
	for i := 0; b.Loop(); i++ {
		if _, _, err := e.Create(b.Context(), fmt.Sprint(i), Request{To: london, Agent: "reminder"}); err != nil {
			b.Fatal(err)
		}
	}
}
