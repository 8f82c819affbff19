package sip

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	sipgo "github.com/emiago/sipgo/sip"
	"github.com/icholy/digest"

	"trunkline/sip/transport"
)

const (
	realm     = "trunkline"
	nonceLife = 32 * time.Second
	// maxChallenges allows for a proxy, the server behind it and one stale nonce.
	maxChallenges = 3
)

// authenticate returns the trunk that an INVITE belongs to. If there is none, it
// has challenged or refused the INVITE.
func (s *Server) authenticate(r *transport.Request) *trunk {
	ip := r.Peer.Addr.Addr()
	proof := proofIn(r)
	if proof != nil {
		claimed := func(t *trunk) bool { return t.Auth.Username == proof.Username && t.mayCallFrom(ip) }
		if i := slices.IndexFunc(s.trunks, claimed); i >= 0 {
			return s.verify(r, proof, s.trunks[i])
		}
	}
	if i := slices.IndexFunc(s.trunks, func(t *trunk) bool { return t.Auth.Username == "" && t.at(ip) }); i >= 0 {
		return s.trunks[i]
	}
	if proof != nil {
		s.refusePeer(r, "wrong user name or password")
	} else {
		s.challenge(r, false)
	}
	return nil
}

// proofIn returns a request's credentials for our realm, or nil.
func proofIn(r *transport.Request) *digest.Credentials {
	for _, value := range headers(r, "Authorization") {
		if proof, err := digest.ParseCredentials(value); err == nil && proof.Realm == realm && proof.Username != "" {
			return proof
		}
	}
	return nil
}

func (s *Server) verify(r *transport.Request, proof *digest.Credentials, t *trunk) *trunk {
	asked := &digest.Challenge{Realm: realm, Nonce: proof.Nonce}
	if proof.QOP != "" {
		asked.QOP = []string{"auth"}
	}
	right, err := digest.Digest(asked, digest.Options{
		Method: string(r.Method), URI: proof.URI, Count: proof.Nc, Cnonce: proof.Cnonce,
		Username: t.Auth.Username, Password: t.Auth.Password,
	})
	if err != nil || !hmac.Equal([]byte(right.Response), []byte(strings.ToLower(proof.Response))) {
		s.refusePeer(r, "wrong user name or password")
		return nil
	}
	written, _, _ := strings.Cut(proof.Nonce, ".")
	issued, _ := strconv.ParseInt(written, 10, 64) // a wrong time makes a wrong nonce
	if time.Since(time.Unix(issued, 0)) > nonceLife || !hmac.Equal([]byte(proof.Nonce), []byte(s.nonce(r, issued))) {
		s.challenge(r, true)
		return nil
	}
	return t
}

func (s *Server) challenge(r *transport.Request, stale bool) {
	asked := digest.Challenge{Realm: realm, Nonce: s.nonce(r, time.Now().Unix()), Algorithm: "MD5", QOP: []string{"auth"}, Stale: stale}
	r.Respond(sipgo.StatusUnauthorized, sipgo.NewHeader("WWW-Authenticate", asked.String()))
}

// nonce is good for one Call-ID and destination from one address, so it needs no memory.
func (s *Server) nonce(r *transport.Request, issued int64) string {
	mac := hmac.New(sha256.New, []byte(s.secret))
	fmt.Fprintln(mac, issued, r.Peer.Addr.Addr(), r.CallID().Value(), r.Recipient.String())
	return fmt.Sprintf("%d.%x", issued, mac.Sum(nil)[:16])
}

// authorize returns the header that answers a 401 or 407 to a request. It
// returns nil if there is nothing to answer, or if login was already refused.
func authorize(request *sipgo.Request, response transport.Response, login Credentials) sipgo.Header {
	question, answer := "WWW-Authenticate", "Authorization"
	if response.StatusCode == sipgo.StatusProxyAuthRequired {
		question, answer = "Proxy-Authenticate", "Proxy-Authorization"
	} else if response.StatusCode != sipgo.StatusUnauthorized {
		return nil
	}
	for _, value := range headers(response, question) {
		asked, err := digest.ParseChallenge(value)
		if err != nil || login.Username == "" || (header(request, answer) != "" && !asked.Stale) {
			continue
		}
		for i, qop := range asked.QOP {
			asked.QOP[i] = strings.TrimSpace(qop)
		}
		proof, err := digest.Digest(asked, digest.Options{
			Method: string(request.Method), URI: request.Recipient.String(), Username: login.Username, Password: login.Password,
			GetBody: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(request.Body())), nil },
		})
		if err == nil {
			return sipgo.NewHeader(answer, proof.String())
		}
	}
	return nil
}
