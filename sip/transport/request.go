package transport

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/netip"
	"strings"
	"sync/atomic"

	sipgo "github.com/emiago/sipgo/sip"
)

// Request is a request that arrived. It has a Via, From, To, Call-ID and CSeq.
// Its responses are stateless until Begin is called.
type Request struct {
	*sipgo.Request
	Peer Hop
	// InDialog says that the request came with a To tag.
	InDialog bool
	// Tag is the To tag: the request's own, or else an unguessable one that is
	// the same for each copy of the request and for its CANCEL.
	Tag string

	endpoint *Endpoint
	link     link
	key      string
	tx       *sipgo.ServerTx
	refused  atomic.Bool
}

func (e *Endpoint) receiveRequest(message *sipgo.Request, whole bool, from Hop, on *stream) {
	if message.Via() == nil {
		return // it cannot be answered
	}
	normalise(message)
	message.SetTransport(from.Network)
	message.SetSource(from.Addr.String())
	key, err := sipgo.ServerTxKeyMake(message)
	r := &Request{Request: message, Peer: from, endpoint: e, key: key}
	r.link = link{udp: e.udp, to: replyAddress(message.Via(), from.Addr), stream: on, watch: e.options.Watch}
	first := e.original(r)
	switch {
	case !whole || err != nil || !complete(message) || !strings.EqualFold(string(message.CSeq().MethodName), string(message.Method)):
		r.Respond(sipgo.StatusBadRequest)
	case !strings.EqualFold(message.SipVersion, "SIP/2.0"):
		r.Respond(sipgo.StatusVersionNotSupported)
	case first != nil:
		_ = first.tx.Receive(r.Request) // it fails only for another method, and the key holds the method
	default:
		r.tag()
		e.options.Handle(r)
	}
}

// replyAddress returns where datagrams answer a request, and notes the source
// in its Via. The Via's port is believed only if its host is true and it does
// not ask for rport (RFC 3581), and its host is never used.
func replyAddress(via *sipgo.ViaHeader, source netip.AddrPort) netip.AddrPort {
	if claimed, _ := netip.ParseAddr(via.Host); claimed != source.Addr() {
		via.Params.Add("received", source.Addr().String())
		return source
	}
	if via.Params.Has("rport") {
		return source
	}
	return netip.AddrPortFrom(source.Addr(), uint16(cmp.Or(via.Port, sipgo.DefaultUdpPort)))
}

// original returns the request whose transaction takes r, if r is a retransmission or the ACK of a refusal, and otherwise nil.
func (e *Endpoint) original(r *Request) *Request {
	e.mu.Lock()
	first := e.servers[r.key]
	e.mu.Unlock()
	if first == nil || (r.IsAck() && !first.refused.Load()) {
		return nil
	}
	return first
}

func (r *Request) tag() {
	r.Tag = Tag(r.To().Params)
	r.InDialog = r.Tag != ""
	if r.InDialog {
		return
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %d %s", r.CallID().Value(), Tag(r.From().Params), r.CSeq().SeqNo, r.endpoint.secret))
	r.Tag = hex.EncodeToString(sum[:10])
	r.To().Params.Add("tag", r.Tag)
}

// Begin starts the request's transaction, which answers its retransmissions.
// Only Options.Handle may call it, and the request must then get a final response.
func (r *Request) Begin() {
	e := r.endpoint
	r.tx = sipgo.NewServerTx(r.key, r.Request, r.link, e.sipgoLog)
	_ = r.tx.Init() // it cannot fail
	r.tx.OnTerminate(func(key string, _ error) {
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.servers, key)
	})
	e.mu.Lock()
	defer e.mu.Unlock()
	e.servers[r.key] = r
	e.markKnown(r.link.stream)
}

// Respond sends a response without a body.
func (r *Request) Respond(status int, headers ...sipgo.Header) {
	r.Send(r.Response(status, headers...))
}

// Response builds a response for Send.
func (r *Request) Response(status int, headers ...sipgo.Header) *sipgo.Response {
	response := sipgo.NewResponseFromRequest(r.Request, status, Reason(status), nil)
	response.SipVersion = "SIP/2.0"
	for _, header := range headers {
		response.AppendHeader(header)
	}
	return response
}

// Send sends a response. An ACK is never answered.
func (r *Request) Send(response *sipgo.Response) {
	var err error
	switch {
	case r.IsAck():
	case r.tx == nil:
		err = r.link.WriteMsg(response)
	default:
		r.refused.Store(response.StatusCode >= 300)
		err = r.tx.Respond(response)
		if r.refused.Load() && r.endpoint.crowded() {
			r.tx.Terminate() // a copy of the request will be refused afresh
		}
	}
	if err != nil {
		r.endpoint.options.Log.Debug("cannot send a SIP response", "peer", r.Peer.Addr, "error", err)
	}
}

// crowded says that too many transactions are open to keep each refusal for 32 s, as in a flood.
func (e *Endpoint) crowded() bool {
	const many = 1000
	e.mu.Lock()
	defer e.mu.Unlock()
	return len(e.servers) > many
}

// Repeat sends a response again, which is the dialog's job for an INVITE's 2xx
// and for reliable provisional responses. A failure is one more lost copy.
func (r *Request) Repeat(response *sipgo.Response) { _ = r.link.WriteMsg(response) }
