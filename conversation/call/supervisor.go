package call

import (
	"context"
	"sync"
	"time"

	"trunkline/conversation/command"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/internal/wake"
	"trunkline/media"
)

// This file is a supervisor who speaks in an operator's call: in a whisper that only the operator hears, or to both.
// One who only listens is in monitor.go.

// permissionPeriod is how long a supervisor may go on hearing a call after their permission is withdrawn.
const permissionPeriod = 2 * time.Second

// answerSupervisor answers the browser of a supervisor who whispers or joins, if the owner has room for them.
func (c *Call) answerSupervisor(ctx context.Context, cmd command.Command) (command.Result, error) {
	if cmd.Text != "" {
		return command.Result{}, refusal.New(refusal.Invalid, "it is a call, not a chat")
	}
	if err := c.askOwner(ctx, cmd); err != nil {
		return command.Result{}, err
	}
	return c.answerBrowser(cmd, c.whilePermitted(cmd.Who, func(ctx context.Context, browser phone.Call) {
		c.offerLeg(ctx, &leg{Call: browser, supervisor: &live.Supervisor{ID: cmd.Who.ID, Name: cmd.Who.Name, Joined: cmd.Verb == command.Join}})
	}))
}

// whilePermitted returns serve for a supervisor's browser, which is hung up on once they may no longer listen.
func (c *Call) whilePermitted(who command.Person, serve phone.Serve) phone.Serve {
	return func(ctx context.Context, browser phone.Call) {
		ctx, hangUp := context.WithCancel(ctx)
		var serving sync.WaitGroup
		defer serving.Wait()
		defer hangUp()
		serving.Go(func() {
			defer hangUp()
			serve(ctx, browser)
		})
		for c.registry.MayListen(ctx, who.ID) {
			if !wake.Sleep(ctx, permissionPeriod) {
				return
			}
		}
	}
}

// checkSupervisor says why a supervisor cannot speak in the call now, or returns nil.
func (o *operatorPhase) checkSupervisor(id string) error {
	switch {
	case o.leg == nil || o.queued.call.caller.Line == nil:
		return refusal.New(refusal.Invalid, "no operator is talking to the caller")
	case o.leg.operator == id:
		return refusal.New(refusal.Invalid, "it is your own call")
	case o.supervisor != nil && o.supervisor.supervisor.ID != id:
		return refusal.New(refusal.Invalid, "%s is in the call already", o.supervisor.supervisor.Name)
	}
	return nil
}

// admitSupervisor makes l the supervisor's leg, in place of an earlier one of theirs.
func (o *operatorPhase) admitSupervisor(l *leg) {
	if o.checkSupervisor(l.supervisor.ID) != nil {
		l.hangUp()
		return
	}
	o.dismissSupervisor()
	o.supervisor = l
	if l.supervisor.Joined {
		o.queued.call.note(l.supervisor.Name + " joined the call.")
	}
	o.route()
}

// dismissSupervisor parts all lines, and hangs up on the supervisor if there is one.
func (o *operatorPhase) dismissSupervisor() {
	o.unbridge()
	if l := o.supervisor; l != nil && l.supervisor.Joined {
		o.queued.call.note(l.supervisor.Name + " left the call.")
	}
	o.drop(o.supervisor)
	o.supervisor = nil
}

func (o *operatorPhase) supervisorLeft() {
	o.dismissSupervisor()
	o.route()
}

// confer joins the caller, the operator and the supervisor. No route leads from a whisper to the caller, so it cannot reach their recording either.
func (o *operatorPhase) confer(caller, operator media.Line) (stop func()) {
	supervisor := o.supervisor.Line
	routes := []media.Route{{From: caller, To: operator, Keys: true}, {From: operator, To: caller, Keys: true}}
	if who := o.supervisor.supervisor; who.Joined {
		supervisor = o.overhear(supervisor, live.Operator, who.Name)
		routes = append(routes, media.Route{From: supervisor, To: caller})
	}
	return media.Conference(append(routes,
		media.Route{From: caller, To: supervisor}, media.Route{From: operator, To: supervisor}, media.Route{From: supervisor, To: operator})...)
}
