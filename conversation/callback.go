package conversation

import (
	"context"
	"regexp"
	"strings"
	"time"

	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/voice"
)

// A callback is a conversation of its own. Its id is that of the call which asked for it, and this.
const callbackSuffix = "-callback"

var dialable = regexp.MustCompile(`^\+?[0-9]{5,15}$`)

// bookCallback leaves a ticket in the caller's place.
func (a *attendance) bookCallback(number string) {
	t := a.Ticket
	t.Note, t.Channel = a.digest("en", digestLines, summaryRunes/digestLines), "callback"
	t = queue.Ticket{ID: t.ID + callbackSuffix, Node: a.sb.Node, Queue: t.Queue, Call: true, Patient: true, Callback: number, About: t.About, Since: t.Since}
	a.sb.queues.Post(func(b *queue.Board, now time.Time) error {
		b.Join(t, now)
		return nil
	})
}

// startCallback runs a callback's conversation: it waits with no caller until an operator's leg is connected.
func (sb *Switchboard) startCallback(id string) {
	host := sb.Host()
	t, ok := sb.queues.Board().Ticket(id)
	if !ok {
		return
	}
	c := newCall(host.newConversation(id, t.Agent))
	if c.agent == nil { // it is no longer published, and only its standard responses are needed
		profile := dialog.DefaultProfile()
		profile.ID = t.Agent
		c.agent = dialog.NewAgent(profile, nil)
	}
	c.state = dialog.State{Conversation: id, Channel: dialog.Voice, Language: t.Language}
	c.record = store.Conversation{ID: id, Agent: t.Agent, Channel: t.Channel, Caller: t.Callback}
	c.Ticket, c.Phase, c.Waiting = t, InQueue, t.Since
	c.live.detail = Detail{Phase: InQueue, Context: map[string]string{"caller": t.Callback}, Summary: &Summary{Text: t.Note}}
	sb.register(id, c)
	sb.follow(id, c.poke)
	sb.tasks.Go(func() { c.runCallback(sb.closing) })
}

func (c *call) runCallback(ctx context.Context) {
	defer c.sb.unregister(c.conversation)
	defer close(c.over)
	defer c.running.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	func() {
		defer c.contain()
		c.attend(ctx, dialog.Exit{})
	}()
	if c.sb.closing.Err() != nil && c.Line == nil || c.Ticket.Node != c.sb.Node {
		return // another gateway inherits the ticket
	}
	_ = c.sb.change(c.sb.stopped, leave(c.record.ID)) // before it has no owner; end tries again
	if c.Line == nil {
		c.conclude(Abandoned, "callback_unanswered")
	}
	if c.record.Started.IsZero() {
		c.record.Started = time.Now()
	}
	c.end()
}

// callBack dials the caller while the operator hears it ring.
func (a *attendance) callBack(ctx context.Context) {
	a.leg.Line.Attach(voice.Ringback(a.leg.Line.Format()))
	if a.dialled {
		return
	}
	a.dialled, a.record.Started = true, time.Now()
	a.save()
	to := phone.Transfer{To: "tel:" + a.Ticket.Callback}
	a.running.Go(func() {
		dialling, done := a.sb.CountCall(ctx)
		defer done()
		outcome := a.host.Dialer.Dial(dialling, to, func(ctx context.Context, line phone.Call) { a.lend(ctx, &leg{Call: line, phone: true}) })
		if outcome != phone.Answered {
			a.live.add("system", "", "The callback was not answered: "+string(outcome))
			select {
			case a.requests <- request{command{Verb: giveUp}, make(chan error, 1)}:
			case <-ctx.Done():
			}
		}
	})
}

// reach joins the caller who has answered a callback to the operator.
func (a *attendance) reach(callee *leg) {
	a.callee = callee
	a.use(callee.Call)
	a.hold(a.onHold)
	a.sb.Store.Leads.Finish(strings.TrimSuffix(a.record.ID, callbackSuffix))
}
