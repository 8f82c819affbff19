package sip

import (
	"log/slog"
	"slices"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// maxForks bounds the dialogs that one INVITE may create.
const maxForks = 16

// exchange is one of our requests, through any challenges, to its final response.
type exchange struct {
	request    *sipgo.Request // as last sent
	hop        transport.Hop
	heard      func(*exchange, transport.Response) // may be nil
	challenges int

	// For an INVITE:
	proceeding bool                      // it has had a provisional response, so it may be cancelled
	abandoned  bool                      // its answer is no longer wanted
	acks       map[string]*sipgo.Request // by the far end's tag
}

// request returns a dialog's next request.
func (c *call) request(d *dialog, method sipgo.RequestMethod) *sipgo.Request {
	c.seq++
	return d.request(method, c.seq)
}

// send sends a request within a dialog. heard runs on the call's goroutine.
func (c *call) send(d *dialog, request *sipgo.Request, heard func(*exchange, transport.Response)) *exchange {
	x := &exchange{request: request, hop: c.server.nextHop(d), heard: heard}
	c.transmit(x)
	return x
}

func (c *call) transmit(x *exchange) {
	c.exchanges = append(c.exchanges, x)
	x.proceeding = false
	request := x.request
	var final bool // the endpoint calls back one response at a time
	c.server.endpoint.Send(c.server.open, request, x.hop, func(response transport.Response) {
		if (final || response.IsProvisional()) && c.mailbox.crowded() {
			return
		}
		final = !response.IsProvisional()
		c.mailbox.post(func() {
			if x.request == request {
				c.receiveResponse(x, response)
			}
		})
	})
}

func (c *call) receiveResponse(x *exchange, response transport.Response) {
	if !response.IsProvisional() {
		c.exchanges = slices.DeleteFunc(c.exchanges, func(open *exchange) bool { return open == x })
	}
	proof := authorize(x.request, response, c.trunk.Login)
	if proof != nil && x.challenges < maxChallenges && !x.abandoned && !x.request.IsCancel() {
		x.challenges++
		c.retry(x, proof)
	} else if x.heard != nil {
		x.heard(x, response)
	}
}

// retry sends a refused request again as a new transaction, with some headers changed.
func (c *call) retry(x *exchange, changed ...sipgo.Header) {
	c.seq++
	x.request = amend(x.request, c.seq, changed...)
	c.transmit(x)
}

// amend returns a copy of a request for a new transaction.
func amend(request *sipgo.Request, seq uint32, changed ...sipgo.Header) *sipgo.Request {
	request = request.Clone()
	request.RemoveHeader("Via")
	request.CSeq().SeqNo = seq
	for _, h := range changed {
		setHeader(request, h)
	}
	return request
}

// ack acknowledges a 2xx to an INVITE, and says whether it was the dialog's first copy.
func (c *call) ack(x *exchange, d *dialog) bool {
	ack, repeated := x.acks[d.remoteTag()]
	if !repeated {
		if len(x.acks) >= maxForks {
			return false
		}
		ack = d.request(sipgo.ACK, x.request.CSeq().SeqNo)
		sipgo.CopyHeaders("Authorization", x.request, ack) // RFC 3261 §13.2.2.4
		sipgo.CopyHeaders("Proxy-Authorization", x.request, ack)
		if x.acks == nil {
			x.acks = map[string]*sipgo.Request{}
		}
		x.acks[d.remoteTag()] = ack
	}
	if err := c.server.endpoint.Ack(c.server.open, ack, c.server.nextHop(d)); err != nil {
		c.log(slog.LevelDebug, "cannot send an ACK", "error", err)
	}
	return !repeated
}

// cancelInvite sends CANCEL for an INVITE that has had a provisional response (RFC 3261 §9.1).
func (c *call) cancelInvite(x *exchange) {
	cancel := sipgo.NewRequest(sipgo.CANCEL, x.request.Recipient)
	for _, name := range []string{"Via", "Route", "Max-Forwards", "From", "To", "Call-ID", "CSeq"} {
		sipgo.CopyHeaders(name, x.request, cancel)
	}
	cancel.CSeq().MethodName = sipgo.CANCEL
	c.transmit(&exchange{request: cancel, hop: x.hop})
}

// forgetInvites ends the INVITEs of an ended call, which alone have no time limit of their own.
func (c *call) forgetInvites() {
	for _, x := range c.exchanges {
		if x.request.IsInvite() {
			c.server.endpoint.Forget(x.request)
		}
	}
}
