package call

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/media"
	"trunkline/queue"
)

// operatorPhase is a call's time with an operator: ringing them, bridging their leg, and hold.
type operatorPhase struct {
	queued *queuedPhase
	round  int  // of the ticket, when an operator was last offered the call
	leg    *leg // nil until the operator connects
	onHold bool
	joined bool // some operator has been in the call

	stopRinging context.CancelFunc
	unbridge    func()
}

// followOffer lets go of an operator who no longer has the ticket, and rings the one who does.
func (o *operatorPhase) followOffer(ctx context.Context, ticket queue.Ticket) {
	if o.round != 0 && (ticket.Round != o.round || ticket.Operator == "") {
		o.dismiss()
		o.queued.waiting.playMusic()
	}
	if ticket.Operator != "" && ticket.Round != o.round {
		o.round = ticket.Round
		o.ring(ctx, ticket)
	}
}

// ring calls the phone of the ticket's operator, if they have one. Answering accepts the offer.
func (o *operatorPhase) ring(ctx context.Context, ticket queue.Ticket) {
	c, queues := o.queued.call, o.queued.queues()
	operator, _, _ := queues.Board().Operator(ticket.Operator)
	if operator.Phone == "" {
		return
	}
	ctx, o.stopRinging = context.WithCancel(ctx)
	accept := func(b *queue.Board, now time.Time) error { return b.Accept(ticket.ID, ticket.Operator, now) }
	c.running.Go(func() {
		outcome := c.conv.Host.Dialer.Dial(ctx, phone.Transfer{To: operator.Phone, From: ticket.Caller}, func(ctx context.Context, answered phone.Call) {
			if queues.Do(ctx, accept) == nil {
				c.offerLeg(ctx, &leg{Call: answered, operator: ticket.Operator, dialled: true})
			}
		})
		if outcome != phone.Answered && ctx.Err() == nil {
			queues.Post(queue.Release(ticket))
		}
	})
}

// awaitLeg gives an operator who has accepted the call a time in which to connect.
func (o *operatorPhase) awaitLeg() {
	if o.leg == nil {
		o.queued.after(connectTime, o.release)
	}
}

// release returns the call to the head of its queue.
func (o *operatorPhase) release() { o.queued.queues().Post(queue.Release(o.queued.ticket())) }

// join makes l the operator's leg, in place of any other.
func (o *operatorPhase) join(l *leg) {
	o.unbridge()
	if o.leg != nil {
		o.leg.hangUp()
	}
	if !l.dialled {
		o.stopRinging()
	}
	if c := o.queued.call; !c.isCallback() && !o.joined {
		c.conv.Live.AddLine(live.System, "", "The transcript stops while an operator has the call.")
	}
	o.leg, o.joined = l, true
	o.hold(o.onHold)
}

// hold plays music to the caller, or bridges them to the operator.
func (o *operatorPhase) hold(held bool) {
	c := o.queued.call
	o.onHold = held
	o.unbridge()
	switch {
	case c.caller.Line == nil:
	case held || o.leg == nil:
		o.queued.waiting.playMusic()
	default:
		o.queued.waiting.player = nil
		o.unbridge = media.Bridge(c.caller.Line, o.leg.Line)
	}
	c.conv.Live.Update(func(d *live.Detail) { d.Connected, d.Held = o.leg != nil, held })
}

// dismiss hangs up on the operator.
func (o *operatorPhase) dismiss() {
	o.unbridge()
	o.stopRinging()
	if o.leg != nil {
		o.leg.hangUp()
	}
	o.leg, o.round, o.onHold = nil, 0, false
	o.queued.call.conv.Live.Update(func(d *live.Detail) { d.Connected, d.Held = false, false })
}

// left ends the call if the operator put down their phone. Any other end of their leg is a drop, and the caller waits for the next operator.
func (o *operatorPhase) left(ctx context.Context) {
	if o.leg.hungUp() {
		o.queued.result = conversation.Connected
		return
	}
	o.leg = nil
	o.hold(false)
	o.release()
	o.queued.waiting.say(ctx, nil, handover.OperatorLostResponse)
}
