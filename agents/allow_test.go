package agents

import (
	"net"
	"net/netip"
	"net/url"
	"strings"
	"testing"
)

// These only judge addresses; nothing is dialled.
func TestOnlyPublicOrAllowedAddressesArePermitted(t *testing.T) {
	allow := Allow{Networks: []netip.Prefix{netip.MustParsePrefix("10.1.0.0/16")}}
	own := []net.Addr{&net.IPNet{IP: net.ParseIP("203.0.113.7"), Mask: net.CIDRMask(24, 32)}}
	for want, addresses := range map[bool]string{
		true: "198.51.100.1 2001:db8::1 10.1.2.3 ::ffff:10.1.2.3",
		false: "127.0.0.2 ::1 0.0.0.0 :: 10.2.0.1 172.16.0.1 192.168.0.1 169.254.1.1 100.64.0.1 fd00::1 fe80::1%eth0 224.0.0.1 " +
			"255.255.255.255 ::ffff:127.0.0.1 ::7f00:1 64:ff9b::7f00:1 2002:7f00:1:: 203.0.113.7 203.0.113.9",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if allow.permits(netip.MustParseAddr(address), own) != want {
				t.Errorf("%s: want %t", address, want)
			}
		}
	}
}

func TestASecretGoesOnlyToItsHosts(t *testing.T) {
	hosts := []string{"api.example.com", "*.shop.example", "http://10.0.0.5:8080", "postgres://db.example"}
	for want, addresses := range map[bool]string{
		true: "https://API.example.com/x https://api.example.com:443 https://eu.shop.example http://10.0.0.5:8080/ postgresql://u:p@db.example:5432/d",
		false: "http://api.example.com https://api.example.com:8443 https://api.example.com.other.example https://api.example.com@other.example " +
			"https://shop.example https://myshop.example http://10.0.0.5 https://other.example/api.example.com https://db.example api.example.com",
	} {
		for text := range strings.FieldsSeq(addresses) {
			if address, _ := url.Parse(text); mayGo(hosts, address) != want {
				t.Errorf("%s: want %t", text, want)
			}
		}
	}
}
