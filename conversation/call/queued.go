package call

import (
	"context"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
)

// queuedPhase lasts for as long as a call has a ticket. It follows the ticket, and
// passes each event to the waiting phase or the operator's, between which the call may move many times.
type queuedPhase struct {
	call     *Call
	waiting  waitingPhase
	operator operatorPhase
	callback callback

	timer   *time.Timer
	onTimer func() // nil until the timer is first set
	// Either result or onward ends the phase. onward is where the call is then transferred.
	result conversation.HandoverResult
	onward *conversation.Target
}

// followQueue follows the call's ticket until the call is over, or must go back to the agent.
func (c *Call) followQueue(ctx context.Context, exit dialog.Exit) conversation.HandoverResult {
	for {
		q := &queuedPhase{call: c, timer: time.NewTimer(time.Hour)}
		q.timer.Stop()
		q.waiting.queued, q.callback.queued = q, q
		q.operator = operatorPhase{queued: q, transcript: transcript{call: c}, stopRinging: func() {}, unbridge: func() {}}
		q.run(ctx)
		if q.onward == nil {
			return q.result
		}
		result := c.transferFromQueue(ctx, *q.onward, exit)
		if result == conversation.Connected || ctx.Err() != nil {
			return result
		}
	}
}

// transferFromQueue transfers a call that has a ticket. If that fails it has the ticket again: at the head of its queue, or refused if it had overflowed.
func (c *Call) transferFromQueue(ctx context.Context, target conversation.Target, exit dialog.Exit) conversation.HandoverResult {
	ticket := c.handover.Ticket
	c.handover.Leave()
	c.handover.Enter(live.WithAgent)
	exit.Kind, exit.Target = dialog.Transfer, "" // the handover is over, and this target is not the one that it named
	result := c.transfer(ctx, target, exit)
	if result == conversation.Connected {
		return result
	}
	c.handover.Enter(live.InQueue)
	if ticket.State != queue.Refused {
		ticket.State, ticket.Operator, ticket.Front, ticket.Tried = queue.Waiting, "", true, nil
	}
	ticket.Overflow = ""
	c.handover.Ticket = ticket
	c.handover.Follow()
	return result
}

func (q *queuedPhase) run(ctx context.Context) {
	c := q.call
	defer q.close(ctx)
	c.muteMonitor(false)
	q.waiting.playMusic()
	q.followTicket(ctx)
	for q.result == "" && q.onward == nil {
		c.showStatus(q.status())
		select {
		case <-ctx.Done():
			q.callerLeft()
		case <-q.callback.callee.gone():
			q.callerLeft()
		case <-q.callback.unanswered:
			q.result = conversation.Failed
		case <-c.ticketChanged:
			q.followTicket(ctx)
		case r := <-c.requests:
			r.done <- q.obey(ctx, r.Command)
		case l := <-c.legs:
			q.connect(ctx, l)
		case <-q.operator.leg.gone():
			q.operator.left(ctx)
		case <-q.operator.supervisor.gone():
			q.operator.supervisorLeft()
		case r := <-q.operator.transcript.heard:
			q.operator.transcript.keep(r)
		case key := <-q.waiting.player.pressed():
			q.waiting.press(ctx, key)
		case <-q.timer.C:
			q.onTimer()
		case c.held = <-c.caller.Held:
			q.operator.followPhonesHold()
		case held := <-q.operator.leg.holds():
			q.operator.leg.held = held
			q.operator.followPhonesHold()
		}
	}
}

func (q *queuedPhase) close(ctx context.Context) {
	q.timer.Stop()
	q.operator.dismiss()
	if q.result == conversation.Returned || q.onward != nil {
		q.call.showStatus(phone.Status{Phase: string(live.WithAgent)})
	}
	if callee := q.callback.callee; callee != nil {
		callee.hangUp()
	}
	if line := q.call.caller.Line; line != nil {
		line.Attach(nil)
	}
	q.operator.transcript.finish(ctx.Err() != nil || q.call.isCallback())
}

// status returns what the caller's screen should say. They wait until an operator's leg is in the call, not only until it is accepted.
func (q *queuedPhase) status() phone.Status {
	if q.operator.leg == nil {
		return phone.Status{Phase: string(live.InQueue)}
	}
	return phone.Status{Phase: string(live.WithOperator), Operator: q.call.conv.Record.Operator, Held: q.operator.onHold}
}

func (q *queuedPhase) ticket() queue.Ticket { return q.call.handover.Ticket }

func (q *queuedPhase) queues() *queue.Dispatcher { return q.call.conv.Host.Services.Queues }

// after replaces whatever the timer was to do.
func (q *queuedPhase) after(delay time.Duration, then func()) {
	q.onTimer = then
	q.timer.Reset(delay)
}

func (q *queuedPhase) callerLeft() {
	q.result = conversation.Failed
	if q.call.conv.Phase == live.WithOperator {
		q.result = conversation.Connected
	}
}

// followTicket acts on a change of the ticket.
func (q *queuedPhase) followTicket(ctx context.Context) {
	c := q.call
	before := c.conv.Phase
	if q.ticket().State != queue.Refused {
		c.handover.Refresh()
	}
	ticket := q.ticket()
	if c.isCallback() && ticket.Node != c.conv.Host.Services.Node { // another node took this one for dead
		q.result = conversation.Failed
		return
	}
	q.operator.followOffer(ctx, ticket)
	switch {
	case ticket.State == queue.Refused:
		q.waiting.refused(ctx)
	case ticket.State == queue.Assigned:
		q.operator.awaitLeg()
	case before == live.WithOperator:
		q.waiting.announceAfter(ctx, announceEvery)
	case q.onTimer == nil:
		q.waiting.announceAfter(ctx, firstAnnouncement)
	}
}

// connect takes a leg: an operator's in place of any other, a supervisor's, or the caller's of a callback.
func (q *queuedPhase) connect(ctx context.Context, l *leg) {
	if l.supervisor != nil {
		q.operator.admitSupervisor(l)
		return
	}
	if l.operator == "" {
		q.callback.answered(l)
		return
	}
	q.followTicket(ctx)
	if ticket := q.ticket(); ticket.State != queue.Assigned || ticket.Operator != l.operator {
		l.hangUp()
		return
	}
	q.timer.Stop()
	q.waiting.entry = nil
	q.operator.join(l)
	if q.call.caller.Line == nil {
		q.callback.dial(ctx, l)
	}
}
