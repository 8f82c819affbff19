package call

import (
	"cmp"
	"context"
	"maps"
	"sync"

	"trunkline/conversation"
	"trunkline/conversation/handover"
	"trunkline/conversation/limits"
	"trunkline/conversation/phone"
	"trunkline/store"
)

// Registry holds a node's calls, so that commands can reach them. It is safe for concurrent use.
type Registry struct {
	// Browsers connects operators and supervisors.
	Browsers phone.Browsers
	// MayListen reports whether a user may still hear other people's calls.
	MayListen func(ctx context.Context, user string) bool
	// CountCall counts a callback among the gateway's calls until done is called. Its context ends when theirs do.
	CountCall func(ctx context.Context) (_ context.Context, done func())

	calls sync.Map // of *Call, by conversation
	music musicCache
}

// Inbound returns how a call by a route begins. What the route sets outranks what the far end sent.
func Inbound(route store.Route, offer phone.Offer, visitor limits.Visitor) conversation.Opening {
	start := map[string]string{}
	maps.Copy(start, offer.Context)
	maps.Copy(start, route.Context)
	return conversation.Opening{
		Agent: route.Agent, Medium: conversation.Voice, Direction: conversation.Inbound, Channel: offer.Channel, Language: cmp.Or(start["language"], offer.Language),
		Caller: offer.From, Called: offer.To, Context: start, NoEscalation: !route.Escalation, Visitor: visitor,
	}
}

// Serve runs an answered call with an agent that the host has, until it ends.
func (r *Registry) Serve(ctx context.Context, host *conversation.Host, opening conversation.Opening, offer phone.Offer, caller phone.Call) {
	r.serve(ctx, host, opening, offer, caller, (*Call).converse)
}

func (r *Registry) serve(
	ctx context.Context, host *conversation.Host, opening conversation.Opening, offer phone.Offer, caller phone.Call, phases func(*Call, context.Context),
) store.Conversation {
	conv := host.Open(opening, host.Handover.To != "" || caller.HandBack != nil || handover.Possible(host, opening.Agent))
	conv.Details.CallID, conv.Details.Trunk = offer.ID, offer.Trunk
	conv.Save()
	c := newCall(r, conv)
	c.connectCaller(caller)
	if host.Services != nil { // the desk cannot reach a rehearsal
		r.calls.Store(conv.ID(), c)
	}
	defer r.remove(c)
	c.own(ctx, func(ctx context.Context) { phases(c, ctx) })
	conv.Details.Quality = new(caller.Line.Quality())
	c.handover.End()
	if caller.SetEndContext != nil {
		caller.SetEndContext(conv.WithID(conv.EndContext))
	}
	if caller.HandBack != nil {
		caller.HandBack(c.ending())
	}
	return conv.Record
}

// Find returns the call with an id, or nil if this node does not have it.
func (r *Registry) Find(id string) *Call {
	found, _ := r.calls.Load(id)
	c, _ := found.(*Call)
	return c
}

func (r *Registry) remove(c *Call) {
	close(c.over)
	if services := c.conv.Host.Services; services != nil {
		services.Queues.Unfollow(c.conv.ID())
	}
	r.calls.Delete(c.conv.ID())
	c.conv.Live.Close()
}
