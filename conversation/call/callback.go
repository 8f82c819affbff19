package call

import (
	"context"
	"strings"
	"time"

	"trunkline/conversation"
	"trunkline/conversation/limits"
	"trunkline/conversation/live"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/language"
	"trunkline/queue"
	"trunkline/store"
	"trunkline/voice"
)

// A callback is an outbound call of its own. It waits in the queue with no caller, who is dialled once an operator's leg is connected.

const callbackSuffix = "-callback"

// CallbackID returns the id of the callback that a call has asked for.
func CallbackID(call string) string { return call + callbackSuffix }

func (c *Call) isCallback() bool { return c.handover.Ticket.Callback != "" }

// bookCallback leaves a ticket in the caller's place.
func (c *Call) bookCallback(number string) {
	services, own := c.conv.Host.Services, c.handover.Ticket
	about := own.About
	about.Note, about.Channel = c.handover.Digest(language.Default), "callback"
	services.Queues.Post(queue.Join(queue.Ticket{
		ID: CallbackID(own.ID), Node: services.Node, Queue: own.Queue, Call: true, Patient: true, Callback: number, About: about, Since: own.Since,
	}))
}

// StartCallback gives a callback's ticket its conversation, which runs as one of the node's Tasks.
func (r *Registry) StartCallback(host *conversation.Host, ticket queue.Ticket) {
	conv := host.Restore(ticket.ID, ticket.Agent, limits.Visitor{})
	if conv.Agent == nil { // it is no longer published, and only its standard responses are needed
		profile := dialog.DefaultProfile()
		profile.ID, profile.Catalog = ticket.Agent, host.Catalog
		conv.Agent = dialog.NewAgent(profile, nil)
	}
	conv.Direction, conv.Phase = conversation.Outbound, live.InQueue
	conv.State = dialog.State{Conversation: ticket.ID, Channel: conversation.Voice, Language: ticket.Language}
	conv.Record = store.Conversation{ID: ticket.ID, Agent: ticket.Agent, Channel: ticket.Channel, Caller: ticket.Callback}
	conv.Live.Update(func(d *live.Detail) {
		d.Phase, d.Context, d.Summary = live.InQueue, map[string]string{"caller": ticket.Callback}, &live.Summary{Text: ticket.Note}
	})
	c := newCall(r, conv)
	c.handover.Ticket, c.handover.PhaseSince = ticket, ticket.Since
	c.handover.Follow()
	r.calls.Store(ticket.ID, c)
	host.Services.Tasks.Go(func() {
		defer r.remove(c)
		c.own(host.Services.Closing, func(ctx context.Context) { c.followQueue(ctx, dialog.Exit{}) })
		c.endCallback()
	})
}

func (c *Call) endCallback() {
	services, answered := c.conv.Host.Services, c.caller.Line != nil
	if services.Closing.Err() != nil && !answered || c.handover.Ticket.Node != services.Node {
		return // another node inherits the ticket
	}
	// A ticket with no call would be started again, so it must be gone first. If this fails, End tries once more.
	_ = services.Queues.Do(context.Background(), queue.Leave(c.conv.ID()))
	if !answered {
		c.conv.Conclude(conversation.Abandoned, "callback_unanswered")
	}
	if c.conv.Record.Started.IsZero() {
		c.conv.Record.Started = time.Now()
	}
	c.handover.End()
}

// callback is the dialling of a callback's caller.
type callback struct {
	queued *queuedPhase
	callee *leg // nil until they answer
	// unanswered is made when the caller is dialled, and closed if that fails.
	unanswered chan struct{}
}

// dial calls the caller, once, while the operator hears it ring.
func (b *callback) dial(ctx context.Context, operator *leg) {
	operator.Line.Attach(voice.Ringback(operator.Line.Format()))
	if b.unanswered != nil {
		return
	}
	c, unanswered := b.queued.call, make(chan struct{})
	b.unanswered = unanswered
	c.conv.Record.Started = time.Now()
	c.conv.Save()
	to := phone.Transfer{To: "tel:" + c.handover.Ticket.Callback}
	c.running.Go(func() {
		dialling, done := c.registry.CountCall(ctx)
		defer done()
		outcome := c.conv.Host.Dialer.Dial(dialling, to, func(ctx context.Context, callee phone.Call) { c.offerLeg(ctx, &leg{Call: callee, dialled: true}) })
		if outcome != phone.Answered {
			c.conv.Live.AddLine(live.System, "", "The callback was not answered: "+string(outcome))
			close(unanswered)
		}
	})
}

// answered bridges the caller to the operator, and marks their lead as done.
func (b *callback) answered(callee *leg) {
	c := b.queued.call
	b.callee = callee
	c.connectCaller(callee.Call)
	b.queued.operator.hold(b.queued.operator.onHold)
	c.conv.Host.Services.Store.Leads.Finish(strings.TrimSuffix(c.conv.ID(), callbackSuffix))
}
