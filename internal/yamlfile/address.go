package yamlfile

import (
	"net/netip"
	"strings"
)

// ParseRange reads a range of IP addresses. A lone address, which may be in brackets, is a range of one.
func ParseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(strings.Trim(text, "[]")); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	return netip.ParsePrefix(text)
}
