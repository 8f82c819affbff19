// Package rtc answers calls from browsers over WebRTC. Each call has a goroutine
// that runs its conversation, and others that move its audio, reports and
// captions. Server.Run waits for them all.
package rtc

import (
	"context"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"

	"github.com/pion/webrtc/v4"

	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/media"
)

const (
	maxOffer = 64 << 10 // bytes
	// Admit holds nothing for a call that has not connected, so those are bounded here.
	maxConnecting = 256
)

var errNoCall = refusal.New(refusal.NotFound, "that call is over")

//go:embed call.js
var script []byte

// Script serves the browser client, an ES module that any origin may import.
func Script() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = w.Write(script)
	})
}

// A Server serves browser calls.
type Server struct {
	config  Config
	clock   *media.Clock
	log     *slog.Logger
	engine  *engine
	running sync.WaitGroup

	mu         sync.Mutex
	calls      map[string]*call // by secret
	connecting int              // calls that have not connected yet
	stopped    bool
}

// New binds the media port. Run must follow, to release it.
func New(config Config, clock *media.Clock, log *slog.Logger) (*Server, error) {
	engine, err := newEngine(config)
	if err != nil {
		return nil, fmt.Errorf("listen for browser calls: %w", err)
	}
	return &Server{config: config, clock: clock, log: log, engine: engine, calls: map[string]*call{}}, nil
}

// Addr returns the UDP address that is bound.
func (s *Server) Addr() net.Addr { return s.engine.address }

// Run waits for ctx to end, then hangs up every call, waits for them and releases the port.
func (s *Server) Run(ctx context.Context) error {
	<-ctx.Done()
	s.mu.Lock()
	s.stopped = true
	for _, c := range s.calls {
		c.end(nil)
	}
	s.mu.Unlock()
	s.running.Wait()
	return s.engine.close()
}

// Serve answers a request that the caller has authorised, and does not wait for
// the call. GET returns the ICE servers. POST takes an offer and returns its answer.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, agent string, admit phone.Admit) {
	s.Signal(w, r, func(offer phone.Description) (phone.Description, error) { return s.Answer(offer, agent, admit) })
}

// Signal is Serve for an offer that another node may have to answer.
func (s *Server) Signal(w http.ResponseWriter, r *http.Request, answer func(offer phone.Description) (phone.Description, error)) {
	var body any
	var err error
	switch r.Method {
	case http.MethodGet:
		var servers []webrtc.ICEServer
		servers, err = s.config.iceServers()
		body = map[string]any{"iceServers": servers}
	case http.MethodPost:
		var offer phone.Description
		offer, err = readOffer(w, r)
		if err == nil {
			body, err = answer(offer)
		}
	default:
		w.Header().Set("Allow", "GET, POST")
		reply(w, http.StatusMethodNotAllowed, map[string]string{"error": "use GET or POST"})
		return
	}
	if err != nil {
		s.refuse(w, err)
		return
	}
	reply(w, http.StatusOK, body)
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	status, message := refusal.Explain(err)
	if refusal.Of(err) == nil {
		s.log.Error("could not answer a browser", "error", err)
		message = "the call could not be set up"
	}
	reply(w, status, map[string]string{"error": message})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the browser has gone
}

func readOffer(w http.ResponseWriter, r *http.Request) (offer phone.Description, err error) {
	err = json.NewDecoder(http.MaxBytesReader(w, r.Body, maxOffer)).Decode(&offer)
	if errors.As(err, new(*http.MaxBytesError)) {
		return offer, refusal.New(refusal.TooLarge, "an offer may have at most %d bytes", maxOffer)
	}
	if err != nil || offer.Type != "offer" {
		return offer, refusal.New(refusal.Malformed, `the body must be JSON like {"type": "offer", "sdp": "..."}`)
	}
	return offer, nil
}

// Answer implements phone.Browsers.
func (s *Server) Answer(offer phone.Description, agent string, admit phone.Admit) (phone.Description, error) {
	if offer.Call != "" {
		return s.restart(offer, agent)
	}
	serve, err := admit(phone.Offer{Channel: "rtc", ID: rand.Text(), To: agent})
	if err != nil {
		return phone.Description{}, err
	}
	c, err := s.start(agent, serve)
	if err != nil {
		return phone.Description{}, err
	}
	answer, err := c.negotiate(offer.SDP)
	if err != nil {
		c.end(nil)
	}
	return answer, err
}

func (s *Server) restart(offer phone.Description, agent string) (phone.Description, error) {
	s.mu.Lock()
	c := s.calls[offer.Call]
	s.mu.Unlock()
	if c == nil || c.agent != agent {
		return phone.Description{}, errNoCall
	}
	return c.negotiate(offer.SDP)
}

// start makes a call that waits to connect.
func (s *Server) start(agent string, serve phone.Serve) (*call, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped || s.connecting == maxConnecting {
		return nil, phone.ErrUnavailable
	}
	c, err := newCall(s.engine, agent)
	if err != nil {
		return nil, err
	}
	s.connecting++
	s.calls[c.secret] = c
	s.running.Go(func() { s.run(c, serve) })
	return c, nil
}

func (s *Server) run(c *call, serve phone.Serve) {
	connected := c.awaitConnection()
	s.mu.Lock()
	s.connecting--
	s.mu.Unlock()
	if connected {
		c.converse(s.clock, serve)
	}
	if err := c.close(); err != nil {
		s.log.Warn("browser call failed", "agent", c.agent, "error", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.calls, c.secret)
}
