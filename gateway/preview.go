package gateway

import (
	"context"
	"maps"
	"math"
	"net/http"

	"trunkline/conversation"
	"trunkline/conversation/limits"
	"trunkline/conversation/phone"
	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/authoring"
)

// Rehearse holds the studio's previews. Their host has no target, queue or recorder, and they end with try.
func (g *Gateway) Rehearse(ctx context.Context, cast map[string]*dialog.Agent, watch func(store.Turn), try func(context.Context, authoring.Stage)) {
	leave, ok := g.previews.EnterBelow(math.MaxInt)
	if !ok {
		return
	}
	defer leave()
	ctx, release := g.bound(ctx)
	defer release()
	live := g.current.Load().host
	host := &conversation.Host{Agents: cast, Voice: live.Voice, Records: rehearsal.Records{Store: g.store.Records, Watch: watch}, Log: live.Log, Catalog: live.Catalog}
	host.Traced = watch != nil
	chat := func(opening conversation.Opening) *rehearsal.Chat { return rehearsal.Open(host, opening) }
	call := func(w http.ResponseWriter, r *http.Request, opening conversation.Opening) {
		route := store.Route{Agent: opening.Agent, Context: map[string]string{"language": opening.Language}, Escalation: true}
		maps.Copy(route.Context, opening.Context)
		g.rtc.Serve(w, r, opening.Agent, func(offer phone.Offer) (phone.Serve, error) {
			offer.From, offer.Context = "", nil
			serve, err := g.answer(host, route, offer, limits.Visitor{})
			return func(line context.Context, call phone.Call) {
				line, hangUp := context.WithCancel(line)
				defer hangUp()
				defer context.AfterFunc(ctx, hangUp)()
				serve(line, call)
			}, err
		})
	}
	try(ctx, authoring.Stage{Chat: chat, Call: call})
}
