package socket

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/capped"
)

type fakeSession struct {
	opened time.Time
	closed atomic.Bool
	open   *atomic.Int32
}

func (s *fakeSession) Alive() bool      { return !s.closed.Load() }
func (*fakeSession) Ping(time.Duration) {}

func (s *fakeSession) Close() {
	if !s.closed.Swap(true) {
		s.open.Add(-1)
	}
}

const maxAge = 50 * time.Minute

// slowPool takes a second to open a session, and counts those that are open.
func slowPool(t *testing.T, refuse *atomic.Bool) (*Pool[*fakeSession], *atomic.Int32) {
	open := new(atomic.Int32)
	pool := NewPool(maxAge, func(context.Context, string) (*fakeSession, error) {
		time.Sleep(time.Second)
		if refuse.Load() {
			return nil, errors.New("refused")
		}
		open.Add(1)
		return &fakeSession{opened: time.Now(), open: open}, nil
	})
	t.Cleanup(func() {
		pool.Close()
		if open.Load() != 0 {
			t.Errorf("%d sessions stay open", open.Load())
		}
	})
	return pool, open
}

func TestAWarmPoolNeverMakesARequestWaitOrLendsAnOldSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, open := slowPool(t, new(atomic.Bool))
		pool.Warm("a")
		for i := range 1000 {
			time.Sleep(11 * time.Second)
			asked := time.Now()
			lease, err := pool.Get(t.Context(), "a")
			if err != nil || time.Since(asked) > 0 || time.Since(lease.Session.opened) > maxAge || !lease.Session.Alive() || open.Load() > 2*warmSessions {
				t.Fatalf("request %d waited %v, with %d sessions open: %v", i, time.Since(asked), open.Load(), err)
			}
			lease.Release()
			if i%100 == 7 {
				lease.Session.Close() // the server drops it
			}
		}
	})
}

func TestABurstGetsASessionEachAndTheyLaterClose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refuse := new(atomic.Bool)
		pool, open := slowPool(t, refuse)
		burst := func() (served int32) {
			var requests sync.WaitGroup
			for range 20 {
				requests.Go(func() {
					if lease, err := pool.Get(t.Context(), "a"); err == nil {
						atomic.AddInt32(&served, 1)
						time.Sleep(time.Minute)
						lease.Release()
					}
				})
			}
			requests.Wait()
			return served
		}
		refuse.Store(true)
		if served := burst(); served != 0 {
			t.Errorf("%d were served by a server that refuses", served)
		}
		refuse.Store(false)
		start := time.Now()
		if served := burst(); served != 20 || time.Since(start) != time.Minute+time.Second {
			t.Errorf("%d were served in %v", served, time.Since(start))
		}
		time.Sleep(idleLimit + time.Minute)
		if open.Load() != warmSessions {
			t.Errorf("%d sessions stay open", open.Load())
		}
	})
}

func dial(t *testing.T, handler http.HandlerFunc) (*websocket.Conn, error) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	dialer := Dialer{MaxMessage: 100, Refusal: func(*http.Response) error { return errors.New("refused") }}
	return dialer.Dial(t.Context(), "ws"+strings.TrimPrefix(server.URL, "http"))
}

func TestHugeHeadersAreRefused(t *testing.T) {
	_, err := dial(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-Padding", strings.Repeat("a", 2*maxHandshake))
	})
	if !errors.Is(err, capped.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestAServerThatAnswersNoPingIsLost(t *testing.T) {
	socket, err := dial(t, func(w http.ResponseWriter, r *http.Request) {
		if socket, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			t.Cleanup(func() { socket.Close() })
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	conn := Start(socket)
	defer conn.Close()
	conn.Ping(10 * time.Millisecond)
	if _, err := conn.Receive(t.Context()); !errors.Is(err, ErrLost) || conn.Alive() {
		t.Errorf("got %v", err)
	}
}

func TestAHandledSocketIsKeptAliveAndReportsItsEnd(t *testing.T) {
	socket, err := dial(t, func(w http.ResponseWriter, r *http.Request) {
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer socket.Close()
		for range 2 {
			kind, message, _ := socket.ReadMessage()
			_ = socket.WriteMessage(kind, message)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	var echoed string
	lost := make(chan error, 1)
	conn := Handle(socket, func(message []byte) error {
		echoed += string(message)
		return nil
	}, func(err error) { lost <- err })
	defer conn.Close()
	conn.KeepAlive(50*time.Millisecond, []byte("here "))
	if err := <-lost; !errors.Is(err, ErrLost) || echoed != "here here " {
		t.Errorf("got %q and %v", echoed, err)
	}
}
