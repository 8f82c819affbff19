package access

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// ClientNetwork returns the address that a request came from, or for IPv6 its /64, all of which one visitor has.
// X-Forwarded-For is read from its end, and only for as long as trusted proxies have written it.
func ClientNetwork(r *http.Request, trusted func(netip.Addr) bool) string {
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
