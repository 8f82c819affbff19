// Package sip answers and places calls over SIP trunks, and hands them over
// through package phone.
//
// One goroutine owns each call and runs the events posted to it in order,
// whichever side placed the call. A call is made of small parts, which its
// type lists. An answered incoming call has a second
// goroutine for its Serve, and each registration has one. Run waits for them all.
package sip

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"trunkline/conversation/phone"
	"trunkline/media"
	"trunkline/sip/transport"
)

// timing holds the protocol's own times, which tests shorten.
type timing struct {
	t1            time.Duration // the first wait before a response is repeated; we give up at 64 times this
	minSession    time.Duration // the shortest session interval (RFC 4028 §4)
	firstResponse time.Duration // how long a dialled address may stay silent
	byeWait       time.Duration // how long anybody waits for the answer to a BYE
	backOff       time.Duration // the first wait after a failed registration
	keepAlive     time.Duration // between packets to a registrar; NATs forget after 30 s
}

// Server is a SIP endpoint. It is a phone.Dialer.
type Server struct {
	// Hooks are set before Run.
	Hooks Hooks

	settings
	config   Config
	timing   timing
	log      *slog.Logger
	endpoint *transport.Endpoint
	ports    *media.Ports
	secret   string // signs digest nonces
	admit    phone.Admit
	draining atomic.Bool
	// refusalLogged is when a refused peer was last logged as a warning, in Unix seconds.
	refusalLogged atomic.Int64
	traces        sync.Map // a *trace by Call-ID

	open         context.Context // ends when the sockets close
	closeSockets context.CancelFunc
	signalling   sync.WaitGroup // calls and registrations, which need the sockets
	serving      sync.WaitGroup // functions of the server's user

	mu      sync.Mutex
	stopped bool
	calls   map[string]*call // by our tag
	active  int              // calls that have not ended
}

// Listen checks config and binds its addresses. Nothing is received until Run,
// which also releases them.
func Listen(config Config, clock *media.Clock, log *slog.Logger) (*Server, error) {
	var problems []error
	s := &Server{
		config: config,
		timing: timing{
			t1: 500 * time.Millisecond, minSession: 90 * time.Second, firstResponse: 8 * time.Second,
			byeWait: 2 * time.Second, backOff: 2 * time.Second, keepAlive: 25 * time.Second,
		},
		log:    log,
		secret: rand.Text(),
		calls:  map[string]*call{},
	}
	s.settings = config.parse(func(path, problem string) { problems = append(problems, fmt.Errorf("sip.%s: %s", path, problem)) })
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	if len(s.trunks) == 0 {
		s.direct.ranges = thisMachine()
		s.trunks = []*trunk{s.direct}
	} else if s.listen.Addr().IsLoopback() {
		log.Warn("trunks on other machines cannot reach a loopback address; set sip.listen to 0.0.0.0:5060", "listen", config.Listen)
	}
	var err error
	s.endpoint, err = transport.Listen(transport.Options{
		Listen: s.listen, ListenTLS: s.listenTLS, TLS: s.tls, Hostname: config.TLS.Hostname,
		Advertise: s.advertise, LocalNetworks: s.localNetworks,
		Known: s.knows, Handle: s.receive, Watch: s.watch, Log: log,
	})
	if err != nil {
		return nil, fmt.Errorf("listen for SIP: %w", err)
	}
	s.ports = media.NewPorts(clock, s.listen.Addr(), s.firstPort, s.lastPort)
	s.open, s.closeSockets = context.WithCancel(context.Background())
	return s, nil
}

// thisMachine returns the machine's own addresses.
func thisMachine() []netip.Prefix {
	own := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	addrs, _ := net.InterfaceAddrs() // loopback serves without them
	for _, addr := range addrs {
		if network, err := netip.ParsePrefix(addr.String()); err == nil {
			own = append(own, netip.PrefixFrom(network.Addr(), network.Addr().BitLen()))
		}
	}
	return own
}

// Addr returns the host and port bound for UDP and TCP.
func (s *Server) Addr() string { return s.endpoint.Addr(transport.UDP).String() }

// TLSAddr returns the host and port bound for TLS, or "" if there are none.
func (s *Server) TLSAddr() string {
	if addr := s.endpoint.Addr(transport.TLS); addr.IsValid() {
		return addr.String()
	}
	return ""
}

// Drain makes new INVITEs and OPTIONS get 503. Calls that are up go on, and can
// still transfer and dial.
func (s *Server) Drain() { s.draining.Store(true) }

// Run serves until ctx ends, then hangs up what is left and waits for its
// goroutines. Dial and Place need it to be running. A nil admit takes no calls.
func (s *Server) Run(ctx context.Context, admit phone.Admit) error {
	s.admit = admit
	var sockets sync.WaitGroup
	sockets.Go(func() { s.endpoint.Run(s.open) })
	for _, t := range s.trunks {
		if t.Register {
			s.signalling.Go(func() { s.register(ctx, t) })
		}
	}
	<-ctx.Done()

	s.stop()
	// Closing the sockets ends the wait for peers that do not answer.
	deadline := time.AfterFunc(s.timing.byeWait, s.closeSockets)
	s.signalling.Wait()
	deadline.Stop()
	s.closeSockets()
	sockets.Wait()
	s.serving.Wait()
	return nil
}

func (s *Server) stop() {
	s.Drain()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopped = true
	for _, c := range s.calls {
		c.mailbox.post(c.abort)
	}
}

// Reasons for which a call cannot start.
var (
	errStopped   = errors.New("the SIP server has stopped")
	errFull      = errors.New("at the limit of calls")
	errDuplicate = errors.New("the call is already here")
)

// direction says who placed a call.
type direction int

const (
	incoming direction = iota
	outgoing           // for a caller who is here already
	originated
)

// start runs a new call under our tag, beginning with first. Limits do not apply to a leg for a caller who is here already.
func (s *Server) start(c *call, tag string, placed direction, first func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.stopped:
		return errStopped
	case s.calls[tag] != nil:
		return errDuplicate
	case placed != outgoing && (reached(s.active, s.config.MaxCalls) || reached(c.trunk.calls, c.trunk.MaxCalls)):
		return errFull
	}
	s.active++
	c.trunk.calls++
	s.calls[tag] = c
	c.tags = append(c.tags, tag)
	c.mailbox.post(first)
	s.signalling.Go(c.run)
	return nil
}

func reached(calls, limit int) bool { return limit > 0 && calls >= limit }

func (s *Server) call(tag string) *call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[tag]
}

// alias files a call under the tag of a dialog that replaces its first.
func (s *Server) alias(c *call, tag string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls[tag] = c
	c.tags = append(c.tags, tag)
}

// release frees an ended call's place. It still gets its messages.
func (s *Server) release(c *call) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.active--
	c.trunk.calls--
}

func (s *Server) forget(c *call) {
	s.traces.CompareAndDelete(c.id, c.trace)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, tag := range c.tags {
		delete(s.calls, tag)
	}
}
