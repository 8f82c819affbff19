package agents

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Allow is what a deployment lets the studio's agents reach, besides the public internet.
type Allow struct {
	// Networks are private ranges that actions, MCP and A2A may connect to.
	Networks []netip.Prefix `yaml:"networks"`
	// Files is a folder whose files agents may name.
	Files string `yaml:"files"`
	// Databases lets data sources read PostgreSQL, by an address that an administrator has saved as a secret.
	Databases bool `yaml:"databases"`
}

// Check reports what is wrong with the settings. The shared folder may hold none of the private paths.
func (a Allow) Check(private []string, report func(path, problem string)) {
	if a.Files == "" {
		return
	}
	if info, err := os.Stat(a.Files); err != nil || !info.IsDir() {
		report("files", "must be a folder; relative paths start at this file")
	}
	folder, _ := filepath.Abs(a.Files)
	for _, path := range private {
		path, _ = filepath.Abs(path)
		if within, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(within) {
			report("files", "holds "+path+", which authors must not read; name a folder of its own")
		}
	}
}

var errOwnNetwork = errors.New("the address is in the gateway's own network; the deployment can allow it under studio.allow.networks")

// notPublic lists the ranges of IANA's special-purpose registries that package netip takes for global:
// carrier NAT, where some clouds keep services, Azure's host address, and the ways to write IPv4 within IPv6.
const notPublic = "0.0.0.0/8 100.64.0.0/10 168.63.129.16/32 192.0.0.0/24 198.18.0.0/15 240.0.0.0/4 ::/96 64:ff9b::/96 64:ff9b:1::/48 2001::/32 2002::/16 fec0::/10"

// permits reports whether an agent may connect to an address. own lists this machine's addresses.
func (a Allow) permits(address netip.Addr, own []net.Addr) bool {
	address = address.Unmap().WithZone("")
	if slices.ContainsFunc(a.Networks, func(network netip.Prefix) bool { return network.Contains(address) }) {
		return true
	}
	for network := range strings.FieldsSeq(notPublic) {
		if netip.MustParsePrefix(network).Contains(address) {
			return false
		}
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && !slices.ContainsFunc(own, func(local net.Addr) bool {
		network, err := netip.ParsePrefix(local.String())
		return err == nil && network.Contains(address)
	})
}

// confine checks each address as it is dialled, so that no name can be made to lead inside later.
// A proxy would do the dialling itself, so none is used.
func (a Allow) confine(transport *http.Transport) {
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		peer, err := netip.ParseAddrPort(address)
		own, listErr := net.InterfaceAddrs()
		if err != nil || listErr != nil || !a.permits(peer.Addr(), own) {
			return errOwnNetwork
		}
		return nil
	}}
	transport.Proxy, transport.DialContext = nil, dialer.DialContext
}
