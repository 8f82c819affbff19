package conversation

import (
	"context"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/media"
	"trunkline/queue"
)

// connectTime is how long an operator who has accepted a call has to connect their leg.
const connectTime = 20 * time.Second

// attendance is the phases of a call in which it waits in a queue or is with an operator.
type attendance struct {
	*call
	lobby    *lobby
	round    int  // of the ticket, for which an operator was last called on
	leg      *leg // the operator's
	unbridge func()
	onHold   bool
	joined   bool // an operator has been in the call
	// stopRinging cancels the call to an operator's phone.
	stopRinging context.CancelFunc
	// entry is the number that the caller is keying, or nil.
	entry []byte
	// callee is the caller's leg of a callback.
	callee  *leg
	dialled bool

	timer *time.Timer
	then  func() // is due when the timer fires
	// result ends the attendance. With onward set, the call is transferred there.
	result phone.Outcome
	onward *Target
}

// pass sends the caller where an exit says: to a queue, or else to one of the deployment's targets.
func (c *call) pass(ctx context.Context, exit dialog.Exit) phone.Outcome {
	if _, ok := c.queueFor(exit); ok && c.Phase == WithAgent {
		if err := c.enqueue(ctx, exit); err != nil && ctx.Err() == nil {
			c.log.Error("the call could not join its queue", "error", err)
		}
	}
	if c.Phase != WithAgent {
		return c.attend(ctx, exit)
	}
	target := c.host.Handover
	if exit.Kind == dialog.Transfer {
		target = c.host.Transfers[exit.Target]
	}
	if target.To != "" {
		c.live.share(exit.Context)
		c.announceHandover(exit, "")
	}
	return c.transfer(ctx, target, exit)
}

// attend follows the call's ticket until the call is over, or must go back to the agent.
func (c *call) attend(ctx context.Context, exit dialog.Exit) phone.Outcome {
	for {
		a := &attendance{call: c, timer: time.NewTimer(day), stopRinging: func() {}, unbridge: func() {}}
		a.run(ctx)
		if a.onward == nil {
			return a.result
		}
		if outcome := a.goOnward(ctx, exit); outcome == phone.Answered || ctx.Err() != nil {
			return outcome
		}
	}
}

// goOnward transfers the call. If that fails it has a ticket again: at the head of its queue, or refused if it had overflowed.
func (a *attendance) goOnward(ctx context.Context, exit dialog.Exit) phone.Outcome {
	t := a.Ticket
	a.dequeue()
	a.enter(WithAgent)
	outcome := a.transfer(ctx, *a.onward, exit)
	if outcome == phone.Answered {
		return outcome
	}
	a.enter(InQueue)
	if t.State != queue.Refused {
		t.State, t.Operator, t.Front, t.Tried = queue.Waiting, "", true, nil
	}
	a.Ticket = t
	a.Ticket.Overflow = ""
	a.sb.follow(t.ID, a.poke)
	return outcome
}

func (a *attendance) run(ctx context.Context) {
	defer a.timer.Stop()
	defer a.close()
	a.muffle(false)
	a.wait()
	for a.followTicket(ctx); a.result == "" && a.onward == nil; {
		select {
		case <-ctx.Done():
			a.callerLeft()
		case <-a.callee.gone():
			a.callerLeft()
		case <-a.poked:
			a.followTicket(ctx)
		case r := <-a.requests:
			r.done <- a.carryOut(ctx, r.command)
		case l := <-a.legs:
			a.connect(ctx, l)
		case <-a.leg.gone():
			a.operatorLeft()
		case key := <-a.lobby.pressed():
			a.press(ctx, key)
		case <-a.timer.C:
			a.then()
		case a.held = <-a.Held:
		}
	}
}

func (a *attendance) close() {
	a.dismiss()
	if a.callee != nil {
		a.callee.hangUp()
	}
	if a.Line != nil {
		a.Line.Attach(nil)
	}
}

func (a *attendance) after(delay time.Duration, then func()) {
	a.then = then
	a.timer.Reset(delay)
}

func (a *attendance) callerLeft() {
	if a.result = phone.Failed; a.Phase == WithOperator {
		a.result = phone.Answered
	}
}

