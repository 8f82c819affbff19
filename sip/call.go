package sip

import (
	"context"
	"errors"
	"log/slog"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/sip/transport"
)

// call is one leg, incoming or outgoing. It holds the dialog, passes each request
// to the part that handles it, and ends them all together. Its goroutine owns
// every field below mailbox, and all the state of its parts.
type call struct {
	server  *Server
	trunk   *trunk
	id      string          // the first Call-ID
	ctx     context.Context // ends with the call
	cancel  context.CancelCauseFunc
	done    chan struct{} // closed when its last transaction is over, too
	mailbox mailbox

	tags     []string // under which the server files it
	dialog   *dialog  // nil while an outgoing call has had no reliable response
	answered bool
	ended    bool
	trace    *trace // nil if it has none
	// byeContext is the end context, for our BYE to carry.
	byeContext map[string]string

	requests requests     // those that we send, until they are answered
	answerer answerer     // the far end's INVITEs and UPDATEs
	dialler  *dialler     // our INVITE; nil unless it is open
	audio    audio        // offers and answers, hold, and the media timeout
	timer    sessionTimer // refreshes
	referrer referrer     // transfers that we ask for
	referee  referee      // transfers that the far end asks for
}

func (s *Server) newCall(t *trunk, id string) *call {
	c := &call{server: s, trunk: t, id: id, done: make(chan struct{})}
	c.mailbox.wake = make(chan struct{}, 1)
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	c.requests = requests{server: s, mailbox: &c.mailbox, login: t.Login, log: c.log}
	c.answerer = answerer{call: c}
	c.audio = audio{call: c, held: make(chan bool, 1)}
	c.timer = sessionTimer{call: c}
	c.referrer = referrer{call: c}
	c.referee = referee{call: c}
	return c
}

func (c *call) run() {
	for !c.ended || c.answerer.busy() || c.requests.busy() {
		select {
		case <-c.mailbox.wake:
			c.mailbox.run()
		case <-c.audio.failed:
			c.hangUp(c.audio.stream.Err())
		}
	}
	c.server.forget(c)
	c.mailbox.close()
	c.requests.close()
	close(c.done)
}

func (c *call) log(level slog.Level, message string, args ...any) {
	c.server.log.Log(context.Background(), level, message, append(args, "call_id", c.id, "trunk", c.trunk.Name)...)
}

// serve runs the user's function on the answered call, then hangs up.
func (c *call) serve(ctx context.Context, serve phone.Serve) {
	var endContext map[string]string
	setEndContext := func(values map[string]string) { endContext = values }
	serve(ctx, phone.Call{Line: c.audio.stream, Held: c.audio.held, Referrer: &c.referrer, SetEndContext: setEndContext})
	c.mailbox.post(func() {
		c.byeContext = endContext
		c.hangUp(nil)
	})
}

// bye ends the call's dialog.
func (c *call) bye() {
	request := c.requests.next(c.dialog, sipgo.BYE)
	if name, value := c.endContext(c.byeContext); value != "" {
		request.AppendHeader(sipgo.NewHeader(name, value))
	}
	c.requests.send(c.dialog, request, nil)
}

// arrival is what the legs that are dialled for an incoming call know of it. The context of its Serve holds one.
type arrival struct {
	trunk  *trunk
	called string
	trace  *trace
}

type arrivalKey struct{}

// arrivalOf returns the zero arrival outside an incoming call.
func arrivalOf(ctx context.Context) arrival {
	came, _ := ctx.Value(arrivalKey{}).(arrival)
	return came
}

// serveIncoming serves an incoming call, and hands its trace over once the last message has passed.
func (c *call) serveIncoming(offer phone.Offer, serve phone.Serve) {
	c.serve(context.WithValue(c.ctx, arrivalKey{}, arrival{trunk: c.trunk, called: offer.To, trace: c.trace}), serve)
	if c.trace != nil {
		c.awaitEnd()
		c.server.Hooks.Traced(c.id, c.trace.text())
	}
}

