// Package audiohook answers calls from Genesys Cloud's Audio Connector, which speaks version 2 of the AudioHook
// protocol. An Architect flow lends the caller to an agent, and takes them back with output variables.
// Its goroutines are those of package socketcall.
package audiohook

import (
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"trunkline/conversation/phone"
	"trunkline/internal/yamlfile"
	"trunkline/media"
	"trunkline/web/socketcall"
)

// keptNonces covers the life of a signature at over 500 calls a second.
const keptNonces = 1 << 15

// Config is the audiohook section of the deployment file.
type Config struct {
	// Credentials are those of each integration that may call. With none, the channel is closed.
	Credentials []Credential         `yaml:"credentials"`
	PublicURL   socketcall.PublicURL `yaml:"public_url"`
}

// Credential is what an Audio Connector integration signs its requests with.
type Credential struct {
	APIKey       string `yaml:"api_key"`
	ClientSecret string `yaml:"client_secret"` // in base64
}

func (c Credential) secret() ([]byte, error) { return base64.StdEncoding.DecodeString(c.ClientSecret) }

// Check reports each problem with the path of its key.
func (c Config) Check(report func(path, problem string)) {
	const shortestSecret = 16 // bytes
	c.PublicURL.Check(report)
	if c.PublicURL != "" && len(c.Credentials) == 0 {
		report("credentials", "are needed to take calls at public_url")
	}
	for i, credential := range c.Credentials {
		report := yamlfile.Under(yamlfile.Index("credentials", i), report)
		if credential.APIKey == "" {
			report("api_key", "is needed; give the API key of the integration in Genesys")
		} else if slices.ContainsFunc(c.Credentials[:i], func(other Credential) bool { return other.APIKey == credential.APIKey }) {
			report("api_key", "an earlier entry has the same key")
		}
		if secret, err := credential.secret(); err != nil || len(secret) < shortestSecret {
			report("client_secret", "must be at least 16 bytes in base64; make one with openssl rand -base64 32")
		}
	}
}

// A Server serves AudioHook sessions. It outlasts a reload, so that no signature is taken twice.
type Server struct {
	// Refused counts the requests whose signature was not accepted, and Errors the errors that Genesys has reported.
	Refused, Errors atomic.Uint64

	clock  *media.Clock
	log    *slog.Logger
	nonces *lru.Cache[string, struct{}]
	seldom rate.Sometimes // anyone can cause a refusal
}

// New returns a Server whose calls run on clock.
func New(clock *media.Clock, log *slog.Logger) *Server {
	nonces, _ := lru.New[string, struct{}](keptNonces) // it fails only for a size below 1
	return &Server{clock: clock, log: log, nonces: nonces, seldom: rate.Sometimes{First: 10, Interval: time.Minute}}
}

// Authorise reports whether a request is signed with one of config's credentials. If it is not, it has been answered.
func (s *Server) Authorise(w http.ResponseWriter, r *http.Request, config Config) bool {
	if len(config.Credentials) == 0 {
		http.Error(w, "AudioHook is off until the deployment file has audiohook.credentials", http.StatusNotFound)
		return false
	}
	nonce, err := config.verify(r, time.Now())
	if err == nil {
		if seen, _ := s.nonces.ContainsOrAdd(nonce, struct{}{}); !seen {
			return true
		}
		err = errors.New("the signature has been used before")
	}
	s.Refused.Add(1)
	s.seldom.Do(func() { s.log.Warn("refused an AudioHook request", "error", err) })
	http.Error(w, "the request needs a valid AudioHook signature; the gateway's log says what is wrong", http.StatusUnauthorized)
	return false
}

// Serve upgrades a request that has been authorised, and returns when its session is over.
// connector is the Connector ID that the flow added to the address, if any.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, agent, connector string, admit phone.Admit) {
	conn, err := socketcall.Upgrade(w, r)
	if err != nil {
		return
	}
	defer conn.Close()
	c := &call{
		server: s, conn: conn, session: &session{conn: conn, id: r.Header.Get(sessionHeader)},
		log: s.log.With("agent", agent, "correlation", r.Header.Get(correlationHeader)), held: make(chan bool, 1),
	}
	serve, err := c.answer(r.Header.Get(organizationHeader), func(o opening) (phone.Serve, error) { return admit(o.offer(agent, connector)) })
	conn.Listen(c.take)
	if serve != nil {
		err = c.run(serve)
	}
	if err != nil && !errors.Is(err, socketcall.ErrHungUp) {
		c.log.Warn("AudioHook session ended early", "error", err)
	}
	c.handBack(err)
}
