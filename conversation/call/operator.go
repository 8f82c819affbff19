package call

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/queue"
	"trunkline/voice"
)

// operatorKey accepts a call on an operator's phone.
const operatorKey = "1"

// operatorPhase is a call's time with an operator: ringing them, bridging their leg, and hold.
type operatorPhase struct {
	queued *queuedPhase
	round  int  // of the ticket, when an operator was last offered the call
	leg    *leg // nil until the operator connects
	onHold bool
	joined bool // some operator has been in the call

	supervisor *leg // nil unless one whispers or has joined
	transcript transcript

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

// ring calls the phone of the ticket's operator, if they have one. They accept the offer with a key, or else by answering.
func (o *operatorPhase) ring(ctx context.Context, ticket queue.Ticket) {
	c, queues := o.queued.call, o.queued.queues()
	operator, _, _ := queues.Board().Operator(ticket.Operator)
	if operator.Phone == "" {
		return
	}
	ctx, o.stopRinging = context.WithCancel(ctx)
	accept := func(b *queue.Board, now time.Time) error { return b.Accept(ticket.ID, ticket.Operator, now) }
	// The prompt is worded here, since only the call's owner may read its state.
	prompt, request := c.conv.Agent.Say(c.conv.State, "accept_call", c.keyValue(operatorKey)), c.speechRequest(media.ULaw)
	engine := c.conv.Host.Voice
	c.running.Go(func() {
		declined := false
		outcome := c.conv.Host.Dialer.Dial(ctx, phone.Transfer{To: operator.Phone, From: ticket.Caller}, func(ctx context.Context, answered phone.Call) {
			declined = !operator.AutoAccept && !pressesKey(ctx, engine, request, prompt, answered.Line)
			if !declined && queues.Do(ctx, accept) == nil {
				c.offerLeg(ctx, &leg{Call: answered, operator: ticket.Operator, dialled: true})
			}
		})
		if (outcome != phone.Answered || declined) && ctx.Err() == nil {
			queues.Post(queue.Release(ticket))
		}
	})
}

// pressesKey asks whoever has answered for operatorKey. If nothing can be said, a caller is better off connected than left waiting.
func pressesKey(ctx context.Context, engine *voice.Engine, request voice.Request, prompt []dialog.Reply, line media.Line) bool {
	request.Format = line.Format() // it is known only once the phone has answered
	audio, err := renderReplies(ctx, engine, request, prompt)
	if err != nil {
		return ctx.Err() == nil
	}
	return string(voice.Play(ctx, line, audio, acceptTime)) == operatorKey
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
	o.drop(o.leg)
	if !l.dialled {
		o.stopRinging()
	}
	if c := o.queued.call; !c.isCallback() && !o.joined && !o.transcript.enabled() {
		c.conv.Live.AddLine(live.System, "", "The transcript stops while an operator has the call.")
	}
	o.leg, o.joined = l, true
	o.hold(o.onHold)
}

// route decides who hears whom. Two lines have a plain bridge, and only a supervisor's third makes it a conference.
func (o *operatorPhase) route() {
	c := o.queued.call
	o.unbridge()
	switch {
	case c.caller.Line == nil:
	case o.onHold || o.leg == nil:
		o.queued.waiting.playMusic()
		if o.supervisor != nil {
			o.unbridge = media.Bridge(o.leg.Line, o.supervisor.Line)
		}
	default:
		o.queued.waiting.player = nil
		caller, operator := o.overhear(c.caller.Line, live.Caller, ""), o.overhear(o.leg.Line, live.Operator, c.conv.Record.Operator)
		if o.supervisor == nil {
			o.unbridge = media.Bridge(caller, operator)
		} else {
			o.unbridge = o.confer(caller, operator)
		}
	}
	o.showAtDesk()
}

// overhear returns a speaker's line as it is to be joined to others. Nobody is transcribed while either side's own phone holds the call.
func (o *operatorPhase) overhear(line media.Line, from live.Speaker, name string) media.Line {
	if o.queued.call.held || o.leg.held {
		return line
	}
	return o.transcript.overhear(line, from, name)
}

// followPhonesHold stops or resumes the transcript, when either side's own phone holds or resumes the call.
func (o *operatorPhase) followPhonesHold() {
	if o.transcript.enabled() && o.leg != nil {
		o.route()
	}
}

func (o *operatorPhase) showAtDesk() {
	o.queued.call.conv.Live.Update(func(d *live.Detail) {
		d.Connected, d.Held, d.Transcribed, d.Supervisor = o.leg != nil, o.onHold, o.transcript.enabled(), nil
		if o.supervisor != nil {
			d.Supervisor = o.supervisor.supervisor
		}
	})
}

// drop hangs up a leg that is joined to no other. l may be nil.
func (o *operatorPhase) drop(l *leg) {
	if l != nil {
		l.hangUp()
		o.transcript.release(l.Line)
	}
}

// hold plays music to the caller, or joins them to the operator.
func (o *operatorPhase) hold(held bool) {
	o.onHold = held
	o.route()
}

// dismiss hangs up on the operator, and on a supervisor who was with them.
func (o *operatorPhase) dismiss() {
	o.stopRinging()
	o.dropLegs()
	o.round, o.onHold = 0, false
	o.showAtDesk()
}

func (o *operatorPhase) dropLegs() {
	o.dismissSupervisor()
	o.drop(o.leg)
	o.leg = nil
	o.transcript.release(o.queued.call.caller.Line)
}

// left ends the call if the operator put down their phone. Any other end of their leg is a drop, and the caller waits for the next operator.
func (o *operatorPhase) left(ctx context.Context) {
	if o.leg.hungUp() {
		o.queued.result = conversation.Connected
		return
	}
	o.dropLegs()
	o.hold(false)
	o.release()
	o.queued.waiting.say(ctx, nil, handover.OperatorLostResponse)
}
