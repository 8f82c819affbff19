package e2e

import (
	"net/http"
	"net/http/httptest"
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
actions: {order: {url: "`+shop.URL+`", method: POST}}
intents:
  order: {key: "1", utterances: [I want to order some tea, a pot of tea please], confirm: "Shall I order it?", action: order, response: Your order is placed.}
`), orders
}

func TestAHedgeAfterAPauseOrdersNothing(t *testing.T) {
	t.Parallel()
	s, orders := teaShop(t)
	run(t, "", "call", s.uri("shop"), "--press", "1", "--play", writeWAV(t, spoken(t, "Yes."), pause(300*time.Millisecond), spoken(t, "But I need to ask my wife first.")))
	if _, transcript := s.ended(); orders.Load() != 0 || !strings.Contains(transcript, "first") {
		t.Errorf("%d orders after:\n%s", orders.Load(), transcript)
	}
}

func TestAnOrderThatIsSpokenOverIsToldAndMadeOnce(t *testing.T) {
	t.Parallel()
	s, orders := teaShop(t)
	printed := run(t, "", "call", s.uri("shop"), "--press", "1", "--play", writeWAV(t, spoken(t, "Yes please."), pause(1800*time.Millisecond), spoken(t, "I want to order some tea.")))
	expectInOrder(t, printed, "placed")
	if _, transcript := s.ended(); orders.Load() != 1 || strings.Count(transcript, "Shall I order it?") != 1 {
		t.Errorf("%d orders after:\n%s", orders.Load(), transcript)
	}
}
