// Package twilio answers calls that arrive as Twilio bidirectional Media
// Streams. Its goroutines are those of package socketcall.
package twilio

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"trunkline/conversation/phone"
	"trunkline/internal/callerid"
	"trunkline/media"
	"trunkline/web/socketcall"
)

// Config is the twilio section of the deployment file.
type Config struct {
	// AuthToken is the account's auth token, which Twilio signs requests with.
	AuthToken string               `yaml:"auth_token"`
	PublicURL socketcall.PublicURL `yaml:"public_url"`
}

// Check reports each problem with the path of its key.
func (c Config) Check(report func(path, problem string)) {
	c.PublicURL.Check(report)
	if c.PublicURL != "" && c.AuthToken == "" {
		report("auth_token", "is needed to check signatures for public_url")
	}
}

// A Server serves media streams.
type Server struct {
	config Config
	clock  *media.Clock
	log    *slog.Logger
}

// New returns a Server whose calls run on clock.
func New(config Config, clock *media.Clock, log *slog.Logger) *Server {
	return &Server{config, clock, log}
}

// Signed reports whether an upgrade request has a valid X-Twilio-Signature.
// Without an auth token, none has.
func (s *Server) Signed(r *http.Request) bool {
	signature, err := base64.StdEncoding.DecodeString(r.Header.Get("X-Twilio-Signature"))
	if err != nil || s.config.AuthToken == "" {
		return false
	}
	for _, signed := range s.spellings(r) {
		mac := hmac.New(sha1.New, []byte(s.config.AuthToken))
		mac.Write([]byte(signed))
		if hmac.Equal(mac.Sum(nil), signature) {
			return true
		}
	}
	return false
}

// spellings returns the forms in which Twilio may have signed the URL: with or
// without its port, and with or without a last slash.
func (s *Server) spellings(r *http.Request) (urls []string) {
	u, err := s.config.PublicURL.Of(r)
	if err != nil {
		return nil
	}
	other := u.Host + ":443"
	if u.Port() != "" {
		other = strings.TrimSuffix(u.Host, ":"+u.Port())
	}
	for _, host := range []string{u.Host, other} {
		urls = append(urls, "wss://"+host+u.RequestURI(), "wss://"+host+u.RequestURI()+"/")
	}
	return urls
}

// Serve upgrades a request that the caller has authorised, and returns when the
// call is over; ending the request's context hangs up. The stream's custom
// parameters are the offer's Context, and the one named "from" is its From, unless it is withheld.
// If an auth token is configured, only a signed request's parameters are believed.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, agent string, admit phone.Admit) {
	conn, err := socketcall.Upgrade(w, r)
	if err != nil {
		return
	}
	defer conn.Close() // Twilio then goes on to its next TwiML verb
	c := &call{conn: conn, echoes: make(chan struct{}, 1)}
	serve, err := s.answer(c, r, agent, admit)
	if err == nil {
		conn.Listen(c.take)
		err = conn.Run(serve, phone.Call{}, c.pipe, c)
	}
	conn.SayWhy(err)
	if err != nil && !errors.Is(err, socketcall.ErrHungUp) {
		s.log.Warn("Twilio stream ended early", "agent", agent, "error", err)
	}
}

func (s *Server) answer(c *call, r *http.Request, agent string, admit phone.Admit) (phone.Serve, error) {
	begun, err := c.awaitStart()
	if err != nil {
		return nil, err
	}
	offer := phone.Offer{Channel: "twilio", ID: begun.CallSid, To: agent}
	if s.config.AuthToken == "" || s.Signed(r) {
		offer.From, offer.Context = callerid.Screen(begun.CustomParameters)
	}
	serve, err := admit(offer)
	if err != nil {
		return nil, err
	}
	c.pipe, err = socketcall.NewPipe(s.clock)
	return serve, err
}
