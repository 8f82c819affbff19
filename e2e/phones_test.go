package e2e

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
	"trunkline/media"
	"trunkline/sip"
	"trunkline/store/storetest"
)

// handset is one end of a call, which sends a steady tone and keeps what it hears.
type handset struct {
	t      *testing.T
	frame  []byte
	hangUp context.CancelFunc

	mu    sync.Mutex
	line  media.Line
	heard []int16
	over  bool
}

func newHandset(t *testing.T, hertz float64) *handset {
	return &handset{t: t, frame: media.ULaw.Encode(nil, tone(hertz, media.FrameTime))}
}

func (h *handset) serve(ctx context.Context, call phone.Call) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	h.mu.Lock()
	h.line, h.hangUp = call.Line, hangUp
	h.mu.Unlock()
	call.Line.Attach(h)
	<-ctx.Done()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.over = true
}

func (h *handset) Key(byte) {}

func (h *handset) Speak(out []byte) bool { return copy(out, h.frame) > 0 }

func (h *handset) Hear(frame *media.Frame) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.heard = append(h.heard, frame.PCM...)
}

func (h *handset) await(what string, holds func() bool) {
	h.t.Helper()
	eventually(h.t, what, func() bool {
		h.mu.Lock()
		defer h.mu.Unlock()
		return holds()
	})
}

func (h *handset) hear(hertz float64) {
	h.t.Helper()
	h.await(fmt.Sprint(hertz, " Hz"), func() bool { return toneLength(h.heard, hertz) >= 200*time.Millisecond })
}

func (h *handset) press(key byte) {
	h.t.Helper()
	h.await("the answer", func() bool { return h.line != nil })
	h.line.(media.KeySender).Press(key)
}

func (h *handset) awaitEnd() {
	h.t.Helper()
	h.await("the call to end", func() bool { return h.over })
}

// ring calls an agent from a handset that sends callerTone.
func (c *crowd) ring(t *testing.T, uri string) *handset {
	h := newHandset(t, callerTone)
	go c.endpoint.Place(t.Context(), uri, sip.PlaceOptions{From: "+12025550143"}, h.serve) //nolint:errcheck // a fault shows as silence
	return h
}

const operatorsOnly = "queues: [{id: support, ring: 2m, modes: {voice: no_ai}}]\n"

func TestAnOperatorsPhoneTakesACallAndThenACallback(t *testing.T) {
	t.Parallel()
	first, second, calledBack := newHandset(t, operatorTone), newHandset(t, operatorTone), newHandset(t, callerTone)
	due := map[string]chan *handset{"100": make(chan *handset, 2), "+12025550143": make(chan *handset, 1)}
	due["100"] <- first
	due["100"] <- second
	due["+12025550143"] <- calledBack
	config := sip.DefaultConfig()
	config.Listen = peers.FreeAddress(t)
	exchange := startCrowd(t, config, func(offer phone.Offer) (phone.Serve, error) {
		select {
		case h := <-due[offer.To]:
			return h.serve, nil
		default:
			t.Errorf("%s was called unexpectedly", offer.To)
			return nil, phone.ErrUnknown
		}
	})
	s := serve(t, simulated(t)+operatorsOnly+fmt.Sprintf(`operators: [{id: front, name: Front desk, phone: "sip:100@%s", auto_accept: true}]
sip: {listen: "127.0.0.1:0", trunks: [{name: carrier, addresses: [127.0.0.1], server: "sip:%[1]s"}]}`, config.Listen))

	caller := exchange.ring(t, s.uri("radio"))
	caller.hear(operatorTone)
	first.hear(callerTone)

	waiting := exchange.ring(t, s.uri("radio"))
	var pressed time.Time
	waiting.await("the callback to be booked", func() bool {
		if waiting.line != nil && time.Since(pressed) > time.Second { // a key counts only once the caller is in the queue
			pressed = time.Now()
			waiting.line.(media.KeySender).Press('1')
		}
		return waiting.over
	})

	first.hangUp()
	caller.awaitEnd()
	calledBack.hear(operatorTone)
	second.hear(callerTone)
	calledBack.hangUp()
	second.awaitEnd()
	s.awaitReasons(map[string]int{"no_ai": 1, "callback": 1, "caller_left": 1})
	admin := s.signIn("administrator")
	expectInOrder(t, admin.do("GET", "/v1/leads", nil), `"kind":"callback","phone":"+12025550143"`, `"done":true`)
	expectInOrder(t, admin.do("GET", "/v1/conversations?channel=callback", nil), `"caller":"+12025550143"`, `"outcome":"escalated"`, `"operator":"Front desk"`)
}

func TestAnOperatorOnOneNodeTakesACallOnAnother(t *testing.T) {
	t.Parallel()
	settings := simulated(t) + operatorsOnly + sharedKey + "database: " + storetest.StartPostgres(t).URL
	near := serve(t, settings)
	desk := near.sit(t, "Maya:operator")
	far := serve(t, settings) // which reads the operator's presence as it starts
	caller := newCrowd(t).ring(t, far.uri("radio"))
	desk.click("Accept")
	desk.hear(callerTone, true)
	caller.hear(operatorTone)
	desk.see("The transcript stops")
	desk.click("End call")
	caller.awaitEnd()
	near.awaitReasons(map[string]int{"operator_ended": 1})
}
