package sip

import (
	"log/slog"
	"slices"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// maxForks bounds the dialogs that one INVITE may create.
const maxForks = 16

// requests sends a call's requests, answers their challenges, and knows which are still open.
type requests struct {
	server  *Server
	mailbox *mailbox
	login   Credentials
	log     func(level slog.Level, message string, args ...any)

	seq    uint32      // our last CSeq
	open   []*exchange // those that lack a final response
	expiry alarm       // ends the wait for them after the call has ended
}

// exchange is one of our requests, through any challenges, to its final response.
type exchange struct {
	request    *sipgo.Request // as last sent
	hop        transport.Hop
	onResponse func(*exchange, transport.Response) // may be nil
	challenges int

	// For an INVITE:
	proceeding bool                      // it has had a provisional response, so it may be cancelled
	abandoned  bool                      // its answer is no longer wanted
	acks       map[string]*sipgo.Request // by the far end's tag
}

func (q *requests) busy() bool { return len(q.open) > 0 }

func (q *requests) close() { q.expiry.stop() }

func (q *requests) nextSeq() uint32 {
	q.seq++
	return q.seq
}

// next returns a dialog's next request.
func (q *requests) next(d *dialog, method sipgo.RequestMethod) *sipgo.Request {
	return d.request(method, q.nextSeq())
}

func (q *requests) bye(d *dialog) { q.send(d, q.next(d, sipgo.BYE), nil) }

// send sends a request within a dialog. onResponse runs on the call's goroutine.
func (q *requests) send(d *dialog, request *sipgo.Request, onResponse func(*exchange, transport.Response)) *exchange {
	x := &exchange{request: request, hop: q.server.nextHop(d), onResponse: onResponse}
	q.transmit(x)
	return x
}

func (q *requests) transmit(x *exchange) {
	q.open = append(q.open, x)
	x.proceeding = false
	request := x.request
	var final bool // the endpoint calls back one response at a time
	q.server.endpoint.Send(q.server.open, request, x.hop, func(response transport.Response) {
		if (final || response.IsProvisional()) && q.mailbox.crowded() {
			return
		}
		final = !response.IsProvisional()
		q.mailbox.post(func() {
			if x.request == request {
				q.receiveResponse(x, response)
			}
		})
	})
}

func (q *requests) receiveResponse(x *exchange, response transport.Response) {
	if !response.IsProvisional() {
		q.open = slices.DeleteFunc(q.open, func(open *exchange) bool { return open == x })
	}
	proof := authorize(x.request, response, q.login)
	if proof != nil && x.challenges < maxChallenges && !x.abandoned && !x.request.IsCancel() {
		x.challenges++
		q.retry(x, proof)
	} else if x.onResponse != nil {
		x.onResponse(x, response)
	}
}

// retry sends a refused request again as a new transaction, with some headers changed.
func (q *requests) retry(x *exchange, changed ...sipgo.Header) {
	x.request = amend(x.request, q.nextSeq(), changed...)
	q.transmit(x)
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

// ack acknowledges a 2xx to an INVITE, and returns true for the first copy of it in the dialog.
func (q *requests) ack(x *exchange, d *dialog) bool {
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
	if err := q.server.endpoint.Ack(q.server.open, ack, q.server.nextHop(d)); err != nil {
		q.log(slog.LevelDebug, "cannot send an ACK", "error", err)
	}
	return !repeated
}

// abandon cancels an open INVITE, now or when it gets a provisional response.
func (q *requests) abandon(x *exchange) {
	if x != nil && !x.abandoned {
		x.abandoned = true
		if x.proceeding {
			q.cancelInvite(x)
		}
	}
}

// cancelInvite sends CANCEL for an INVITE that has had a provisional response (RFC 3261 §9.1).
func (q *requests) cancelInvite(x *exchange) {
	cancel := sipgo.NewRequest(sipgo.CANCEL, x.request.Recipient)
	for _, name := range []string{"Via", "Route", "Max-Forwards", "From", "To", "Call-ID", "CSeq"} {
		sipgo.CopyHeaders(name, x.request, cancel)
	}
	cancel.CSeq().MethodName = sipgo.CANCEL
	q.transmit(&exchange{request: cancel, hop: x.hop})
}

// expireInvites limits the wait for an ended call's INVITEs, which alone have no time limit of their own.
func (q *requests) expireInvites() {
	q.expiry.set(q.mailbox, 64*q.server.timing.t1, func() {
		for _, x := range q.open {
			if x.request.IsInvite() {
				q.server.endpoint.Forget(x.request)
			}
		}
	})
}
