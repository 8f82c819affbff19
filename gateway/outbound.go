package gateway

import (
	"context"

	"trunkline/dialog"
	"trunkline/outbound"
	"trunkline/sip"
)

// openOutbound follows the opening of the node.
func (g *Gateway) openOutbound() {
	g.outbound = outbound.New(outbound.Config{
		Store: g.store, Webhooks: g.ops.webhooks, Log: g.services.Log, Node: g.node.Services.Node, Deployment: g.outboundDeployment, Admit: g.admitOutbound,
	})
}

func (g *Gateway) outboundDeployment() outbound.Deployment {
	d := g.current.Load()
	return outbound.Deployment{
		Settings: d.config.Outbound,
		Number:   func(written string) string { return sip.NormalizeNumber(written, d.config.SIP.Region) },
		Speaks: func(id string) bool {
			agent := d.host.Agents[id]
			return agent != nil && agent.Profile().Serves(dialog.Voice)
		},
		Place: outbound.Placer{Host: d.host, Calls: g.node.Calls, Originator: g.sip, Trunk: d.config.Outbound.Trunk}.Place,
	}
}

// admitOutbound has no room while the node drains or is full. Such a call only waits, so it does not count as refused.
func (g *Gateway) admitOutbound() (_ context.Context, done func(), ok bool) {
	leave, ok := g.calls.EnterBelow(g.calls.Limit())
	if !ok {
		return nil, nil, false
	}
	defer leave()
	ctx, done := g.countCall(context.Background())
	return ctx, done, true
}
