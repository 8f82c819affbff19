package gateway

import (
	"context"
	"maps"
	"net/http"

	"trunkline/conversation"
	"trunkline/conversation/phone"
	"trunkline/dialog"
	"trunkline/store"
	"trunkline/studio/agents"
)

// Rehearse holds the studio's previews. Their host has no target, queue or recorder, and they end with try.
func (g *Gateway) Rehearse(ctx context.Context, cast map[string]*dialog.Agent, watch func(store.Turn), try func(context.Context, agents.Stage)) {
	if g.chats.closed() {
		return
	}
	defer g.chats.enter()()
	ctx, release := g.bound(ctx)
	defer release()
	d := *g.current.Load()
	d.host = &conversation.Host{Agents: cast, Voice: d.host.Voice, Records: testRecords{g.store.Records, watch}, Log: d.host.Log}
	call := func(w http.ResponseWriter, r *http.Request, opening conversation.Opening) {
		route := store.Route{Agent: opening.Agent, Context: map[string]string{"language": opening.Language}, Escalation: true}
		maps.Copy(route.Context, opening.Context)
		g.rtc.Serve(w, r, opening.Agent, func(offer phone.Offer) (phone.Serve, error) {
			offer.From, offer.Context = "", nil
			serve, err := g.answer(&d, route, offer, conversation.Visitor{})
			return func(line context.Context, call phone.Call) {
				line, hangUp := context.WithCancel(line)
				defer hangUp()
				defer context.AfterFunc(ctx, hangUp)()
				serve(line, call)
			}, err
		})
	}
	try(ctx, agents.Stage{Chat: d.host.Rehearse, Call: call})
}

// testRecords marks conversations as tests. They send no webhooks, and count in no metric.
type testRecords struct {
	records store.Records
	watch   func(store.Turn)
}

func (r testRecords) SaveConversation(c store.Conversation) {
	c.Test = true
	r.records.SaveConversation(c)
}

func (r testRecords) SaveTurn(t store.Turn) {
	r.records.SaveTurn(t)
	r.watch(t)
}
