package sip

import (
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// usualInterval is the session interval that our INVITEs ask for.
const usualInterval = 30 * time.Minute

// sessionTimer ends a call whose far end has gone without a word (RFC 4028).
type sessionTimer struct {
	call         *call
	interval     time.Duration
	minimum      time.Duration // the largest Min-SE that the far end or a proxy has named
	weRefresh    bool
	peerSupports bool // the far end knows of session timers
	reinviting   bool // our refresh is a re-INVITE, and is open
	nextRefresh  alarm
	expiry       alarm
}

func (t *sessionTimer) stop() {
	t.nextRefresh.stop()
	t.expiry.stop()
}

// sessionExpires returns a message's session interval, 0 if it has none, and its refresher.
func sessionExpires(m message) (time.Duration, string) {
	value, params := cutParams(header(m, "Session-Expires"))
	return seconds(value), strings.ToLower(params["refresher"])
}

func supportsTimer(m message) bool {
	return hasItem(m, "Supported", "timer") || hasItem(m, "Require", "timer")
}

func (t *sessionTimer) offering() bool { return t.reinviting }

// propose sets the interval that our INVITE asks for.
func (t *sessionTimer) propose(interval time.Duration) { t.interval = interval }

// tooShort says whether a request asks for too short an interval, and its sender can understand a 422.
func (t *sessionTimer) tooShort(r *transport.Request) bool {
	interval, _ := sessionExpires(r)
	return interval > 0 && interval < t.call.server.timing.minSession && supportsTimer(r)
}

// grant starts the timer that a request asks for, and returns the headers for its 200.
func (t *sessionTimer) grant(r *transport.Request) []sipgo.Header {
	interval, refresher := sessionExpires(r)
	if interval == 0 && t.weRefresh {
		// Some peers leave the header out of a hold, and still expect our refreshes.
		interval, refresher = t.interval, "uas"
	}
	t.peerSupports = supportsTimer(r)
	t.minimum = max(t.minimum, seconds(header(r, "Min-SE")))
	if refresher != "uas" && t.peerSupports {
		refresher = "uac"
	} else {
		refresher = "uas"
	}
	t.start(interval, refresher == "uas")
	if interval == 0 {
		return nil
	}
	granted := []sipgo.Header{sipgo.NewHeader("Session-Expires", inSeconds(t.interval)+";refresher="+refresher)}
	if t.peerSupports {
		granted = append(granted, sipgo.NewHeader("Require", "timer"))
	}
	return granted
}

// acceptFirst starts the timer that the answer to our INVITE grants. Without an interval in it, there is no timer.
func (t *sessionTimer) acceptFirst(response transport.Response) {
	t.peerSupports = true
	t.accept(response)
}

// accept starts the timer that the 2xx to one of our requests grants.
func (t *sessionTimer) accept(response transport.Response) {
	interval, refresher := sessionExpires(response)
	if interval == 0 && !t.peerSupports {
		interval = t.interval // a proxy asked for the timer, and we go on refreshing for it
	} else {
		t.peerSupports = true
	}
	t.start(interval, refresher != "uas")
}

// start starts a session interval. Zero turns the timer off.
func (t *sessionTimer) start(interval time.Duration, weRefresh bool) {
	c := t.call
	t.stop()
	t.interval, t.weRefresh = 0, weRefresh
	if interval == 0 {
		return
	}
	t.interval = max(interval, c.server.timing.minSession)
	life := t.interval
	if weRefresh {
		t.nextRefresh.set(&c.mailbox, t.interval/2, t.refresh)
	} else {
		life -= min(32*time.Second, life/3)
	}
	t.expiry.set(&c.mailbox, life, func() { c.hangUp(errors.New("the session was not refreshed")) })
}

func (t *sessionTimer) refresh() {
	c := t.call
	if !c.answered || c.answerer.busy() || t.reinviting {
		t.nextRefresh.set(&c.mailbox, c.server.timing.t1, t.refresh)
		return
	}
	d, method := c.dialog, sipgo.UPDATE
	if !d.updates {
		method = sipgo.INVITE
	}
	request := c.requests.next(d, method)
	c.addCapabilities(request, d.peer)
	for _, h := range t.headers(";refresher=uac") {
		request.AppendHeader(h)
	}
	t.reinviting = request.IsInvite()
	if t.reinviting {
		setBody(request, sdpType, c.audio.repeatOffer())
	}
	c.requests.send(d, request, func(x *exchange, response transport.Response) { t.receiveResponse(d, x, response) })
}

// headers returns those that ask for the timer's interval.
func (t *sessionTimer) headers(params string) []sipgo.Header {
	asked := []sipgo.Header{sipgo.NewHeader("Session-Expires", inSeconds(max(t.interval, t.minimum))+params)}
	if t.minimum > 0 {
		asked = append(asked, sipgo.NewHeader("Min-SE", inSeconds(t.minimum)))
	}
	return asked
}

// needsLonger says whether a response is a 422 that asking for a longer interval can get past.
func (t *sessionTimer) needsLonger(response transport.Response) bool {
	return response.StatusCode == statusIntervalTooSmall && seconds(header(response, "Min-SE")) > max(t.interval, t.minimum)
}

// lengthen takes the minimum from a 422.
func (t *sessionTimer) lengthen(response transport.Response) {
	t.minimum = seconds(header(response, "Min-SE"))
}

func (t *sessionTimer) receiveResponse(d *dialog, x *exchange, response transport.Response) {
	c := t.call
	if response.IsProvisional() {
		return
	}
	if response.IsSuccess() {
		d.retarget(response.Contact())
	}
	if response.IsSuccess() && x.request.IsInvite() {
		first := c.requests.ack(x, d)
		if !first {
			return
		}
	}
	if x.request.IsInvite() {
		t.reinviting = false
	}
	if c.ended || d != c.dialog {
		return
	}
	switch status := response.StatusCode; {
	case response.IsSuccess():
		t.refreshed(x, response)
	case status == sipgo.StatusRequestTimeout || status == sipgo.StatusCallTransactionDoesNotExists:
		c.hangUp(errors.New("the far end has lost the call"))
	case status == sipgo.StatusRequestPending:
		t.nextRefresh.set(&c.mailbox, t.glareWait(), t.refresh)
	case t.needsLonger(response):
		t.lengthen(response)
		t.refresh()
	case d.updates: // it may take a re-INVITE instead
		d.updates = false
		t.refresh()
	default:
		t.nextRefresh.set(&c.mailbox, t.interval/8, t.refresh)
	}
}

func (t *sessionTimer) refreshed(x *exchange, response transport.Response) {
	c := t.call
	t.accept(response)
	if x.request.IsInvite() && len(response.Body()) > 0 {
		if err := c.audio.acceptAnswer(response); err != nil {
			c.hangUp(err)
		}
	}
}

// glareWait is 2.1 to 4 s for the side that chose the Call-ID, and up to 2 s
// for the other, so that their retries do not cross again (RFC 3261 §14.1).
func (t *sessionTimer) glareWait() time.Duration {
	c := t.call
	t1 := c.server.timing.t1
	if c.dialog.ours {
		return t1*21/5 + rand.N(t1*19/5)
	}
	return rand.N(4 * t1)
}
