package sip

import (
	"context"
	"errors"
	"log/slog"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// call is one leg, incoming or outgoing. Its goroutine owns every field below mailbox.
type call struct {
	server  *Server
	trunk   *trunk
	id      string                            // the first Call-ID
	onRefer func(target string) phone.Outcome // nil refuses REFER
	ctx     context.Context                   // ends with the call
	cancel  context.CancelCauseFunc
	done    chan struct{} // closed when its last transaction is over, too
	held    chan bool
	mailbox mailbox

	tags      []string // under which the server files it
	dialog    *dialog  // nil while an outgoing call has had no reliable response
	seq       uint32   // our last CSeq
	answered  bool
	ended     bool
	begin     func()      // starts Serve; nil once it has run
	invited   *invitation // the far end's INVITE, until its ACK
	dialling  *dialling   // our INVITE, until it is answered
	exchanges []*exchange // our requests that lack a final response
	linger    alarm       // bounds the wait for them after the end
	audio     audio
	timer     sessionTimer
	transfer  *transfer // the latest
	trace     *trace    // nil if it has none
}

func (s *Server) newCall(t *trunk, id string) *call {
	c := &call{server: s, trunk: t, id: id, done: make(chan struct{}), held: make(chan bool, 1)}
	c.mailbox.wake = make(chan struct{}, 1)
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	return c
}

func (c *call) run() {
	for !c.ended || c.invited != nil || len(c.exchanges) > 0 {
		select {
		case <-c.mailbox.wake:
			c.mailbox.run(false)
		case <-c.audio.failed:
			c.hangUp(c.audio.stream.Err())
		}
	}
	c.server.forget(c)
	c.mailbox.run(true)
	c.linger.stop()
	close(c.done)
}

func (c *call) log(level slog.Level, message string, args ...any) {
	c.server.log.Log(context.Background(), level, message, append(args, "call_id", c.id, "trunk", c.trunk.Name)...)
}

// serve runs the user's function on the answered call, then hangs up.
func (c *call) serve(ctx context.Context, serve phone.Serve) {
	serve(ctx, phone.Call{Line: c.audio.stream, Held: c.held, Referrer: c})
	c.mailbox.post(func() { c.hangUp(nil) })
}

// deliver starts a request's transaction and has the call's goroutine handle it.
func (c *call) deliver(r *transport.Request, handle func(*transport.Request)) {
	if c.mailbox.crowded() {
		r.Respond(sipgo.StatusInternalServerError, sipgo.NewHeader("Retry-After", "1"))
		return
	}
	if !r.IsAck() {
		r.Begin()
	}
	if !c.mailbox.post(func() { handle(r) }) {
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	}
}

// receive takes a request that has the call's tag.
func (c *call) receive(r *transport.Request) {
	switch {
	case !c.dialog.owns(r):
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case r.IsAck():
		c.receiveAck(r)
	case r.IsCancel():
		c.receiveCancel(r)
	case r.Method == sipgo.BYE:
		c.receiveBye(r)
	case c.ended && r.Method != sipgo.NOTIFY: // a transfer's reports outlive the call
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case r.CSeq().SeqNo < c.dialog.remoteSeq: // RFC 3261 §12.2.2
		r.Respond(sipgo.StatusInternalServerError)
	case !refuseExtensions(r):
		c.dialog.remoteSeq = r.CSeq().SeqNo
		c.dispatch(r)
	}
}

func (c *call) dispatch(r *transport.Request) {
	switch r.Method {
	case sipgo.INVITE:
		c.receiveReinvite(r)
	case sipgo.UPDATE:
		c.receiveUpdate(r)
	case sipgo.PRACK:
		c.receivePrack(r)
	case sipgo.INFO:
		c.receiveInfo(r)
	case sipgo.NOTIFY:
		c.receiveNotify(r)
	case sipgo.REFER:
		c.receiveRefer(r)
	case sipgo.OPTIONS:
		c.server.describe(r)
	default:
		refuseMethod(r)
	}
}

func (c *call) receiveBye(r *transport.Request) {
	r.Respond(sipgo.StatusOK)
	c.dropInvitation(sipgo.StatusRequestTerminated)
	if c.transfer != nil && c.transfer.accepted {
		c.transfer.settle(phone.Answered) // some peers take the caller away without a report
	}
	c.end()
}

// hangUp ends the call from our side. fault is nil if nothing went wrong.
func (c *call) hangUp(fault error) {
	if c.ended {
		return
	}
	if fault != nil {
		c.log(slog.LevelWarn, "SIP call dropped", "why", fault)
		c.cancel(phone.ErrDropped)
	}
	c.end()
	switch {
	case !c.answered:
		c.dropInvitation(sipgo.StatusServiceUnavailable)
	case c.invited != nil && c.invited.first:
		c.invited.byeOwed = true // a BYE must not overtake the answer (RFC 3261 §15)
	default:
		c.dropInvitation(sipgo.StatusRequestTerminated)
		c.bye(c.dialog)
	}
}

// abort hangs up without waiting for an ACK.
func (c *call) abort() {
	c.hangUp(nil)
	if c.invited != nil {
		c.closeInvitation()
	}
}

func (c *call) bye(d *dialog) { c.send(d, c.request(d, sipgo.BYE), nil) }

// end releases everything but the transactions that are still open.
func (c *call) end() {
	if c.ended {
		return
	}
	c.ended = true
	c.stopDialling(errors.New("the call was ended before it was answered"))
	if c.transfer != nil {
		c.transfer.settle(phone.Failed)
	}
	c.timer.stop()
	c.audio.close()
	c.server.release(c)
	c.cancel(nil)
	c.linger.set(&c.mailbox, 64*c.server.timing.t1, c.forgetInvites)
}

// introduce adds the headers that say where we are and what we can do.
func (c *call) introduce(m sipgo.Message, to transport.Hop) {
	allowed := methods
	if c.onRefer != nil {
		allowed += ", REFER"
	}
	m.AppendHeader(c.contact(to))
	m.AppendHeader(sipgo.NewHeader("Allow", allowed))
	m.AppendHeader(sipgo.NewHeader("Supported", extensions))
}

func (c *call) contact(to transport.Hop) sipgo.Header {
	return &sipgo.ContactHeader{Address: c.server.endpoint.Contact(to)}
}
