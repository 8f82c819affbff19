package sip

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/media"
	"trunkline/sip/sdp"
	"trunkline/sip/transport"
)

// trunk is a Trunk, parsed, and its state.
type trunk struct {
	Trunk
	ranges   []netip.Prefix
	server   *sipgo.Uri // nil without a Server
	codecs   []media.Codec
	headers  []string
	security sdp.Security

	registrar atomic.Pointer[[]transport.Hop] // where Server was when we last registered
	calls     int                             // guarded by the server's lock
}

var securities = map[string]sdp.Security{"": sdp.Optional, "optional": sdp.Optional, "required": sdp.Required, "off": sdp.Off}

func (check checker) trunks(c Config, defaults *trunk) []*trunk {
	var trunks []*trunk
	names := map[string]bool{}
	for i, written := range c.Trunks {
		within := checker(func(path, problem string) { check(strings.TrimSuffix(item("trunks", i)+"."+path, "."), problem) })
		if written.Name == "" {
			within("", "the trunk has no name; add one, such as name: carrier")
		} else if names[written.Name] {
			within("name", fmt.Sprintf("another trunk is called %q; give each its own name", written.Name))
		}
		names[written.Name] = true
		t := within.trunk(written, defaults)
		t.Number = NormalizeNumber(t.Number, c.Region)
		trunks = append(trunks, t)
	}
	return trunks
}

func (check checker) trunk(written Trunk, defaults *trunk) *trunk {
	t := &trunk{
		Trunk:   written,
		ranges:  check.ranges("addresses", written.Addresses),
		codecs:  defaults.codecs,
		headers: slices.Concat(defaults.headers, check.headers("headers", written.Headers)),
	}
	if len(t.Codecs) > 0 {
		t.codecs = check.codecs("codecs", t.Codecs)
	}
	var ok bool
	t.security, ok = securities[t.SRTP]
	if !ok {
		check("srtp", fmt.Sprintf("%q is not a policy; use optional, required or off", t.SRTP))
	}
	if len(t.Addresses) == 0 && t.Auth == (Credentials{}) && t.Server == "" {
		check("", "the trunk can neither call nor be called; add addresses, auth or server")
	}
	check.credentials("auth", t.Auth)
	check.limit("max_calls", t.MaxCalls)
	check.outbound(t)
	check.userToUser(t.UserToUser)
	return t
}

func (check checker) outbound(t *trunk) {
	if t.Server != "" {
		server, err := parseTarget(t.Server)
		t.server = &server
		if err != nil || server.Scheme == "tel" || server.User != "" {
			check("server", `it is not a SIP URI without a user; write it like "sip:pbx.example" or "sip:pbx.example:5061;transport=tls"`)
		}
	}
	check.host("domain", t.Domain)
	check.credentials("login", t.Login)
	if t.Register && (t.Server == "" || t.Login.Username == "") {
		check("register", "there is nowhere or nobody to register; add server and login")
	}
	if _, ok := bareNumber(t.Number); !ok && t.Number != "" {
		check("number", fmt.Sprintf(`%q is not a telephone number; write it like "+15550100"`, t.Number))
	}
	if t.ShowOwnNumber && t.Number == "" {
		check("show_own_number", "the trunk has no number to show; add number")
	}
}

func (check checker) credentials(path string, c Credentials) {
	switch {
	case c == Credentials{}:
	case c.Username == "" || c.Password == "":
		check(path, "half of the credentials is missing; give both username and password")
	case !userName.MatchString(c.Username):
		check(path+".username", "a user name cannot hold spaces, quotes or backslashes; remove them")
	}
}

func (check checker) userToUser(u UserToUser) {
	if u.Header != "" && !headerName.MatchString(u.Header) {
		check("user_to_user.header", fmt.Sprintf("%q is not a header name; write it like User-to-User", u.Header))
	}
	if u.Encoding != "" && u.Encoding != "hex" && u.Encoding != "ascii" {
		check("user_to_user.encoding", fmt.Sprintf("%q is not an encoding; use hex or ascii", u.Encoding))
	}
	if octet, err := hex.DecodeString(u.Discriminator); u.Discriminator != "none" && (err != nil || len(octet) > 1) {
		check("user_to_user.discriminator", fmt.Sprintf(`%q is not a discriminator; write two hex digits, like "00", or none`, u.Discriminator))
	}
}

// at says whether an address is known to be the trunk's.
func (t *trunk) at(ip netip.Addr) bool {
	ip = ip.WithZone("")
	if slices.ContainsFunc(t.ranges, func(p netip.Prefix) bool { return p.Contains(ip) }) {
		return true
	}
	hops := t.registrar.Load()
	return hops != nil && slices.ContainsFunc(*hops, func(h transport.Hop) bool { return h.Addr.Addr() == ip })
}

// mayCallFrom says whether a call from an address could be the trunk's.
func (t *trunk) mayCallFrom(ip netip.Addr) bool {
	return t.at(ip) || (t.Auth.Username != "" && len(t.ranges) == 0)
}

// serves says whether a URI names the trunk's server or domain.
func (t *trunk) serves(uri sipgo.Uri) bool {
	if t.server == nil {
		return false
	}
	samePort := uri.Port == 0 || uri.Port == cmp.Or(t.server.Port, sipgo.DefaultPort(transport.Network(*t.server, transport.UDP)))
	return uri.Scheme == "tel" || strings.EqualFold(uri.Host, t.Domain) || (strings.EqualFold(uri.Host, t.server.Host) && samePort)
}

// uri returns the URI of a user at the trunk, which must have a server.
func (t *trunk) uri(user string) sipgo.Uri {
	uri := *t.server.Clone()
	if t.Domain != "" {
		uri = sipgo.Uri{Scheme: uri.Scheme, Host: t.Domain}
	}
	uri.User = escape(user)
	return uri
}

// numberURI returns the URI of a telephone number at the trunk, which must have a server.
func (t *trunk) numberURI(number string) sipgo.Uri {
	uri := t.uri(number)
	uri.UriParams.Add("user", "phone")
	return uri
}

// callingNumbers returns what a dialled call may show in From, in the order to try. Carriers such
// as Twilio refuse a number that the account does not own. own is empty if no such number is known.
func (t *trunk) callingNumbers(caller, own string) []string {
	twilio := t.server != nil && strings.HasSuffix(strings.ToLower(t.uri("").Host), ".twilio.com")
	switch {
	case own == "":
		return []string{cmp.Or(caller, t.Login.Username, "anonymous")}
	case caller == "" || caller == own || t.ShowOwnNumber || twilio:
		return []string{own}
	}
	return []string{caller, own}
}

// trunkTo returns the trunk through which a target is dialled.
func (s *Server) trunkTo(target sipgo.Uri) *trunk {
	if i := slices.IndexFunc(s.trunks, func(t *trunk) bool { return t.serves(target) }); i >= 0 {
		return s.trunks[i]
	}
	ip, _ := hostIP(target.Host)
	if i := slices.IndexFunc(s.trunks, func(t *trunk) bool { return t.at(ip) }); i >= 0 {
		return s.trunks[i]
	}
	return s.direct
}
