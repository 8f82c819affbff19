package sip

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

const (
	registrationLife = 5 * time.Minute // what we ask for; a registrar that restarts soon learns of us again
	longestBackOff   = 5 * time.Minute
)

// registration keeps one trunk's user registered (RFC 3261 §10).
type registration struct {
	server *Server
	trunk  *trunk
	dialog dialog // holds what its requests have in common
	seq    uint32
	life   time.Duration
	hop    transport.Hop // of the registrar that last accepted it
}

// register keeps a trunk registered until ctx ends, then removes the registration.
func (s *Server) register(ctx context.Context, t *trunk) {
	user := t.uri(t.Login.Username)
	user.Port, user.UriParams = 0, nil
	r := &registration{server: s, trunk: t, life: registrationLife, dialog: dialog{
		id:     sipgo.CallIDHeader(cryptorand.Text()),
		local:  sipgo.FromHeader{Address: user, Params: sipgo.HeaderParams{{K: "tag", V: cryptorand.Text()}}},
		remote: sipgo.ToHeader{Address: user},
		target: t.uri(""),
	}}
	for backOff, registered := s.timing.backOff, false; ctx.Err() == nil; {
		wait, err := r.renew(ctx)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			wait = min(max(wait, backOff/2+rand.N(backOff/2)), time.Hour)
			backOff, registered = min(2*backOff, longestBackOff), false
			s.log.Warn("SIP registration failed", "trunk", t.Name, "why", err, "retry_in", wait.Round(time.Second))
		case !registered:
			backOff, registered = s.timing.backOff, true
			s.log.Info("SIP trunk registered", "trunk", t.Name)
		}
		r.wait(ctx, wait, registered)
	}
	if r.hop.Addr.IsValid() {
		r.request(s.open, r.hop, 0)
	}
}

// wait sleeps until it is time to register again. While registered it keeps the
// path from the registrar open, and wakes early if the connection is lost.
func (r *registration) wait(ctx context.Context, wait time.Duration, registered bool) {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(r.server.timing.keepAlive):
			if registered && !r.server.endpoint.KeepAlive(r.hop) {
				return
			}
		}
	}
}

// renew registers at the first of the server's addresses that responds. It
// returns when to renew, or with an error how long the registrar asked us to wait.
func (r *registration) renew(ctx context.Context) (time.Duration, error) {
	server := *r.trunk.server
	hops, err := r.server.endpoint.Resolve(ctx, server, transport.Network(server, transport.UDP))
	if err != nil {
		return 0, err
	}
	r.trunk.registrar.Store(&hops)
	var response transport.Response
	for _, hop := range hops {
		response = r.request(ctx, hop, r.life)
		if least := seconds(header(response, "Min-Expires")); response.StatusCode == sipgo.StatusIntervalToBrief && least > r.life {
			r.life = least
			response = r.request(ctx, hop, r.life)
		}
		if response.IsSuccess() {
			r.hop = hop
			return max(r.granted(response)*3/4, time.Second), nil
		}
		if response.Err == nil && response.StatusCode != sipgo.StatusServiceUnavailable {
			break
		}
	}
	return seconds(header(response, "Retry-After")), failureOf(response)
}

// request sends a REGISTER, answers its challenges and returns the final response.
func (r *registration) request(ctx context.Context, hop transport.Hop, life time.Duration) transport.Response {
	r.seq++
	request := r.dialog.request(sipgo.REGISTER, r.seq)
	request.AppendHeader(&sipgo.ContactHeader{Address: r.contact(hop)})
	request.AppendHeader(sipgo.NewHeader("Expires", inSeconds(life)))
	for challenges := 0; ; challenges++ {
		response := r.exchange(ctx, request, hop)
		proof := authorize(request, response, r.trunk.Login)
		if proof == nil || challenges == maxChallenges {
			return response
		}
		r.seq++
		request = amend(request, r.seq, proof)
	}
}

func (r *registration) exchange(ctx context.Context, request *sipgo.Request, hop transport.Hop) transport.Response {
	final := make(chan transport.Response, 1)
	r.server.endpoint.Send(ctx, request, hop, func(response transport.Response) {
		if !response.IsProvisional() {
			final <- response
		}
	})
	select {
	case response := <-final:
		return response
	case <-ctx.Done():
		return transport.Failure(ctx.Err())
	}
}

func (r *registration) contact(hop transport.Hop) sipgo.Uri {
	contact := r.server.endpoint.Contact(hop)
	contact.User = r.dialog.remote.Address.User
	return contact
}

// granted returns the life of our own binding, which may be one of several.
func (r *registration) granted(response transport.Response) time.Duration {
	own := r.contact(r.hop)
	life := cmp.Or(seconds(header(response, "Expires")), r.life)
	for _, contact := range headers(response, "Contact") {
		_, params := cutParams(contact)
		if expires := seconds(params["expires"]); expires > 0 {
			if strings.HasPrefix(addressURI(contact)+";", own.Addr()+";") {
				return expires
			}
			life = min(life, expires) // an SBC may have rewritten ours
		}
	}
	return life
}
