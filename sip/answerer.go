package sip

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// invitation is an INVITE from the far end, from its arrival to its ACK.
type invitation struct {
	request        *transport.Request
	first          bool   // it made the dialog
	body           []byte // our answer or offer
	needAnswer     bool   // body is an offer, which the ACK or PRACK must answer
	rseq           uint32 // of the reliable 180, while it lacks its PRACK
	byeOwed        bool   // the call has ended, and its BYE waits for the ACK
	cancelled      bool   // a CANCEL has crossed our answer
	retransmission alarm
}

// answerer is the side of a call that answers the far end's INVITEs and UPDATEs.
type answerer struct {
	call    *call
	pending *invitation // nil unless an INVITE lacks its ACK
	serve   func()      // starts the call's Serve; nil once it has run
	byeWait alarm       // holds back the Serve of a call that was cancelled too late
}

func (a *answerer) busy() bool { return a.pending != nil }

// offering says whether our response holds an offer that lacks its answer.
func (a *answerer) offering() bool { return a.busy() && a.pending.needAnswer }

// awaitsFirstAck says whether the INVITE that made the dialog is still open.
func (a *answerer) awaitsFirstAck() bool { return a.busy() && a.pending.first }

func (a *answerer) byeAfterAck() { a.pending.byeOwed = true }

// receiveInvite takes a new call. Every refusal comes before ringing, after which a
// carrier no longer tries another server.
func (a *answerer) receiveInvite(r *transport.Request) {
	c := a.call
	c.trace = c.server.startTrace(r)
	c.dialog = incomingDialog(r)
	offer := newOffer(r, c.trunk, c.server.config.Region)
	serve, err := c.server.admit(offer)
	if err == nil {
		err = c.audio.open(r.Peer)
	}
	switch {
	case errors.Is(err, phone.ErrUnknown):
		c.refuse(r, sipgo.StatusNotFound, err)
	case err != nil:
		c.refuse(r, sipgo.StatusServiceUnavailable, err)
	default:
		a.pending = a.newInvitation(r)
	}
	if !a.busy() {
		c.end()
		return
	}
	a.pending.first = true
	a.serve = func() { c.server.serving.Go(func() { c.serveIncoming(offer, serve) }) }
	a.ring()
}

// newInvitation answers an INVITE's offer, or makes one if it has none. It returns
// nil if it refused the INVITE.
func (a *answerer) newInvitation(r *transport.Request) *invitation {
	answer, ok := a.negotiate(r)
	switch {
	case !ok:
		return nil
	case answer == nil:
		return &invitation{request: r, body: a.call.audio.offer(), needAnswer: true}
	}
	return &invitation{request: r, body: answer}
}

// negotiate applies the offer in an INVITE or UPDATE and returns the answer, or
// nil if there is no offer. It returns false if it refused the request.
func (a *answerer) negotiate(r *transport.Request) ([]byte, bool) {
	c := a.call
	offer, readable := description(r)
	switch {
	case !readable:
		r.Respond(sipgo.StatusUnsupportedMediaType, sipgo.NewHeader("Accept", bodyTypes))
		return nil, false
	case c.timer.tooShort(r):
		r.Respond(statusIntervalTooSmall, sipgo.NewHeader("Min-SE", inSeconds(c.server.timing.minSession)))
		return nil, false
	case offer == nil:
		return nil, true
	}
	answer, err := c.audio.answer(offer)
	if err != nil {
		c.refuse(r, sipgo.StatusNotAcceptableHere, err)
	}
	return answer, err == nil
}

// ring sends 180 and answers, after waiting for a PRACK if the caller requires one (RFC 3262).
func (a *answerer) ring() {
	c := a.call
	in := a.pending
	ringing := in.request.Response(sipgo.StatusRinging, c.contact(in.request.Peer))
	if !hasItem(in.request, "Require", "100rel") {
		in.request.Send(ringing)
		a.accept()
		return
	}
	in.rseq = 1 + rand.Uint32N(1<<30)
	ringing.AppendHeader(sipgo.NewHeader("Require", "100rel"))
	ringing.AppendHeader(sipgo.NewHeader("RSeq", strconv.Itoa(int(in.rseq))))
	if in.needAnswer { // an offer goes in the first reliable response
		setBody(ringing, sdpType, in.body)
		in.body = nil
	}
	in.request.Send(ringing)
	a.retransmit(ringing, 0, func() {
		a.drop(sipgo.StatusGatewayTimeout)
		c.hangUp(errors.New("no PRACK came"))
	})
}

