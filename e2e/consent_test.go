package e2e

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// teaShop serves an agent whose order takes 3.5 s, and counts the orders.
func teaShop(t *testing.T) (*server, *atomic.Int32) {
	orders := new(atomic.Int32)
	shop := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		orders.Add(1)
		time.Sleep(3500 * time.Millisecond)
	}))
	t.Cleanup(shop.Close)
	return serve(t, "agents: [shop.yaml]", "shop.yaml", `
id: shop
welcome: Hello.
comfort: off
actions: {order: {url: "`+shop.URL+`", method: POST, timeout: 1m}}
intents:
  order: {key: "1", utterances: [I want to order some tea, a pot of tea please], confirm: "Shall I order it?", action: order, response: Your order is placed.}
`), orders
}

// answeringWith returns a function that makes the command to ask for tea and answer its question. It starts the count of orders again.
func answeringWith(s *server, orders *atomic.Int32, answer string) func() *exec.Cmd {
	return func() *exec.Cmd {
		orders.Store(0)
		return s.calling("shop", "--press", "1", "--play", answer)()
	}
}

func TestAHedgeAfterAPauseOrdersNothing(t *testing.T) {
	t.Parallel()
	s, orders := teaShop(t)
	answer := writeWAV(t, spoken(t, "Yes."), pause(300*time.Millisecond), spoken(t, "But I need to ask my wife first."))
	s.callUntilHeard(`text: yes[^\n]*first`, answeringWith(s, orders, answer))
	if orders.Load() != 0 {
		t.Errorf("%d orders were made", orders.Load())
	}
}

func TestAnOrderThatIsSpokenOverIsToldAndMadeOnce(t *testing.T) {
	t.Parallel()
	s, orders := teaShop(t)
	answer := writeWAV(t, spoken(t, "Yes please."), pause(1800*time.Millisecond), spoken(t, "I want to order some tea."))
	call := s.callUntilHeard(`text: yes[^\n]*\ntext: [^\n]*want to order.*agent: [^\n]*placed`, answeringWith(s, orders, answer))
	if orders.Load() != 1 || strings.Count(call.transcript, "Shall I order it?") != 1 {
		t.Errorf("%d orders were made, or the caller was asked twice", orders.Load())
	}
}
