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
	interval   time.Duration
	minimum    time.Duration // the largest Min-SE that the far end or a proxy has named
	ours       bool          // we refresh
	shared     bool          // the far end knows of session timers
	reinviting bool          // our refresh is a re-INVITE, and is open
	refresh    alarm
	expiry     alarm
}

func (t *sessionTimer) stop() {
	t.refresh.stop()
	t.expiry.stop()
}

// sessionExpires returns a message's session interval, 0 if it has none, and its refresher.
func sessionExpires(m message) (time.Duration, string) {
	value, params := cutParams(header(m, "Session-Expires"))
	return seconds(value), strings.ToLower(params["refresher"])
}

func supportsTimer(m message) bool {
	return lists(m, "Supported", "timer") || lists(m, "Require", "timer")
}

// refuseInterval sends 422 to a request with too short an interval, if its sender can understand that.
func (c *call) refuseInterval(r *transport.Request) bool {
	interval, _ := sessionExpires(r)
	short := interval > 0 && interval < c.server.timing.minSession && supportsTimer(r)
	if short {
		r.Respond(422, sipgo.NewHeader("Min-SE", inSeconds(c.server.timing.minSession)))
	}
	return short
}

// grantTimer starts the timer that a request asks for, and returns the headers for its 200.
func (c *call) grantTimer(r *transport.Request) []sipgo.Header {
	interval, refresher := sessionExpires(r)
	if interval == 0 && c.timer.ours {
		// Some peers leave the header out of a hold, and still expect our refreshes.
		interval, refresher = c.timer.interval, "uas"
	}
	c.timer.shared = supportsTimer(r)
	c.timer.minimum = max(c.timer.minimum, seconds(header(r, "Min-SE")))
	if refresher != "uas" && c.timer.shared {
		refresher = "uac"
	} else {
		refresher = "uas"
	}
	c.startTimer(interval, refresher == "uas")
	if interval == 0 {
		return nil
	}
	granted := []sipgo.Header{sipgo.NewHeader("Session-Expires", inSeconds(c.timer.interval)+";refresher="+refresher)}
	if c.timer.shared {
		granted = append(granted, sipgo.NewHeader("Require", "timer"))
	}
	return granted
}

// takeTimer starts the timer that the 2xx to one of our requests grants.
func (c *call) takeTimer(response transport.Response) {
	interval, refresher := sessionExpires(response)
	if interval == 0 && !c.timer.shared {
		interval = c.timer.interval // a proxy asked for the timer, and we go on refreshing for it
	} else {
		c.timer.shared = true
	}
	c.startTimer(interval, refresher != "uas")
}

// startTimer starts a session interval. Zero turns the timer off.
func (c *call) startTimer(interval time.Duration, weRefresh bool) {
	t := &c.timer
	t.stop()
	t.interval, t.ours = 0, weRefresh
	if interval == 0 {
		return
	}
	t.interval = max(interval, c.server.timing.minSession)
	life := t.interval
	if weRefresh {
		t.refresh.set(&c.mailbox, t.interval/2, c.refresh)
	} else {
		life -= min(32*time.Second, life/3)
	}
	t.expiry.set(&c.mailbox, life, func() { c.hangUp(errors.New("the session was not refreshed")) })
}

func (c *call) refresh() {
	if !c.answered || c.invited != nil || c.timer.reinviting {
		c.timer.refresh.set(&c.mailbox, c.server.timing.t1, c.refresh)
		return
	}
	d, method := c.dialog, sipgo.UPDATE
	if !d.updates {
		method = sipgo.INVITE
	}
	request := c.request(d, method)
	c.introduce(request, d.peer)
	for _, h := range c.timer.headers(";refresher=uac") {
		request.AppendHeader(h)
	}
	if c.timer.reinviting = request.IsInvite(); c.timer.reinviting {
		setBody(request, sdpType, c.audio.negotiator.Repeat())
	}
	c.send(d, request, func(x *exchange, response transport.Response) { c.refreshHeard(d, x, response) })
}

// headers returns those that ask for the timer's interval.
func (t *sessionTimer) headers(params string) []sipgo.Header {
	asked := []sipgo.Header{sipgo.NewHeader("Session-Expires", inSeconds(max(t.interval, t.minimum))+params)}
	if t.minimum > 0 {
		asked = append(asked, sipgo.NewHeader("Min-SE", inSeconds(t.minimum)))
	}
	return asked
}

// raise takes the minimum from a 422, and says whether asking again can help.
func (t *sessionTimer) raise(response transport.Response) bool {
	minimum := seconds(header(response, "Min-SE"))
	if response.StatusCode != 422 || minimum <= max(t.interval, t.minimum) {
		return false
	}
	t.minimum = minimum
	return true
}

func (c *call) refreshHeard(d *dialog, x *exchange, response transport.Response) {
	if response.IsProvisional() {
		return
	}
	if response.IsSuccess() {
		d.retarget(response.Contact())
		if x.request.IsInvite() && !c.ack(x, d) {
			return
		}
	}
	if x.request.IsInvite() {
		c.timer.reinviting = false
	}
	if c.ended || d != c.dialog {
		return
	}
	switch status := response.StatusCode; {
	case response.IsSuccess():
		c.refreshed(x, response)
	case status == sipgo.StatusRequestTimeout || status == sipgo.StatusCallTransactionDoesNotExists:
		c.hangUp(errors.New("the far end has lost the call"))
	case status == sipgo.StatusRequestPending:
		c.timer.refresh.set(&c.mailbox, c.glareWait(), c.refresh)
	case c.timer.raise(response):
		c.refresh()
	case d.updates: // it may take a re-INVITE instead
		d.updates = false
		c.refresh()
	default:
		c.timer.refresh.set(&c.mailbox, c.timer.interval/8, c.refresh)
	}
}

func (c *call) refreshed(x *exchange, response transport.Response) {
	c.takeTimer(response)
	if x.request.IsInvite() && len(response.Body()) > 0 {
		if err := c.acceptAnswer(response); err != nil {
			c.hangUp(err)
		}
	}
}

// glareWait is 2.1 to 4 s for the side that chose the Call-ID, and up to 2 s
// for the other, so that their retries do not cross again (RFC 3261 §14.1).
func (c *call) glareWait() time.Duration {
	t1 := c.server.timing.t1
	if c.dialog.ours {
		return t1*21/5 + rand.N(t1*19/5)
	}
	return rand.N(4 * t1)
}
