package sip

import (
	"net/netip"
	"slices"
	"strings"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// dialog is what it takes to address the far end of a call (RFC 3261 §12).
type dialog struct {
	id        sipgo.CallIDHeader
	local     sipgo.FromHeader
	remote    sipgo.ToHeader
	target    sipgo.Uri   // the far end's Contact
	routes    []sipgo.Uri // nearest first
	remoteSeq uint32
	updates   bool // the far end allows UPDATE
	ours      bool // we chose the Call-ID

	peer    transport.Hop   // the neighbour that the dialog came through
	via     sipgo.ViaHeader // how that neighbour described itself, if it sent the request
	proxied bool            // that neighbour is a proxy that asked to be left out
	hop     transport.Hop   // where our requests go, once known
}

// incomingDialog returns the dialog that answering an INVITE creates.
func incomingDialog(r *transport.Request) *dialog {
	d := &dialog{
		id: *r.CallID(), local: r.To().AsFrom(), remote: r.From().AsTo(), target: r.From().Address,
		routes: recordedRoutes(r), remoteSeq: r.CSeq().SeqNo, updates: hasItem(r, "Allow", "UPDATE"),
	}
	d.follow(r)
	return d
}

// outgoingDialog returns the dialog that a response to our INVITE creates.
func outgoingDialog(invite *exchange, response transport.Response) *dialog {
	d := &dialog{
		id: *invite.request.CallID(), local: *invite.request.From(), remote: *response.To(), target: invite.request.Recipient,
		routes: recordedRoutes(response), updates: hasItem(response, "Allow", "UPDATE"), ours: true, peer: invite.hop,
	}
	slices.Reverse(d.routes)
	d.retarget(response.Contact())
	return d
}

func recordedRoutes(m message) []sipgo.Uri {
	var routes []sipgo.Uri
	for _, h := range m.Headers() {
		if route, ok := h.(*sipgo.RecordRouteHeader); ok {
			routes = append(routes, route.Address)
		}
	}
	return routes
}

// follow takes the far end's whereabouts from an INVITE or UPDATE.
func (d *dialog) follow(r *transport.Request) {
	d.peer, d.via = r.Peer, *r.Via()
	d.proxied = len(d.routes) == 0 && len(r.GetHeaders("Via")) > 1
	d.retarget(r.Contact())
}

func (d *dialog) retarget(contact *sipgo.ContactHeader) {
	if contact != nil && !contact.Address.Wildcard && contact.Address.Host != "" {
		d.target = contact.Address
	}
	d.hop = transport.Hop{}
}

func (d *dialog) remoteTag() string { return transport.Tag(d.remote.Params) }

func (d *dialog) owns(r *transport.Request) bool {
	return d != nil && *r.CallID() == d.id && r.Tag == transport.Tag(d.local.Params) && transport.Tag(r.From().Params) == d.remoteTag()
}

// request returns a request within the dialog.
func (d *dialog) request(method sipgo.RequestMethod, seq uint32) *sipgo.Request {
	target, routes := d.target, d.routes
	if len(routes) > 0 && !isLoose(routes[0]) { // RFC 3261 §12.2.1.1
		target, routes = routes[0], append(slices.Clone(routes[1:]), target)
	}
	target.Headers = nil
	request := sipgo.NewRequest(method, target)
	for _, route := range routes {
		request.AppendHeader(&sipgo.RouteHeader{Address: route})
	}
	hops := sipgo.MaxForwardsHeader(70)
	for _, h := range []sipgo.Header{&hops, &d.local, &d.remote, &d.id, &sipgo.CSeqHeader{SeqNo: seq, MethodName: method}} {
		request.AppendHeader(sipgo.HeaderClone(h))
	}
	return request
}

func isLoose(route sipgo.Uri) bool {
	return slices.ContainsFunc(route.UriParams, func(p sipgo.HeaderKV) bool { return strings.EqualFold(p.K, "lr") })
}

// nextHop returns where a dialog's requests go: over the connection that it
// came on, or else to its first route or its target.
func (s *Server) nextHop(d *dialog) transport.Hop {
	if !d.proxied && s.endpoint.Connected(d.peer) {
		return d.peer
	}
	if !d.hop.Addr.IsValid() {
		d.hop = s.locate(d)
	}
	return d.hop
}

// locate finds the address of a dialog's first route or target. Peers behind
// NAT write addresses that cannot be reached, so those give way to the neighbour's.
func (s *Server) locate(d *dialog) transport.Hop {
	uri := d.target
	if len(d.routes) > 0 {
		uri = d.routes[0]
	}
	network := transport.Network(uri, d.peer.Network)
	if d.peer.Network == transport.TLS {
		network = transport.TLS // never step down, whatever an inner hop wrote
	}
	host, neighbour := strings.Trim(uri.Host, "[]"), d.peer.Addr.Addr()
	ip, isIP := hostIP(host)
	namesNeighbour := strings.EqualFold(host, d.via.Host) || strings.EqualFold(host, d.peer.Name)
	translated := ip != neighbour || (d.via.Params.Has("rport") && uri.Port == d.via.Port)
	switch {
	case namesNeighbour && translated && network == transport.UDP:
		return d.peer
	case namesNeighbour && ip != neighbour:
		uri.Host = neighbour.String()
	case isIP && !reachable(ip, neighbour), !isIP && s.listen.Addr().IsLoopback():
		return d.peer
	}
	hops, err := s.endpoint.Resolve(s.open, uri, network)
	if err != nil || !reachable(hops[0].Addr.Addr(), neighbour) || (s.listen.Addr().IsLoopback() && !hops[0].Addr.Addr().IsLoopback()) {
		return d.peer
	}
	hops[0].Name = host
	return hops[0]
}

// reachable says whether an address that a neighbour names can mean to us what
// it means to the neighbour.
func reachable(ip, neighbour netip.Addr) bool {
	switch {
	case ip == neighbour:
		return true
	case ip.IsLoopback():
		return neighbour.IsLoopback()
	case ip.IsPrivate():
		return neighbour.IsPrivate() || neighbour.IsLoopback()
	}
	return ip.IsGlobalUnicast() && ip.Is4() == neighbour.Is4()
}

// mediaAddress returns where to send what a description asks for at addr. That
// is the neighbour's real address if addr is its own behind NAT, and a remote
// peer can never aim packets at this machine's loopback or link-local services.
func (d *dialog) mediaAddress(addr netip.AddrPort) netip.AddrPort {
	ip, neighbour := addr.Addr(), d.peer.Addr.Addr()
	claimed, _ := hostIP(d.via.Host)
	if ip.IsUnspecified() || (ip != claimed && (ip.IsGlobalUnicast() || reachable(ip, neighbour))) {
		return addr
	}
	return netip.AddrPortFrom(neighbour, addr.Port())
}
