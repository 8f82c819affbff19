package sip

import (
	"math/rand/v2"
	"strconv"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// refuseTooEarly refuses a request that came while the first INVITE is open (RFC 3261 §14.2).
func refuseTooEarly(r *transport.Request) {
	r.Respond(sipgo.StatusInternalServerError, sipgo.NewHeader("Retry-After", strconv.Itoa(1+rand.IntN(10))))
}

func (a *answerer) receiveReinvite(r *transport.Request) {
	c := a.call
	switch {
	case c.offering() || c.dialler != nil:
		r.Respond(sipgo.StatusRequestPending)
		return
	case !c.answered:
		refuseTooEarly(r)
		return
	}
	if a.busy() { // its ACK was lost or overtaken
		a.finish()
		a.startServing()
	}
	a.pending = a.newInvitation(r)
	if a.busy() {
		c.dialog.follow(r)
		a.accept()
	}
}

func (a *answerer) receiveUpdate(r *transport.Request) {
	c := a.call
	if len(r.Body()) > 0 && c.offering() {
		r.Respond(sipgo.StatusRequestPending)
		return
	}
	if len(r.Body()) > 0 && !c.answered && a.busy() {
		refuseTooEarly(r)
		return
	}
	answer, ok := a.negotiate(r)
	if ok {
		c.dialog.follow(r)
		a.sendOK(r, answer)
	}
}

// receiveReplacement moves the call to the dialog of an INVITE with Replaces (RFC 3891).
// The line stays the same, so the conversation goes on.
func (a *answerer) receiveReplacement(r *transport.Request) {
	c := a.call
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
	case a.busy() || c.offering():
		r.Respond(sipgo.StatusRequestPending)
	default:
		a.replaceDialog(r)
	}
}

func (a *answerer) replaceDialog(r *transport.Request) {
	c := a.call
	old := c.dialog
	c.dialog = incomingDialog(r)
	undo := c.audio.restart(r.Peer)
	a.pending = a.newInvitation(r)
	if !a.busy() {
		c.dialog = old
		undo()
		return
	}
	a.pending.first = true
	c.server.alias(c, r.Tag)
	a.accept()
	c.requests.bye(old)
}