// awaitEnd waits a little for the call's last transaction.
func (c *call) awaitEnd() {
	select {
	case <-c.done:
	case <-time.After(c.server.timing.byeWait):
	}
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
	posted := c.mailbox.post(func() { handle(r) })
	if !posted {
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	}
}

// receive takes a request that has the call's tag.
func (c *call) receive(r *transport.Request) {
	switch {
	case !c.dialog.owns(r):
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case r.IsAck():
		c.answerer.receiveAck(r)
	case r.IsCancel():
		c.answerer.receiveCancel(r)
	case r.Method == sipgo.BYE:
		c.receiveBye(r)
	case c.ended && r.Method != sipgo.NOTIFY: // a transfer's reports outlive the call
		r.Respond(sipgo.StatusCallTransactionDoesNotExists)
	case r.CSeq().SeqNo < c.dialog.remoteSeq: // RFC 3261 §12.2.2
		r.Respond(sipgo.StatusInternalServerError)
	case unsupportedExtensions(r) != "":
		refuseExtensions(r)
	default:
		c.dialog.remoteSeq = r.CSeq().SeqNo
		c.dispatch(r)
	}
}

func (c *call) dispatch(r *transport.Request) {
	switch r.Method {
	case sipgo.INVITE:
		c.answerer.receiveReinvite(r)
	case sipgo.UPDATE:
		c.answerer.receiveUpdate(r)
	case sipgo.PRACK:
		c.answerer.receivePrack(r)
	case sipgo.INFO:
		c.audio.receiveInfo(r)
	case sipgo.NOTIFY:
		c.referrer.receiveNotify(r)
	case sipgo.REFER:
		c.referee.receiveRefer(r)
	case sipgo.OPTIONS:
		c.server.answerOptions(r)
	default:
		refuseMethod(r)
	}
}

func (c *call) receiveBye(r *transport.Request) {
	r.Respond(sipgo.StatusOK)
	c.answerer.drop(sipgo.StatusRequestTerminated)
	c.referrer.receiveBye()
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
		c.answerer.drop(sipgo.StatusServiceUnavailable)
	case c.answerer.awaitsFirstAck():
		c.answerer.byeAfterAck() // a BYE must not overtake the answer (RFC 3261 §15)
	default:
		c.answerer.drop(sipgo.StatusRequestTerminated)
		c.bye()
	}
}

// abort hangs up without waiting for an ACK.
func (c *call) abort() {
	c.hangUp(nil)
	c.answerer.finish()
}

// end releases everything but the transactions that are still open.
func (c *call) end() {
	if c.ended {
		return
	}
	c.ended = true
	if c.dialler != nil {
		c.dialler.stop(errors.New("the call was ended before it was answered"))
	}
	c.referrer.close()
	c.timer.stop()
	c.answerer.byeWait.stop()
	c.audio.close()
	c.server.release(c)
	c.cancel(nil)
	c.requests.expireInvites()
}

// offering says whether an offer of ours lacks its answer.
func (c *call) offering() bool { return c.timer.offering() || c.answerer.offering() }

// refuse sends a final response other than 2xx, and logs why.
func (c *call) refuse(r *transport.Request, status int, why error) {
	c.log(slog.LevelInfo, "SIP "+string(r.Method)+" refused", "status", status, "why", why)
	r.Respond(status)
}

// addCapabilities adds the headers that say where we are and what we can do.
func (c *call) addCapabilities(m sipgo.Message, to transport.Hop) {
	allowed := methods
	if c.referee.accepts() {
		allowed += ", REFER"
	}
	m.AppendHeader(c.contact(to))
	m.AppendHeader(sipgo.NewHeader("Allow", allowed))
	m.AppendHeader(sipgo.NewHeader("Supported", extensions))
}

func (c *call) contact(to transport.Hop) sipgo.Header {
	return &sipgo.ContactHeader{Address: c.server.endpoint.Contact(to)}
}
