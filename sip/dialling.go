package sip

import (
	"bytes"
	"fmt"
	"strconv"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// dialling is an outgoing call that is not yet answered.
type dialling struct {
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

func (c *call) dial(invite *sipgo.Request, hops []transport.Hop, result chan<- error) {
	c.dialling = &dialling{invite: invite, untried: hops, result: result}
	if err := c.openAudio(hops[0]); err != nil {
		c.failDialling(err)
		return
	}
	c.timer.interval = usualInterval
	c.dialling.ringing.set(&c.mailbox, c.server.config.RingTimeout, func() { c.failDialling(errNoAnswer) })
	c.tryNext(nil)
}

// tryNext sends the INVITE to the next address, or fails with the last one's error.
func (c *call) tryNext(last error) {
	g := c.dialling
	if len(g.untried) == 0 {
		c.failDialling(last)
		return
	}
	c.abandon(g.current)
	hop := g.untried[0]
	g.untried, g.forks = g.untried[1:], map[string]*fork{}
	if g.current != nil {
		c.seq++
	}
	invite := amend(g.invite, c.seq, c.timer.headers("")...)
	c.introduce(invite, hop)
	setBody(invite, sdpType, c.audio.negotiator.Offer())
	g.current = &exchange{request: invite, hop: hop, heard: c.inviteHeard}
	g.silence.set(&c.mailbox, c.server.timing.reach, func() { c.tryNext(fmt.Errorf("no response from %s", hop.Addr)) })
	c.transmit(g.current)
}

// abandon cancels an open INVITE, now or when it gets a provisional response.
func (c *call) abandon(x *exchange) {
	if x != nil && !x.abandoned {
		x.abandoned = true
		if x.proceeding {
			c.cancelInvite(x)
		}
	}
}

func (c *call) failDialling(err error) {
	c.stopDialling(err)
	c.end()
}

// stopDialling reports how the dialling turned out. With an error, it abandons the INVITE.
func (c *call) stopDialling(err error) {
	g := c.dialling
	if g == nil {
		return
	}
	c.dialling = nil
	g.silence.stop()
	g.ringing.stop()
	if err != nil {
		c.abandon(g.current)
	}
	g.result <- err
}

func (c *call) inviteHeard(x *exchange, response transport.Response) {
	wasProceeding := x.proceeding
	x.proceeding = response.IsProvisional()
	switch {
	case response.IsSuccess():
		c.inviteAnswered(x, response)
	case x.abandoned:
		if x.proceeding && !wasProceeding {
			c.cancelInvite(x)
		}
	case x.proceeding:
		c.dialling.silence.stop()
		c.inviteProgressed(x, response)
	case c.timer.raise(response):
		c.retry(x, c.timer.headers("")...)
	case response.Err != nil || response.StatusCode == sipgo.StatusServiceUnavailable: // RFC 3263 §4.3
		c.tryNext(failureOf(response))
	default:
		c.failDialling(failureOf(response))
	}
}

// inviteProgressed acknowledges each reliable provisional response, in order (RFC 3262 §4).
func (c *call) inviteProgressed(x *exchange, response transport.Response) {
	g, tag := c.dialling, transport.Tag(response.To().Params)
	rseq, err := strconv.ParseUint(header(response, "RSeq"), 10, 32)
	if err != nil || !lists(response, "Require", "100rel") {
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
	prack := c.request(c.dialog, sipgo.PRACK)
	prack.AppendHeader(sipgo.NewHeader("RAck", fmt.Sprint(rseq, " ", x.request.CSeq().Value())))
	c.send(c.dialog, prack, nil)
	if len(response.Body()) > 0 {
		f.answer = response
		_ = c.applyAnswer(response) // if this fork answers, so does the error
	}
}

// applyAnswer sets up the audio by an answer, unless it is the one applied
// already: an UPDATE may have changed the audio since.
func (c *call) applyAnswer(m message) error {
	if g := c.dialling; g.applied == nil || !bytes.Equal(g.applied, m.Body()) {
		if err := c.acceptAnswer(m); err != nil {
			return err
		}
		g.applied = m.Body()
	}
	return nil
}

func (c *call) inviteAnswered(x *exchange, response transport.Response) {
	d := outgoingDialog(x, response)
	if !c.ack(x, d) {
		return
	}
	if x.abandoned || c.answered { // it crossed our CANCEL, or another fork was first
		c.bye(d)
		return
	}
	c.dialog, c.answered = d, true
	var answer message = response
	if f := c.dialling.forks[d.remoteTag()]; len(response.Body()) == 0 && f != nil && f.answer != nil {
		answer = f.answer
	}
	err := c.applyAnswer(answer)
	c.stopDialling(err)
	if err != nil {
		c.hangUp(nil)
		return
	}
	c.timer.shared = true // so that a 2xx without an interval means no timer
	c.takeTimer(response)
}
