package sip

import (
	"bytes"
	"fmt"
	"strconv"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// dialler sends an outgoing call's INVITE to each address in turn, until one answers or refuses it.
type dialler struct {
	call    *call
	invite  *sipgo.Request
	untried []transport.Hop
	current *exchange
	forks   map[string]*fork // by the far end's tag
	applied []byte           // the answer that the audio is set up by
	result  chan<- error     // gets one value: nil once the call is answered
	silence alarm            // for an address that does not respond
	ringing alarm
}

// fork is an early dialog that sends reliable responses.
type fork struct {
	rseq   uint64
	answer message // the response that held its answer, or nil
}

func (g *dialler) start(target sipgo.Uri, to phone.Transfer, tag string) {
	c := g.call
	c.dialler = g
	g.invite = g.newInvite(target, to, tag)
	if err := c.audio.open(g.untried[0]); err != nil {
		g.fail(err)
		return
	}
	c.timer.propose(usualInterval)
	g.ringing.set(&c.mailbox, c.server.config.RingTimeout, func() { g.fail(errNoAnswer) })
	g.tryNext(nil)
}

// newInvite returns an INVITE without its Contact and offer, which depend on the hop.
func (g *dialler) newInvite(target sipgo.Uri, to phone.Transfer, tag string) *sipgo.Request {
	c := g.call
	t, hop := c.trunk, g.untried[0]
	address := func(user string) sipgo.Uri {
		if t.server != nil {
			return sipgo.Uri{Scheme: "sip", User: escape(user), Host: t.uri("").Host}
		}
		return sipgo.Uri{Scheme: "sip", User: escape(user), Host: c.server.endpoint.Contact(hop).Host}
	}
	d := dialog{
		id:     sipgo.CallIDHeader(c.id),
		local:  sipgo.FromHeader{Address: address(to.From), Params: sipgo.HeaderParams{{K: "tag", V: tag}}},
		remote: sipgo.ToHeader{Address: sipgo.Uri{Scheme: target.Scheme, User: target.User, Host: target.Host, Port: target.Port}},
		target: target,
	}
	invite := c.requests.next(&d, sipgo.INVITE)
	if t.Number != "" && to.From != t.Number { // carriers want a number of their own beside a foreign one
		own := address(t.Number)
		invite.AppendHeader(sipgo.NewHeader("Diversion", "<"+own.String()+">;reason=unconditional"))
	}
	if name, value := c.endContext(to.Context); value != "" {
		invite.AppendHeader(sipgo.NewHeader(name, value))
	}
	return invite
}

// tryNext sends the INVITE to the next address, or fails with the last one's error.
func (g *dialler) tryNext(last error) {
	c := g.call
	if len(g.untried) == 0 {
		g.fail(last)
		return
	}
	c.requests.abandon(g.current)
	hop := g.untried[0]
	g.untried, g.forks = g.untried[1:], map[string]*fork{}
	seq := g.invite.CSeq().SeqNo
	if g.current != nil {
		seq = c.requests.nextSeq()
	}
	invite := amend(g.invite, seq, c.timer.headers("")...)
	c.addCapabilities(invite, hop)
	setBody(invite, sdpType, c.audio.offer())
	g.current = &exchange{request: invite, hop: hop, onResponse: g.receiveResponse}
	g.silence.set(&c.mailbox, c.server.timing.firstResponse, func() { g.tryNext(fmt.Errorf("no response from %s", hop.Addr)) })
	c.requests.transmit(g.current)
}

func (g *dialler) fail(err error) {
	g.stop(err)
	g.call.end()
}

// stop reports how the dialling turned out, unless that has been reported. With an error, it abandons the INVITE.
func (g *dialler) stop(err error) {
	if g.call.dialler == nil {
		return
	}
	g.call.dialler = nil
	g.silence.stop()
	g.ringing.stop()
	if err != nil {
		g.call.requests.abandon(g.current)
	}
	g.result <- err
}

func (g *dialler) receiveResponse(x *exchange, response transport.Response) {
	c := g.call
	wasProceeding := x.proceeding
	x.proceeding = response.IsProvisional()
	switch {
	case response.IsSuccess():
		g.receiveAnswer(x, response)
	case x.abandoned:
		if x.proceeding && !wasProceeding {
			c.requests.cancelInvite(x)
		}
	case x.proceeding:
		g.silence.stop()
		g.receiveProgress(x, response)
	case c.timer.needsLonger(response):
		c.timer.lengthen(response)
		c.requests.retry(x, c.timer.headers("")...)
	case response.Err != nil || response.StatusCode == sipgo.StatusServiceUnavailable: // RFC 3263 §4.3
		g.tryNext(failureOf(response))
	default:
		g.fail(failureOf(response))
	}
}

// receiveProgress acknowledges each reliable provisional response, in order (RFC 3262 §4).
func (g *dialler) receiveProgress(x *exchange, response transport.Response) {
	c := g.call
	tag := transport.Tag(response.To().Params)
	rseq, err := strconv.ParseUint(header(response, "RSeq"), 10, 32)
	if err != nil || !hasItem(response, "Require", "100rel") {
		return
	}
	f := g.forks[tag]
	if f == nil && len(g.forks) < maxForks {
		f = &fork{rseq: rseq - 1}
		g.forks[tag] = f
	}
	if f == nil || rseq != f.rseq+1 {
		return
	}
	f.rseq = rseq
	c.dialog = outgoingDialog(x, response)
	prack := c.requests.next(c.dialog, sipgo.PRACK)
	prack.AppendHeader(sipgo.NewHeader("RAck", fmt.Sprint(rseq, " ", x.request.CSeq().Value())))
	c.requests.send(c.dialog, prack, nil)
	if len(response.Body()) > 0 {
		f.answer = response
		_ = g.applyAnswer(response) // an error comes up again if this fork answers the call
	}
}

// applyAnswer sets up the audio by an answer, unless it is the one applied
// already: an UPDATE may have changed the audio since.
func (g *dialler) applyAnswer(m message) error {
	if g.applied == nil || !bytes.Equal(g.applied, m.Body()) {
		if err := g.call.audio.acceptAnswer(m); err != nil {
			return err
		}
		g.applied = m.Body()
	}
	return nil
}

func (g *dialler) receiveAnswer(x *exchange, response transport.Response) {
	c := g.call
	d := outgoingDialog(x, response)
	first := c.requests.ack(x, d)
	if !first {
		return
	}
	if x.abandoned || c.answered { // it crossed our CANCEL, or another fork was first
		c.requests.bye(d)
		return
	}
	c.dialog, c.answered = d, true
	var answer message = response
	if f := g.forks[d.remoteTag()]; len(response.Body()) == 0 && f != nil && f.answer != nil {
		answer = f.answer
	}
	err := g.applyAnswer(answer)
	g.stop(err)
	if err != nil {
		c.hangUp(nil)
		return
	}
	c.timer.acceptFirst(response)
}
