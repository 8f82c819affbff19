package transport

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"
)

const (
	resolveTimeout = 5 * time.Second
	maxHops        = 4 // how many of a name's addresses are worth trying
)

// IP returns the address at which a peer reaches us.
func (e *Endpoint) IP(peer netip.Addr) netip.Addr {
	if e.advertises(peer) {
		return e.options.Advertise.Addr()
	}
	if own := e.options.Listen.Addr(); !own.IsUnspecified() {
		return own
	}
	// Connecting a UDP socket sends nothing, but makes the system choose a route.
	probe, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(peer, 9)))
	if err != nil {
		return e.options.Listen.Addr() // with no route, nothing will be sent there
	}
	defer probe.Close()
	return addrPort(probe.LocalAddr()).Addr()
}

func (e *Endpoint) advertises(peer netip.Addr) bool {
	local := slices.ContainsFunc(e.options.LocalNetworks, func(p netip.Prefix) bool { return p.Contains(peer) })
	return e.options.Advertise.IsValid() && !local && !peer.IsLoopback()
}

// Contact returns the URI at which a hop reaches us.
func (e *Endpoint) Contact(hop Hop) sipgo.Uri {
	peer := hop.Addr.Addr()
	uri := sipgo.Uri{Scheme: "sip", Host: e.IP(peer).String(), Port: int(e.Addr(hop.Network).Port())}
	if hop.Network == TLS {
		uri.Host = cmp.Or(e.options.Hostname, uri.Host)
	} else if port := e.options.Advertise.Port(); port != 0 && e.advertises(peer) {
		uri.Port = int(port)
	}
	if hop.Network != UDP {
		uri.UriParams.Add("transport", strings.ToLower(hop.Network))
	}
	return uri
}

// Network returns the network that a URI asks for, or otherwise if it asks for none.
func Network(uri sipgo.Uri, otherwise string) string {
	asked := strings.ToUpper(uri.UriParams.GetOr("transport", ""))
	switch {
	case uri.IsEncrypted():
		return TLS
	case asked == UDP || asked == TCP || asked == TLS:
		return asked
	}
	return otherwise
}

// Resolve returns the hops that serve a URI on a network, best first, by SRV
// and address records (RFC 3263 §4.2).
func (e *Endpoint) Resolve(ctx context.Context, uri sipgo.Uri, network string) ([]Hop, error) {
	host, port := strings.Trim(uri.Host, "[]"), uint16(cmp.Or(uri.Port, sipgo.DefaultPort(network)))
	if ip, err := netip.ParseAddr(host); err == nil {
		return []Hop{{Network: network, Addr: netip.AddrPortFrom(ip.Unmap(), port), Name: host}}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, resolveTimeout)
	defer cancel()
	var servers []*net.SRV
	if uri.Port == 0 && host != "localhost" {
		servers = lookUpSRV(ctx, host, network)
	}
	if len(servers) == 0 {
		servers = []*net.SRV{{Target: host, Port: port}}
	}
	var hops []Hop
	var failure error
	for _, server := range servers[:min(len(servers), maxHops)] {
		ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip"+family(e.options.Listen), server.Target)
		failure = cmp.Or(failure, err)
		for _, ip := range ips {
			hops = append(hops, Hop{Network: network, Addr: netip.AddrPortFrom(ip.Unmap(), server.Port), Name: host})
		}
	}
	if len(hops) == 0 {
		return nil, fmt.Errorf("find %s: %w", host, failure)
	}
	return hops[:min(len(hops), maxHops)], nil
}

func lookUpSRV(ctx context.Context, host, network string) []*net.SRV {
	service, protocol := "sip", strings.ToLower(network)
	if network == TLS {
		service, protocol = "sips", "tcp"
	}
	_, servers, _ := net.DefaultResolver.LookupSRV(ctx, service, protocol, host) // most hosts have none
	return servers
}
