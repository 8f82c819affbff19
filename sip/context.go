package sip

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/conversation/phone"
	"trunkline/internal/callerid"
	"trunkline/sip/transport"
)

// Limits on start context. What is past them is left out whole.
const (
	maxContextValues = 64
	maxContextBytes  = 1024 // in one value
)

// startContext is a call's start context, by name.
type startContext map[string]string

// set keeps the first value given for a name, which it writes as a variable's.
func (c startContext) set(name, value string) {
	name = strings.Map(func(r rune) rune {
		if (r >= 'a' && r <= 'z') || (r >= '0' && r <= '9') {
			return r
		}
		return '_'
	}, strings.ToLower(name))
	value = printable(value)
	if value != "" && c[name] == "" && len(value) <= maxContextBytes && len(c) < maxContextValues {
		c[name] = value
	}
}

// party is somebody named in an address header.
type party struct {
	name      string
	user      string            // the number or user name, as written
	host      string            // with any port and parameters
	uriParams map[string]string // of the URI and of its user
	params    map[string]string // of the header
}

func parseParty(address string) party {
	bare, params := cutParams(address)
	uri := addressURI(address)
	p := party{user: uriUser(uri), params: params}
	_, p.host, _ = strings.Cut(uri, "@")
	if i := strings.LastIndexByte(bare, '<'); i > 0 {
		p.name = unquote(strings.TrimSpace(bare[:i]))
	}
	uri, _, _ = strings.Cut(uri, "?")
	_, p.uriParams = cutParams(strings.Replace(uri, "@", ";", 1))
	return p
}

// uriUser returns the user of a sip: URI or the number of a tel: URI, with any parameters of its own.
func uriUser(uri string) string {
	scheme, rest, _ := strings.Cut(uri, ":")
	if strings.EqualFold(scheme, "tel") {
		return unescape(rest)
	}
	user, _, found := strings.Cut(rest, "@")
	if !found {
		return ""
	}
	user, _, _ = strings.Cut(user, ":") // a password
	return unescape(user)
}

func parties(m message, name string) []party {
	var all []party
	for _, address := range list(m, name) {
		all = append(all, parseParty(address))
	}
	return all
}

// inviteReader gathers the start context from an INVITE.
type inviteReader struct {
	invite  *transport.Request
	trunk   *trunk
	region  string
	context startContext
}

// newOffer describes an INVITE to whoever admits calls.
func newOffer(r *transport.Request, t *trunk, region string) phone.Offer {
	// A registered trunk calls the user that we registered, and leaves the number in To.
	called := uriUser(r.Recipient.String())
	if called == "" || (t.Register && called == t.Login.Username) {
		called = cmp.Or(uriUser(r.To().Address.String()), called)
	}
	context := startContext{}
	in := inviteReader{invite: r, trunk: t, region: region, context: context}
	context.set("called", in.number(called))
	in.readCaller()
	in.readDiversion()
	in.readUserToUser()
	in.readHeaders()
	return phone.Offer{Channel: "sip", ID: r.CallID().Value(), Trunk: t.Name, From: context["caller"], To: context["called"], Context: context}
}

// number returns a URI's user as routes and agents see it.
func (in inviteReader) number(user string) string {
	user, _, _ = strings.Cut(NormalizeNumber(user, in.region), ";")
	return printable(user)
}

// readCaller prefers the identity that the network asserts, and honours privacy (RFC 3325).
func (in inviteReader) readCaller() {
	r, context := in.invite, in.context
	callers := slices.Concat(parties(r, "P-Asserted-Identity"), parties(r, "Remote-Party-ID"), []party{parseParty(r.From().Value())})
	if asksPrivacy(privacy(r), "id", "user", "header") || slices.ContainsFunc(callers, party.withheld) {
		context.set(callerid.WithheldKey, "true")
		return
	}
	for _, p := range callers {
		context.set("caller", in.number(p.user))
		context.set("caller_name", p.name)
		context.set("caller_verification", cmp.Or(p.uriParams["verstat"], p.params["verstat"]))
	}
}

func privacy(r *transport.Request) string { return strings.Join(headers(r, "Privacy"), ";") }

func asksPrivacy(value string, kinds ...string) bool {
	asked := strings.FieldsFunc(strings.ToLower(value), func(r rune) bool { return strings.ContainsRune(";,- ", r) })
	return slices.ContainsFunc(asked, func(kind string) bool { return slices.Contains(kinds, kind) })
}

func (p party) withheld() bool {
	return callerid.Withheld(p.user+"@"+p.host) || callerid.HiddenName(p.name) || asksPrivacy(p.params["privacy"], "full", "uri", "name", "on", "yes")
}

// readDiversion says who forwarded the call, from Diversion or else History-Info.
func (in inviteReader) readDiversion() {
	r, context := in.invite, in.context
	forwarders := parties(r, "Diversion") // newest first
	if forwarders == nil {
		forwarders = history(r)
	}
	// Twilio names the dialled number on every call.
	forwarders = slices.DeleteFunc(forwarders[:min(len(forwarders), maxContextValues)], func(p party) bool {
		return in.number(p.user) == context["called"]
	})
	if len(forwarders) == 0 {
		return
	}
	last, first := forwarders[0], forwarders[len(forwarders)-1]
	context.set("diversion_reason", last.params["reason"])
	if !last.withheld() {
		context.set("diverted_from", in.number(last.user))
	}
	if !first.withheld() {
		context.set("first_called", in.number(first.user))
	}
}

// history returns the forwarders in History-Info, newest first, unless any of it is private (RFC 7044).
func history(r *transport.Request) []party {
	entries := parties(r, "History-Info")
	marked := strings.Contains(strings.ToLower(strings.Join(headers(r, "History-Info"), ",")), "privacy=history")
	if len(entries) == 0 || marked || asksPrivacy(privacy(r), "history") {
		return nil
	}
	slices.Reverse(entries)
	return entries[1:] // the newest is where the call is now
}

// readHeaders adds the X- headers that the trunk's patterns choose.
func (in inviteReader) readHeaders() {
	r, context := in.invite, in.context
	for _, h := range r.Headers() {
		matches := func(pattern string) bool {
			prefix, open := strings.CutSuffix(pattern, "*")
			name := h.Name()
			if open {
				name = name[:min(len(name), len(prefix))]
			}
			return strings.EqualFold(name, prefix)
		}
		if slices.ContainsFunc(in.trunk.headers, matches) {
			context.set(h.Name(), h.Value())
		}
	}
}