func (a *answerer) receivePrack(r *transport.Request) {
	c := a.call
	in := a.pending
	acknowledged := strings.Join(strings.Fields(header(r, "RAck")), " ")
	if in == nil || in.rseq == 0 || acknowledged != fmt.Sprint(in.rseq, " ", in.request.CSeq().Value()) {
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
		return
	}
	r.Respond(sipgo.StatusOK)
	in.rseq = 0
	if in.needAnswer {
		in.needAnswer = false
		if err := c.audio.acceptAnswer(r); err != nil {
			a.drop(sipgo.StatusNotAcceptableHere)
			c.hangUp(err)
			return
		}
	}
	a.accept()
}

// accept sends the invitation's 200 and repeats it until the ACK.
func (a *answerer) accept() {
	c := a.call
	in := a.pending
	c.answered = true
	ok := a.sendOK(in.request, in.body)
	a.retransmit(ok, 0, func() {
		a.finish()
		c.hangUp(errors.New("no ACK came; behind NAT, set sip.advertise"))
	})
}

// sendOK sends the 200 to an INVITE or UPDATE, and returns it.
func (a *answerer) sendOK(r *transport.Request, body []byte) *sipgo.Response {
	c := a.call
	ok := r.Response(sipgo.StatusOK, c.timer.grant(r)...)
	c.addCapabilities(ok, r.Peer)
	setBody(ok, sdpType, body)
	r.Send(ok)
	return ok
}

// retransmit sends a response again at growing intervals, and gives up after 64*T1 (RFC 3261 §13.3.1.4).
func (a *answerer) retransmit(response *sipgo.Response, waited time.Duration, giveUp func()) {
	c := a.call
	in, t1 := a.pending, c.server.timing.t1
	interval := min(waited+t1, 8*t1, 64*t1-waited)
	in.retransmission.set(&c.mailbox, interval, func() {
		waited += interval
		if waited >= 64*t1 {
			giveUp()
			return
		}
		in.request.Repeat(response)
		if c.answered && !in.needAnswer && !in.cancelled && c.audio.hasCome() {
			a.startServing() // it is only the ACKs that are lost
		}
		a.retransmit(response, waited, giveUp)
	})
}

func (a *answerer) startServing() {
	if serve := a.serve; serve != nil && !a.call.ended {
		a.serve = nil
		serve()
	}
}

func (a *answerer) receiveAck(r *transport.Request) {
	c := a.call
	in := a.pending
	if in == nil || !c.answered || r.CSeq().SeqNo != in.request.CSeq().SeqNo {
		return
	}
	a.finish()
	if in.needAnswer && !c.ended {
		// A refresh whose ACK has no answer leaves the audio as it was.
		err := c.audio.acceptAnswer(r)
		if err != nil && (in.first || len(r.Body()) > 0) {
			c.hangUp(err)
		}
	}
	if in.cancelled {
		a.byeWait.set(&c.mailbox, 4*c.server.timing.t1, a.startServing)
		return
	}
	a.startServing()
}

func (a *answerer) receiveCancel(r *transport.Request) {
	c := a.call
	r.Respond(sipgo.StatusOK)
	switch {
	case !a.busy() || r.CSeq().SeqNo != a.pending.request.CSeq().SeqNo:
	case c.answered:
		// The caller must now ACK. Its BYE follows at once if a proxy has given the call to another server, but it may keep ours (RFC 3261 §15).
		a.pending.cancelled = true
	default:
		a.drop(sipgo.StatusRequestTerminated)
		c.end()
	}
}

// finish stops waiting for any ACK, and sends a BYE that waited for it.
func (a *answerer) finish() {
	in := a.take()
	if in != nil && in.byeOwed {
		a.call.bye()
	}
}

// drop abandons any invitation, and refuses it if it is still unanswered.
func (a *answerer) drop(status int) {
	in := a.take()
	if in != nil && !a.call.answered {
		in.request.Respond(status)
	}
}

// take stops the retransmissions of the pending invitation, forgets it and returns it. It returns nil if there is none.
func (a *answerer) take() *invitation {
	in := a.pending
	if in != nil {
		a.pending = nil
		in.retransmission.stop()
	}
	return in
}
