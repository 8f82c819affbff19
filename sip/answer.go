package sip

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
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
	request    *transport.Request
	first      bool   // it made the dialog
	body       []byte // our answer or offer
	needAnswer bool   // body is an offer, which the ACK or PRACK must answer
	rseq       uint32 // of the reliable 180, while it lacks its PRACK
	byeOwed    bool
	repeat     alarm
}

// answer takes a new call. Every refusal comes before ringing, after which a
// carrier no longer tries another server.
func (c *call) answer(r *transport.Request) {
	c.startTrace(r)
	c.dialog = incomingDialog(r)
	offer := c.offer(r)
	serve, err := c.server.admit(offer)
	if err == nil {
		err = c.openAudio(r.Peer)
	}
	switch {
	case errors.Is(err, phone.ErrUnknown):
		c.refuse(r, sipgo.StatusNotFound, err)
	case err != nil:
		c.refuse(r, sipgo.StatusServiceUnavailable, err)
	default:
		c.invited = c.consider(r)
	}
	if c.invited == nil {
		c.end()
		return
	}
	c.invited.first = true
	ctx := context.WithValue(c.ctx, arrivalKey{}, arrival{c.trunk, offer.To})
	c.begin = func() { c.server.serving.Go(func() { c.serveTraced(ctx, serve) }) }
	c.ring()
}

func (c *call) refuse(r *transport.Request, status int, why error) {
	c.log(slog.LevelInfo, "SIP "+string(r.Method)+" refused", "status", status, "why", why)
	r.Respond(status)
}

// consider answers an INVITE's offer, or makes one if it has none. It returns
// nil if it refused the INVITE.
func (c *call) consider(r *transport.Request) *invitation {
	answer, ok := c.negotiate(r)
	switch {
	case !ok:
		return nil
	case answer == nil:
		return &invitation{request: r, body: c.audio.negotiator.Offer(), needAnswer: true}
	}
	return &invitation{request: r, body: answer}
}

// ring sends 180 and answers, after waiting for a PRACK if the caller requires one (RFC 3262).
func (c *call) ring() {
	in := c.invited
	ringing := in.request.Response(sipgo.StatusRinging, c.contact(in.request.Peer))
	if !lists(in.request, "Require", "100rel") {
		in.request.Send(ringing)
		c.accept()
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
	c.repeat(ringing, 0, func() {
		c.dropInvitation(sipgo.StatusGatewayTimeout)
		c.hangUp(errors.New("no PRACK came"))
	})
}

func (c *call) receivePrack(r *transport.Request) {
	in := c.invited
	acknowledged := strings.Join(strings.Fields(header(r, "RAck")), " ")
	if in == nil || in.rseq == 0 || acknowledged != fmt.Sprint(in.rseq, " ", in.request.CSeq().Value()) {
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
		return
	}
	r.Respond(sipgo.StatusOK)
	in.rseq = 0
	if in.needAnswer {
		in.needAnswer = false
		if err := c.acceptAnswer(r); err != nil {
			c.dropInvitation(sipgo.StatusNotAcceptableHere)
			c.hangUp(err)
			return
		}
	}
	c.accept()
}

// accept sends the invitation's 200 and repeats it until the ACK.
func (c *call) accept() {
	in := c.invited
	c.answered = true
	c.repeat(c.confirm(in.request, in.body), 0, func() {
		c.closeInvitation()
		c.hangUp(errors.New("no ACK came; behind NAT, set sip.advertise"))
	})
}

// confirm sends the 200 to an INVITE or UPDATE, and returns it.
func (c *call) confirm(r *transport.Request, body []byte) *sipgo.Response {
	ok := r.Response(sipgo.StatusOK, c.grantTimer(r)...)
	c.introduce(ok, r.Peer)
	setBody(ok, sdpType, body)
	r.Send(ok)
	return ok
}

// repeat sends a response again at growing intervals, and gives up after 64*T1 (RFC 3261 §13.3.1.4).
func (c *call) repeat(response *sipgo.Response, waited time.Duration, giveUp func()) {
	in, t1 := c.invited, c.server.timing.t1
	interval := min(waited+t1, 8*t1, 64*t1-waited)
	in.repeat.set(&c.mailbox, interval, func() {
		if waited += interval; waited >= 64*t1 {
			giveUp()
			return
		}
		in.request.Repeat(response)
		if waited > t1 && c.answered && !in.needAnswer {
			c.startServing() // probably it is the ACKs that are lost, and the caller is listening
		}
		c.repeat(response, waited, giveUp)
	})
}

func (c *call) startServing() {
	if begin := c.begin; begin != nil && !c.ended {
		c.begin = nil
		begin()
	}
}

func (c *call) receiveAck(r *transport.Request) {
	in := c.invited
	if in == nil || !c.answered || r.CSeq().SeqNo != in.request.CSeq().SeqNo {
		return
	}
	c.closeInvitation()
	if in.needAnswer && !c.ended {
		// A refresh whose ACK has no answer leaves the audio as it was.
		if err := c.acceptAnswer(r); err != nil && (in.first || len(r.Body()) > 0) {
			c.hangUp(err)
		}
	}
	c.startServing()
}

func (c *call) receiveCancel(r *transport.Request) {
	r.Respond(sipgo.StatusOK)
	// A CANCEL that crosses the answer does nothing: the caller must ACK and send BYE.
	if !c.answered && c.invited != nil && r.CSeq().SeqNo == c.invited.request.CSeq().SeqNo {
		c.dropInvitation(sipgo.StatusRequestTerminated)
		c.end()
	}
}

// closeInvitation stops waiting for the ACK, and sends any BYE that waited for it.
func (c *call) closeInvitation() {
	in := c.invited
	c.invited = nil
	in.repeat.stop()
	if in.byeOwed {
		c.bye(c.dialog)
	}
}

// dropInvitation abandons any invitation, and refuses it if it is still unanswered.
func (c *call) dropInvitation(status int) {
	if in := c.invited; in != nil {
		c.invited = nil
		in.repeat.stop()
		if !c.answered {
			in.request.Respond(status)
		}
	}
}
