package gateway

import (
	"context"
	"errors"

	"trunkline/cluster"
	"trunkline/conversation"
	"trunkline/conversation/call"
	"trunkline/conversation/limits"
	"trunkline/conversation/phone"
	"trunkline/desk"
	"trunkline/messaging"
	"trunkline/sip"
	"trunkline/store"
	studiodesk "trunkline/studio/desk"
	"trunkline/web/chat"
)

// openNode joins the cluster, and connects the desk and the channels to this gateway's node.
func (g *Gateway) openNode(ctx context.Context) (err error) {
	leads := &desk.Leads{Store: g.store.Leads, Webhooks: g.ops.webhooks}
	g.node, err = cluster.Open(ctx, cluster.Config{
		Store: g.store, Log: g.services.Log, Host: func() *conversation.Host { return g.current.Load().host },
		Leads: leads, Webhooks: g.ops.webhooks, Metrics: g.ops.metrics, Spans: g.ops.spans,
		Browsers: g.rtc, MayListen: studiodesk.MayListen(g.store.Users), CountCall: g.countCall,
		TakeOver: func(ctx context.Context, dead int32) error { return g.outbound.TakeOver(ctx, dead) },
	}, g.services.Config.Settings)
	if err != nil {
		return err
	}
	g.desk, g.chats = desk.New(g.node, leads, sip.CheckTarget), chat.NewServer(g.node)
	g.messages = messaging.New(g.node, g.services.Log)
	g.messages.Configure(g.services.Config.Lines())
	g.node.Services.Texts = g.messages
	g.openOutbound()
	g.sip.Hooks = sip.Hooks{Busy: g.calls.Busy, Traced: g.node.Records.SaveTrace}
	return nil
}

// Desk returns what operators and supervisors work through. It stays the same across reloads.
func (g *Gateway) Desk() *desk.Desk { return g.desk }

// admit decides who answers a call on a trunk.
func (g *Gateway) admit(offer phone.Offer) (phone.Serve, error) {
	d := g.current.Load()
	route, ok := d.agents.Route(offer.To)
	if !ok {
		return nil, phone.ErrUnknown
	}
	return g.answer(d.host, route, offer, limits.Visitor{})
}

// answer takes a call on any channel, if there is room for it.
func (g *Gateway) answer(host *conversation.Host, route store.Route, offer phone.Offer, visitor limits.Visitor) (phone.Serve, error) {
	claim, ok := g.calls.Reserve()
	if !ok {
		return nil, phone.ErrUnavailable
	}
	return func(ctx context.Context, caller phone.Call) {
		leave := claim()
		defer leave()
		ctx, release := g.bound(ctx)
		defer release()
		g.node.Calls.Serve(ctx, host, call.Inbound(route, offer, visitor), offer, caller)
	}, nil
}

// countCall counts a call that the gateway itself places, until done is called.
func (g *Gateway) countCall(ctx context.Context) (_ context.Context, done func()) {
	leave := g.calls.Enter()
	ctx, release := g.bound(ctx)
	return ctx, func() {
		release()
		leave()
	}
}

// bound returns a context that also ends when the gateway closes.
func (g *Gateway) bound(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	stop := context.AfterFunc(g.closing, func() { cancel(context.Cause(g.closing)) })
	return ctx, func() {
		stop()
		cancel(errors.New("the conversation is over"))
	}
}
