package sip

import (
	"errors"
	"log/slog"
	"net/netip"
	"syscall"
	"testing"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

// These only work out addresses. Nothing is sent or looked up.

func TestLocate(t *testing.T) {
	s := &Server{open: t.Context(), endpoint: &transport.Endpoint{}}
	for _, test := range []struct{ why, network, via, contact, want string }{
		{"as written", "UDP", "203.0.113.1", "sip:a@203.0.113.2:5070", "UDP 203.0.113.2:5070"},
		{"sent from another port", "UDP", "203.0.113.1", "sip:a@203.0.113.1", "UDP 203.0.113.1:5060"},
		{"behind NAT", "UDP", "10.0.0.5", "sip:a@10.0.0.5", "UDP 203.0.113.1:4000"},
		{"private", "UDP", "203.0.113.1", "sip:a@10.0.0.6", "UDP 203.0.113.1:4000"},
		{"our loopback", "UDP", "203.0.113.1", "sip:a@127.0.0.1:53", "UDP 203.0.113.1:4000"},
		{"link-local", "TCP", "203.0.113.1", "sip:a@169.254.0.9:80", "TCP 203.0.113.1:4000"},
		{"its own name", "TLS", "sbc.invalid", "sip:sbc.invalid:5061", "TLS 203.0.113.1:5061"},
		{"no step down", "TLS", "203.0.113.1", "sip:a@203.0.113.2;transport=udp", "TLS 203.0.113.2:5061"},
	} {
		d := &dialog{peer: transport.Hop{Network: test.network, Addr: netip.MustParseAddrPort("203.0.113.1:4000")}, via: sipgo.ViaHeader{Host: test.via}}
		d.target, _ = parseTarget(test.contact)
		if hop := s.locate(d); hop.Network+" "+hop.Addr.String() != test.want {
			t.Errorf("%s: %v, want %s", test.why, hop, test.want)
		}
	}
}

func TestMediaAddress(t *testing.T) {
	d := &dialog{peer: transport.Hop{Addr: netip.MustParseAddrPort("203.0.113.1:5060")}, via: sipgo.ViaHeader{Host: "10.0.0.5"}}
	for written, want := range map[string]string{
		"198.51.100.1": "198.51.100.1", "10.0.0.6": "10.0.0.6", "0.0.0.0": "0.0.0.0",
		"10.0.0.5": "203.0.113.1", "127.0.0.1": "203.0.113.1", "169.254.0.9": "203.0.113.1",
	} {
		if got := d.mediaAddress(netip.MustParseAddrPort(written + ":4000")); got.String() != want+":4000" {
			t.Errorf("%s gives %s", written, got)
		}
	}
}

func TestStrictRoute(t *testing.T) {
	d := &dialog{target: sipgo.Uri{Host: "phone"}, routes: []sipgo.Uri{{Host: "old"}}}
	if r := d.request(sipgo.BYE, 1); r.Recipient.Host != "old" || header(r, "Route") != "<sip:phone>" {
		t.Error(r)
	}
}

func TestAdvertisedAddress(t *testing.T) {
	server := startRig(t, func(c *Config) { c.Advertise, c.LocalNetworks = "203.0.113.7:5080", []string{"10.0.0.0/8"} })
	for peer, want := range map[string]string{"198.51.100.1": "203.0.113.7:5080", "10.0.0.5": server.Addr(), "127.0.0.1": server.Addr()} {
		contact := server.endpoint.Contact(transport.Hop{Network: transport.UDP, Addr: netip.MustParseAddrPort(peer + ":5060")})
		if contact.HostPort() != want {
			t.Errorf("%s is told %s", peer, contact.HostPort())
		}
	}
}

func TestListenNamesABusyPort(t *testing.T) {
	config := testConfig()
	config.Listen = startRig(t).Addr()
	if _, err := Listen(config, nil, slog.New(slog.DiscardHandler)); !errors.Is(err, syscall.EADDRINUSE) {
		t.Error(err)
	}
}
