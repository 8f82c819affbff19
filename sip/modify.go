package sip

import (
	"math/rand/v2"
	"strconv"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// offering says whether an offer of ours lacks its answer.
func (c *call) offering() bool {
	return c.timer.reinviting || (c.invited != nil && c.invited.needAnswer)
}

// tooEarly refuses a request that came while the first INVITE is open (RFC 3261 §14.2).
func tooEarly(r *transport.Request) {
	r.Respond(sipgo.StatusInternalServerError, sipgo.NewHeader("Retry-After", strconv.Itoa(1+rand.IntN(10))))
}

func (c *call) receiveReinvite(r *transport.Request) {
	switch {
	case c.offering() || c.dialling != nil:
		r.Respond(sipgo.StatusRequestPending)
		return
	case !c.answered:
		tooEarly(r)
		return
	}
	if c.invited != nil { // its ACK was lost or overtaken
		c.closeInvitation()
		c.startServing()
	}
	if c.invited = c.consider(r); c.invited != nil {
		c.dialog.follow(r)
		c.accept()
	}
}

func (c *call) receiveUpdate(r *transport.Request) {
	if len(r.Body()) > 0 && c.offering() {
		r.Respond(sipgo.StatusRequestPending)
		return
	}
	if len(r.Body()) > 0 && !c.answered && c.invited != nil {
		tooEarly(r)
		return
	}
	if answer, ok := c.negotiate(r); ok {
		c.dialog.follow(r)
		c.confirm(r, answer)
	}
}

// replace moves the call to the dialog of an INVITE with Replaces (RFC 3891).
// The line stays the same, so the conversation goes on.
func (c *call) replace(r *transport.Request) {
	id, params := cutParams(header(r, "Replaces"))
	_, earlyOnly := params["early-only"]
	old := c.dialog
	switch {
	case !c.answered || id != string(old.id) || params["from-tag"] != old.remoteTag() || params["to-tag"] != transport.Tag(old.local.Params):
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case c.ended:
		r.Respond(sipgo.StatusGlobalDecline)
	case earlyOnly:
		r.Respond(sipgo.StatusBusyHere)
	case c.invited != nil || c.offering():
		r.Respond(sipgo.StatusRequestPending)
	default:
		c.takeOver(r)
	}
}

func (c *call) takeOver(r *transport.Request) {
	old, negotiated := c.dialog, c.audio.negotiator
	c.dialog, c.audio.negotiator = incomingDialog(r), c.newNegotiator(r.Peer)
	if c.invited = c.consider(r); c.invited == nil {
		c.dialog, c.audio.negotiator = old, negotiated
		return
	}
	c.invited.first = true
	c.server.alias(c, r.Tag)
	c.accept()
	c.bye(old)
}
