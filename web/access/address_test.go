package access

import (
	"net/http"
	"testing"

	"trunkline/conversation/limits"
)

func TestAVisitorCannotForgeTheirAddress(t *testing.T) {
	trusted := limits.Settings{TrustedProxies: []string{"10.0.0.0/8", "::1"}}.Trusts
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:9", "198.51.100.7", "192.0.2.1"},
		{"10.0.0.1:9", "198.51.100.7, 192.0.2.1, 10.0.0.2", "192.0.2.1"},
		{"10.0.0.1:9", "nonsense", "10.0.0.1"},
		{"[::1]:9", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"},
		{"[::ffff:192.0.2.1]:9", "", "192.0.2.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := ClientNetwork(r, trusted); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
