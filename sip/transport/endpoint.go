// Package transport carries SIP messages over UDP, TCP and TLS, with sipgo's
// parser and transactions.
//
// It keeps its own sockets, because sipgo's transport layer hands messages over
// out of order, refuses datagrams over 1,300 bytes, looks up hosts that
// strangers name, and remembers every address that ever sent it a datagram.
//
// One goroutine reads the UDP socket, one accepts on each listener, one reads
// each connection, and one follows each client transaction. Run waits for them.
package transport

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"

	sipgo "github.com/emiago/sipgo/sip"
	"golang.org/x/sync/singleflight"
)

// The networks, as a Via header names them.
const (
	UDP = "UDP"
	TCP = "TCP"
	TLS = "TLS"
)

// socketBuffer holds a few thousand datagrams, for when calls come in a burst.
const socketBuffer = 4 << 20

// Hop is the neighbour that a message came from or goes to.
type Hop struct {
	Network string
	Addr    netip.AddrPort
	Name    string // the name that its certificate must have, if we connect to it by TLS
}

// Options set up an Endpoint.
type Options struct {
	Listen    netip.AddrPort // for UDP and TCP
	ListenTLS netip.AddrPort // may be zero
	TLS       *tls.Config    // for both accepting and connecting
	Hostname  string         // our name over TLS; may be empty
	// Advertise, if valid, is our address to all but this machine and
	// LocalNetworks. Its port may be 0.
	Advertise     netip.AddrPort
	LocalNetworks []netip.Prefix
	// Known says whether an address may keep connections open without making calls.
	Known func(netip.Addr) bool
	// Handle takes each new request, in order of arrival. It must not block.
	Handle func(*Request)
	// Watch, if not nil, sees each message that is received or sent. It must not block.
	Watch func(message sipgo.Message, sent bool, peer netip.AddrPort)
	Log   *slog.Logger
}

// Endpoint is a set of SIP sockets and the transactions on them.
type Endpoint struct {
	options   Options
	parser    *sipgo.Parser
	sipgoLog  *slog.Logger
	secret    string // makes To tags unguessable
	udp       *net.UDPConn
	listeners map[string]*net.TCPListener // by network
	running   sync.WaitGroup
	dials     singleflight.Group

	mu        sync.Mutex
	closed    bool
	streams   map[flow]*stream
	strangers int // connections that are neither known nor in use
	servers   map[string]*Request
	clients   map[string]*client
}

// Listen binds the sockets.
func Listen(options Options) (*Endpoint, error) {
	e := &Endpoint{
		options:   options,
		parser:    sipgo.NewParser(),
		sipgoLog:  slog.New(quietHandler{options.Log.Handler()}),
		secret:    rand.Text(),
		listeners: map[string]*net.TCPListener{},
		streams:   map[flow]*stream{},
		servers:   map[string]*Request{},
		clients:   map[string]*client{},
	}
	err := e.bind()
	// The port that the system picks for TCP may be taken for UDP.
	for try := 0; err != nil && options.Listen.Port() == 0 && try < 20; try++ {
		err = e.bind()
	}
	if err != nil {
		return nil, err
	}
	if options.ListenTLS.IsValid() {
		listener, err := listenTCP(options.ListenTLS)
		if err != nil {
			e.close()
			return nil, err
		}
		e.listeners[TLS] = listener
	}
	return e, nil
}

func (e *Endpoint) bind() error {
	listener, err := listenTCP(e.options.Listen)
	if err != nil {
		return err
	}
	addr := netip.AddrPortFrom(e.options.Listen.Addr(), addrPort(listener.Addr()).Port())
	udp, err := net.ListenUDP("udp"+family(addr), net.UDPAddrFromAddrPort(addr))
	if err != nil {
		listener.Close()
		return err
	}
	_ = udp.SetReadBuffer(socketBuffer) // the system's own size works too
	e.udp, e.listeners[TCP] = udp, listener
	return nil
}

func listenTCP(addr netip.AddrPort) (*net.TCPListener, error) {
	return net.ListenTCP("tcp"+family(addr), net.TCPAddrFromAddrPort(addr))
}

// family keeps a wildcard address to its own IP version.
func family(addr netip.AddrPort) string {
	if addr.Addr().Is4() {
		return "4"
	}
	return "6"
}

func addrPort(addr net.Addr) netip.AddrPort {
	ap := addr.(interface{ AddrPort() netip.AddrPort }).AddrPort()
	return netip.AddrPortFrom(ap.Addr().Unmap(), ap.Port())
}

// Addr returns the address bound for a network. It is zero for TLS without a listener.
func (e *Endpoint) Addr(network string) netip.AddrPort {
	if network == UDP {
		network = TCP
	}
	if listener := e.listeners[network]; listener != nil {
		return addrPort(listener.Addr())
	}
	return netip.AddrPort{}
}

// Run receives until ctx ends, then closes every socket and ends every transaction.
func (e *Endpoint) Run(ctx context.Context) {
	e.running.Go(e.readDatagrams)
	for network, listener := range e.listeners {
		e.running.Go(func() { e.accept(network, listener) })
	}
	<-ctx.Done()
	e.close()
	e.running.Wait()
}

func (e *Endpoint) close() {
	var stops []func()
	e.mu.Lock()
	e.closed = true
	for _, s := range e.streams {
		stops = append(stops, func() { s.socket.Close() })
	}
	for _, r := range e.servers {
		stops = append(stops, r.tx.Terminate)
	}
	for _, c := range e.clients {
		stops = append(stops, c.tx.Terminate)
	}
	e.mu.Unlock()

	e.udp.Close()
	for _, listener := range e.listeners {
		listener.Close()
	}
	for _, stop := range stops {
		stop()
	}
}

func (e *Endpoint) readDatagrams() {
	buffer := make([]byte, sipgo.ParseMaxMessageLength)
	for {
		n, addr, err := e.udp.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			e.readDatagram(buffer[:n], Hop{Network: UDP, Addr: addr})
		}
	}
}

func (e *Endpoint) readDatagram(data []byte, from Hop) {
	var message sipgo.Message
	err := recoverParser(func() (err error) {
		message, err = e.parser.ParseSIP(withCRLF(data))
		return err
	})
	e.receive(message, err == nil, from, nil)
}

// receive passes on a message that came in a datagram or, if on is not nil, on a connection.
func (e *Endpoint) receive(message sipgo.Message, whole bool, from Hop, on *stream) {
	if whole && e.options.Watch != nil {
		e.options.Watch(message, false, from.Addr)
	}
	switch message := message.(type) {
	case *sipgo.Request:
		e.receiveRequest(message, whole, from, on)
	case *sipgo.Response:
		if whole && complete(message) {
			e.receiveResponse(message)
		}
	}
}

// recoverParser turns a panic in sipgo's parser into an error.
func recoverParser(parse func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("parse: %v", cause)
		}
	}()
	return parse()
}

// quietHandler passes on sipgo's complaints at debug level, without their
// attributes, which quote messages.
type quietHandler struct{ next slog.Handler }

func (h quietHandler) Enabled(ctx context.Context, level slog.Level) bool {
	return level > slog.LevelDebug && h.next.Enabled(ctx, slog.LevelDebug)
}

func (h quietHandler) Handle(ctx context.Context, r slog.Record) error {
	return h.next.Handle(ctx, slog.NewRecord(r.Time, slog.LevelDebug, "sipgo: "+r.Message, r.PC))
}

func (h quietHandler) WithAttrs([]slog.Attr) slog.Handler { return h }
func (h quietHandler) WithGroup(string) slog.Handler      { return h }
