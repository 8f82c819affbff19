package gateway

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"trunkline/conversation"
	"trunkline/web/chat"
)

func (g *Gateway) mountChat(mux *http.ServeMux) {
	sockets := chat.NewServer()
	mux.Handle("GET /v1/agents/{id}/chat", g.guard(func(w http.ResponseWriter, r *http.Request, v visit) {
		if g.chats.closed() {
			http.Error(w, "the gateway is draining", http.StatusServiceUnavailable)
			return
		}
		sockets.Serve(w, r, v.chat(r), g.chats.enter())
	}))
	turns := g.guard(func(w http.ResponseWriter, r *http.Request, v visit) { chat.ServeTurn(w, r, v.chat(r)) })
	mux.Handle("POST "+chat.TurnsPath, turns)
	mux.Handle("OPTIONS "+chat.TurnsPath, turns)
	chat.Describe(g.studio.api.OpenAPI())
}

func (v visit) chat(r *http.Request) chat.Access {
	return chat.Access{Host: v.host, Agent: v.agent, Vouched: v.vouched, Visitor: func(name string) conversation.Visitor { return v.visitor(r, name) }}
}

// visitor returns whom limits are counted for: a stranger's address, or the name that a connector gives, if it gives one.
func (v visit) visitor(r *http.Request, name string) conversation.Visitor {
	switch {
	case !v.vouched:
		return conversation.Visitor{Pool: "web", Name: clientNetwork(r, v.host.Limits.Trusts)}
	case name != "":
		return conversation.Visitor{Pool: "connector " + v.agent, Name: name}
	}
	return conversation.Visitor{}
}

// clientNetwork returns the address that a request came from, or for IPv6 its /64, all of which one visitor has.
// X-Forwarded-For is read from its end, and only for as long as trusted proxies have written it.
func clientNetwork(r *http.Request, trusted func(netip.Addr) bool) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap().WithZone("")
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !trusted(address) {
			break
		}
		address = before.Unmap().WithZone("")
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