// followTicket acts on a change of the ticket.
func (a *attendance) followTicket(ctx context.Context) {
	before := a.Phase
	if a.Ticket.State != queue.Refused {
		a.readTicket()
	}
	t := a.Ticket
	if t.Callback != "" && t.Node != a.sb.Node { // another gateway took this one for dead
		a.result = phone.Failed
		return
	}
	if a.round != 0 && (t.Round != a.round || t.Operator == "") {
		a.dismiss()
		a.wait()
	}
	if t.Operator != "" && t.Round != a.round {
		a.round = t.Round
		a.ring(ctx)
	}
	switch {
	case t.State == queue.Refused:
		a.refused(ctx)
	case t.State == queue.Assigned && a.leg == nil:
		a.after(connectTime, a.release)
	case t.State == queue.Assigned:
	case before == WithOperator:
		a.after(announceEvery, func() { a.announce(ctx) })
	case a.then == nil:
		a.after(firstAnnouncement, func() { a.announce(ctx) })
	}
}

// release returns the call to the head of its queue, or passes on an offer, unless the ticket has moved on since.
func (a *attendance) release() { a.sb.queues.Post(release(a.Ticket)) }

func release(t queue.Ticket) queue.Change {
	return func(b *queue.Board, now time.Time) error {
		if latest, _ := b.Ticket(t.ID); latest.Round != t.Round {
			return nil
		}
		return b.Release(t.ID, t.Operator, now)
	}
}

// connect takes a leg: an operator's in place of any other, or the caller's of a callback.
func (a *attendance) connect(ctx context.Context, l *leg) {
	if l.operator == "" {
		a.reach(l)
		return
	}
	if a.followTicket(ctx); a.Ticket.State != queue.Assigned || a.Ticket.Operator != l.operator {
		l.hangUp()
		return
	}
	a.unbridge()
	if a.leg != nil {
		a.leg.hangUp()
	}
	if !l.phone {
		a.stopRinging()
	}
	if a.Ticket.Callback == "" && !a.joined {
		a.live.add("system", "", "The transcript stops while an operator has the call.")
	}
	a.leg, a.entry, a.joined = l, nil, true
	a.timer.Stop()
	if a.hold(a.onHold); a.Line == nil {
		a.callBack(ctx)
	}
}

// hold plays music to the caller, or joins them to the operator.
func (a *attendance) hold(held bool) {
	a.onHold = held
	a.unbridge()
	switch {
	case a.Line == nil:
	case held || a.leg == nil:
		a.wait()
	default:
		a.lobby, a.unbridge = nil, media.Bridge(a.Line, a.leg.Line)
	}
	a.live.update(func(d *Detail) { d.Connected, d.Held = a.leg != nil, held })
}

// dismiss hangs up on the operator.
func (a *attendance) dismiss() {
	a.unbridge()
	a.stopRinging()
	if a.leg != nil {
		a.leg.hangUp()
	}
	a.leg, a.round, a.onHold = nil, 0, false
	a.live.update(func(d *Detail) { d.Connected, d.Held = false, false })
}

// operatorLeft ends the call if the operator put down their phone. Any other end of their leg is a drop.
func (a *attendance) operatorLeft() {
	if a.leg.hungUp() {
		a.result = phone.Answered
		return
	}
	a.leg = nil
	a.hold(false)
	a.release()
	a.say(a.sb.stopped, nil, "operator_lost")
}

func (a *attendance) carryOut(ctx context.Context, c command) error {
	switch c.Verb {
	case takeOver:
		if a.Ticket.State == queue.Refused {
			return invalid("the caller is leaving the queue")
		}
		return a.seize(ctx, c.Who)
	case giveUp:
		a.result = phone.Failed
	case hold:
		a.hold(c.Held)
	case end:
		a.conclude(a.outcomeOfLeaving(), "operator_ended")
		a.result = phone.Answered
	case transfer:
		return a.sendOn(ctx, c.To)
	}
	return nil
}

func (a *attendance) sendOn(ctx context.Context, to Destination) error {
	target, known := a.host.Transfers[to.Target]
	switch {
	case to.Queue != "" || to.Operator != "":
		return a.move(ctx, to)
	case a.Ticket.Callback != "":
		return invalid("a callback can go only to a queue or an operator")
	case to.Agent:
		a.backToAgent(false)
		a.result = told
	case !known:
		return invalid("the deployment has no such transfer target")
	default:
		a.onward = &target
	}
	return nil
}
