// Package twilio answers calls that arrive as Twilio bidirectional Media
// Streams. A call runs on its request's goroutine, with one more to read the
// socket and one to write it.
package twilio

import (
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"

	"trunkline/conversation/phone"
	"trunkline/internal/callerid"
	"trunkline/media"
)

// Config is the twilio section of the deployment file.
type Config struct {
	// AuthToken is the account's auth token, which Twilio signs requests with.
	AuthToken string `yaml:"auth_token"`
	// PublicURL is what comes before the request's path in the URL that Twilio
	// is given. It is needed only if a proxy changes the host or strips a prefix.
	PublicURL string `yaml:"public_url"`
}

// Check reports each problem with the path of its key.
func (c Config) Check(report func(path, problem string)) {
	if c.PublicURL == "" {
		return
	}
	if u, err := url.Parse(c.PublicURL); err != nil || u.Scheme != "wss" || u.Host == "" || u.RawQuery != "" {
		report("public_url", "must be a wss:// URL with no query, such as wss://voice.example.com")
	}
	if c.AuthToken == "" {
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
	base := r.Host
	if s.config.PublicURL != "" {
		base = strings.TrimPrefix(s.config.PublicURL, "wss://")
	}
	u, err := url.Parse("wss://" + strings.TrimSuffix(base, "/") + r.URL.RequestURI())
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
	upgrader := websocket.Upgrader{
		ReadBufferSize: 1024, WriteBufferSize: 1024,
		CheckOrigin: func(*http.Request) bool { return true }, // part of authorising
	}
	socket, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer socket.Close()
	c := newCall(socket)
	serve, err := s.answer(c, r, agent, admit)
	if err == nil {
		err = c.run(r.Context(), serve)
	} else {
		c.close(err)
	}
	if err != nil && !errors.Is(err, errHungUp) {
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
	c.Pipe, err = s.clock.NewPipe(media.Session{Codec: media.PCMU, EventType: -1, NoiseType: -1, OmitSilence: true})
	return serve, err
}
